//! The course of a round. Each step tells what it did, and returns the phase that follows.

use cards::french::{Card, Rank};
use parlor::{Seat, Sink};

use super::{Blackjack, Due, Phase};
use crate::rules::{Action, Asking, Cards, Event, Holding, Money, Move, Spot};

impl Blackjack {
    /// The one way in which the table changes.
    pub(super) fn tell(&mut self, event: Event, events: &mut impl Sink<Event>) {
        self.table.apply(&event);
        events.emit(event);
    }

    /// Deals until there is a question, the round is over, or the shoe is empty.
    pub(super) fn deal_what_is_due(&mut self, events: &mut impl Sink<Event>) {
        while let Phase::Card(due) = self.phase
            && let Some(card) = self.shoe.deal()
        {
            self.phase = match due {
                Due::Opening => self.open_with(card, events),
                Due::Hand(seat) | Due::Double(seat) => {
                    let hand = self.table[seat].hands[self.table[seat].active].cards.with(card);
                    self.tell(Event::Draw { seat, card, total: hand.total().points, hand }, events);
                    match due {
                        Due::Hand(_) => self.ask_or_move_on(seat, events),
                        _ => self.move_on(seat, events),
                    }
                }
                Due::Dealer => {
                    let dealer = self.table.dealer.with(card);
                    let total = dealer.total().points;
                    self.tell(Event::DealerDraw { card, total, dealer }, events);
                    self.dealer_decides(events)
                }
            };
        }
    }

    /// The seats that are in the round, from the one at `first` on.
    fn playing(&self, first: usize) -> impl Iterator<Item = Seat> {
        self.table.seats().skip(first).filter(|&seat| !self.table[seat].hands.is_empty())
    }

    /// Takes the bets from the seat at `first` on, as far as they need not be asked.
    pub(super) fn take_bets(&mut self, first: usize, events: &mut impl Sink<Event>) -> Phase {
        let Some(seat) = self.table.seats().nth(first) else {
            return self.playing(0).next().map_or(Phase::Over, |_| Phase::Card(Due::Opening));
        };
        match self.table.unasked_bet(seat) {
            Some(bet) => self.bet(seat, bet, events),
            None => Phase::Ask(seat, Asking::Bet),
        }
    }

    pub(super) fn bet(&mut self, seat: Seat, bet: u64, events: &mut impl Sink<Event>) -> Phase {
        let start = Event::Start { seat, bet: self.table.casino.map(|_| bet) };
        self.tell(if bet > 0 { start } else { Event::SitOut { seat } }, events);
        self.take_bets(seat.index() + 1, events)
    }

    /// The deal goes twice round the seats, and to the dealer after each time.
    fn open_with(&mut self, card: Card, events: &mut impl Sink<Event>) -> Phase {
        self.face_down.push(card);
        let hands = self.playing(0).count();
        if self.face_down.len() < 2 * (hands + 1) {
            return self.phase;
        }
        let cards = std::mem::replace(&mut self.face_down, vec![card]);
        let (first, second, up) = (&cards[..hands], &cards[hands + 1..], cards[hands]);
        for (nth, seat) in Vec::from_iter(self.playing(0)).into_iter().enumerate() {
            let hand = Cards::from_iter([first[nth], second[nth]]);
            self.tell(Event::Deal { seat, total: hand.total().points, hand, up }, events);
        }
        self.offer_insurance(0, events)
    }

    fn offer_insurance(&mut self, first: usize, events: &mut impl Sink<Event>) -> Phase {
        let is_offered = self.table.casino.is_some() && self.table.dealer[0].rank == Rank::Ace;
        let is_asked = |&seat: &Seat| is_offered && self.premium(seat) <= self.table[seat].chips;
        let next = self.playing(first).find(is_asked);
        next.map_or_else(|| self.peek(events), |seat| Phase::Ask(seat, Asking::Insurance))
    }

    fn premium(&self, seat: Seat) -> Money {
        let is_free = self.table.rules.is_even_money(self.table[seat].holding(0));
        if is_free { Money::ZERO } else { Money::from_chips(self.table[seat].bet).half() }
    }

    pub(super) fn insure(&mut self, seat: Seat, mv: Move, events: &mut impl Sink<Event>) -> Phase {
        let event = match self.premium(seat) {
            _ if mv == Move::Decline => Event::Decline { seat },
            Money::ZERO => Event::EvenMoney { seat },
            cost => Event::Insure { seat, cost },
        };
        self.tell(event, events);
        self.offer_insurance(seat.index() + 1, events)
    }

