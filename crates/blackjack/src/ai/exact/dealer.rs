//! How the dealer's hand ends, for many shoes at a time.
//!
//! Every order of the same cards is equally likely, so the tens of thousands of ways in which a
//! dealer can draw come down to a few thousand sets of cards, each with the number of orders in
//! which the dealer would take it. The sets do not depend on the shoe and are listed once. A set's
//! chance is then a product of falling factorials, most of which it shares with a smaller set.

use std::{array, collections::BTreeMap};

use super::{Stock, card_set::CardSet};
use crate::rules::{Pool, Rules, Total, Value};

/// Shoes that are worked on side by side, so that the compiler can use vector instructions.
const LANES: usize = 8;
type Lanes = [f64; LANES];

/// The dealer stops at 17 or soft 18, so draws fewer cards than this.
const MOST_DRAWS: usize = 16;

/// The chances of ending on 17, 18, 19, 20 and 21, a natural included. The rest is a bust.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finals(pub [f64; 5]);

impl Finals {
    /// What staying on `points` gains, if a natural were a 21 like any other.
    pub fn against(&self, points: u8) -> f64 {
        let shortfall =
            |dealer: u8| f64::from(u8::from(dealer >= points) + u8::from(dealer > points));
        1.0 - self
            .0
            .iter()
            .zip(17..)
            .map(|(chance, dealer)| chance * shortfall(dealer))
            .sum::<f64>()
    }
}

/// A dealer who shows one card.
pub struct Dealer {
    rules: Rules,
    up: Total,
    draws: Draws,
}

impl Dealer {
    pub fn new(rules: &Rules, up: Value) -> Self {
        Self { rules: *rules, up: Total::of(up), draws: Draws::new(rules, Total::of(up)) }
    }

    /// The dealer's chances with each of `stocks`, and whether any of them could need a refill.
    pub fn finals(&self, stocks: &[Stock]) -> (Vec<Finals>, bool) {
        let mut finals = self.draws.finals(&Vec::from_iter(stocks.iter().map(|stock| stock.shoe)));
        let mut stranded: BTreeMap<Total, Vec<(usize, f64)>> = BTreeMap::new();
        for (index, stock) in stocks.iter().enumerate() {
            if stock.shoe.points() + u16::from(self.up.hard()) < 17 {
                let chance = self.chance_to_run_out(self.up, stock.shoe);
                let total = stock.shoe.cards().fold(self.up, Total::plus);
                if chance > 0.0 {
                    stranded.entry(total).or_default().push((index, chance));
                }
            }
        }
        // The sets above lie within the shoe. A dealer who has emptied it starts anew on the discards.
        for (&total, cases) in &stranded {
            let refills = Vec::from_iter(cases.iter().map(|&(index, _)| stocks[index].discards));
            let afterwards = Draws::new(&self.rules, total).finals(&refills);
            for (&(index, chance), more) in cases.iter().zip(afterwards) {
                finals[index]
                    .0
                    .iter_mut()
                    .zip(more.0)
                    .for_each(|(sum, more)| *sum += chance * more);
            }
        }
        (finals, !stranded.is_empty())
    }

    /// The chance that a dealer on `total` takes all of `shoe` and wants more.
    fn chance_to_run_out(&self, total: Total, shoe: Pool) -> f64 {
        // Only an ace can stop a dealer whose cards add up to less than 17.
        if !self.rules.dealer_hits(total) {
            0.0
        } else if shoe.size() == 0 || (!total.soft && shoe.count(Value::Ace) == 0) {
            1.0
        } else {
            let after = |card| self.chance_to_run_out(total.plus(card), shoe.without(card));
            shoe.values().map(|card| shoe.chance(card) * after(card)).sum()
        }
    }
}

/// Every set of cards that takes the dealer from one total to a final one of 21 or less.
struct Draws {
    /// The smaller sets that those are built on. Number 0 is the empty set, and is not listed.
    parts: Vec<Product>,
    groups: Vec<Group>,
}

/// A set of cards, as a smaller set and one more card.
#[derive(Clone, Copy)]
struct Product {
    part: u16,
    /// That card's value times [`MOST_DRAWS`], plus the copies of it that the part has.
    factor: u8,
}

