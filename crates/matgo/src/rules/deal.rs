//! The shuffled deck, and how it is dealt.

use std::{fmt, str::FromStr};

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Illegal, Rng, Seat, Sink};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    BOTH, Census, Ending, Event, Pair, Phase, Round, Source, TURNS, Table, groups::BONUS, other,
};

const HAND: usize = TURNS as usize;
const FLOOR: usize = 8;

/// All the chance of a round.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub deck: Order,
    /// The first leader, where it is drawn by lot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lot: Option<Seat>,
}

/// Each of the fifty cards once, the top one first. In JSON it is one string.
#[derive(Clone, Copy, Debug)]
pub struct Order([Card; Card::COUNT]);

impl Order {
    fn sorted() -> Self {
        let mut cards = [Card::BONUS_2; Card::COUNT];
        cards.iter_mut().zip(Card::all()).for_each(|(place, card)| *place = card);
        Self(cards)
    }

    /// `top` in order, and the rest shuffled beneath.
    pub fn shuffled(top: &[Card], rng: &mut Rng) -> Self {
        let mut order = Self::sorted();
        if top.is_empty() {
            // Fisher and Yates. The one in `rand` saves random bits by dividing, which takes longer.
            for last in 1..Card::COUNT {
                order.0.swap(last, rng.random_range(0..=last as u32) as usize);
            }
        } else {
            order.0.copy_from_slice(&Deck::stacked(Card::all(), top, rng));
        }
        order
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Deck::from_iter(self.0).fmt(f)
    }
}

impl FromStr for Order {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let (mut order, mut left, mut words) =
            (Self::sorted(), CardSet::ALL, text.split_ascii_whitespace());
        for place in &mut order.0 {
            let face = words.next().and_then(|word| word.parse().ok());
            *place = face.and_then(|face| left.find(face)).ok_or(Illegal)?;
            left -= *place;
        }
        words.next().map_or(Ok(order), |_| Err(Illegal))
    }
}

cards::serde_as_text!(Order);

impl Round {
    /// Deals onto an empty table, whose seat to move is the leader.
    pub fn deal(table: Table, Order(deck): &Order, events: &mut impl Sink<Event>) -> Self {
        let leader = table.turn;
        let mut hands = Pair::default();
        hands[leader] = CardSet::of(&deck[..HAND]);
        hands[other(leader)] = CardSet::of(&deck[HAND..2 * HAND]);
        let floor = CardSet::of(&deck[2 * HAND..][..FLOOR]);
        let pile = std::array::from_fn(|height| deck[Card::COUNT - 1 - height]);
        let mut round = Self { table: Table { floor, ..table }, hands, pile };
        round.table.pile = round.pile.len() as u8;
        events.emit(Event::Deal { leader, carry: table.carry, floor });

        while let Some(bonus) = (round.table.floor & BONUS).first() {
            round.bank(bonus, Source::Floor, events);
            let card = round.draw();
            round.table.floor = (round.table.floor - bonus) | card;
            events.emit(Event::Refill { card });
        }
        if let Some(ending) = round.ending_at_deal(events) {
            round.table.phase = Phase::Over(ending);
        }
        round
    }

    fn ending_at_deal(&self, events: &mut impl Sink<Event>) -> Option<Ending> {
        let fours = |cards| Some(Census::of(cards).at_least(4)).filter(|four| !four.is_empty());
        if fours(self.table.floor).is_some() {
            return Some(Ending::FourOnFloor);
        }
        let mut ending = None;
        for seat in BOTH {
            if let Some(cards) = fours(self.hands[seat]) {
                events.emit(Event::Chongtong { seat, cards });
                ending = Some(ending.map_or(Ending::Chongtong(seat), |_| Ending::FourInEachHand));
            }
        }
        ending
    }
}
