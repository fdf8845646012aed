//! Events in words.

use parlor::{Ink, Seat, Seats, Style, Tally, text::Particle, tr};

use crate::rules::{Event, Variant};

/// The lines that name the players.
pub struct Narrator {
    variant: Variant,
    voices: Vec<Voice>,
    style: Style,
}

/// A player's name in the forms that Korean needs.
struct Voice {
    name: String,
    /// As a subject: 민수가.
    subject: String,
    /// As a subject, politely if it is a person: 민수님이.
    polite: String,
    ink: Ink,
}

impl Narrator {
    pub fn new(variant: Variant, seats: &Seats, names: &[String], style: Style) -> Self {
        let several_computers = seats.all().filter(|&seat| !seats.is_person(seat)).count() > 1;
        let voice = |seat: Seat| {
            if seats.is_person(seat) {
                let name = names[seat.index()].clone();
                let (subject, polite) = (Particle::Subject.after(&name), format!("{name}님이"));
                return Voice { name, subject, polite, ink: Ink::Cyan };
            }
            let name = if several_computers { format!("AI{}", seat.0 + 1) } else { "AI".into() };
            let subject =
                if several_computers { Particle::Subject.after(&name) } else { "AI가".into() };
            Voice { name, polite: subject.clone(), subject, ink: Ink::Magenta }
        };
        Self { variant, voices: seats.all().map(voice).collect(), style }
    }

    pub fn tell(&self, event: Event) -> String {
        let style = self.style;
        match event {
            Event::Order { leader } => {
                let name = &self.voices[leader.index()].name;
                tr!(style, "선공은 {name}입니다.", "First to count: {name}")
            }
            Event::Count { seat, count, from, to } => {
                let Voice { name, polite, ink, .. } = &self.voices[seat.index()];
                let ink = |number| if number == self.variant.target { Ink::Red } else { *ink };
                let numbers = (from..=to).map(|number| style.paint(ink(number), number));
                let numbers = style.paint(Ink::Bold, Vec::from_iter(numbers).join(" "));
                let plural = if count.0 > 1 { "s" } else { "" };
                tr!(
                    style,
                    "▶{polite} 부른 숫자는 : {count}\n{numbers}",
                    "▶{name} calls {count} number{plural}:\n{numbers}"
                )
            }
        }
    }

    pub fn computer_leads(&self, seat: Seat) -> String {
        let Voice { name, subject, .. } = &self.voices[seat.index()];
        tr!(self.style, "{subject} 먼저 숫자를 부릅니다 !!!", "{name} calls first!")
    }

    pub fn whose_turn(&self, seat: Seat) -> String {
        let name = &self.voices[seat.index()].name;
        self.style.paint(Ink::Bold, tr!(self.style, "[{name}님 차례]", "[{name}'s turn]"))
    }

    pub fn ending(&self, loser: Seat) -> String {
        let (style, target) = (self.style, self.variant.target);
        let Voice { name, subject, .. } = &self.voices[loser.index()];
        let others = self.voices.iter().enumerate().filter(|(index, _)| *index != loser.index());
        let winners = Vec::from_iter(others.map(|(_, voice)| voice.name.as_str())).join(", ");
        let reached = Particle::Subject.after(target);
        let win = if self.voices.len() > 2 { "win" } else { "wins" };
        let line = tr!(
            style,
            "****▶{subject} {reached} 되었습니다. {winners} 승리!****",
            "****▶{name} said {target}. {winners} {win}!****"
        );
        style.paint(Ink::Bold, line)
    }

    /// Who is caught in a party, and how often each seat has been.
    pub fn caught(&self, loser: Seat, losses: impl Iterator<Item = u64>) -> String {
        let (style, name) = (self.style, &self.voices[loser.index()].name);
        let caught = style.paint(Ink::Red, tr!(style, "{name} 걸렸다!", "{name} is caught!"));
        let names = self.voices.iter().map(|voice| &voice.name);
        let each = names.zip(losses).map(|(name, n)| tr!(style, "{name} {n}번", "{name} {n}"));
        let (caught, tally) = (style.paint(Ink::Bold, caught), Vec::from_iter(each).join(", "));
        tr!(style, "{caught}\n지금까지 {tally} 걸렸습니다.", "{caught}\nTimes caught: {tally}")
    }

    pub fn record(&self, seat: Seat, tally: &Tally) -> String {
        format!("{}: {}", self.voices[seat.index()].name, tally.summary(self.style))
    }
}
