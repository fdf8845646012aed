//! A round from the ante to the last pot, and the chips and the lead from round to round.

use std::sync::Arc;

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step};
use serde::Serialize;

use super::{
    betting::{Bet, Betting},
    bonus::bonus,
    deal::Deal,
    event::{Event, Outcome},
    hand::{Cards, DECK},
    moves::Move,
    options::{AMOUNTS, Options, Variant},
    protocol,
    seats::{PerSeat, SEATS, SeatSet},
    showdown::{JudgedPot, Revealed},
    view::{BetRecord, Phase, Public, Street, View},
};

#[derive(Clone, Debug)]
pub struct Seotda {
    arranged: Arc<[Deck<Card>]>,
    shuffles: usize,
    variant: Variant,
    public: Public,
    pub(super) deal: Deal,
}

impl Seotda {
    /// Every card of each seat in the latest deal, which no seat may know.
    pub fn dealt(&self) -> &[Cards] {
        &self.deal.cards
    }

    pub fn betting(&self) -> &Betting {
        &self.public.betting
    }

    fn is_dealt(&self) -> bool {
        self.public.dealt.count() > 0
    }

    /// The first pot that has been judged and has no winner.
    fn undecided(&self) -> Option<&JudgedPot> {
        self.public.pots.iter().find(|pot| pot.ruling.winner().is_none())
    }

    fn picker(&self) -> Option<Seat> {
        self.public.picking.round_from(self.public.leader()).next()
    }

    fn deal(&mut self, deck: &[Card], betting: Betting, seats: SeatSet, variant: Variant) {
        let Public { folded, ttaeng, bonuses, .. } = self.public;
        self.public = Public { folded, bonuses, ..Public::new(betting, seats, variant, ttaeng) };
        self.deal = Deal::new(deck, &self.public);
    }

    fn start(&mut self, events: &mut impl Sink<Event>) {
        self.announce_cards(events);
        match self.public.variant {
            Variant::TwoCards => self.open_betting(events),
            Variant::ThreeCards => self.start_picking(Phase::Show),
        }
    }

    fn announce_cards(&self, events: &mut impl Sink<Event>) {
        let Public { street, variant, .. } = self.public;
        events.emit(Event::Deal { card: street.cards(variant), street, seats: self.public.live() });
    }

    fn start_picking(&mut self, phase: Phase) {
        (self.public.phase, self.public.picking) = (phase, self.public.live());
    }

    fn open_betting(&mut self, events: &mut impl Sink<Event>) {
        self.public.betting = self.public.betting.opened();
        self.carry_on(events);
    }

    fn bet(&mut self, bet: Bet, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let Public { betting, history, folded, street, .. } = &mut self.public;
        let seat = betting.turn().ok_or(Illegal)?;
        let cost = betting.play(bet)?;
        history.push(BetRecord { street: *street, seat, bet });
        if bet == Bet::Die {
            *folded = folded.with(seat);
        }
        let (all_in, pot) = (betting.chips(seat) == 0, betting.pot());
        events.emit(Event::Bet { seat, bet, cost, all_in, pot });
        self.carry_on(events);
        Ok(())
    }

    fn pick(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let seat = self.picker().ok_or(Illegal)?;
        self.deal.pick(seat, self.public.phase, mv)?;
        self.public.picking = self.public.picking.without(seat);
        events.emit(Event::Pick { seat });
        match (self.picker(), self.public.phase) {
            (Some(_), _) => {}
            (None, Phase::Keep) => self.show_down(events),
            (None, _) => {
                self.public.phase = Phase::Bet;
                self.public.shown = self.public.seats().map(|it| self.deal.face_up(it)).collect();
                events.emit(Event::Show { cards: self.public.shown });
                self.open_betting(events);
            }
        }
        Ok(())
    }

    /// Does all that follows from the betting by itself, up to the next move or shuffle.
    fn carry_on(&mut self, events: &mut impl Sink<Event>) {
        match (self.public.uncontested(), self.public.street, self.public.variant) {
            (Some(seat), ..) => events.emit(Event::Uncontested { seat, chips: self.public.pot() }),
            _ if self.public.betting.turn().is_some() => {}
            (_, Street::First, _) => {
                (self.public.street, self.deal.completed) = (Street::Second, self.public.live());
                self.announce_cards(events);
                self.open_betting(events);
            }
            (_, Street::Second, Variant::TwoCards) => self.show_down(events),
            (_, Street::Second, Variant::ThreeCards) => self.start_picking(Phase::Keep),
        }
    }

    fn reveal(&mut self, seats: SeatSet, events: &mut impl Sink<Event>) {
        let hands = self.deal.hands(seats);
        hands.iter().for_each(|it| self.public.revealed[it.seat] = Some(it.hand));
        events.emit(Event::Showdown { hands });
    }

    fn show_down(&mut self, events: &mut impl Sink<Event>) {
        self.reveal(self.public.live(), events);
        let pots = self.public.betting.pots();
        for pot in &pots {
            let hands = self.deal.hands(pot.seats);
            let (number, chips, ruling) = (pot.number, pot.chips, Revealed::judge(&hands));
            let judged = JudgedPot { number, pots: pots.len(), chips, hands, ruling };
            events.emit(Event::Pot(judged.clone()));
            self.public.pots.push(judged);
        }
        self.pay_bonus(events);
    }

