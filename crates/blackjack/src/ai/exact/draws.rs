//! The ways in which a dealer can draw, weighed for many shoes at a time.
//!
//! Every order of the same cards is equally likely, so the tens of thousands of ways come down to
//! a thousand sets of cards or so, each with the number of orders in which the dealer would take
//! it. The sets do not depend on the shoe and are listed once. A set's chance is then a product of
//! falling factorials, most of which it shares with a smaller set.

use std::array;

use super::{
    card_set::{CardMap, CardSet},
    lanes::{LANES, Lanes},
};
use crate::rules::{Pool, Rules, Total, Value};

/// The dealer stops at 17 or soft 18, so draws fewer cards than this.
const MAX_DRAWS: usize = 16;

/// A player who stays on `points`, and the cards that the dealer then draws from.
#[derive(Clone, Copy)]
pub struct Showdown {
    pub points: u8,
    pub shoe: Pool,
}

/// Every set of cards that takes the dealer from one total to a final one of 21 or less.
pub struct Draws {
    /// From the fewest cards to the most.
    sets: Vec<(CardSet, Term)>,
    /// The smaller sets that those are built on. Number 0 is the empty set, and is not listed.
    parts: Vec<Product>,
}

/// What one set adds to the dealer's chances.
#[derive(Clone, Copy)]
struct Term {
    product: Product,
    size: u8,
    /// The dealer's final total, less 17.
    end: u8,
    orders: f64,
}

/// A set of cards, as a smaller set and one more card.
#[derive(Clone, Copy)]
struct Product {
    part: u16,
    /// That card's value times [`MAX_DRAWS`], plus the copies of it that the part has.
    factor: u8,
}

impl Draws {
    pub fn new(rules: &Rules, start: Total) -> Self {
        let (mut sets, mut parts) = (Vec::new(), Parts::default());
        let mut drawing = vec![(CardSet::default(), start, 1.0)];
        for size in 1..MAX_DRAWS as u8 {
            let (mut longer, mut places) = (Vec::new(), CardMap::default());
            for (set, total, orders) in drawing {
                for card in Value::ALL.into_iter().filter(|&card| !total.plus(card).is_bust()) {
                    let place = *places.entry(set.with(card)).or_insert(longer.len() as u16);
                    match longer.get_mut(usize::from(place)) {
                        Some((_, _, sum)) => *sum += orders,
                        None => longer.push((set.with(card), total.plus(card), orders)),
                    }
                }
            }
            drawing = Vec::new();
            for (set, total, orders) in longer {
                if rules.dealer_hits(total) {
                    drawing.push((set, total, orders));
                } else {
                    let (product, end) = (parts.product(set), total.points - 17);
                    sets.push((set, Term { product, size, end, orders }));
                }
            }
        }
        debug_assert!(drawing.is_empty());
        Self { sets, parts: parts.list }
    }

    /// By how much each showdown falls short of a sure win: a push by 1, and a loss by 2. A natural
    /// is taken for a 21 like any other.
    ///
    /// Each has `N` answers, for its shoe less none, one, two or more of `card`. The factors of all
    /// other cards are the same for those, so they are worked out once. The answer for more of
    /// `card` than the shoe has means nothing.
    pub fn shortfalls<const N: usize>(&self, showdowns: &[Showdown], card: Value) -> Vec<[f64; N]> {
        let by_copies = self.by_copies_of(card);
        let mut answers = Vec::with_capacity(showdowns.len());
        let mut ways = Ways::new(self);
        for alike in showdowns.chunk_by(|a, b| a.shoe.size() == b.shoe.size()) {
            let cards = f64::from(alike[0].shoe.size());
            let per_order: [_; N] = array::from_fn(|gone| order_chances(cards - gone as f64));
            for batch in alike.chunks(LANES) {
                ways.count(batch, card);
                let held = Lanes::of(batch, |showdown| showdown.shoe.count(card));
                // Horner's rule, for the falling factorial of `card`.
                let mut sums = [Lanes::all(0.0); N];
                for (copies, sizes) in by_copies.iter().enumerate().rev() {
                    for (gone, sum) in sums.iter_mut().enumerate() {
                        *sum = *sum * (held + Lanes::all(-((gone + copies) as f64)));
                    }
                    for terms in sizes {
                        let (weight, size) = (ways.weigh(terms), usize::from(terms[0].size));
                        for (sum, per_order) in sums.iter_mut().zip(&per_order) {
                            *sum = *sum + weight * Lanes::all(per_order[size]);
                        }
                    }
                }
                answers.extend((0..batch.len()).map(|lane| array::from_fn(|n| sums[n].0[lane])));
            }
        }
        answers
    }

