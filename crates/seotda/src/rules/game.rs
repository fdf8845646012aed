//! A round from the ante to the last pot, and the chips and the lead from round to round.

use std::sync::Arc;

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step};
use serde::{Deserialize, Serialize};

use super::{
    AMOUNTS, Bet, Betting, Chips, DECK, Event, Finding, Hand, MOST_SEATS, Move, Outcome, PerSeat,
    SEATS, SeatSet, Shown, Street, View, betting::Pot, view::History,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    /// What each seat starts with.
    pub chips: Vec<Chips>,
    pub ante: Chips,
    /// The cards on top after each of the first shuffles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decks: Vec<Deck<Card>>,
}

/// What the round waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    FirstShuffle,
    Betting,
    /// The shuffle of a replay with betting.
    Reshuffle,
    /// The shuffle that replays the first undecided pot with cards only.
    Runoff,
    Over,
}

/// What came of one shuffle.
#[derive(Clone, Debug, Default)]
pub(super) struct Deal {
    /// Both cards of every seat in the deal, whether it has seen them or not.
    pub hands: [Option<Hand>; MOST_SEATS],
    street: Street,
    /// Who was still in for the second card.
    completed: SeatSet,
    opening: Betting,
    history: History,
}

#[derive(Clone, Debug)]
pub struct Seotda {
    arranged: Arc<[Deck<Card>]>,
    shuffles: usize,
    seats: usize,
    phase: Phase,
    betting: Betting,
    pub(super) deal: Deal,
    undecided: PerSeat<Pot>,
    won: [Chips; MOST_SEATS],
    next_leader: Seat,
}

impl Seotda {
    /// Both cards of every seat in the latest deal, which no seat may know.
    pub fn dealt(&self) -> PerSeat<Shown> {
        self.hands(Seat::all(MOST_SEATS).collect())
    }

    /// The chips in the middle that nobody has won yet.
    #[cfg(test)]
    pub(super) fn at_stake(&self) -> Chips {
        match self.phase {
            Phase::FirstShuffle | Phase::Betting | Phase::Reshuffle => self.betting.pot(),
            Phase::Runoff | Phase::Over => self.undecided.iter().map(|pot| pot.chips).sum(),
        }
    }

    fn chips(&self) -> PerSeat<Chips> {
        self.each_seat(|seat| self.betting.chips(seat) + self.won[seat.index()])
    }

    fn each_seat<T>(&self, entry: impl Fn(Seat) -> T) -> PerSeat<T> {
        Seat::all(self.seats).map(entry).collect()
    }

    fn hands(&self, seats: SeatSet) -> PerSeat<Shown> {
        let shown = |seat: Seat| Some(Shown { seat, hand: self.deal.hands[seat.index()]? });
        seats.iter().filter_map(shown).collect()
    }

    fn deal_to(&mut self, seats: SeatSet, deck: &[Card]) {
        self.deal = Deal { opening: self.betting, ..Deal::default() };
        for (turn, seat) in seats.round_from(self.betting.leader()).enumerate() {
            self.deal.hands[seat.index()] = Some(Hand([deck[turn], deck[seats.count() + turn]]));
        }
    }

    fn start_betting(&mut self, deck: &[Card], events: &mut impl Sink<Event>) {
        let seats = self.betting.live();
        (self.phase, self.betting) = (Phase::Betting, self.betting.opened());
        self.deal_to(seats, deck);
        events.emit(Event::Deal { card: Street::First, seats });
        self.carry_on(events);
    }

    /// Does all that follows by itself, up to the next move or shuffle.
    fn carry_on(&mut self, events: &mut impl Sink<Event>) {
        let live = self.betting.live();
        if let Some(seat) = live.alone() {
            let chips = self.betting.pot();
            events.emit(Event::Uncontested { seat, chips });
            (self.won[seat.index()], self.next_leader, self.phase) = (chips, seat, Phase::Over);
            return;
        }
        if self.betting.turn().is_none() && self.deal.street == Street::First {
            (self.deal.street, self.deal.completed) = (Street::Second, live);
            self.betting = self.betting.opened();
            events.emit(Event::Deal { card: Street::Second, seats: live });
        }
        if self.betting.turn().is_none() {
            self.show_down(events);
        }
    }

    fn show_down(&mut self, events: &mut impl Sink<Event>) {
        let live = self.betting.live();
        events.emit(Event::Showdown { hands: self.hands(live) });
        let pots = self.betting.pots();
        self.undecided = pots.into_iter().filter_map(|pot| self.contest(pot, events)).collect();
        let can_all_bet = live.iter().all(|seat| self.betting.chips(seat) > 0);
        self.phase = match self.undecided.first() {
            None => Phase::Over,
            Some(_) if !can_all_bet => Phase::Runoff,
            // With nobody all in there is only the one pot.
            Some(pot) => {
                self.betting = self.betting.among(pot.table);
                self.undecided.clear();
                Phase::Reshuffle
            }
        };
    }

