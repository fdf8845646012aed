//! Counts to practise: runs of cards to add up, and running counts to convert.

use std::ops::RangeInclusive;

use cards::{
    Deck,
    french::{Card, Wanted},
};
use parlor::Rng;
use rand::RngExt;

use crate::{
    ai::counting::System,
    rules::{DECK_SIZE, Rules},
};

/// The fewest and the most cards that are counted at a time.
const SHORTEST_RUN: usize = 3;
const LONGEST_RUN: usize = 12;
/// The true counts around which conversions are asked.
const CONVERTED: RangeInclusive<i32> = -4..=7;

/// Some cards from the top of the shoe.
pub struct Run {
    pub cards: Vec<Card>,
    /// Whether the shoe was shuffled just before.
    pub is_fresh: bool,
    pub count_before: f64,
    pub count: f64,
    pub cards_left: u16,
}

/// Deals ever longer runs while they are counted rightly.
pub struct Runs {
    rules: Rules,
    cut: usize,
    shoe: Vec<Card>,
    length: usize,
}

impl Runs {
    pub const LENGTHS: RangeInclusive<usize> = SHORTEST_RUN..=LONGEST_RUN;

    pub fn new(rules: &Rules, cut: u16) -> Self {
        Self { rules: *rules, cut: cut.into(), shoe: Vec::new(), length: SHORTEST_RUN }
    }

    /// A run that was `missed` comes back as the same ranks, as far as the shoe still has them.
    pub fn deal(&mut self, missed: Option<&[Wanted]>, rng: &mut Rng) -> Run {
        let dealt = usize::from(self.rules.shoe_size()) - self.shoe.len();
        let is_fresh = dealt >= self.cut || self.shoe.len() <= LONGEST_RUN;
        if is_fresh {
            self.shoe = self.rules.cards().collect();
        }
        let count_before = self.count();
        self.shoe = Deck::stacked(self.shoe.drain(..), missed.unwrap_or(&[]), rng).to_vec();
        let cards = Vec::from_iter(self.shoe.drain(..missed.map_or(self.length, <[_]>::len)));
        Run {
            cards,
            is_fresh,
            count_before,
            count: self.count(),
            cards_left: self.shoe.len() as u16,
        }
    }

    pub fn record(&mut self, is_right: bool) {
        let length = if is_right { self.length + 1 } else { self.length - 2 };
        self.length = length.clamp(SHORTEST_RUN, LONGEST_RUN);
    }

    fn count(&self) -> f64 {
        System::HI_LO.running_count(&self.shoe.iter().copied().collect())
    }
}

/// The cards to which a tray can be judged: a quarter of a deck with few decks, and else a half.
fn precision(rules: &Rules) -> u16 {
    DECK_SIZE / if rules.decks <= 2 { 4 } else { 2 }
}

/// A running count, and the cards that are left.
pub fn conversion(rules: &Rules, cut: u16, rng: &mut Rng) -> (i16, u16) {
    let (step, size) = (precision(rules), rules.shoe_size());
    let cards = size - step * rng.random_range(1..=(cut / step).clamp(1, size / step - 1));
    let running = |true_count: &i32| (true_count * i32::from(cards) / i32::from(DECK_SIZE)) as i16;
    (rng.random_range(running(CONVERTED.start())..=running(CONVERTED.end())), cards)
}

/// Whether [`conversion`] could give so many cards under these rules.
pub fn is_conversion(rules: &Rules, cards: u16) -> bool {
    (1..rules.shoe_size()).contains(&cards) && cards.is_multiple_of(precision(rules))
}

#[cfg(test)]
mod tests {
    use parlor::{Purpose, Seed};

    use super::*;

    #[test]
    fn the_count_runs_on_through_repeats_and_starts_anew_with_a_shuffle() {
        let rules = Rules { decks: 1, ..Rules::CASINO };
        let (mut runs, mut rng) = (Runs::new(&rules, 52), Seed(2).rng(Purpose::Chance, 0, 0));
        let (mut count, missed) = (0.0, cards::parse_list("5 5 K 2").unwrap());
        for nth in 0..200 {
            let run = runs.deal((nth % 3 == 0).then_some(&missed), &mut rng);
            count = if run.is_fresh { 0.0 } else { count };
            count += run.cards.iter().map(|&card| System::HI_LO.tag(card.into())).sum::<f64>();
            assert_eq!(run.count, count);
            runs.record(nth % 7 != 0);
        }
    }
}
