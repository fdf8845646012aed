//! What the dealer does to a hand that stays.
//!
//! The hole card is as good as the next card of the shoe, so it is drawn last here. Under a peek,
//! the cases in which it makes a natural count as 0 and are not yet divided out. That keeps every
//! figure a plain average over the cards to come, and it weighs the player's own draws rightly.

use std::sync::OnceLock;

use super::{
    draws::{Draws, Showdown},
    stock::Stock,
    surface::Surface,
};
use crate::rules::{Pool, Rules, Total, Value};

/// A dealer who shows one card.
pub struct Dealer {
    pub rules: Rules,
    pub up: Value,
    /// Stands in for the `draws`, where figures need not be exact.
    surface: Option<Surface>,
    draws: &'static Draws,
}

impl Dealer {
    pub fn new(rules: &Rules, up: Value) -> Self {
        static DRAWS: [[OnceLock<Draws>; 10]; 2] = [const { [const { OnceLock::new() }; 10] }; 2];
        let draws = DRAWS[usize::from(rules.h17)][up.index()]
            .get_or_init(|| Draws::new(rules, Total::of(up)));
        Self { rules: *rules, up, surface: None, draws }
    }

    /// The same dealer with figures that are quicker and nearly exact, for hands out of `shoe`.
    pub fn roughly(self, shoe: Pool) -> Self {
        Self { surface: Some(Surface::new(self.draws, shoe)), ..self }
    }

    pub fn is_rough(&self) -> bool {
        self.surface.is_some()
    }

    /// The share of cases that are counted: those that the peek, if any, lets through.
    pub fn counted(&self, shoe: &Pool) -> f64 {
        if self.rules.peek { 1.0 - shoe.natural_chance(self.up) } else { 1.0 }
    }

    /// What comes back of each chip on hands that stay on these points: 2 for a win, 1 for a push.
    pub fn payoffs(&self, hands: &[(u8, Stock)]) -> Vec<f64> {
        let showdowns = Vec::from_iter(
            hands.iter().map(|&(points, stock)| Showdown { points, shoe: stock.shoe }),
        );
        let mut payoffs = self.payoffs_without::<1>(&showdowns, Value::Ten).into_flattened();
        let mut refills = Vec::new();
        for (index, &(points, Stock { shoe, discards })) in hands.iter().enumerate() {
            let chance = self.chance_to_run_out(&shoe);
            if chance > 0.0 {
                let total = shoe.cards().fold(Total::of(self.up), Total::plus);
                let refilled = Showdown { points, shoe: discards };
                refills.push((total, index, chance, refilled));
            }
        }
        // So far every draw lay within the shoe. A dealer who has emptied it goes on to the discards.
        while let Some(&(total, ..)) = refills.first() {
            let cases = Vec::from_iter(refills.extract_if(.., |(other, ..)| *other == total));
            let showdowns = Vec::from_iter(cases.iter().map(|&(.., refilled)| refilled));
            let shortfalls = Draws::new(&self.rules, total).shortfalls(&showdowns, Value::Ten);
            for ((_, index, chance, _), [shortfall]) in cases.into_iter().zip(shortfalls) {
                payoffs[index] -= chance * shortfall;
            }
        }
        payoffs
    }

    /// The same with no refill, for each shoe less none, one, two or more of `card`.
    pub fn payoffs_without<const N: usize>(
        &self,
        showdowns: &[Showdown],
        card: Value,
    ) -> Vec<[f64; N]> {
        let mut figures = match &self.surface {
            Some(surface) => showdowns.iter().map(|one| surface.shortfalls(one, card)).collect(),
            None => self.draws.shortfalls(showdowns, card),
        };
        for (figures, &Showdown { points, shoe }) in figures.iter_mut().zip(showdowns) {
            for (gone, figure) in (0..).zip(figures) {
                *figure = 2.0 - *figure;
                // A natural was taken for a mere 21, which pushes with 21.
                if points == 21 {
                    *figure -=
                        shoe.less(gone, card).map_or(0.0, |shoe| shoe.natural_chance(self.up));
                }
            }
        }
        figures
    }

    /// The chance that the dealer takes all of `shoe` and wants more.
    pub fn chance_to_run_out(&self, shoe: &Pool) -> f64 {
        match shoe.points() + u16::from(self.up.points()) {
            17.. => 0.0,
            _ => self.chance_to_take_all(Total::of(self.up), *shoe),
        }
    }

    fn chance_to_take_all(&self, total: Total, shoe: Pool) -> f64 {
        // Only an ace can stop a dealer whose cards add up to less than 17.
        if !self.rules.dealer_hits(total) {
            0.0
        } else if shoe.size() == 0 || (!total.soft && shoe.count(Value::Ace) == 0) {
            1.0
        } else {
            let after = |card| self.chance_to_take_all(total.plus(card), shoe.without(card));
            shoe.values().map(|card| shoe.chance(card) * after(card)).sum()
        }
    }
}