    fn run_off(&mut self, deck: &[Card], events: &mut impl Sink<Event>) {
        let pot = self.undecided.remove(0);
        events.emit(Event::Replay { seats: pot.table, chips: pot.chips, betting: false });
        self.deal_to(pot.table, deck);
        self.deal.completed = pot.table;
        events.emit(Event::Showdown { hands: self.hands(pot.table) });
        match self.contest(pot, events) {
            Some(again) => self.undecided.insert(0, again),
            None if self.undecided.is_empty() => self.phase = Phase::Over,
            None => {}
        }
    }

    /// Pays `pot` to its winner, or returns it with the seats that play for it again.
    fn contest(&mut self, pot: Pot, events: &mut impl Sink<Event>) -> Option<Pot> {
        let Pot { number, chips, table } = pot;
        let hands = self.hands(table);
        let ruling = Shown::judge(&hands);
        events.emit(Event::Pot { number, pots: self.betting.pots().len(), chips, hands, ruling });
        let Some(winner) = ruling.seats.alone().filter(|_| ruling.finding == Finding::Win) else {
            return Some(Pot { table: ruling.seats, ..pot });
        };
        self.won[winner.index()] += chips;
        if number == 0 {
            self.next_leader = winner;
        }
        None
    }
}

impl Game for Seotda {
    const NAME: &str = "seotda";
    const SECRECY: Secrecy = Secrecy::Round;

    type Options = Options;
    type Move = Move;
    type Chance = Deck<Card>;
    type Event = Event;
    type View = View;
    type Outcome = Outcome;

    fn new(Options { chips, ante, decks }: &Options, seats: usize) -> Result<Self, Illegal> {
        let possible = SEATS.contains(&seats)
            && chips.len() == seats
            && chips.iter().chain([ante]).all(|amount| AMOUNTS.contains(amount))
            && decks.iter().all(|top| cards::pick(Card::seotda(), top).is_ok());
        if !possible {
            return Err(Illegal);
        }
        Ok(Self {
            arranged: decks.as_slice().into(),
            shuffles: 0,
            seats,
            phase: Phase::FirstShuffle,
            betting: Betting::after_antes(chips, *ante, Seat(0)),
            deal: Deal::default(),
            undecided: PerSeat::new(),
            won: [0; MOST_SEATS],
            next_leader: Seat(0),
        })
    }

    fn step(&self) -> Step {
        match (self.phase, self.betting.turn()) {
            (Phase::Over, _) => Step::Over,
            (_, Some(seat)) => Step::Turn(seat),
            (_, None) => Step::Chance,
        }
    }

    fn legal(&self) -> Vec<Move> {
        self.betting.offers().map(|(mv, _)| mv).collect()
    }

    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let seat = self.betting.turn().ok_or(Illegal)?;
        let cost = self.betting.play(mv)?;
        self.deal.history.push(Bet { card: self.deal.street, seat, mv });
        let (all_in, pot) = (self.betting.chips(seat) == 0, self.betting.pot());
        events.emit(Event::Bet { seat, mv, cost, all_in, pot });
        self.carry_on(events);
        Ok(())
    }

    fn draw(&self, rng: &mut Rng) -> Deck<Card> {
        match self.arranged.get(self.shuffles) {
            Some(top) => Deck::stacked(Card::seotda(), top, rng),
            None => Deck::shuffled(Card::seotda(), rng),
        }
    }

    fn resolve(&mut self, deck: &Deck<Card>, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let cards = CardSet::from_iter(deck.iter().copied());
        if deck.len() != DECK || cards != CardSet::from_iter(Card::seotda()) {
            return Err(Illegal);
        }
        match self.phase {
            Phase::FirstShuffle => {
                let paid = self.each_seat(|seat| self.betting.paid(seat));
                events.emit(Event::Ante { leader: self.betting.leader(), paid });
                self.start_betting(deck, events);
            }
            Phase::Reshuffle => {
                let (seats, chips) = (self.betting.live(), self.betting.pot());
                events.emit(Event::Replay { seats, chips, betting: true });
                self.start_betting(deck, events);
            }
            Phase::Runoff => self.run_off(deck, events),
            Phase::Betting | Phase::Over => return Err(Illegal),
        }
        self.shuffles += 1;
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        let Self { betting, deal, .. } = self;
        let seen = if deal.completed.contains(seat) { 2 } else { 1 };
        let cards = deal.hands[seat.index()].into_iter().flat_map(|hand| hand.0);
        View {
            seat,
            hand: cards.take(seen).collect(),
            pot: betting.pot(),
            chips: self.chips(),
            to_call: betting.call_cost(seat),
            ante: betting.ante(),
            leader: betting.leader(),
            live: betting.live(),
            history: deal.history.clone(),
            opening: deal.opening,
            betting: *betting,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let net = |seat: Seat| self.won[seat.index()] as i64 - self.betting.paid(seat) as i64;
        (self.phase == Phase::Over).then(|| Outcome { net: self.each_seat(net) })
    }

    fn score(outcome: &Outcome, seat: Seat) -> Score {
        Score::net(outcome.net[seat.index()] as f64)
    }

    fn next_round(&mut self) {
        self.betting = Betting::after_antes(&self.chips(), self.betting.ante(), self.next_leader);
        (self.phase, self.deal, self.won) = (Phase::FirstShuffle, Deal::default(), [0; MOST_SEATS]);
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }

    fn can_play_on(&self, seat: Seat) -> bool {
        self.chips()[seat.index()] > 0
    }
}
