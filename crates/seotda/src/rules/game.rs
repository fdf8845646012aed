//! A round from the ante to the last pot, and the chips and the lead from round to round.

use std::sync::Arc;

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Spectate, Step};

use super::{
    betting::{Bet, Betting, Pot},
    deal::Deal,
    event::{Event, Outcome},
    hand::{Cards, DECK},
    moves::Move,
    options::{AMOUNTS, Chips, Options, Variant},
    seats::{MOST_SEATS, PerSeat, SEATS},
    showdown::{Finding, Revealed},
    view::{BetRecord, Public, Stage, Street, View},
};

/// What the round waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    FirstShuffle,
    /// The moves of a deal.
    Dealt,
    /// The shuffle of a replay with betting.
    Reshuffle,
    /// The shuffle that replays the first undecided pot with cards only.
    Runoff,
    Over,
}

#[derive(Clone, Debug)]
pub struct Seotda {
    arranged: Arc<[Deck<Card>]>,
    shuffles: usize,
    seats: usize,
    variant: Variant,
    phase: Phase,
    betting: Betting,
    pub(super) deal: Deal,
    undecided: PerSeat<Pot>,
    won: [Chips; MOST_SEATS],
    next_leader: Seat,
}

impl Seotda {
    /// Every card of each seat in the latest deal, which no seat may know.
    pub fn dealt(&self) -> &[Cards] {
        &self.deal.cards[..self.seats]
    }

    /// The hands of the seats that stayed in the latest deal, which no seat may know before its end.
    pub fn last_showdown(&self) -> PerSeat<Revealed> {
        self.deal.hands(
            self.deal.completed.iter().filter(|&seat| self.betting.live().contains(seat)).collect(),
        )
    }

    /// The chips in the middle that nobody has won yet.
    #[cfg(test)]
    pub(super) fn at_stake(&self) -> Chips {
        match self.phase {
            Phase::FirstShuffle | Phase::Dealt | Phase::Reshuffle => self.betting.pot(),
            Phase::Runoff | Phase::Over => self.undecided.iter().map(|pot| pot.chips).sum(),
        }
    }

    fn chips(&self) -> PerSeat<Chips> {
        self.each_seat(|seat| self.betting.chips(seat) + self.won[seat.index()])
    }

    fn each_seat<T>(&self, entry: impl Fn(Seat) -> T) -> PerSeat<T> {
        Seat::all(self.seats).map(entry).collect()
    }

    fn start_deal(&mut self, deck: &[Card], variant: Variant, events: &mut impl Sink<Event>) {
        let seats = self.betting.live();
        self.phase = Phase::Dealt;
        self.deal = Deal::new(deck, seats, variant, self.betting.opened());
        self.announce_cards(events);
        match variant {
            Variant::TwoCards => self.open_betting(events),
            Variant::ThreeCards => self.deal.start_picking(Stage::Show, seats),
        }
    }

    fn announce_cards(&self, events: &mut impl Sink<Event>) {
        let Deal { street, variant, .. } = self.deal;
        events.emit(Event::Deal {
            card: street.cards(variant),
            street,
            seats: self.betting.live(),
        });
    }

    fn open_betting(&mut self, events: &mut impl Sink<Event>) {
        self.betting = self.betting.opened();
        self.carry_on(events);
    }

    fn bet(&mut self, bet: Bet, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let seat = self.betting.turn().ok_or(Illegal)?;
        let cost = self.betting.play(bet)?;
        let street = self.deal.street;
        let card = street.cards(self.deal.variant) as u8;
        self.deal.history.push(BetRecord { card, street, seat, bet });
        let (all_in, pot) = (self.betting.chips(seat) == 0, self.betting.pot());
        events.emit(Event::Bet { seat, bet, cost, all_in, pot });
        self.carry_on(events);
        Ok(())
    }

    fn pick(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        events.emit(Event::Pick { seat: self.deal.pick(mv)? });
        match (self.deal.picker(), self.deal.stage) {
            (Some(_), _) => {}
            (None, Stage::Keep) => self.show_down(events),
            (None, _) => {
                self.deal.stage = Stage::Bet;
                events.emit(Event::Show { cards: self.each_seat(|seat| self.deal.shown(seat)) });
                self.open_betting(events);
            }
        }
        Ok(())
    }