    fn peek(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let up = self.table.dealer[0];
        if self.table.rules.peeks_under(up.into()) {
            let natural = Holding::of(&[up, self.face_down[0]], false).is_natural();
            self.tell(Event::Peek { natural }, events);
            if natural {
                return self.reveal(events);
            }
        }
        self.next_seat(0, events)
    }

    fn next_seat(&mut self, first: usize, events: &mut impl Sink<Event>) -> Phase {
        let next = self.playing(first).next();
        match next {
            Some(seat) => self.ask_or_move_on(seat, events),
            None => self.reveal(events),
        }
    }

    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: Action,
        events: &mut impl Sink<Event>,
    ) -> Phase {
        let spot = &self.table[seat];
        let stake = if action == Action::Double { 2 * spot.bet } else { spot.bet };
        let total = spot.holding(spot.active).total.points;
        self.tell(Event::Play { seat, action, total, stake }, events);
        match action {
            Action::Hit => Phase::Card(Due::Hand(seat)),
            Action::Double => Phase::Card(Due::Double(seat)),
            Action::Stay | Action::Surrender => self.move_on(seat, events),
            Action::Split => self.turn_to(seat, self.table[seat].active, events),
        }
    }

    fn ask_or_move_on(&mut self, seat: Seat, events: &mut impl Sink<Event>) -> Phase {
        let spot = &self.table[seat];
        let (hand, can_pay) = (spot.holding(spot.active), spot.can_pay(spot.bet));
        match self.table.rules_for(seat).choices(hand, spot.hands.len(), can_pay) {
            choices if choices.is_empty() => self.move_on(seat, events),
            choices => Phase::Ask(seat, Asking::Action(choices)),
        }
    }

    /// Leaves a finished hand for the next, whoever's that is.
    fn move_on(&mut self, seat: Seat, events: &mut impl Sink<Event>) -> Phase {
        match self.table[seat].active + 1 {
            next if next < self.table[seat].hands.len() => self.turn_to(seat, next, events),
            _ => self.next_seat(seat.index() + 1, events),
        }
    }

    fn turn_to(&mut self, seat: Seat, index: usize, events: &mut impl Sink<Event>) -> Phase {
        let hands = &self.table[seat].hands;
        let card = hands[index].cards[0];
        self.tell(Event::NextHand { seat, index, hands: hands.len(), card }, events);
        Phase::Card(Due::Hand(seat))
    }

    fn reveal(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let dealer = self.table.dealer.with(self.face_down.remove(0));
        self.tell(Event::Reveal { total: dealer.total().points, dealer }, events);
        let is_contested =
            !self.dealer().is_natural() && self.table.spots.iter().any(Spot::is_live);
        if is_contested { self.dealer_decides(events) } else { self.settle(events) }
    }

    fn dealer_decides(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let total = self.table.dealer.total();
        if self.table.rules.dealer_hits(total) {
            self.tell(Event::DealerHit, events);
            return Phase::Card(Due::Dealer);
        }
        if !total.is_bust() {
            self.tell(Event::DealerStay { total: total.points }, events);
        }
        self.settle(events)
    }

    fn settle(&mut self, events: &mut impl Sink<Event>) -> Phase {
        self.table.seats().for_each(|seat| self.pay(seat, events));
        Phase::Over
    }

    fn pay(&mut self, seat: Seat, events: &mut impl Sink<Event>) {
        let (dealer, rules, spot) = (self.dealer(), self.table.rules, self.table[seat].clone());
        for (index, hand) in spot.hands.iter().enumerate() {
            let (holding, hands) = (spot.holding(index), spot.hands.len());
            let ending = rules.ending(holding, spot.has_surrendered, dealer);
            let net = rules.pays(ending).times(hand.stake);
            let (total, dealer_total) = (holding.total.points, dealer.total.points);
            let event = Event::Settle { seat, index, hands, ending, total, dealer_total, net };
            self.tell(event, events);
        }
        // Even money needs no case of its own: an insured natural at 3:2 always nets the bet.
        if let Some(net) = self.table.insurance_result(&spot) {
            self.tell(Event::SettleInsurance { seat, net }, events);
        }
        if spot.bankroll.unit().is_some_and(|unit| !self.table[seat].can_pay(unit)) {
            self.tell(Event::BuyIn { seat, chips: spot.bankroll.chips }, events);
        }
    }

    fn dealer(&self) -> Holding {
        Holding::of(&self.table.dealer, false)
    }
}
