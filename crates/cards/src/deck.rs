//! A pile of any kind of card, shuffled or arranged.

use std::{fmt, ops::Deref, str::FromStr};

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{CardError, parse_list};

/// A way to ask for a card that more than one card may satisfy, such as "any king".
pub trait Pattern<C>: fmt::Display {
    /// Whether `card` will do.
    fn matches(&self, card: &C) -> bool;

    /// Whether different cards will do. Such a pattern chooses last, so that
    /// "any king" does not take the very king that is asked for after it.
    fn is_vague(&self) -> bool {
        false
    }
}

/// Cards in order, the top one first. In JSON it is one string.
///
/// ```
/// let deck: cards::Deck<cards::hwatu::Card> = "crane, 비광".parse()?;
/// assert_eq!(deck.to_string(), "1광 12광");
/// # Ok::<(), cards::CardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck<C>(Vec<C>);

impl<C> Deck<C> {
    /// The cards in an order of which every one is equally likely.
    pub fn shuffled(cards: impl IntoIterator<Item = C>, rng: &mut impl Rng) -> Self {
        let mut cards = Vec::from_iter(cards);
        cards.shuffle(rng);
        Self(cards)
    }

    /// `top` in order, and the rest shuffled beneath. What `cards` lacks of `top` is left out.
    pub fn stacked(
        cards: impl IntoIterator<Item = C>,
        top: &[impl Pattern<C>],
        rng: &mut impl Rng,
    ) -> Self {
        let mut rest = Vec::from_iter(cards);
        let top = take(&mut rest, top);
        top.into_iter().flatten().chain(Self::shuffled(rest, rng).0).collect()
    }
}

/// A different card of `cards` for each of `wanted`, or the first wish that cannot be met.
///
/// ```
/// use cards::{CardError, hwatu::Card, pick};
///
/// let twice = [Card::RAIN, Card::RAIN];
/// assert_eq!(pick(Card::all(), &twice), Err(CardError::TooMany("12광".into())));
/// ```
pub fn pick<C>(
    cards: impl IntoIterator<Item = C>,
    wanted: &[impl Pattern<C>],
) -> Result<Vec<C>, CardError> {
    let mut rest = Vec::from_iter(cards);
    if let Some(foreign) = wanted.iter().find(|wish| !rest.iter().any(|card| wish.matches(card))) {
        return Err(CardError::NotInDeck(foreign.to_string()));
    }
    let taken = take(&mut rest, wanted).into_iter().zip(wanted);
    taken.map(|(card, wish)| card.ok_or_else(|| CardError::TooMany(wish.to_string()))).collect()
}

fn take<C>(cards: &mut Vec<C>, wanted: &[impl Pattern<C>]) -> Vec<Option<C>> {
    let mut taken: Vec<Option<C>> = wanted.iter().map(|_| None).collect();
    for vague in [false, true] {
        for (slot, wish) in taken.iter_mut().zip(wanted).filter(|(_, w)| w.is_vague() == vague) {
            *slot = cards.iter().position(|card| wish.matches(card)).map(|at| cards.remove(at));
        }
    }
    taken
}

impl<C> Deref for Deck<C> {
    type Target = [C];

    fn deref(&self) -> &[C] {
        &self.0
    }
}

impl<C> FromIterator<C> for Deck<C> {
    fn from_iter<I: IntoIterator<Item = C>>(cards: I) -> Self {
        Self(Vec::from_iter(cards))
    }
}

impl<C: fmt::Display> fmt::Display for Deck<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.iter().enumerate() {
            write!(f, "{}{card}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl<C: FromStr<Err = CardError>> FromStr for Deck<C> {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        parse_list(text).map(Self)
    }
}

impl<C: fmt::Display> Serialize for Deck<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, C: FromStr<Err = CardError>> Deserialize<'de> for Deck<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{french, hwatu};

    fn rng(seed: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(seed)
    }

    fn wanted(text: &str) -> Deck<french::Wanted> {
        text.parse().unwrap()
    }

    #[test]
    fn every_card_is_equally_likely_in_every_place() {
        const SHUFFLES: usize = 52_000;
        let mut counts = [[0.0_f64; 52]; 52];
        let mut rng = rng(7);
        for _ in 0..SHUFFLES {
            for (place, &card) in Deck::shuffled(0..52_usize, &mut rng).iter().enumerate() {
                counts[place][card] += 1.0;
            }
        }
        let expected = SHUFFLES as f64 / 52.0;
        let chi_squared: f64 =
            counts.as_flattened().iter().map(|n| (n - expected).powi(2) / expected).sum();
        // The mean is 52 × 51 and the deviation about 74: these bounds are 3.3 deviations out.
        assert!((2_410.0..2_895.0).contains(&chi_squared), "{chi_squared}");
    }

    #[test]
    fn a_seed_keeps_its_deal() {
        let deck = Deck::shuffled(french::Card::all(), &mut rng(1));
        assert_eq!(Deck::from_iter(&deck[..6]).to_string(), "10♠ 3♥ 7♥ 10♣ Q♠ Q♦");
    }

    #[test]
    fn any_king_leaves_the_named_king_alone() {
        let deck = Deck::stacked(french::Card::all(), &wanted("K Ks 2"), &mut rng(1));
        assert!(deck.to_string().starts_with("K♥ K♠ 2♠ "));
        let mut cards = deck.to_vec();
        cards.sort();
        assert_eq!(cards, Vec::from_iter(french::Card::all()));
    }

    #[test]
    fn stacking_skips_a_card_that_is_not_there() {
        let no_aces = french::Card::all().filter(|card| card.rank != french::Rank::Ace);
        let deck = Deck::stacked(no_aces, &wanted("A 5d"), &mut rng(1));
        assert_eq!((deck[0].to_string().as_str(), deck.len()), ("5♦", 48));
    }

    #[test]
    fn one_copy_too_many_or_a_card_of_another_deck_is_refused_by_name() {
        let five_kings = pick(french::Card::all(), &wanted("K K K K K"));
        assert_eq!(five_kings, Err(CardError::TooMany("K".into())));
        let junk = |text| pick(hwatu::Card::all(), &parse_list::<hwatu::Card>(text).unwrap());
        assert!(matches!(junk("1피 1피").as_deref(), Ok([first, second]) if first != second));
        assert_eq!(junk("1피 1피 1피"), Err(CardError::TooMany("1피".into())));
        let foreign = pick(hwatu::Card::seotda(), &[hwatu::Card::of(1, hwatu::Kind::Junk)]);
        assert_eq!(foreign, Err(CardError::NotInDeck("1피".into())));
    }

    #[test]
    fn json_is_one_string() {
        assert_eq!(serde_json::to_string(&wanted("t,kd")).unwrap(), "\"10 K♦\"");
        assert_eq!(serde_json::from_str("\"10 K♦\"").ok(), Some(wanted("t,kd")));
    }
}
