//! The course of a round. Each step tells what it did, and returns the phase that follows.

use cards::french::Card;
use parlor::Sink;

use super::{Blackjack, Hand, Phase, Purpose, Round};
use crate::rules::{Action, Asking, Cards, Event, Holding, Money, Rules, Value};

impl Blackjack {
    /// Deals until there is a question, the round is over, or the shoe is empty.
    pub(super) fn deal_what_is_due(&mut self, events: &mut impl Sink<Event>) {
        while let Phase::Card(purpose) = self.phase
            && let Some(card) = self.shoe.deal()
        {
            self.phase = match purpose {
                Purpose::Opening => self.open_with(card, events),
                Purpose::Hand => {
                    self.give(card, events);
                    self.ask_or_move_on(events)
                }
                Purpose::Double => {
                    self.give(card, events);
                    self.move_on(events)
                }
                Purpose::Dealer => {
                    self.round.dealer.0.push(card);
                    let dealer = self.round.dealer.clone();
                    events.emit(Event::DealerDraw { card, total: dealer.total().points, dealer });
                    self.dealer_decides(events)
                }
            };
        }
    }

    pub(super) fn start(&mut self, bet: u64, events: &mut impl Sink<Event>) -> Phase {
        self.bet = bet;
        self.round.hands.push(Hand { cards: Cards::default(), stake: bet });
        events.emit(Event::Start { bet: self.is_casino().then_some(bet) });
        Phase::Card(Purpose::Opening)
    }

    /// The first four cards go to the player and the dealer in turn.
    fn open_with(&mut self, card: Card, events: &mut impl Sink<Event>) -> Phase {
        let (hand, dealer) = (&mut self.round.hands[0].cards, &mut self.round.dealer);
        if hand.len() == dealer.len() { &mut *hand } else { &mut *dealer }.0.push(card);
        let &[up, _] = &dealer[..] else { return Phase::Card(Purpose::Opening) };
        events.emit(Event::Deal { hand: hand.clone(), total: hand.total().points, up });
        let can_insure = self.is_casino()
            && Value::from(up) == Value::Ace
            && (self.rules.is_even_money(self.holding(0)) || self.premium() <= self.free_chips());
        if can_insure { Phase::Ask(Asking::Insurance) } else { self.peek(events) }
    }

    pub(super) fn insure(&mut self, events: &mut impl Sink<Event>) -> Phase {
        self.round.insured = true;
        if self.rules.is_even_money(self.holding(0)) {
            events.emit(Event::EvenMoney);
        } else {
            events.emit(Event::Insure { cost: self.premium() });
        }
        self.peek(events)
    }

    pub(super) fn peek(&mut self, events: &mut impl Sink<Event>) -> Phase {
        if self.rules.peeks_under(self.round.dealer[0].into()) {
            let natural = self.dealer().is_natural();
            events.emit(Event::Peek { natural });
            if natural {
                return self.reveal(events);
            }
        }
        self.ask_or_move_on(events)
    }

    pub(super) fn play(&mut self, action: Action, events: &mut impl Sink<Event>) -> Phase {
        let active = self.round.active;
        let Hand { cards, stake } = &mut self.round.hands[active];
        if action == Action::Double {
            *stake *= 2;
        }
        events.emit(Event::Play { action, total: cards.total().points, stake: *stake });
        match action {
            Action::Hit => Phase::Card(Purpose::Hand),
            Action::Double => Phase::Card(Purpose::Double),
            Action::Stay => self.move_on(events),
            Action::Surrender => {
                self.round.surrendered = true;
                self.move_on(events)
            }
            Action::Split => {
                let second = Hand { cards: cards.0.pop().into_iter().collect(), stake: *stake };
                self.round.hands.insert(active + 1, second);
                self.turn_to(active, events)
            }
        }
    }

    fn give(&mut self, card: Card, events: &mut impl Sink<Event>) {
        let hand = &mut self.round.hands[self.round.active].cards;
        hand.0.push(card);
        events.emit(Event::Draw { card, hand: hand.clone(), total: hand.total().points });
    }

    fn ask_or_move_on(&mut self, events: &mut impl Sink<Event>) -> Phase {
        match self.choices() {
            choices if choices.is_empty() => self.move_on(events),
            choices => Phase::Ask(Asking::Action(choices)),
        }
    }

    /// Leaves a finished hand for the next, or for the dealer's.
    fn move_on(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let next = self.round.active + 1;
        if next < self.round.hands.len() { self.turn_to(next, events) } else { self.reveal(events) }
    }

    fn turn_to(&mut self, index: usize, events: &mut impl Sink<Event>) -> Phase {
        let Round { hands, active, .. } = &mut self.round;
        *active = index;
        events.emit(Event::NextHand { index, hands: hands.len(), card: hands[index].cards[0] });
        Phase::Card(Purpose::Hand)
    }

    fn reveal(&mut self, events: &mut impl Sink<Event>) -> Phase {
        self.round.revealed = true;
        let dealer = self.round.dealer.clone();
        events.emit(Event::Reveal { total: dealer.total().points, dealer });
        let is_live = |hand: Holding| !hand.total.is_bust() && !hand.is_natural();
        let is_contested = !self.round.surrendered
            && !self.dealer().is_natural()
            && (0..self.round.hands.len()).any(|index| is_live(self.holding(index)));
        if is_contested { self.dealer_decides(events) } else { self.settle(events) }
    }

    fn dealer_decides(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let total = self.round.dealer.total();
        if self.rules.dealer_hits(total) {
            events.emit(Event::DealerHit);
            return Phase::Card(Purpose::Dealer);
        }
        if !total.is_bust() {
            events.emit(Event::DealerStay { total: total.points });
        }
        self.settle(events)
    }

    fn settle(&mut self, events: &mut impl Sink<Event>) -> Phase {
        let (dealer, hands) = (self.dealer(), self.round.hands.len());
        let mut sum = Money::ZERO;
        for (index, hand) in self.round.hands.iter().enumerate() {
            let holding = self.holding(index);
            let ending = self.rules.ending(holding, self.round.surrendered, dealer);
            let net = self.rules.pays(ending).times(hand.stake);
            let (total, dealer_total) = (holding.total.points, dealer.total.points);
            events.emit(Event::Settle { index, hands, ending, total, dealer_total, net });
            sum = sum + net;
        }
        // Even money needs no case of its own: an insured natural at 3:2 always nets the bet.
        if self.round.insured {
            let net = Rules::insurance_pays(dealer).times(self.bet);
            events.emit(Event::SettleInsurance { net });
            sum = sum + net;
        }
        self.chips = self.chips + sum;
        Phase::Over { net: sum }
    }

    fn dealer(&self) -> Holding {
        Holding::of(&self.round.dealer, false)
    }
}
