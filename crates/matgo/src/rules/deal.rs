//! The shuffled deck, and how it is dealt.

use std::{fmt, str::FromStr, sync::LazyLock};

use arrayvec::ArrayVec;
use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Illegal, Rng, Seat, Sink};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    ChongtongRule, Ending, Event, Frame, Mission, MonthCounts, PerSeat, Phase, Round, Source,
    Table, groups::BONUS,
};

/// All the chance of a round. With four seats or more, a second one has the new pile as its `deck`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub deck: Order,
    /// The first leader, where it is drawn by lot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lot: Option<Seat>,
    /// The mission, where it is drawn by lot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<Mission>,
}

/// Cards that have been shuffled, the top one first. In JSON it is one string.
#[derive(Clone, Debug)]
pub struct Order(pub ArrayVec<Card, { Card::COUNT }>);

impl Order {
    /// Those of `top` that `deck` has, in order, and the rest of it shuffled beneath.
    #[inline(never)]
    pub fn shuffled(deck: CardSet, top: &[Card], rng: &mut Rng) -> Self {
        if !top.is_empty() || !(deck | BONUS).contains_all(CardSet::ALL) {
            return Self(Deck::stacked(deck, top, rng).iter().copied().collect());
        }
        static SORTED: LazyLock<[Card; Card::COUNT]> =
            LazyLock::new(|| Vec::from_iter(Card::all()).try_into().expect("the whole deck"));
        let mut cards = ArrayVec::from(*SORTED);
        // The cards that a deck may lack come last.
        cards.truncate(deck.len());
        // Fisher and Yates. The one in `rand` saves random bits by dividing, which takes longer.
        let order = &mut cards[..];
        for last in 1..order.len() {
            order.swap(last, rng.random_range(0..=last as u32) as usize);
        }
        Self(cards)
    }

    /// Whether it is an order of `deck`.
    pub fn is_of(&self, deck: CardSet) -> bool {
        // No card is in it twice.
        self.0.len() == deck.len() && (deck == CardSet::ALL || CardSet::of(&self.0) == deck)
    }

    /// The very cards of `pile` in this order, which may name either twin, if it is one of them.
    pub fn of(&self, mut pile: CardSet) -> Option<Self> {
        let take = |&face: &Card| pile.find(face).inspect(|&card| pile -= card);
        self.0.iter().map(take).collect::<Option<_>>().map(Self).filter(|_| pile.is_empty())
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Deck::from_iter(&self.0).fmt(f)
    }
}

impl FromStr for Order {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let (mut cards, mut left) = (ArrayVec::new(), CardSet::ALL);
        for word in text.split_ascii_whitespace() {
            let card = word.parse().ok().and_then(|face| left.find(face)).ok_or(Illegal)?;
            cards.push(card);
            left -= card;
        }
        Ok(Self(cards))
    }
}

cards::serde_as_text!(Order);

impl Round {
    /// Deals onto an empty table.
    #[inline(always)]
    pub fn deal(table: Table, Order(deck): &Order) -> Self {
        let Table { leader, rules, .. } = table;
        let (mut hands, mut rest) = (PerSeat::new(rules.players.count()), &deck[..]);
        let mut take = |count: u8| {
            let taken;
            (taken, rest) = rest.split_at(count.into());
            CardSet::of(taken)
        };
        hands[leader] = take(rules.turns());
        table.others(leader).for_each(|seat| hands[seat] = take(rules.turns()));
        let floor = take(rules.floor_cards());
        Self::new(Table { floor, ..table }, hands, rest)
    }

    /// Does all that comes between the deal and the first question.
    pub fn open(&mut self, events: &mut impl Sink<Frame>) {
        let Table { leader, carry, floor, .. } = self.table;
        self.tell(Event::Deal { leader, carry, floor }, events);
        while let Some(bonus) = (self.table.floor & BONUS).first() {
            self.table.floor -= bonus;
            self.bank(bonus, Source::Floor, events);
            let card = self.take_from_pile();
            self.table.floor |= card;
            self.tell(Event::Refill { card }, events);
        }
        self.look_for_fours(events);
    }

    /// Four of a month on the floor or in a hand may end the round before it starts.
    fn look_for_fours(&mut self, events: &mut impl Sink<Frame>) {
        let (table, hands) = (&mut self.table, self.hands);
        let fours = |cards| MonthCounts::of(cards).at_least(4);
        if !fours(table.floor).is_empty() {
            table.phase = Phase::Over(Ending::FourOnFloor);
            return;
        }
        let holders = table.seats().filter(|&seat| !fours(hands[seat]).is_empty());
        let Some(first) = holders.clone().next() else { return };
        let is_alone = holders.clone().count() == 1;
        if is_alone && table.rules.chongtong == ChongtongRule::Ask {
            (table.to_move, table.phase) = (first, Phase::Chongtong);
            return;
        }
        for seat in holders {
            self.table.to_move = seat;
            self.tell(Event::Chongtong { seat, cards: fours(hands[seat]) }, events);
        }
        self.table.phase = Phase::Over(if is_alone {
            Ending::Chongtong(first)
        } else {
            Ending::FourInSeveralHands
        });
    }
}
