//! The house rules and a strategy, compiled to a state machine that takes one card a step.
//!
//! Whether a hand hits is a coin toss to a processor, and a wrong guess costs more than dealing
//! several cards. The machine has no such branch: a step is one look-up in a table, and a counter's
//! is a look-up and a comparison. It hands over a round that is split or insured, since those would
//! need too many states.

use std::collections::HashMap;

use super::{
    fork::Fork,
    step::{GAINS, GOES_ON, LONGEST_ROUND, ROW, Step},
};
use crate::{
    ai::indices::{COUNTS, Strategy},
    rules::{Action, Holding, Money, Rules, Value},
};

/// A cell for every [`Step`], so that no index needs a check.
type Cells<T> = [T; 1 << u16::BITS];

/// `T` is a flat bettor's [`Step`], or a counter's [`Fork`].
pub struct Machine<T> {
    table: Box<Cells<T>>,
    gains: Vec<Money>,
}

impl Machine<Fork> {
    pub fn new(rules: &Rules, strategy: &Strategy) -> Self {
        let mut compiler = Compiler {
            rules,
            strategy,
            states: Vec::new(),
            rows: HashMap::new(),
            gains: Vec::new(),
        };
        for cards in 0..=LONGEST_ROUND {
            compiler.encode(Next::State(State::Skip(cards)));
        }
        let (mut table, mut row) = (filled(Fork::plain(Step::START)), 0);
        while let Some(&state) = compiler.states.get(row) {
            for card in Value::ALL {
                table[row * ROW + card.index()] = compiler.compile(state, card);
            }
            row += 1;
        }
        Self { table, gains: compiler.gains }
    }

    /// The smaller machine that does as well where no step depends on the count.
    pub fn flatten(self) -> Machine<Step> {
        let mut table = filled(Step::START);
        table.iter_mut().zip(self.table.iter()).for_each(|(step, fork)| *step = fork.below);
        Machine { table, gains: self.gains }
    }
}

impl<T> Machine<T> {
    #[inline]
    pub fn step(&self, from: Step, card: Value) -> &T {
        &self.table[from.row_start() | card.index()]
    }

    /// What a round can gain, per chip bet.
    pub fn gains(&self) -> &[Money] {
        &self.gains
    }
}

/// A table that is never on the stack.
fn filled<T: Clone>(cell: T) -> Box<Cells<T>> {
    vec![cell; 1 << u16::BITS].try_into().ok().expect("the sizes agree")
}

/// What the next card is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    /// With none left to skip, the player's first.
    Skip(u8),
    Up {
        hand: Holding,
    },
    Second {
        hand: Holding,
        up: Value,
    },
    Hole {
        hand: Holding,
        up: Value,
    },
    Hit {
        hand: Holding,
        up: Value,
        hole: Value,
    },
    Double {
        hand: Holding,
        dealer: Holding,
    },
    Dealer {
        hand: Holding,
        stake: u8,
        dealer: Holding,
    },
}

/// Where a card leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    State(State),
    Over(Money),
    HandOver,
}

struct Compiler<'a> {
    rules: &'a Rules,
    strategy: &'a Strategy,
    /// The states in the order that they were met, which is that of their rows.
    states: Vec<State>,
    rows: HashMap<State, usize>,
    gains: Vec<Money>,
}

impl Compiler<'_> {
    fn compile(&mut self, state: State, card: Value) -> Fork {
        let (lowest, highest) = COUNTS.into_inner();
        let below = self.after(state, card, lowest);
        let plain = Fork::plain(self.encode(below));
        let hole = match state {
            State::Hole { .. } if self.strategy.counts() => card,
            State::Hit { hole, .. } if self.strategy.counts() => hole,
            _ => return plain,
        };
        let at = |true_count| self.after(state, card, true_count);
        let Some(index) = (lowest..=highest).find(|&count| at(count) != below) else {
            return plain;
        };
        // The few cells with a second index are handed over from the first one up.
        let is_last = (index..=highest).all(|count| at(count) == at(index));
        let at_or_above = self.encode(if is_last { at(index) } else { Next::HandOver });
        Fork::new(plain.below, at_or_above, index, hole)
    }

    fn encode(&mut self, next: Next) -> Step {
        match next {
            Next::State(state) => {
                let row = *self.rows.entry(state).or_insert(self.states.len());
                if row == self.states.len() {
                    self.states.push(state);
                }
                Step::new(row, GOES_ON)
            }
            Next::HandOver => Step::HAND_OVER,
            Next::Over(gain) => {
                if !self.gains.contains(&gain) {
                    self.gains.push(gain);
                }
                let signal = self.gains.iter().take(GAINS).position(|&known| known == gain);
                Step(signal.expect("one hand has at most seven results") as u16)
            }
        }
    }

    fn after(&self, state: State, card: Value, true_count: i32) -> Next {
        match state {
            State::Skip(0) => Next::State(State::Up { hand: Holding::new(card, false) }),
            State::Skip(cards) => Next::State(State::Skip(cards - 1)),
            State::Up { hand } => Next::State(State::Second { hand, up: card }),
            State::Second { hand, up } => Next::State(State::Hole { hand: hand.plus(card), up }),
            State::Hole { up: Value::Ace, .. } if self.strategy.insures(true_count) => {
                Next::HandOver
            }
            State::Hole { hand, up } => {
                let dealer = Holding::new(up, false).plus(card);
                match hand.is_natural() || (self.rules.peek && dealer.is_natural()) {
                    true => self.settle(hand, 1, dealer),
                    false => self.play(hand, up, card, true_count),
                }
            }
            State::Hit { hand, up, hole } => self.play(hand.plus(card), up, hole, true_count),
            State::Double { hand, dealer } => self.finish(hand.plus(card), 2, dealer),
            State::Dealer { hand, stake, dealer } => self.finish(hand, stake, dealer.plus(card)),
        }
    }

    fn play(&self, hand: Holding, up: Value, hole: Value, true_count: i32) -> Next {
        let (rules, dealer) = (self.rules, Holding::new(up, false).plus(hole));
        let action = self.strategy.chart(true_count).play(hand, up, rules.choices(hand, 1, true));
        let hand = hand.total_only();
        let dealer = if dealer.is_natural() { dealer } else { dealer.total_only() };
        match action {
            Action::Hit => Next::State(State::Hit { hand, up, hole }),
            Action::Double => Next::State(State::Double { hand, dealer }),
            Action::Stay => self.finish(hand, 1, dealer),
            Action::Split => Next::HandOver,
            Action::Surrender => Next::Over(rules.pays(rules.ending(hand, true, dealer))),
        }
    }

    fn finish(&self, hand: Holding, stake: u8, dealer: Holding) -> Next {
        match !hand.total.is_bust() && self.rules.dealer_hits(dealer.total) {
            true => Next::State(State::Dealer { hand: hand.at_showdown(), stake, dealer }),
            false => self.settle(hand, stake, dealer),
        }
    }

    fn settle(&self, hand: Holding, stake: u8, dealer: Holding) -> Next {
        Next::Over(self.rules.pays(self.rules.ending(hand, false, dealer)).times(stake.into()))
    }
}
