//! What a client may know of the game. Nothing reaches one but what is made here.

use anyhow::{Context, Result};

use super::{Authority, Change};
use crate::{
    journal::{Header, Record},
    play::{Ask, Findings, History, Playable, Position, QuestionNumber, Reporter, Sitting, Update},
    text::Style,
    tr,
};

impl<G: Playable> Authority<G> {
    /// `change` for the client at this machine, whose own seats are the human ones.
    pub fn update(&self, change: Change) -> Result<Update<G>> {
        let Record { header, round, .. } = &self.record;
        Ok(match change {
            Change::Open => Update::Open(self.sitting()),
            Change::Round => Update::Round(self.sitting()),
            Change::Undone => Update::Undone(self.sitting()),
            Change::Step(first) => Update::Step(round.events[first..].into(), self.position()),
            Change::Ask(seat) => {
                let nth = round.actions().len();
                let (legal, hint_key) = (round.game.legal(), self.record.hint_key(nth));
                Update::Ask(Ask { number: QuestionNumber(nth), seat, legal, hint_key })
            }
            Change::Over => {
                let outcome = round.game.outcome().context("a round has no outcome")?;
                Update::Over(self.sitting(), outcome)
            }
            Change::Review(style) => Update::Review(self.reviews(style)),
            Change::Closed => {
                let is_left = !round.settled && self.journal.is_saving();
                Update::Closed(is_left.then(|| resume_command::<G>(header, "")))
            }
        })
    }

    pub fn sitting(&self) -> Sitting<G> {
        let (record, seats) = (&self.record, &self.record.header.seats);
        Sitting {
            options: record.header.options.clone(),
            seats: seats.clone(),
            kind: self.kind,
            is_resumed: self.is_resumed,
            round: record.earlier_rounds + 1,
            story: record.round.events.clone(),
            is_practice: record.header.is_practice() || record.round.is_assisted(),
            can_go_on: record.round.settled && record.can_go_on(),
            rounds_left: record.rounds_left(),
            nicknames: record.nicknames.clone(),
            tallies: seats.all().map(|seat| record.tally(seat)).collect(),
            progress: record.progress(),
            position: self.position(),
        }
    }

    fn position(&self) -> Position<G> {
        let (game, seats) = (&self.record.round.game, &self.record.header.seats);
        let (step, view) = (game.step(), |seat| seats.is_human(seat).then(|| game.view(seat)));
        let active = seats.active(step);
        Position {
            step,
            public: game.public(),
            views: seats.all().map(view).collect(),
            can_undo: seats.is_human(active) && self.undoable(active).is_some(),
        }
    }

    /// Reviews the round just played, for each person.
    fn reviews(&self, style: Style) -> Vec<String> {
        let Record { header, round, earlier_rounds, .. } = &self.record;
        let Some(analyst) = G::ANALYST else { return Vec::new() };
        let names = self.record.names(style);
        let reporter = Reporter { analyst, options: &header.options, names: &names, style };
        let review = header.seats.humans().filter_map(|seat| {
            let (number, name) = (earlier_rounds + 1, &names[seat.index()]);
            let findings = Findings::of(analyst, header, round, *earlier_rounds, seat)?;
            let title =
                tr!(style, "{number}판째 복기 ({name})", "Review of round {number} ({name})");
            Some(reporter.first_screen(&title, &findings, ""))
        });
        review.collect()
    }
}

/// The command that goes on with a sitting. `file` is empty, or a space and its journal.
pub(crate) fn resume_command<G: History>(header: &Header<G::Options>, file: &str) -> String {
    let command = match (&header.career, G::subcommand(&header.options)) {
        (Some(_), _) => "career".to_owned(),
        _ if header.seats.guests().next().is_some() => "host --resume".to_owned(),
        (None, Some(subcommand)) => format!("{subcommand} --resume"),
        (None, None) => "--resume".to_owned(),
    };
    format!("{} {command}{file}{}", G::NAME, " --bot COMMAND".repeat(header.seats.bots().count()))
}
