//! The count, whose turn it is, and who has lost.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step};
use serde::{Deserialize, Serialize};

pub const TARGETS: RangeInclusive<u32> = 2..=1_000_000;
pub const MAXIMA: RangeInclusive<u8> = 2..=100;
pub const SEATS: RangeInclusive<usize> = 2..=8;

/// How many numbers are said in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Count(pub u8);

impl Count {
    pub fn numbers(self) -> u32 {
        self.0.into()
    }
}

/// The rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    /// The losing number.
    pub target: u32,
    pub max: Count,
    pub no_repeat: bool,
}

impl Default for Variant {
    fn default() -> Self {
        Self { target: 31, max: Count(3), no_repeat: false }
    }
}

impl Variant {
    /// The counts allowed after `last`, from the smallest.
    pub fn counts(self, last: Option<Count>) -> impl Iterator<Item = Count> + Clone {
        (1..=self.max.0).map(Count).filter(move |&count| !self.no_repeat || Some(count) != last)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    #[serde(flatten)]
    pub variant: Variant,
    /// Whether seat 0 opens the sitting by choosing who leads.
    pub choose_order: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    GoFirst,
    GoSecond,
    Say(Count),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Order {
        leader: Seat,
    },
    /// `seat` said the numbers `from` to `to`, which are fewer than `count` if it ran past the end.
    Count {
        seat: Seat,
        count: Count,
        from: u32,
        to: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub loser: Seat,
}

/// Nothing is hidden, so a seat's view is the whole position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The last number said.
    pub total: u32,
    pub last: Option<Count>,
    #[serde(flatten)]
    pub variant: Variant,
    pub seats: usize,
    #[serde(skip)]
    pub choosing_order: bool,
}

impl View {
    pub fn opening(variant: Variant, seats: usize) -> Self {
        Self { total: 0, last: None, variant, seats, choosing_order: false }
    }

    /// The numbers still unsaid, the losing one included.
    pub fn left(&self) -> u32 {
        self.variant.target - self.total
    }

    pub fn counts(&self) -> impl Iterator<Item = Count> + Clone + use<> {
        self.variant.counts(self.last)
    }

    /// The counts that stop short of the losing number.
    pub fn safe_counts(&self) -> impl Iterator<Item = Count> + Clone + use<> {
        let left = self.left();
        self.counts().take_while(move |count| count.numbers() < left)
    }

    pub fn after(&self, count: Count) -> Self {
        let total = (self.total + count.numbers()).min(self.variant.target);
        Self { total, last: Some(count), ..*self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Br31 {
    position: View,
    /// Who is to move, or who has lost.
    turn: Seat,
}

/// There is no chance in this game.
#[derive(Clone, Serialize, Deserialize)]
pub enum Never {}

impl Game for Br31 {
    const NAME: &str = "br31";
    const SECRECY: Secrecy = Secrecy::Open;

    type Options = Options;
    type Move = Move;
    type Chance = Never;
    type Event = Event;
    type View = View;
    type Outcome = Outcome;

    fn new(&Options { variant, choose_order }: &Options, seats: usize) -> Result<Self, Illegal> {
        let possible = TARGETS.contains(&variant.target)
            && MAXIMA.contains(&variant.max.0)
            && SEATS.contains(&seats)
            && (seats == 2 || !choose_order);
        let position = View { choosing_order: choose_order, ..View::opening(variant, seats) };
        possible.then_some(Self { position, turn: Seat(0) }).ok_or(Illegal)
    }

    fn step(&self) -> Step {
        if self.position.left() == 0 { Step::Over } else { Step::Turn(self.turn) }
    }

    fn legal(&self) -> Vec<Move> {
        match self.position.choosing_order {
            true => vec![Move::GoFirst, Move::GoSecond],
            false => self.position.counts().map(Move::Say).collect(),
        }
    }

    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let before = self.position;
        match (mv, before.choosing_order) {
            (Move::GoFirst | Move::GoSecond, true) => {
                self.position.choosing_order = false;
                self.turn = Seat(u8::from(mv == Move::GoSecond));
                events.emit(Event::Order { leader: self.turn });
            }
            (Move::Say(count), false)
                if before.left() > 0 && before.counts().any(|c| c == count) =>
            {
                self.position = before.after(count);
                let (from, to) = (before.total + 1, self.position.total);
                events.emit(Event::Count { seat: self.turn, count, from, to });
                if self.position.left() > 0 {
                    self.turn = self.turn.next(before.seats);
                }
            }
            _ => return Err(Illegal),
        }
        Ok(())
    }

    fn draw(&self, _: &mut Rng) -> Never {
        unreachable!("no step of this game waits for chance")
    }

    fn resolve(&mut self, chance: &Never, _: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match *chance {}
    }

    fn view(&self, _: Seat) -> View {
        self.position
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.position.left() == 0).then_some(Outcome { loser: self.turn })
    }

    fn score(outcome: &Outcome, seat: Seat) -> Score {
        Score::net(if seat == outcome.loser { -1.0 } else { 1.0 })
    }

    /// The loser keeps the turn, and so leads.
    fn next_round(&mut self) {
        self.position = View::opening(self.position.variant, self.position.seats);
    }

    fn can_undo(&self, mv: Move) -> bool {
        matches!(mv, Move::Say(_))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GoFirst => f.write_str("first"),
            Self::GoSecond => f.write_str("second"),
            Self::Say(count) => count.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        match text {
            "first" => Ok(Self::GoFirst),
            "second" => Ok(Self::GoSecond),
            _ if text.starts_with('+') => Err(Illegal),
            _ => text.parse().map(Count).map(Self::Say).map_err(|_| Illegal),
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor::testing::{Audit, check_journal, play_at_random};
    use proptest::proptest;

    use super::*;

    impl Audit for Br31 {
        fn check_conservation(&self, start: &Self) {
            assert!(self.position.total <= start.position.variant.target);
            assert!(self.turn.index() < start.position.seats);
        }

        fn candidate_moves(&self) -> Vec<Move> {
            (0..=101).map(Count).map(Move::Say).chain([Move::GoFirst, Move::GoSecond]).collect()
        }

        fn rearrange_hidden(&self, _: Seat, _: &mut Rng) -> Self {
            *self
        }
    }

    proptest! {
        #[test]
        fn random_play_keeps_the_rules(
            seed: u64, target in 2..60_u32, max in 2..9_u8, no_repeat: bool, seats in SEATS,
        ) {
            let variant = Variant { target, max: Count(max), no_repeat };
            play_at_random::<Br31>(&Options { variant, choose_order: seats == 2 }, seats, seed, 2);
        }
    }

    #[test]
    fn a_count_past_the_end_stops_there_and_its_sayer_leads_next() {
        let variant = Variant { target: 3, ..Variant::default() };
        let mut game = Br31::new(&Options { variant, choose_order: false }, 3).unwrap();
        let mut events = Vec::new();
        for count in [2, 3] {
            game.apply(Move::Say(Count(count)), &mut events).unwrap();
        }
        assert_eq!(events[1], Event::Count { seat: Seat(1), count: Count(3), from: 3, to: 3 });
        assert_eq!(game.outcome(), Some(Outcome { loser: Seat(1) }));
        game.next_round();
        assert_eq!((game.step(), game.position.total), (Step::Turn(Seat(1)), 0));
    }

    #[test]
    fn the_first_journal_format_still_reads() {
        check_journal::<Br31>(include_str!("../tests/journals/v1.jsonl"));
    }
}
