//! The course of a round. Each step tells what it did, and returns the phase that follows.

use cards::french::Card;
use parlor::Sink;

use super::{Blackjack, Phase, Purpose};
use crate::rules::{Action, Asking, Cards, Event, Holding, Money, Value};

impl Blackjack {
    /// The one way in which the table changes.
    pub(super) fn tell(&mut self, event: Event, events: &mut impl Sink<Event>) {
        self.table.apply(&event);
        events.emit(event);
    }

    /// Deals until there is a question, the round is over, or the shoe is empty.
    pub(super) fn deal_what_is_due(&mut self, events: &mut impl Sink<Event>) {
        while let Phase::Card(purpose) = self.phase
            && let Some(card) = self.shoe.deal()
        {
            self.phase = match purpose {
                Purpose::Opening => self.open_with(card, events),
                Purpose::Hand | Purpose::Double => {
                    let hand = self.table.spot.hands[self.table.spot.active].cards.with(card);
                    self.tell(Event::Draw { card, total: hand.total().points, hand }, events);
                    match purpose {
                        Purpose::Hand => self.ask_or_move_on(events),
                        _ => self.move_on(events),
                    }
                }
                Purpose::Dealer => {
                    let dealer = self.table.dealer.with(card);
                    let total = dealer.total().points;
                    self.tell(Event::DealerDraw { card, total, dealer }, events);
                    self.dealer_decides(events)
                }
            };
        }
    }

    pub(super) fn start(&mut self, bet: u64, events: &mut impl Sink<Event>) -> Phase {
        self.tell(Event::Start { bet: self.table.casino.map(|_| bet) }, events);
        Phase::Card(Purpose::Opening)
    }

    /// The first four cards go to the player and the dealer in turn.
    fn open_with(&mut self, card: Card, events: &mut impl Sink<Event>) -> Phase {
        self.face_down.push(card);
        let &[first, up, second, hole] = &self.face_down[..] else { return self.phase };
        let hand = Cards::from_iter([first, second]);
        self.face_down = [hole].into_iter().collect();
        self.tell(Event::Deal { total: hand.total().points, hand, up }, events);
        let can_insure = self.table.casino.is_some()
            && Value::from(up) == Value::Ace
            && self.premium() <= self.table.spot.chips;
        if can_insure { Phase::Ask(Asking::Insurance) } else { self.peek(events) }
    }

    fn premium(&self) -> Money {
        let is_free = self.table.rules.is_even_money(self.table.spot.holding(0));
        if is_free { Money::ZERO } else { Money::from_chips(self.table.spot.bet).half() }
    }

    pub(super) fn insure(&mut self, is_taken: bool, events: &mut impl Sink<Event>) -> Phase {
        let event = match self.premium() {
            _ if !is_taken => Event::Decline,
            Money::ZERO => Event::EvenMoney,
            cost => Event::Insure { cost },
        };
        self.tell(event, events);
        self.peek(events)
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
        self.ask_or_move_on(events)
    }

    pub(super) fn play(&mut self, action: Action, events: &mut impl Sink<Event>) -> Phase {
        let spot = &self.table.spot;
        let stake = if action == Action::Double { 2 * spot.bet } else { spot.bet };
        let total = spot.holding(spot.active).total.points;
        self.tell(Event::Play { action, total, stake }, events);
        match action {
            Action::Hit => Phase::Card(Purpose::Hand),
            Action::Double => Phase::Card(Purpose::Double),
            Action::Stay | Action::Surrender => self.move_on(events),
            Action::Split => self.turn_to(self.table.spot.active, events),
        }
    }

    fn ask_or_move_on(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let spot = &self.table.spot;
        let (hand, can_pay) = (spot.holding(spot.active), spot.can_bet(spot.bet));
        match self.table.rules.choices(hand, spot.hands.len(), can_pay) {
            choices if choices.is_empty() => self.move_on(events),
            choices => Phase::Ask(Asking::Action(choices)),
        }
    }

    /// Leaves a finished hand for the next, or for the dealer's.
    fn move_on(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let (next, hands) = (self.table.spot.active + 1, self.table.spot.hands.len());
        if next < hands { self.turn_to(next, events) } else { self.reveal(events) }
    }

    fn turn_to(&mut self, index: usize, events: &mut impl Sink<Event>) -> Phase {
        let hands = &self.table.spot.hands;
        let card = hands[index].cards[0];
        self.tell(Event::NextHand { index, hands: hands.len(), card }, events);
        Phase::Card(Purpose::Hand)
    }

    fn reveal(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let dealer = self.table.dealer.with(self.face_down.remove(0));
        self.tell(Event::Reveal { total: dealer.total().points, dealer }, events);
        let spot = &self.table.spot;
        let is_live = |hand: Holding| !hand.total.is_bust() && !hand.is_natural();
        let is_contested = !spot.has_surrendered
            && !self.dealer().is_natural()
            && (0..spot.hands.len()).any(|index| is_live(spot.holding(index)));
        if is_contested { self.dealer_decides(events) } else { self.settle(events) }
    }

    fn dealer_decides(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let total = self.table.dealer.total();
        if self.table.rules.dealer_hits(total) {
            self.tell(Event::DealerHit, events);
            return Phase::Card(Purpose::Dealer);
        }
        if !total.is_bust() {
            self.tell(Event::DealerStay { total: total.points }, events);
        }
        self.settle(events)
    }

    fn settle(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let (dealer, rules, spot) = (self.dealer(), self.table.rules, self.table.spot.clone());
        for (index, hand) in spot.hands.iter().enumerate() {
            let (holding, hands) = (spot.holding(index), spot.hands.len());
            let ending = rules.ending(holding, spot.has_surrendered, dealer);
            let net = rules.pays(ending).times(hand.stake);
            let (total, dealer_total) = (holding.total.points, dealer.total.points);
            self.tell(Event::Settle { index, hands, ending, total, dealer_total, net }, events);
        }
        // Even money needs no case of its own: an insured natural at 3:2 always nets the bet.
        if let Some(net) = self.table.insurance_result(&spot) {
            self.tell(Event::SettleInsurance { net }, events);
        }
        Phase::Over
    }

    fn dealer(&self) -> Holding {
        Holding::of(&self.table.dealer, false)
    }
}
