//! What is printed.

use parlor::{
    Ink, Question, Seat, Seats, Style, Tally,
    text::{Particle, bar, grouped},
    tr,
};

use crate::rules::{Event, Variant, View};

pub const RULE: &str = "******************************************************";
/// The most numbers that the track has a cell each for.
const TRACK_CELLS: u32 = 50;

pub fn title(style: Style) -> &'static str {
    style.pick("베스킨라빈스 31", "Baskin Robbins 31")
}

pub fn banner(style: Style) -> String {
    const LETTERS: [[&str; 2]; 5] = [
        ["######   ######  ", "######     ###  "],
        ["##   ##  ##   ## ", "     ##  #####  "],
        ["######   ######  ", "  ####     ###  "],
        ["##   ##  ##  ##  ", "     ##    ###  "],
        ["######   ##   ## ", "######   #######"],
    ];
    let rows = LETTERS.map(|halves| {
        let [letters, digits] = halves.map(|half| half.replace('#', style.symbol("█", "#")));
        format!(
            "        {}    {}",
            style.paint(Ink::Blue, letters),
            style.paint(Ink::Magenta, digits.trim_end())
        )
    });
    let name =
        style.pick("          베 스 킨 라 빈 스  31", "     B A S K I N   R O B B I N S  31");
    format!("\n{}\n\n     {}\n", rows.join("\n"), style.paint(Ink::Bold, name))
}

pub fn heading(seats: &Seats) -> &'static str {
    match seats.humans().count() {
        0 => "******************< AI vs AI >************************",
        all if all == seats.count() => "***************< human vs human >*********************",
        _ => "*****************< AI vs human >**********************",
    }
}

/// How far the count has come, as in `[#####.....!] 5/11`.
pub fn track(view: &View, style: Style) -> String {
    let (total, target) = (view.total, view.variant.target);
    let cells = (target - 1).min(TRACK_CELLS);
    let filled = total * cells / (target - 1);
    let ink = if view.left() <= 2 * view.variant.max.numbers() { Ink::Yellow } else { Ink::Green };
    let said = bar(filled as usize, cells as usize, ink, style);
    let barred = view.last.filter(|_| view.variant.no_repeat);
    let barred =
        barred.map(|count| tr!(style, "  ({count}개는 금지)", "  (not {count} this turn)"));
    format!("[{said}{}] {total}/{target}{}", style.paint(Ink::Red, "!"), barred.unwrap_or_default())
}

pub fn rules(Variant { target, max, no_repeat }: Variant, style: Style) -> String {
    let title = style.paint(Ink::Bold, title(style));
    let losing = style.pick(Particle::Object.after_number(target.into()), grouped(target));
    let flag = if no_repeat { "" } else { "--no-repeat: " };
    tr!(
        style,
        "{title}\n\n\
         1부터 차례로 숫자를 이어 부릅니다. 한 번에 1개에서 {max}개까지 부를 수 있습니다.\n\
         {losing} 부르는 사람이 집니다.\n\n\
         부를 개수(2)나 숫자 자체(4 5, 4,5, 4-5)를 입력하세요.\n\
         {flag}앞사람이 방금 부른 개수는 부를 수 없습니다.",
        "{title}\n\n\
         Players take turns counting on from 1, saying 1 to {max} numbers at a time.\n\
         Whoever says {losing} loses.\n\n\
         Type how many you say (2), or the numbers themselves (4 5, 4,5 or 4-5).\n\
         {flag}You may not use the count that the previous player just used."
    )
}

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
        let several_computers = seats.count() - seats.humans().count() > 1;
        let voice = |seat: Seat| {
            let number = u64::from(seat.0) + 1;
            let (name, subject) = match seats.is_human(seat) {
                true => {
                    let name = names[seat.index()].clone();
                    let (subject, polite) = (Particle::Subject.after(&name), format!("{name}님이"));
                    return Voice { name, subject, polite, ink: Ink::Cyan };
                }
                false if several_computers => {
                    (format!("AI{number}"), format!("AI{}", Particle::Subject.after_number(number)))
                }
                false => ("AI".to_owned(), "AI가".to_owned()),
            };
            Voice { name, polite: subject.clone(), subject, ink: Ink::Magenta }
        };
        Self { variant, voices: seats.all().map(voice).collect(), style }
    }

    pub fn tell(&self, event: Event) -> String {
        let style = self.style;
        match event {
            Event::Order { leader } => {
                let name = &self.voices[leader.index()].name;
                tr!(style, "선공: {name}", "First to count: {name}")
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

    pub fn question(&self, seat: Seat, view: &View) -> Question {
        let (style, name, max) = (self.style, &self.voices[seat.index()].name, self.variant.max);
        let prompt = match view.total {
            0 => tr!(
                style,
                "{name}님 먼저 숫자를 부르시오!: ",
                "{name}, you call first! How many (1-{max})?: "
            ),
            _ => tr!(style, "---다음 숫자를 불러주시오 : ", "---How many next (1-{max})? : "),
        };
        let [next, after] = [1, 2].map(|step| view.total + step);
        let accepts = tr!(
            style,
            "몇 개를 부를지(1-{max}), 또는 부를 숫자({next} {after})를 입력하세요.",
            "Type how many numbers you say (1-{max}), or the numbers themselves ({next} {after})."
        );
        // A digit must not be the start of a greater count.
        let is_whole = |digit: &u8| digit * 10 > max.0;
        let digits = (1..=max.0.min(9)).filter(is_whole).map(|digit| digit.to_string());
        Question::new(prompt, accepts).with_quick_digits(String::from_iter(digits)).retry_with(tr!(
            style,
            "휴먼... 1-{max}까지만 입력해주세요.. 다시 입력 : ",
            "Only 1-{max}, please, human. Try again : "
        ))
    }

    pub fn ending(&self, loser: Seat) -> String {
        let (style, target) = (self.style, self.variant.target);
        let Voice { name, subject, .. } = &self.voices[loser.index()];
        let others = self.voices.iter().enumerate().filter(|(index, _)| *index != loser.index());
        let winners = Vec::from_iter(others.map(|(_, voice)| voice.name.as_str())).join(", ");
        let reached = Particle::Subject.after_number(target.into());
        let win = if self.voices.len() > 2 { "win" } else { "wins" };
        let line = tr!(
            style,
            "****▶{subject} {reached} 되었습니다. {winners} 승리!****",
            "****▶{name} said {target}. {winners} {win}!****"
        );
        style.paint(Ink::Bold, line)
    }

    pub fn record(&self, seat: Seat, tally: &Tally) -> String {
        format!("{}: {}", self.voices[seat.index()].name, tally.summary(self.style))
    }
}
