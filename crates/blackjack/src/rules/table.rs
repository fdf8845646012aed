//! All that lies open on the table, and how each event changes it.

use std::{mem, ops::Index};

use arrayvec::ArrayVec;
use cards::french::Card;
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{
    Action, Asking, Bankroll, Cards, Casino, Deal, Ending, Event, Holding, MAX_BET, MAX_HANDS,
    MAX_HANDS_PER_DECK, Money, Options, Pool, Rules, View,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    /// The original game has none.
    pub casino: Option<Casino>,
    pub rules: Rules,
    /// The dealer's cards that are face up. While there is one, the hole card lies beside it.
    pub dealer: Cards,
    /// Whether the dealer has a natural, once a peek or the hole card has shown that.
    pub has_natural: Option<bool>,
    pub spots: Vec<Spot>,
    /// The cards not seen since the shuffle: those in the shoe, and the hole card.
    pub unseen: Pool,
    pub discards: Pool,
    is_refilled: bool,
}

/// A seat's place.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Spot {
    /// What it sat down with.
    pub bankroll: Bankroll,
    /// The chips that are not at stake.
    pub chips: Money,
    /// The latest bet, or 0 before the first.
    pub bet: u64,
    pub sits_out: bool,
    pub hands: ArrayVec<Hand, MAX_HANDS>,
    /// The place of the hand that is, or was last, in play.
    pub active: usize,
    /// What was paid for insurance, if it was taken. Even money costs nothing.
    pub premium: Option<Money>,
    pub has_surrendered: bool,
    /// What the hands and the insurance have come to, as far as they are settled.
    pub net: Money,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hand {
    pub cards: Cards,
    pub stake: u64,
    pub result: Option<(Ending, Money)>,
}

impl Table {
    pub(super) fn new(options: &Options) -> Self {
        let (casino, rules) = (options.casino, options.rules());
        let alone =
            [Bankroll { chips: casino.map_or(0, |casino| casino.chips), is_computer: false }];
        let bankrolls = if options.bankrolls.is_empty() { &alone } else { &options.bankrolls[..] };
        let spot = |&bankroll: &Bankroll| Spot {
            bankroll,
            chips: Money::from_chips(bankroll.chips),
            ..Spot::default()
        };
        Self {
            casino,
            rules,
            dealer: Cards::default(),
            has_natural: None,
            spots: bankrolls.iter().map(spot).collect(),
            unseen: Pool::of_decks(rules.decks),
            discards: Pool::default(),
            is_refilled: false,
        }
    }

    pub fn apply(&mut self, event: &Event) {
        let Self { spots, dealer, unseen, .. } = self;
        let spot = &mut spots[event.seat().unwrap_or_default().index()];
        let mut lay = |cards: &mut Cards, card: Card| {
            cards.0.push(card);
            *unseen = unseen.without(card.into());
        };
        match *event {
            Event::Shuffle { .. } | Event::Refill { .. } => {
                self.unseen = self.unseen + mem::take(&mut self.discards);
                self.is_refilled = matches!(event, Event::Refill { .. });
            }
            Event::SitOut { .. } => spot.sits_out = true,
            Event::Start { bet, .. } => {
                spot.bet = bet.unwrap_or(1);
                spot.add_hand(0, None);
            }
            Event::Deal { ref hand, up, .. } => {
                hand.iter().for_each(|&card| lay(&mut spot.hands[0].cards, card));
                if dealer.is_empty() {
                    lay(dealer, up);
                }
            }
            Event::Insure { cost, .. } => {
                (spot.premium, spot.chips) = (Some(cost), spot.chips - cost)
            }
            Event::EvenMoney { .. } => spot.premium = Some(Money::ZERO),
            Event::Peek { natural } => self.has_natural = Some(natural),
            Event::Play { action: Action::Double, stake, .. } => {
                spot.hands[spot.active].stake = stake;
                spot.chips = spot.chips - Money::from_chips(spot.bet);
            }
            Event::Play { action: Action::Split, .. } => {
                let second = spot.hands[spot.active].cards.0.pop();
                spot.add_hand(spot.active + 1, second);
            }
            Event::Play { action, .. } => spot.has_surrendered = action == Action::Surrender,
            Event::NextHand { index, .. } => spot.active = index,
            Event::Draw { card, .. } => lay(&mut spot.hands[spot.active].cards, card),
            Event::Reveal { dealer: ref both, total } => {
                lay(dealer, both[1]);
                self.has_natural = Some(total == 21);
            }
            Event::DealerDraw { card, .. } => lay(dealer, card),
            Event::Settle { index, ending, net, .. } => {
                spot.hands[index].result = Some((ending, net));
                spot.settle(Money::from_chips(spot.hands[index].stake), net);
            }
            Event::SettleInsurance { net, .. } => {
                spot.settle(spot.premium.unwrap_or_default(), net)
            }
            Event::BuyIn { chips, .. } => spot.chips = spot.chips + Money::from_chips(chips),
            Event::Decline { .. } | Event::DealerHit | Event::DealerStay { .. } => {}
        }
    }