    /// The terms by the copies of `card` in their sets, and then by size.
    fn by_copies_of(&self, card: Value) -> Vec<Vec<Vec<Term>>> {
        let most = self.sets.iter().map(|(set, _)| set.count(card)).max().unwrap_or(0);
        let mut by_copies: Vec<Vec<Vec<Term>>> = vec![Vec::new(); usize::from(most) + 1];
        for &(set, term) in &self.sets {
            let sizes = &mut by_copies[usize::from(set.count(card))];
            match sizes.last_mut().filter(|terms| terms[0].size == term.size) {
                Some(terms) => terms.push(term),
                None => sizes.push(vec![term]),
            }
        }
        by_copies
    }
}

/// For each number of draws, the chance of just these of a shoe's `cards`, in just this order.
fn order_chances(cards: f64) -> [f64; MAX_DRAWS] {
    let mut chances = [1.0; MAX_DRAWS];
    for taken in 1..MAX_DRAWS {
        chances[taken] = chances[taken - 1] / (cards + 1.0 - taken as f64).max(1.0);
    }
    chances
}

/// In how many ways the cards of each part can be picked, for one batch of showdowns.
struct Ways<'a> {
    draws: &'a Draws,
    /// The [`Product::factor`]s that any set has.
    in_use: Vec<u8>,
    factors: [Lanes; 256],
    of_parts: Vec<Lanes>,
    /// The shortfall for each [`Term::end`].
    shortfalls: [Lanes; 5],
}

impl<'a> Ways<'a> {
    fn new(draws: &'a Draws) -> Self {
        let mut is_used = [false; 256];
        for product in draws.sets.iter().map(|(_, term)| &term.product).chain(&draws.parts) {
            is_used[usize::from(product.factor)] = true;
        }
        Self {
            draws,
            in_use: (0..=u8::MAX).filter(|&factor| is_used[usize::from(factor)]).collect(),
            factors: [Lanes::all(1.0); 256],
            of_parts: vec![Lanes::all(1.0); draws.parts.len() + 1],
            shortfalls: [Lanes::all(0.0); 5],
        }
    }

    /// Counts anew for `batch`, and leaves the factors of `apart` out.
    fn count(&mut self, batch: &[Showdown], apart: Value) {
        let held = Value::ALL.map(|card| Lanes::of(batch, |showdown| showdown.shoe.count(card)));
        for factor in self.in_use.iter().map(|&factor| usize::from(factor)) {
            let (card, taken) = (factor / MAX_DRAWS, factor % MAX_DRAWS);
            if card != apart.index() {
                // This may go below zero, but only in a product that already has a zero in it.
                self.factors[factor] = held[card] + Lanes::all(-(taken as f64));
            }
        }
        for (index, &product) in self.draws.parts.iter().enumerate() {
            self.of_parts[index + 1] = self.of(product);
        }
        let points = Lanes::of(batch, |showdown| showdown.points);
        self.shortfalls =
            array::from_fn(|end| points.map(|points| (end as f64 + 18.0 - points).clamp(0.0, 2.0)));
    }

    #[inline]
    fn of(&self, Product { part, factor }: Product) -> Lanes {
        self.of_parts[usize::from(part)] * self.factors[usize::from(factor)]
    }

    /// The sum of the shortfall over every way to draw any of `terms`.
    #[inline]
    fn weigh(&self, terms: &[Term]) -> Lanes {
        terms.iter().fold(Lanes::all(0.0), |sum, &Term { product, end, orders, .. }| {
            sum + self.of(product) * self.shortfalls[usize::from(end)] * Lanes::all(orders)
        })
    }
}

/// Numbers the smaller sets, each after the one that it is built on.
#[derive(Default)]
struct Parts {
    list: Vec<Product>,
    numbers: CardMap<CardSet, u16>,
}

impl Parts {
    fn product(&mut self, set: CardSet) -> Product {
        let (card, rest) = set.split_highest();
        let factor = (card.index() * MAX_DRAWS) as u8 + rest.count(card);
        Product { part: self.number(rest), factor }
    }

    fn number(&mut self, set: CardSet) -> u16 {
        if set == CardSet::default() {
            return 0;
        }
        self.numbers.get(&set).copied().unwrap_or_else(|| {
            let product = self.product(set);
            self.list.push(product);
            self.numbers.insert(set, self.list.len() as u16);
            self.list.len() as u16
        })
    }
}
