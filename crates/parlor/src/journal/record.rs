//! A sitting as the sum of its journal's entries. Playing and reading both go through
//! [`Record::enter`], so whatever is written can be read back.

use serde_json::{Value, value::RawValue};

use crate::{
    failure,
    game::{Action, Game, Purpose, Round, Seat, Step, Tally},
    journal::{Entry, Header, Progress},
    text::{self, Problem, Style, excerpt},
};

/// The most columns that a nickname may take.
pub(crate) const MAX_NAME_WIDTH: usize = 32;

pub(crate) struct Record<G: Game> {
    pub header: Header<G::Options>,
    pub round: Round<G>,
    /// How many rounds came before this one.
    pub earlier_rounds: u64,
    /// The number of finished rounds at which play stops without asking.
    pub limit: Option<u64>,
    /// Whether there was help since the round ended, which serves the next one.
    pub next_is_hinted: bool,
    pub nicknames: Vec<Option<String>>,
    earlier_tallies: Vec<Tally>,
    /// In a career, the purses before this round.
    earlier_progress: Option<Progress>,
}

impl<G: Game> Record<G> {
    pub fn new(header: Header<G::Options>) -> Result<Self, Problem> {
        let seats = &header.seats;
        let purses = header.career.as_ref().map_or(0, |start| start.purses.len());
        let playable = (1..=usize::from(u8::MAX)).contains(&seats.count())
            && [0, seats.count()].contains(&purses);
        let game = playable.then(|| G::new(&header.options, seats.count()).ok()).flatten();
        let game = game.ok_or_else(|| {
            failure!("있을 수 없는 설정이나 자리입니다", "the options or seats are impossible")
        })?;
        Ok(Self {
            round: Round::new(game),
            earlier_rounds: 0,
            limit: header.rounds,
            next_is_hinted: false,
            nicknames: vec![None; seats.count()],
            earlier_tallies: vec![Tally::default(); seats.count()],
            earlier_progress: header.career.as_ref().map(Progress::new),
            header,
        })
    }

    /// The sitting as it stood after the first `actions` of one of its rounds, with a person in `seat`.
    pub fn rewound(
        &self,
        round: &Round<G>,
        earlier_rounds: u64,
        actions: usize,
        seat: Seat,
    ) -> anyhow::Result<Self> {
        let seats = self.header.seats.clone().with_human(seat);
        let header =
            Header { seats, practice: true, rounds: None, career: None, ..self.header.clone() };
        let mut rewound = Round::new(round.start().clone());
        round.actions().take(actions).try_for_each(|action| rewound.act(action.clone()))?;
        let nicknames = self.nicknames.clone();
        Ok(Self { round: rewound, earlier_rounds, nicknames, ..Self::new(header)? })
    }

    /// In a career, how the stage stands.
    pub fn progress(&self) -> Option<Progress> {
        let mut progress = self.earlier_progress.clone()?;
        if let Some(outcome) = self.round.game.outcome() {
            let scores = self.header.seats.all().map(|seat| G::score(&outcome, seat));
            progress.add(&Vec::from_iter(scores));
        }
        Some(progress)
    }

    /// Takes one entry. If that starts a round, it returns the round before.
    pub fn enter(&mut self, entry: Entry<'_, G::Chance>) -> Result<Option<Round<G>>, Problem> {
        match entry {
            Entry::Move(seat, word) => {
                let illegal = || {
                    let (seat, word) = (seat.0, excerpt(&word));
                    failure!(
                        "{seat}번 자리의 '{word}'은(는) 규칙에 어긋나는 수입니다",
                        "'{word}' by seat {seat} is an illegal move"
                    )
                };
                let mv = word.parse().map_err(|_| illegal())?;
                self.round.act(Action::Move(seat, mv)).map_err(|_| illegal())?;
            }
            Entry::Chance(chance) => self.round.act(Action::Chance(chance)).map_err(|_| {
                failure!(
                    "여기서는 있을 수 없는 패나 추첨 결과입니다",
                    "this deck or other chance outcome is impossible here"
                )
            })?,
            Entry::Result(stored) => self.settle(&stored)?,
            Entry::Undo(count) => self.round.take_back(count).map_err(|_| {
                failure!("여기서는 무를 수 없습니다", "this undo is impossible here")
            })?,
            Entry::Hint(_) if self.round.settled => self.next_is_hinted = true,
            Entry::Hint(_) => self.round.hinted = true,
            Entry::Round(number) => return self.start_round(number).map(Some),
            Entry::Name(seat, name) => self.rename(seat, name)?,
            Entry::Rounds(limit) => self.limit = Some(limit),
        }
        Ok(None)
    }

