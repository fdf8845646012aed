//! The count, whose turn it is, and who has lost.

use parlor::{Game, Illegal, Rng, Scale, Score, Seat, Secrecy, Sink, Step};
use serde::{Deserialize, Serialize};

use super::{Event, MAXIMA, Move, Options, Outcome, SEATS, TARGETS, View};

#[derive(Clone, Copy, Debug)]
pub struct Br31 {
    position: View,
    /// Who is to move, or who has lost.
    turn: Seat,
}

/// There is no chance in this game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Never {}

impl Game for Br31 {
    const NAME: &str = "br31";
    const SECRECY: Secrecy = Secrecy::Open;
    const SCALE: Scale = Scale::Wins;

    type Options = Options;
    type Move = Move;
    type Chance = Never;
    type Event = Event;
    type Public = View;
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
        let is_allowed = |count| before.left() > 0 && before.counts().any(|it| it == count);
        match (mv, before.choosing_order) {
            (Move::GoFirst | Move::GoSecond, true) => {
                self.position.choosing_order = false;
                self.turn = Seat(u8::from(mv == Move::GoSecond));
                events.emit(Event::Order { leader: self.turn });
            }
            (Move::Say(count), false) if is_allowed(count) => {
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

    fn public(&self) -> View {
        self.position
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

#[cfg(test)]
mod tests {
    use parlor::testing::{Audit, check_journal, play_at_random};
    use proptest::proptest;

    use super::*;
    use crate::rules::{Count, Variant};

    impl Audit for Br31 {
        fn check_conservation(&self, start: &Self) {
            assert!(self.position.total <= start.position.variant.target);
            assert!(self.turn.index() < start.position.seats);
        }

        fn candidate_moves(&self) -> Vec<Move> {
            (0..=101).map(Count).map(Move::Say).chain([Move::GoFirst, Move::GoSecond]).collect()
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
        check_journal::<Br31>(include_str!("../../tests/journals/v1.jsonl"));
    }
}
