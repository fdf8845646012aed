//! A sitting: rounds, with the leader and the carry that pass from one to the next.

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step, Verdict};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    deal::{Deal, Order},
    event::Event,
    house::HouseRules,
    moves::Move,
    options::Options,
    public::{Events, Frame, Public},
    round::Round,
    seats::PerSeat,
    table::{Ending, Table},
    view::{History, PastMove, View},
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
    /// The deck that this round was dealt from.
    order: Option<Order>,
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
}

/// If the round has just ended, lays the hands open and says how.
#[inline]
fn close_if_over(round: &mut Round, events: &mut impl Sink<Frame>) {
    let Round { table, hands, .. } = round;
    if let Some(ending) = table.ending() {
        table.seats().for_each(|seat| table.sides[seat].shown = hands[seat]);
        let bill =
            if let Ending::Stop(seat) = ending { Some(table.bill(seat).into()) } else { None };
        round.tell(Event::End { ending, bill }, events);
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
    type Public = Public;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        let game = Self {
            round: undealt(options.house_rules(), Seat(0), 1),
            order: None,
            needs_lot: options.lot,
            decks: options.decks.iter().rev().cloned().collect(),
            history: History::default(),
        };
        (seats == options.players.count() && options.are_possible()).then_some(game).ok_or(Illegal)
    }

    #[inline]
    fn step(&self) -> Step {
        match self.round.table.ending() {
            _ if self.order.is_none() => Step::Chance,
            Some(_) => Step::Over,
            None => Step::Turn(self.round.table.to_move),
        }
    }

    fn legal(&self) -> Vec<Move> {
        self.round.legal().to_vec()
    }

    #[inline(always)]
    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let table @ &Table { to_move: seat, floor, .. } = &self.round.table;
        let past = PastMove { seat, mv, floor, captured: table.captured() };
        self.round.apply(mv, &mut Events(events))?;
        self.history.push(past);
        close_if_over(&mut self.round, &mut Events(events));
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
        if self.order.is_some() || !is_possible {
            return Err(Illegal);
        }
        (self.order, self.needs_lot) = (Some(deal.deck.clone()), false);
        self.decks.pop();
        self.round =
            Round::deal(Table::empty(rules, leader, carry), &deal.deck, &mut Events(events));
        close_if_over(&mut self.round, &mut Events(events));
        Ok(())
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        let Round { table, hands, .. } = &self.round;
        View { seat, table: *table, hand: hands[seat], history: self.history.clone() }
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
        self.order = None;
        self.history.clear();
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }

    fn protocol_view(view: &View) -> impl Serialize {
        view.for_protocol()
    }

    /// It plays the round again, so that a game which nobody watches keeps no frames.
    fn public(&self) -> Public {
        let table @ Table { rules, leader, carry, .. } = self.round.table;
        let mut public = Public { table, turns: Vec::new(), events: 0 };
        if let Some(order) = &self.order {
            let mut round = Round::deal(Table::empty(rules, leader, carry), order, &mut public);
            for past in &self.history {
                round.apply(past.mv, &mut public).expect("the move was made before");
            }
            close_if_over(&mut round, &mut public);
        }
        public
    }
}
