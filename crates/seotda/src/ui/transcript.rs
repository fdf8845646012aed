//! The game as lines that follow one another: in a pipe, under `--plain`, and for a screen reader.

use anyhow::Result;
use parlor::{
    Ink, Seat, Sitting,
    text::{Align, columns, flow, grouped, signed},
    tr,
};

use super::{
    appraisal, names,
    narration::Narrator,
    presenter::{Presenter, as_told, own_cards, sole_human},
    prompts,
};
use crate::rules::{Bet, Event, Move, Outcome, Public, Seotda, Stage, Status, View};

pub struct Transcript {
    pub narrator: Narrator,
    pub has_odds: bool,
}

impl Presenter for Transcript {
    fn open(&mut self, sitting: &mut Sitting<Seotda>) -> Result<()> {
        let style = self.narrator.style;
        let title = style.paint(Ink::Bold, names::game(sitting.options().variant, style));
        if !sitting.is_exercise() && !sitting.is_career() {
            sitting.say(format!("{title} ({})", sitting.seats().versus(style)))?;
        }
        if sitting.story().is_empty() {
            return Ok(());
        }
        self.recap(sitting)?;
        let seat = sole_human(sitting).filter(|&seat| sitting.public().live().contains(seat));
        seat.filter(|_| !sitting.legal().is_empty())
            .map_or(Ok(()), |seat| self.say_hand(sitting, seat))
    }

    fn tell(&mut self, sitting: &mut Sitting<Seotda>, event: &Event) -> Result<()> {
        if let Event::Ante { .. } = event {
            self.announce_round(sitting)?;
        }
        self.narrator.tell(event).map_or(Ok(()), |text| sitting.console().explain(text))?;
        match (event, sole_human(sitting)) {
            (Event::Deal { seats, .. }, Some(seat)) if seats.contains(seat) => {
                self.say_hand(sitting, seat)
            }
            _ => Ok(()),
        }
    }

    fn before_question(&mut self, sitting: &mut Sitting<Seotda>, view: &View) -> Result<()> {
        let style = self.narrator.style;
        if sitting.hand_over(view.seat, |_| Vec::new())? {
            self.recap(sitting)?;
        }
        if sole_human(sitting).is_none() {
            self.say_hand(sitting, view.seat)?;
        }
        let is_speech = sitting.console().is_speech();
        let chips =
            if view.public.stage == Stage::Bet { self.chips(&view.public) } else { Vec::new() };
        for (items, gap) in [(chips, " | "), (prompts::menu(view, is_speech, style), "  ")] {
            let lines = match is_speech {
                true => items.iter().map(|item| format!("{item}.")).collect(),
                false => flow(["", ""], &items, gap, sitting.console().size().0 - 1),
            };
            lines.iter().try_for_each(|line| sitting.say(line))?;
        }
        Ok(())
    }

    fn after_answer(&mut self, sitting: &mut Sitting<Seotda>, mv: Move) -> Result<()> {
        // A folded hand and a card that is left out are never shown, so they must not stay in sight.
        let is_secret = matches!(mv, Move::Bet(Bet::Die) | Move::Keep(_));
        if is_secret && sole_human(sitting).is_none() {
            sitting.console().conceal()
        } else {
            Ok(())
        }
    }

    fn close_round(&mut self, sitting: &mut Sitting<Seotda>, outcome: &Outcome) -> Result<()> {
        if sitting.is_exercise() {
            return Ok(());
        }
        let (style, chips) = (self.narrator.style, sitting.public().chips());
        let mut rows = Vec::from_iter(sitting.seats().all().map(|seat| {
            let net = outcome.net[seat];
            let ink = if net < 0 { Ink::Red } else { Ink::Green };
            let (chips, record) = (grouped(chips[seat]), sitting.tally(seat).summary(style));
            [self.narrator.name(seat), style.paint(ink, signed(net)), chips, record]
        }));
        if sitting.console().is_speech() {
            return rows.iter().try_for_each(|[name, net, chips, record]| {
                sitting.say(tr!(
                    style,
                    "{name}: 이번 판 {net}, 남은 칩 {chips}, 전적 {record}.",
                    "{name}: {net} this round, {chips} chips, {record}."
                ))
            });
        }
        let titles = style.pick(["", "이번 판", "칩", "전적"], ["", "round", "chips", "record"]);
        rows.insert(0, titles.map(|title| style.paint(Ink::Dim, title)));
        let aligns = [Align::Left, Align::Right, Align::Right, Align::Left];
        sitting.say(format!("\n{}", columns(&rows, &aligns)))
    }
}

impl Transcript {
    fn announce_round(&self, sitting: &mut Sitting<Seotda>) -> Result<()> {
        let style = self.narrator.style;
        let (title, rule) =
            (names::round(sitting.round_number(), style), style.symbol("═", "=").repeat(12));
        match sitting.console().is_speech() {
            _ if sitting.is_exercise() => Ok(()),
            true => sitting.say(format!("{title}.")),
            false => sitting
                .say(format!("\n{}", style.paint(Ink::Bold, format!("{rule} {title} {rule}")))),
        }
    }

    /// The round so far, for someone who has not seen it.
    fn recap(&self, sitting: &mut Sitting<Seotda>) -> Result<()> {
        self.announce_round(sitting)?;
        let lines = Vec::from_iter(sitting.story().iter().filter_map(|it| self.narrator.tell(it)));
        sitting.console().explain(lines.join("\n"))
    }

    fn say_hand(&self, sitting: &mut Sitting<Seotda>, seat: Seat) -> Result<()> {
        let (style, public) = (self.narrator.style, as_told(sitting.public(), sitting.story()));
        let title = match sole_human(sitting) {
            Some(_) => tr!(style, "내 패", "Your hand"),
            None => self.narrator.name(seat),
        };
        let cards = own_cards(sitting, &public, seat)?;
        let hand = appraisal::written(&cards, public.variant, self.has_odds, style);
        sitting.say(format!("{title}: {hand}"))
    }

    /// The pot, and then what each seat has left.
    fn chips(&self, public: &Public) -> Vec<String> {
        let (style, chips) = (self.narrator.style, public.chips());
        let stack = |seat: Seat| {
            let state = match (public.status(seat), chips[seat]) {
                (Status::Folded, _) => style.pick(" (다이)", " (folded)"),
                (Status::SittingOut, _) => style.pick(" (쉬는 중)", " (sitting out)"),
                (_, 0) => style.pick(" (올인)", " (all in)"),
                _ => "",
            };
            format!("{}: {}{state}", self.narrator.name(seat), grouped(chips[seat]))
        };
        let pot = style.paint(Ink::Bold, names::priced(style.pick("판돈", "Pot"), public.pot()));
        [pot].into_iter().chain(public.seats().map(stack)).collect()
    }
}