    /// Follows a showdown for the main pot. Losers pay from what they had outside the pots.
    fn pay_bonus(&mut self, events: &mut impl Sink<Event>) {
        let public = &mut self.public;
        let winner = public.ttaeng.then(|| public.main_winner()).flatten();
        let Some(Revealed { seat, hand }) = winner else { return };
        let (main, tenths) = (&public.pots[0], hand.strength().rank.tenths());
        let mut paid = PerSeat::new(public.betting.seats());
        for loser in main.hands.iter().map(|it| it.seat).filter(|&it| it != seat) {
            paid[loser] = bonus(tenths, main.chips, public.betting.chips(loser));
        }
        if paid.iter().any(|&chips| chips > 0) {
            public.bonuses = paid;
            events.emit(Event::Ttaeng { seat, paid });
        }
    }

    /// Deals again for `pot`: with betting, or if a seat is all in, with cards only.
    fn redeal(&mut self, deck: &[Card], pot: JudgedPot, events: &mut impl Sink<Event>) {
        let (betting, seats) = (self.public.betting, pot.ruling.seats);
        let can_all_bet = betting.live().iter().all(|seat| betting.chips(seat) > 0);
        events.emit(Event::Redeal { seats, chips: pot.chips, betting: can_all_bet });
        if can_all_bet {
            // With nobody all in there is only the one pot.
            self.deal(deck, betting.among(seats), seats, Variant::TwoCards);
            return self.start(events);
        }
        let pots = self.public.pots.take();
        self.deal(deck, betting, seats, Variant::TwoCards);
        (self.public.pots, self.public.street, self.deal.completed) = (pots, Street::Second, seats);
        self.reveal(seats, events);
        let hands = self.deal.hands(seats);
        let judged = JudgedPot { ruling: Revealed::judge(&hands), hands, ..pot };
        events.emit(Event::Pot(judged.clone()));
        self.public.pots[pot.number] = judged;
        if pot.number == 0 {
            self.pay_bonus(events);
        }
    }
}

impl Game for Seotda {
    const NAME: &str = "seotda";
    const SECRECY: Secrecy = Secrecy::Round;

    type Options = Options;
    type Move = Move;
    type Chance = Deck<Card>;
    type Event = Event;
    type Public = Public;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        let Options { chips, ante, variant, ttaeng, decks } = options;
        let possible = SEATS.contains(&seats)
            && chips.len() == seats
            && chips.iter().chain([ante]).all(|amount| AMOUNTS.contains(amount))
            && decks.iter().all(|top| cards::pick(Card::seotda(), top).is_ok());
        if !possible {
            return Err(Illegal);
        }
        let betting = Betting::after_antes(chips, *ante, Seat(0));
        let public = Public::new(betting, SeatSet::default(), *variant, *ttaeng);
        let arranged = decks.as_slice().into();
        Ok(Self { arranged, shuffles: 0, variant: *variant, public, deal: Deal::default() })
    }

    fn step(&self) -> Step {
        match self.picker().or(self.public.betting.turn()) {
            Some(seat) => Step::Turn(seat),
            None if self.is_dealt() && self.undecided().is_none() => Step::Over,
            None => Step::Chance,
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
        match self.undecided() {
            Some(pot) => self.redeal(deck, pot.clone(), events),
            None if self.is_dealt() => return Err(Illegal),
            None => {
                let (betting, chips) = (self.public.betting, self.public.chips());
                let paid = self.public.seats().map(|seat| betting.paid(seat)).collect();
                events.emit(Event::Ante { leader: betting.leader(), paid, chips });
                self.deal(deck, betting, betting.live(), self.variant);
                self.start(events);
            }
        }
        self.shuffles += 1;
        Ok(())
    }

    fn public(&self) -> Public {
        self.public.clone()
    }

    fn view(&self, seat: Seat) -> View {
        View { seat, hand: self.deal.seen(seat), public: self.public.clone() }
    }

    fn outcome(&self) -> Option<Outcome> {
        let public = &self.public;
        let net = |seat| public.takings(seat) - public.betting.paid(seat) as i64;
        (self.step() == Step::Over).then(|| Outcome { net: public.seats().map(net).collect() })
    }

    fn score(outcome: &Outcome, seat: Seat) -> Score {
        Score::net(outcome.net[seat] as f64)
    }

    fn next_round(&mut self) {
        let public = &self.public;
        let winner = public.main_winner().map(|it| it.seat).or(public.uncontested());
        let leader = winner.unwrap_or(public.leader());
        let betting = Betting::after_antes(&public.chips(), public.betting.ante(), leader);
        self.public = Public::new(betting, SeatSet::default(), self.variant, public.ttaeng);
        self.deal = Deal::default();
    }

    fn protocol_view(view: &View) -> impl Serialize {
        protocol::view(view)
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }

    fn can_play_on(&self, seat: Seat) -> bool {
        self.public.chips()[seat] > 0
    }
}
