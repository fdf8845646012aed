//! A sitting: rounds, with the leader and the carry that pass from one to the next.

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Spectate, Step, Verdict};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    deal::{Deal, Order},
    event::Event,
    history::{History, PastPlay},
    house::HouseRules,
    moves::Move,
    options::Options,
    round::Round,
    seats::PerSeat,
    table::{Ending, Phase, Table},
    view::View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub net: PerSeat<i64>,
    pub captured: PerSeat<CardSet>,
}

#[derive(Clone, Debug)]
pub struct Matgo {
    /// Before the deal, a round with no cards.
    pub(super) round: Round,
    dealt: bool,
    needs_lot: bool,
    /// The arranged shuffles to come, the next one last.
    decks: Vec<Deck<Card>>,
    history: History,
}

impl Matgo {
    /// The round with its hidden cards, as a replay shows it. Levels choose from a [`View`].
    pub fn laid_open(&self) -> &Round {
        &self.round
    }

    /// Who leads the round, unless that is still to be drawn by lot.
    pub fn leader(&self) -> Option<Seat> {
        (!self.needs_lot).then_some(self.round.table.leader)
    }

    /// If the round has just ended, lays the hands open and says how.
    fn close_if_over(&mut self, events: &mut impl Sink<Event>) {
        let Round { table, hands, .. } = &mut self.round;
        if let Some(ending) = table.ending() {
            table.seats().for_each(|seat| table.sides[seat].shown = hands[seat]);
            let bill =
                if let Ending::Stop(seat) = ending { Some(table.bill(seat).into()) } else { None };
            events.emit(Event::End { ending, bill });
        }
    }
}

fn undealt(rules: HouseRules, leader: Seat, carry: u8) -> Round {
    let table = Table::empty(rules, leader, carry);
    Round { table, hands: PerSeat::new(rules.players.count()), pile: [Card::BONUS_2; _] }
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
        let game = Self {
            round: undealt(options.house_rules(), Seat(0), 1),
            dealt: false,
            needs_lot: options.lot,
            decks: options.decks.iter().rev().cloned().collect(),
            history: History::default(),
        };
        (seats == options.players.count() && options.are_possible()).then_some(game).ok_or(Illegal)
    }

    #[inline]
    fn step(&self) -> Step {
        match self.round.table.ending() {
            _ if !self.dealt => Step::Chance,
            Some(_) => Step::Over,
            None => Step::Turn(self.round.table.to_move),
        }
    }

    fn legal(&self) -> Vec<Move> {
        self.round.legal().to_vec()
    }

    #[inline(always)]
    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let table @ &Table { to_move: seat, floor, phase, .. } = &self.round.table;
        let play = PastPlay { seat, mv, floor, captured: table.captured() };
        self.round.apply(mv, events)?;
        if phase == Phase::Play {
            self.history.push(play);
        }
        self.close_if_over(events);
        Ok(())
    }

    fn draw(&self, rng: &mut Rng) -> Deal {
        let rules = &self.round.table.rules;
        let deck = Order::shuffled(rules.deck(), self.decks.last().map_or(&[], |top| top), rng);
        Deal { deck, lot: self.needs_lot.then(|| Seat(rng.random_range(0..rules.players as u8))) }
    }

    fn resolve(&mut self, deal: &Deal, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let Table { rules, leader, carry, .. } = self.round.table;
        let leader = deal.lot.unwrap_or(leader);
        let is_possible = deal.lot.is_some() == self.needs_lot
            && leader.index() < rules.players.count()
            && deal.deck.is_of(rules.deck());
        if self.dealt || !is_possible {
            return Err(Illegal);
        }
        (self.dealt, self.needs_lot) = (true, false);
        self.decks.pop();
        self.round = Round::deal(Table::empty(rules, leader, carry), &deal.deck, events);
        self.close_if_over(events);
        Ok(())
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        let Round { table, hands, .. } = &self.round;
        View { seat, table: *table, hand: hands[seat], history: self.history }
    }

    fn outcome(&self) -> Option<Outcome> {
        let table = &self.round.table;
        let winner = table.ending()?.winner();
        Some(Outcome { winner, net: table.net(), captured: table.sides.map(|side| side.captured) })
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
        let (leader, carry) =
            table.winner().map_or((table.leader, table.next_carry()), |seat| (seat, 1));
        self.round = undealt(table.rules, leader, carry);
        self.dealt = false;
        self.history = History::default();
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }
}

impl Spectate for Matgo {
    type Public = Table;

    fn public(&self) -> Table {
        self.round.table
    }
}