/// The sets of one size that end on one total, each with the orders in which it can be drawn.
struct Group {
    points: u8,
    size: usize,
    sets: Vec<(Product, f64)>,
}

impl Draws {
    fn new(rules: &Rules, start: Total) -> Self {
        let mut parts = Parts::default();
        let mut groups = Vec::new();
        let mut drawing = BTreeMap::from([(CardSet::default(), (start, 1.0))]);
        for size in 1..MOST_DRAWS {
            let mut longer: BTreeMap<CardSet, (Total, f64)> = BTreeMap::new();
            for (set, (total, orders)) in drawing {
                for card in Value::ALL.into_iter().filter(|&card| !total.plus(card).is_bust()) {
                    longer.entry(set.with(card)).or_insert((total.plus(card), 0.0)).1 += orders;
                }
            }
            let mut ended = [17, 18, 19, 20, 21].map(|points| Group { points, size, sets: vec![] });
            longer.retain(|&set, &mut (total, orders)| {
                let hits = rules.dealer_hits(total);
                if !hits {
                    ended[usize::from(total.points) - 17].sets.push((parts.product(set), orders));
                }
                hits
            });
            groups.extend(ended.into_iter().filter(|group| !group.sets.is_empty()));
            drawing = longer;
        }
        debug_assert!(drawing.is_empty());
        Self { parts: parts.list, groups }
    }

    fn finals(&self, shoes: &[Pool]) -> Vec<Finals> {
        let longest = self.groups.last().map_or(0, |group| group.size);
        let mut finals = Vec::with_capacity(shoes.len());
        let mut ways = vec![[1.0; LANES]; self.parts.len() + 1];
        let mut factors = [[0.0; LANES]; 256];
        let mut per_order = [[1.0; LANES]; MOST_DRAWS];
        for shoes in shoes.chunks(LANES) {
            let shoe = |lane: usize| &shoes[lane.min(shoes.len() - 1)];
            for card in Value::ALL {
                let counts: Lanes = array::from_fn(|lane| shoe(lane).count(card).into());
                // A count may go below zero, but only in a product that already has a zero in it.
                for taken in 0..longest.min(20 / usize::from(card.points()) + 1) {
                    factors[card.index() * MOST_DRAWS + taken] = counts.map(|n| n - taken as f64);
                }
            }
            let sizes: Lanes = array::from_fn(|lane| shoe(lane).size().into());
            for taken in 0..longest {
                let left = sizes.map(|size| (size - taken as f64).max(1.0));
                per_order[taken + 1] = array::from_fn(|lane| per_order[taken][lane] / left[lane]);
            }
            let ways_of = |product: Product, ways: &[Lanes]| -> Lanes {
                let (part, factor) =
                    (&ways[usize::from(product.part)], &factors[usize::from(product.factor)]);
                array::from_fn(|lane| part[lane] * factor[lane])
            };
            for (index, &product) in self.parts.iter().enumerate() {
                ways[index + 1] = ways_of(product, &ways);
            }
            let mut chances = [[0.0; LANES]; 5];
            for group in &self.groups {
                let mut sum = [0.0; LANES];
                for &(product, orders) in &group.sets {
                    let ways = ways_of(product, &ways);
                    sum = array::from_fn(|lane| sum[lane] + orders * ways[lane]);
                }
                let chance = &mut chances[usize::from(group.points) - 17];
                *chance =
                    array::from_fn(|lane| chance[lane] + sum[lane] * per_order[group.size][lane]);
            }
            finals.extend((0..shoes.len()).map(|lane| Finals(chances.map(|chance| chance[lane]))));
        }
        finals
    }
}

/// Numbers the smaller sets, each after the one that it is built on.
#[derive(Default)]
struct Parts {
    list: Vec<Product>,
    numbers: BTreeMap<CardSet, u16>,
}

impl Parts {
    fn product(&mut self, set: CardSet) -> Product {
        let (card, rest) = set.split_highest();
        let factor = (card.index() * MOST_DRAWS) as u8 + rest.count(card);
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