    /// What seeds a hint after `nth` actions of this round, as it does their review.
    pub fn hint_key(&self, nth: usize) -> u64 {
        self.header.seed.key(Purpose::Decision, self.earlier_rounds, nth as u64)
    }

    pub fn finished_rounds(&self) -> u64 {
        self.earlier_rounds + u64::from(self.round.settled)
    }

    /// How many more rounds `--rounds` asks for, if it was given.
    pub fn rounds_left(&self) -> Option<u64> {
        self.limit.map(|limit| limit.saturating_sub(self.finished_rounds()))
    }

    /// Whether the rules and the seats allow another round after this finished one.
    pub fn can_go_on(&self) -> bool {
        let seats = &self.header.seats;
        let can_play = |seat: &Seat| self.round.game.can_play_on(*seat);
        let mut people = seats.all().filter(|&seat| seats.is_person(seat)).peekable();
        self.round.game.can_go_on().unwrap_or_else(|| {
            seats.all().filter(can_play).count() >= seats.count().min(2)
                && (people.peek().is_none() || people.any(|seat| can_play(&seat)))
        })
    }

    pub fn tally(&self, seat: Seat) -> Tally {
        let mut tally = self.earlier_tallies[seat.index()];
        if let Some(outcome) = self.round.game.outcome() {
            tally.add(G::score(&outcome, seat));
        }
        tally
    }

    pub fn names(&self, style: Style) -> Vec<String> {
        self.header.seats.names(&self.nicknames, style)
    }

    fn settle(&mut self, stored: &RawValue) -> Result<(), Problem> {
        let outcome = self.round.game.outcome().filter(|_| !self.round.settled);
        let actual = outcome.and_then(|outcome| serde_json::to_string(&outcome).ok());
        if !actual.is_some_and(|actual| agrees(stored.get(), &actual)) {
            return Err(failure!(
                "결과가 앞의 수들과 맞지 않습니다",
                "this result does not follow from the moves before it"
            ));
        }
        self.round.settled = true;
        Ok(())
    }

    fn start_round(&mut self, number: u64) -> Result<Round<G>, Problem> {
        let ready = self.round.settled && self.round.game.step() == Step::Over && self.can_go_on();
        if !ready || number != self.earlier_rounds + 2 {
            return Err(failure!(
                "여기서는 {number}판째가 시작될 수 없습니다",
                "round {number} cannot start here"
            ));
        }
        self.earlier_tallies = self.header.seats.all().map(|seat| self.tally(seat)).collect();
        self.earlier_progress = self.progress();
        self.earlier_rounds += 1;
        let mut next = self.round.next();
        next.hinted = std::mem::take(&mut self.next_is_hinted);
        Ok(std::mem::replace(&mut self.round, next))
    }

    fn rename(&mut self, seat: Seat, name: String) -> Result<(), Problem> {
        let slot = self.nicknames.get_mut(seat.index()).filter(|_| is_nickname(&name));
        *slot.ok_or_else(|| {
            failure!(
                "이름은 있는 자리의 것이어야 하고, 제어 문자 없이 1~{MAX_NAME_WIDTH}칸이어야 합니다",
                "a name needs a seat, 1 to {MAX_NAME_WIDTH} columns and no control characters"
            )
        })? = Some(name);
        Ok(())
    }
}

/// Whether `name` is safe to print, and neither empty nor too wide for a table.
pub fn is_nickname(name: &str) -> bool {
    name == text::printable(name) && (1..=MAX_NAME_WIDTH).contains(&text::width(name))
}

/// Whether a stored result is true in the fields that its writer and this version both know.
fn agrees(stored: &str, actual: &str) -> bool {
    stored == actual
        || match (serde_json::from_str(stored), serde_json::from_str(actual)) {
            (Ok(Value::Object(stored)), Ok(Value::Object(actual))) => {
                let mut shared = stored.iter().filter_map(|(key, is)| Some(actual.get(key)? == is));
                shared.next() == Some(true) && shared.all(|is_same| is_same)
            }
            _ => false,
        }
}

#[cfg(test)]
mod tests {
    use super::agrees;

    #[test]
    fn a_result_may_have_fewer_fields_or_more_but_no_false_one() {
        let agrees = |stored| agrees(stored, r#"{"net":1,"chips":5}"#);
        assert!(agrees(r#"{"net":1}"#) && agrees(r#"{"net":1,"turns":3}"#));
        assert!(!agrees(r#"{"net":1,"chips":6}"#) && !agrees(r#"{"turns":3}"#) && !agrees("{}"));
    }
}
