//! One round, played straight through by the house rules. The player never runs short of chips.

use arrayvec::ArrayVec;
use parlor::Rng;

use super::{
    results::{ByCount, Results},
    shoe::Shoe,
};
use crate::{
    ai::{hilo, indices::Strategy},
    rules::{Action, Holding, MOST_HANDS, Money, Rules, Value},
};

/// The table, and how the player plays at it.
pub struct Setup {
    pub rules: Rules,
    /// A round starts only while fewer cards than this have been dealt.
    pub cut: usize,
    pub strategy: Strategy,
}

impl Setup {
    /// Plays a shuffled shoe round by round, to the cut or until `results` has `most` rounds.
    pub fn play_shoe(
        &self,
        shoe: &mut Shoe,
        mut at: Cursor,
        most: u64,
        results: &mut ByCount,
        rng: &mut Rng,
    ) {
        while at.dealt < self.cut && results.rounds() < most {
            let true_count = if self.strategy.counts() { at.true_count(shoe.size()) } else { 0 };
            let gain;
            (gain, at) = Round::new(shoe, rng, at).play(self);
            results.add(true_count, Results::of(1, gain));
        }
    }
}

/// How far a shoe has been dealt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub dealt: usize,
    pub running_count: i32,
}

impl Cursor {
    /// The true count between rounds, in a shoe of `size`.
    #[inline]
    pub fn true_count(self, size: usize) -> i32 {
        hilo::true_count(self.running_count, (size - self.dealt) as u16)
    }
}

/// Deals one round and keeps its count.
pub struct Round<'a> {
    shoe: &'a mut Shoe,
    rng: &'a mut Rng,
    start: Cursor,
    now: Cursor,
}

impl<'a> Round<'a> {
    pub fn new(shoe: &'a mut Shoe, rng: &'a mut Rng, start: Cursor) -> Self {
        Self { shoe, rng, start, now: start }
    }

    /// Returns the gain per chip bet, and where the next round starts.
    pub fn play(mut self, Setup { rules, strategy, .. }: &Setup) -> (Money, Cursor) {
        let [first, up, second, hole] = [(); 4].map(|()| self.draw());
        let mut dealer = Holding::new(up, false).plus(hole);
        let insured = up == Value::Ace && strategy.insures(self.true_count(hole));
        let insurance = if insured { Rules::insurance_pays(dealer) } else { Money::ZERO };
        let mut hand = Holding::new(first, false).plus(second);
        if hand.is_natural() || (rules.peek && dealer.is_natural()) {
            return (insurance + rules.pays(rules.ending(hand, false, dealer)), self.now);
        }

        let mut finished = ArrayVec::<(Holding, u64), MOST_HANDS>::new();
        let mut hands = 1;
        while finished.len() < hands {
            let chart = strategy.chart(if strategy.counts() { self.true_count(hole) } else { 0 });
            let stake = match chart.play(hand, up, rules.choices(hand, hands, true)) {
                Action::Hit => {
                    hand = hand.plus(self.draw());
                    continue;
                }
                Action::Split => {
                    hands += 1;
                    hand = Holding::new(first, true).plus(self.draw());
                    continue;
                }
                Action::Surrender => {
                    return (insurance + rules.pays(rules.ending(hand, true, dealer)), self.now);
                }
                Action::Double => {
                    hand = hand.plus(self.draw());
                    2
                }
                Action::Stay => 1,
            };
            finished.push((hand, stake));
            if finished.len() < hands {
                hand = Holding::new(first, true).plus(self.draw());
            }
        }

        if finished.iter().any(|(hand, _)| !hand.total.is_bust()) {
            while rules.dealer_hits(dealer.total) {
                dealer = dealer.plus(self.draw());
            }
        }
        let gain = |&(hand, stake)| rules.pays(rules.ending(hand, false, dealer)).times(stake);
        (insurance + finished.iter().map(gain).sum(), self.now)
    }

    #[inline]
    fn draw(&mut self) -> Value {
        let card = self.shoe.card(self.now.dealt, self.start.dealt, self.rng);
        self.now.dealt += 1;
        self.now.running_count += hilo::tag(card);
        card
    }

    /// The true count of one who has not seen `hole`. A refill puts the earlier rounds back.
    #[inline]
    fn true_count(&self, hole: Value) -> i32 {
        let back = if self.now.dealt > self.shoe.size() { self.start } else { Cursor::default() };
        let running = self.now.running_count - back.running_count - hilo::tag(hole);
        hilo::true_count(running, (self.shoe.size() + back.dealt + 1 - self.now.dealt) as u16)
    }
}
