//! A sitting: rounds, with the leader and the carry that pass from one to the next.

use std::ops::RangeInclusive;

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step, Verdict};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    BOTH, Clue, Ending, Event, Move, Pair, Round, Rules, Table, View,
    deal::{Deal, Order},
    other,
    view::Clues,
};

pub const SEATS: RangeInclusive<usize> = 2..=2;
pub const STAKES: RangeInclusive<u32> = 1..=1_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub rules: Rules,
    /// Play money for a point.
    pub stake: u32,
    /// Whether the first leader is drawn by lot. Otherwise it is seat 0.
    pub lot: bool,
    /// The cards on top of each of the first shuffles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decks: Vec<Deck<Card>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: Rules::Classic, stake: 100, lot: false, decks: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub net: Pair<i64>,
    pub captured: Pair<CardSet>,
}

#[derive(Clone, Debug)]
pub struct Matgo {
    /// Before the deal, a round with no cards.
    pub(super) round: Round,
    dealt: bool,
    leader: Seat,
    needs_lot: bool,
    /// The arranged shuffles to come, the next one last.
    decks: Vec<Deck<Card>>,
    clues: Pair<Clues>,
}

impl Matgo {
    /// The round with its hidden cards, for the replay of one that is over.
    pub fn laid_open(&self) -> &Round {
        &self.round
    }

    fn announce_ending(&self, events: &mut impl Sink<Event>) {
        let table = &self.round.table;
        if let Some(ending) = table.ending() {
            let bill = if let Ending::Stop(seat) = ending { Some(table.bill(seat)) } else { None };
            events.emit(Event::End { ending, bill });
        }
    }
}

fn undealt(rules: Rules, leader: Seat, carry: u8) -> Round {
    let table = Table::empty(rules, leader, carry);
    Round { table, hands: Pair::default(), pile: [Card::BONUS_2; _] }
}

impl Game for Matgo {
    const NAME: &str = "matgo";
    const SECRECY: Secrecy = Secrecy::Round;

    type Options = Options;
    type Move = Move;
    type Chance = Deal;
    type Event = Event;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        let possible = SEATS.contains(&seats)
            && STAKES.contains(&options.stake)
            && options.decks.iter().all(|top| cards::pick(Card::all(), top).is_ok());
        let game = Self {
            round: undealt(options.rules, Seat(0), 1),
            dealt: false,
            leader: Seat(0),
            needs_lot: options.lot,
            decks: options.decks.iter().rev().cloned().collect(),
            clues: Pair([Clues::NONE; 2]),
        };
        possible.then_some(game).ok_or(Illegal)
    }

    fn step(&self) -> Step {
        match self.round.table.ending() {
            _ if !self.dealt => Step::Chance,
            Some(_) => Step::Over,
            None => Step::Turn(self.round.table.turn),
        }
    }

    fn legal(&self) -> Vec<Move> {
        self.view(self.round.table.turn).legal().to_vec()
    }

    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let Table { floor, turn, sides, .. } = &self.round.table;
        let (seat, captured) = (*turn, Pair::from_fn(|seat| sides[seat].captured));
        let clue = Clue { floor: *floor, captured, mv };
        self.round.apply(mv, events)?;
        self.clues[seat].note(clue);
        self.announce_ending(events);
        Ok(())
    }

    fn draw(&self, rng: &mut Rng) -> Deal {
        let deck = Order::shuffled(self.decks.last().map_or(&[], |top| top), rng);
        Deal { deck, lot: self.needs_lot.then(|| Seat(rng.random_range(0..2))) }
    }

    fn resolve(&mut self, deal: &Deal, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let leader = deal.lot.unwrap_or(self.leader);
        if self.dealt || deal.lot.is_some() != self.needs_lot || !BOTH.contains(&leader) {
            return Err(Illegal);
        }
        (self.dealt, self.leader, self.needs_lot) = (true, leader, false);
        self.decks.pop();
        self.round = Round::deal(Table { turn: leader, ..self.round.table }, &deal.deck, events);
        self.announce_ending(events);
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        let Round { table, hands, .. } = &self.round;
        View { seat, table: *table, hand: hands[seat], clues: self.clues[other(seat)] }
    }

    fn outcome(&self) -> Option<Outcome> {
        let table = &self.round.table;
        let (winner, net) = (table.ending()?.winner(), table.net(Seat(0)));
        let captured = Pair::from_fn(|seat| table.sides[seat].captured);
        Some(Outcome { winner, net: Pair([net, -net]), captured })
    }

    /// Side payments count toward the points, but do not decide who won.
    fn score(outcome: &Outcome, seat: Seat) -> Score {
        let verdict = match outcome.winner {
            Some(winner) if winner == seat => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        };
        Score { verdict, value: outcome.net[seat] as f64 }
    }

    fn next_round(&mut self) {
        let table = &self.round.table;
        let winner = table.ending().and_then(Ending::winner);
        self.leader = winner.unwrap_or(self.leader);
        let carry = if winner.is_some() { 1 } else { table.next_carry() };
        self.round = undealt(table.rules, self.leader, carry);
        (self.dealt, self.clues) = (false, Pair([Clues::NONE; 2]));
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }
}
