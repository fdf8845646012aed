//! A shoe that is shuffled only as far as it is dealt.

use parlor::Rng;
use rand::{Rng as _, RngExt};

use crate::rules::{Pool, Value};

/// Room for eight decks, and for them and a refill. Powers of two spare an index its check.
const HALF: usize = 512;
const ROOM: usize = 2 * HALF;
/// The places that one random word settles.
const BATCH: usize = 6;

pub struct Shoe {
    cards: [Value; ROOM],
    size: usize,
    /// How many cards, from the top, have their final place.
    settled: usize,
    /// Where the cards end: past `size` after a refill.
    end: usize,
}

impl Shoe {
    pub fn new(pool: Pool) -> Self {
        let mut cards = [Value::Ace; ROOM];
        cards.iter_mut().zip(pool.cards()).for_each(|(place, card)| *place = card);
        Self { cards, size: pool.size().into(), settled: 0, end: pool.size().into() }
    }

    /// Starts a new shuffle of shoes of one size, and settles at least the first `count` cards of
    /// each. They take turns, since a swap may have to wait for the last one in its own shoe.
    ///
    /// This is Fisher-Yates, by Brackett-Rozinsky and Lemire's batched method: the offsets of a
    /// batch are the digits of one random number below the product of their ranges.
    #[inline(never)]
    pub fn shuffle_all<const N: usize>(shoes: &mut [Self; N], count: usize, rng: &mut Rng) {
        let (mut top, size) = (0, shoes[0].size);
        while top < count && top + BATCH <= size {
            let ranges: [u64; BATCH] =
                std::array::from_fn(|nth| ((size - top - nth) % HALF) as u64);
            let orders = ranges.iter().product();
            let mut words = [0; N];
            words.fill_with(|| fair_word(orders, rng));
            for (nth, range) in ranges.into_iter().enumerate() {
                for (shoe, word) in shoes.iter_mut().zip(&mut words) {
                    let wide = u128::from(*word) * u128::from(range);
                    *word = wide as u64;
                    let top = (top + nth) % HALF;
                    shoe.cards.swap(top, top + (wide >> u64::BITS) as usize % HALF);
                }
            }
            top += BATCH;
        }
        for shoe in shoes {
            (shoe.settled, shoe.end) = (top, size);
            shoe.settle(count, rng);
        }
    }

    /// The card at `place`, which must be settled.
    #[inline]
    pub fn settled_card(&self, place: usize) -> Value {
        self.cards[place % ROOM]
    }

    /// The card at `place`, for a round that began at `start`. Past the last card come the
    /// discards of the rounds before that one, shuffled.
    #[inline]
    pub fn card(&mut self, place: usize, start: impl Fn() -> usize, rng: &mut Rng) -> Value {
        if place >= self.settled {
            if place == self.end {
                self.cards.copy_within(..start(), self.size);
                self.end += start();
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

/// A random word, but none of the few that would make some of so many `orders` likelier.
#[inline]
fn fair_word(orders: u64, rng: &mut Rng) -> u64 {
    loop {
        let word = rng.next_u64();
        let remainder = word.wrapping_mul(orders);
        if remainder >= orders || remainder >= orders.wrapping_neg() % orders {
            return word;
        }
    }
}