    /// Does all that follows from the betting by itself, up to the next move or shuffle.
    fn carry_on(&mut self, events: &mut impl Sink<Event>) {
        let live = self.betting.live();
        if let Some(seat) = live.alone() {
            let chips = self.betting.pot();
            events.emit(Event::Uncontested { seat, chips });
            (self.won[seat.index()], self.next_leader, self.phase) = (chips, seat, Phase::Over);
            return;
        }
        match (self.deal.street, self.deal.variant) {
            _ if self.betting.turn().is_some() => {}
            (Street::First, _) => {
                (self.deal.street, self.deal.completed) = (Street::Second, live);
                self.announce_cards(events);
                self.open_betting(events);
            }
            (Street::Second, Variant::TwoCards) => self.show_down(events),
            (Street::Second, Variant::ThreeCards) => self.deal.start_picking(Stage::Keep, live),
        }
    }

    fn show_down(&mut self, events: &mut impl Sink<Event>) {
        let live = self.betting.live();
        events.emit(Event::Showdown { hands: self.deal.hands(live) });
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
        self.deal = Deal::new(deck, pot.table, Variant::TwoCards, self.betting);
        self.deal.completed = pot.table;
        events.emit(Event::Showdown { hands: self.deal.hands(pot.table) });
        match self.contest(pot, events) {
            Some(again) => self.undecided.insert(0, again),
            None if self.undecided.is_empty() => self.phase = Phase::Over,
            None => {}
        }
    }

    /// Pays `pot` to its winner, or returns it with the seats that play for it again.
    fn contest(&mut self, pot: Pot, events: &mut impl Sink<Event>) -> Option<Pot> {
        let Pot { number, chips, table } = pot;
        let hands = self.deal.hands(table);
        let ruling = Revealed::judge(&hands);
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

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        let Options { chips, ante, variant, decks } = options;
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
            variant: *variant,
            phase: Phase::FirstShuffle,
            betting: Betting::after_antes(chips, *ante, Seat(0)),
            deal: Deal::default(),
            undecided: PerSeat::new(),
            won: [0; MOST_SEATS],
            next_leader: Seat(0),
        })
    }

    fn step(&self) -> Step {
        match (self.phase, self.deal.picker().or(self.betting.turn())) {
            (Phase::Over, _) => Step::Over,
            (_, Some(seat)) => Step::Turn(seat),
            (_, None) => Step::Chance,
        }
    }

    fn legal(&self) -> Vec<Move> {
        if let Step::Turn(seat) = self.step() { self.view(seat).legal() } else { Vec::new() }
    }

    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match mv {
            Move::Bet(bet) => self.bet(bet, events),
            Move::Show(_) | Move::Keep(_) => self.pick(mv, events),
        }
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
                events.emit(Event::Ante {
                    leader: self.betting.leader(),
                    paid,
                    chips: self.chips(),
                });
                self.start_deal(deck, self.variant, events);
            }
            Phase::Reshuffle => {
                let (seats, chips) = (self.betting.live(), self.betting.pot());
                events.emit(Event::Replay { seats, chips, betting: true });
                self.start_deal(deck, Variant::TwoCards, events);
            }
            Phase::Runoff => self.run_off(deck, events),
            Phase::Dealt | Phase::Over => return Err(Illegal),
        }
        self.shuffles += 1;
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        let (hand, to_call) = (self.deal.seen(seat), self.betting.call_cost(seat));
        View { seat, hand, to_call, public: self.public() }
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

impl Spectate for Seotda {
    type Public = Public;

    fn public(&self) -> Public {
        let Self { betting, deal, .. } = self;
        Public {
            pot: betting.pot(),
            chips: self.chips(),
            ante: betting.ante(),
            leader: betting.leader(),
            live: betting.live(),
            shown: self.each_seat(|seat| deal.shown(seat)),
            history: deal.history.clone(),
            variant: deal.variant,
            street: deal.street,
            stage: deal.stage,
            opening: deal.opening,
            betting: *betting,
        }
    }
}