    /// Puts a finished round's cards among the discards.
    pub(super) fn clear(&mut self) {
        (self.dealer, self.has_natural) = (Cards::default(), None);
        for spot in &mut self.spots {
            let Spot { bankroll, chips, bet, .. } = *spot;
            *spot = Spot { bankroll, chips, bet, ..Spot::default() };
        }
        self.discards = Pool::of_decks(self.rules.decks) - self.unseen;
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.spots.len())
    }

    /// Whether there are two seats or more.
    pub fn is_shared(&self) -> bool {
        self.spots.len() > 1
    }

    pub fn has_quiz(&self) -> bool {
        self.casino.is_some_and(|casino| casino.quiz)
    }

    /// The bet that `seat` makes unasked. The original game has one chip at stake.
    pub fn fixed_bet(&self, seat: Seat) -> Option<u64> {
        self.casino
            .map_or(Some(1), |casino| casino.bet)
            .filter(|_| !self[seat].bankroll.is_computer)
    }

    /// Whether `seat` has the chips for a round.
    pub fn can_play(&self, seat: Seat) -> bool {
        self.casino.is_none() || self[seat].can_pay(self.fixed_bet(seat).unwrap_or(1))
    }

    /// The fixed bet of `seat`, or 0 if it has not the chips.
    pub fn unasked_bet(&self, seat: Seat) -> Option<u64> {
        if self.can_play(seat) { self.fixed_bet(seat) } else { Some(0) }
    }

    /// The house rules, with no more splits for `seat` than the table has room for.
    pub(super) fn rules_for(&self, seat: Seat) -> Rules {
        let all: usize = self.spots.iter().map(|spot| spot.hands.len()).sum();
        let room =
            MAX_HANDS_PER_DECK * usize::from(self.rules.decks) - all + self[seat].hands.len();
        Rules { max_hands: self.rules.max_hands.min(room as u8), ..self.rules }
    }

    pub fn hides_the_hole(&self) -> bool {
        self.dealer.len() == 1
    }

    /// What insuring gains or loses at `spot`, once that is known.
    pub fn insurance_result(&self, spot: &Spot) -> Option<Money> {
        spot.premium
            .and(self.has_natural)
            .map(|natural| Rules::insurance_pays(natural).times(spot.bet))
    }

    pub fn cards_in_shoe(&self) -> u16 {
        self.unseen.size() - u16::from(self.hides_the_hole())
    }

    /// Whether the shoe is dealt so far that a shuffle comes before another round.
    pub fn shuffles_next(&self) -> bool {
        let dealt = self.rules.shoe_size().saturating_sub(self.cards_in_shoe());
        self.casino.is_some_and(|casino| self.is_refilled || dealt >= casino.cut.max(1))
    }

    pub(super) fn view(&self, seat: Seat, asking: Option<Asking>) -> View {
        let (spot, is_casino) = (&self[seat], self.casino.is_some());
        let deal = self.dealer.first().zip(spot.hands.get(spot.active)).map(|(&up, hand)| Deal {
            hand: hand.cards.clone(),
            total: hand.cards.total().points,
            soft: hand.cards.total().soft,
            up,
            hands: spot.hands.iter().map(|hand| hand.cards.clone()).collect(),
            index: spot.active,
            stakes: spot.hands.iter().map(|hand| hand.stake).filter(|_| is_casino).collect(),
            insured: spot.premium.is_some(),
            max_hands: self.rules_for(seat).max_hands,
        });
        View {
            seat,
            asking,
            deal,
            bet: Some(spot.bet).filter(|&bet| bet > 0 && is_casino),
            chips: is_casino.then_some(spot.chips),
            unseen: self.unseen,
            discards: self.discards,
            rules: self.rules,
            shuffles_next: self.shuffles_next(),
            unit: spot.bankroll.unit(),
            count: self.casino.and_then(|casino| casino.count),
            spots: if self.is_shared() { self.spots.clone() } else { Vec::new() },
        }
    }
}

impl Index<Seat> for Table {
    type Output = Spot;

    fn index(&self, seat: Seat) -> &Spot {
        &self.spots[seat.index()]
    }
}

impl Spot {
    pub fn holding(&self, index: usize) -> Holding {
        Holding::of(&self.hands[index].cards, self.hands.len() > 1)
    }

    pub fn is_settled(&self) -> bool {
        self.hands.last().is_some_and(|hand| hand.result.is_some())
    }

    /// Whether it has a hand that the dealer must draw against.
    pub fn is_live(&self) -> bool {
        let is_live = |hand: Holding| !hand.total.is_bust() && !hand.is_natural();
        !self.has_surrendered && (0..self.hands.len()).any(|index| is_live(self.holding(index)))
    }

    pub(super) fn can_pay(&self, bet: u64) -> bool {
        (1..=MAX_BET).contains(&bet) && Money::from_chips(bet) <= self.chips
    }

    fn add_hand(&mut self, index: usize, card: Option<Card>) {
        let hand = Hand { cards: card.into_iter().collect(), stake: self.bet, result: None };
        self.hands.insert(index, hand);
        self.chips = self.chips - Money::from_chips(self.bet);
    }

    fn settle(&mut self, stake: Money, net: Money) {
        (self.chips, self.net) = (self.chips + stake + net, self.net + net);
    }
}
