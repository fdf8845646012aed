//! A shoe that is shuffled only as far as it is dealt.

use parlor::Rng;
use rand::{Rng as _, RngExt};

use crate::rules::{Pool, Value};

/// Room for eight decks and a refill. A power of two, so that an index needs no check.
pub const ROOM: usize = 1024;
/// The places that one random word settles.
const BATCH: usize = 6;
/// More than any product of [`BATCH`] numbers of cards.
const LARGEST_PRODUCT: u64 = 1 << 53;

pub struct Shoe {
    cards: [Value; ROOM],
    size: usize,
    /// How many cards, from the top, have their final place.
    settled: usize,
    /// Where the cards end: past `size` after a refill.
    end: usize,
}

impl Shoe {
    pub fn new(decks: u8) -> Self {
        let pool = Pool::of_decks(decks);
        let mut cards = [Value::Ace; ROOM];
        cards.iter_mut().zip(pool.cards()).for_each(|(place, card)| *place = card);
        Self { cards, size: pool.size().into(), settled: 0, end: pool.size().into() }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Starts a new shuffle, and settles at least the first `count` cards.
    ///
    /// This is Fisher-Yates with several indices from each random word (Brackett-Rozinsky and
    /// Lemire's batched method). The indices are the digits of one number below the product of
    /// their ranges, and the few words that would make some such numbers likelier are thrown away.
    pub fn shuffle(&mut self, count: usize, rng: &mut Rng) {
        let (mut top, size) = (0, self.size);
        while top < count && top + BATCH <= size {
            let left = (size - top) as u64;
            let mut word = rng.next_u64();
            let offsets: [usize; BATCH] = std::array::from_fn(|nth| {
                let wide = u128::from(word) * u128::from(left - nth as u64);
                word = wide as u64;
                (wide >> 64) as usize
            });
            if word < LARGEST_PRODUCT && is_surplus(word, left) {
                continue;
            }
            for offset in offsets {
                self.cards.swap(top % ROOM, (top + offset) % ROOM);
                top += 1;
            }
        }
        (self.settled, self.end) = (top, size);
        self.settle(count, rng);
    }

    /// The card at `place`, which must be settled.
    #[inline]
    pub fn settled_card(&self, place: usize) -> Value {
        self.cards[place % ROOM]
    }

    /// The card at `place`, for a round that began at `start`. Past the last card come the
    /// discards of the rounds before that one, shuffled.
    #[inline]
    pub fn card(&mut self, place: usize, start: usize, rng: &mut Rng) -> Value {
        if place >= self.settled {
            if place == self.end {
                self.cards.copy_within(..start, self.size);
                self.end += start;
            }
            self.settle(place + 1, rng);
        }
        self.settled_card(place)
    }

    fn settle(&mut self, count: usize, rng: &mut Rng) {
        while self.settled < count {
            let other = rng.random_range(self.settled as u32..self.end as u32);
            self.cards.swap(self.settled, other as usize);
            self.settled += 1;
        }
    }

    /// The cards in the order of dealing, and those of the refill if there was one.
    #[cfg(test)]
    pub fn order(&self) -> (&[Value], &[Value]) {
        self.cards[..self.end].split_at(self.size)
    }
}

/// Whether the word that left `remainder` is one too many for its indices.
#[cold]
fn is_surplus(remainder: u64, left: u64) -> bool {
    let product: u64 = (0..BATCH as u64).map(|nth| left - nth).product();
    remainder < product.wrapping_neg() % product
}
