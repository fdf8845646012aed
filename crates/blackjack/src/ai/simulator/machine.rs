//! The house rules and a chart, compiled to a machine that takes one card a step.
//!
//! Whether a hand hits is a coin toss to a processor, and a wrong guess costs more than dealing
//! several cards. The machine has no such branch: a step is one look-up in a table. Only a split
//! leaves it, since four hands at once would need too many states.

use std::collections::HashMap;

use crate::{
    ai::chart::Chart,
    rules::{Action, Holding, Money, Rules, Value},
};

/// A state's row has a step for each value, padded to a power of two.
const ROW: usize = 16;
/// A step's low bits tell what came of it.
const SIGNAL: u16 = ROW as u16 - 1;
/// The signals below this one index [`Machine::gains`], and end a round.
const GOES_ON: u16 = 8;
const SPLIT: u16 = 9;
/// More cards than a round can take: 20 for each hand, and the dealer's.
const LONGEST_ROUND: u8 = 100;

/// The row of the state that the machine is in, and in the low bits the latest signal.
#[derive(Clone, Copy, Debug)]
pub struct Step(u16);

impl Step {
    /// Between rounds.
    pub const START: Self = Self(GOES_ON);

    /// Passes over the next `cards` cards, and is then between rounds.
    pub fn skipping(cards: usize) -> Self {
        Self((cards * ROW) as u16 | GOES_ON)
    }

    /// Whether the four cards just dealt began a round that the machine cannot play.
    #[inline]
    pub fn is_split(self) -> bool {
        self.0 & SIGNAL == SPLIT
    }

    /// Whether a round is under way that has not been counted yet.
    pub fn is_mid_round(self) -> bool {
        self.row() > usize::from(LONGEST_ROUND) * ROW
    }

    /// 1 in the byte of the gain with which this step ended a round, and otherwise 0.
    #[inline]
    pub fn score(self) -> u64 {
        const SCORES: [u64; ROW] = {
            let mut scores = [0; ROW];
            let mut signal = 0;
            while signal < GOES_ON as usize {
                scores[signal] = 1 << (8 * signal);
                signal += 1;
            }
            scores
        };
        SCORES[usize::from(self.0 & SIGNAL)]
    }

    #[inline]
    fn row(self) -> usize {
        usize::from(self.0 & !SIGNAL)
    }
}

pub struct Machine {
    steps: Box<[Step; 1 << 16]>,
    /// What a round can gain, per chip bet.
    gains: Vec<Money>,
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
        dealer: Holding,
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
enum Next {
    State(State),
    Over(Money),
    Split,
}

impl Machine {
    pub fn new(rules: &Rules, chart: &Chart) -> Self {
        let mut machine = Self { steps: Box::new([Step::START; 1 << 16]), gains: Vec::new() };
        let mut states = Vec::from_iter((0..=LONGEST_ROUND).map(State::Skip));
        let mut numbers: HashMap<State, usize> = states.iter().copied().zip(0..).collect();
        let mut number = 0;
        while let Some(&state) = states.get(number) {
            for card in Value::ALL {
                let step = match (Compiler { rules, chart }).after(state, card) {
                    Next::Split => SPLIT,
                    Next::Over(gain) => machine.signal_for(gain),
                    Next::State(next) => {
                        let next = *numbers.entry(next).or_insert_with(|| {
                            states.push(next);
                            states.len() - 1
                        });
                        u16::try_from(next * ROW).expect("the states fit the table") | GOES_ON
                    }
                };
                machine.steps[number * ROW + card.index()] = Step(step);
            }
            number += 1;
        }
        machine
    }

    #[inline]
    pub fn step(&self, from: Step, card: Value) -> Step {
        self.steps[from.row() | card.index()]
    }

    /// Each gain with its number of rounds, from a sum of at most 255 [`Step::score`]s.
    pub fn results(&self, score: u64) -> impl Iterator<Item = (Money, u64)> {
        self.gains.iter().copied().zip(score.to_le_bytes().map(u64::from))
    }

    fn signal_for(&mut self, gain: Money) -> u16 {
        let signal = self.gains.iter().position(|&known| known == gain).unwrap_or_else(|| {
            self.gains.push(gain);
            self.gains.len() - 1
        });
        assert!(signal < GOES_ON.into(), "one hand has at most seven results");
        signal as u16
    }
}

struct Compiler<'a> {
    rules: &'a Rules,
    chart: &'a Chart,
}

impl Compiler<'_> {
    fn after(&self, state: State, card: Value) -> Next {
        Next::State(match state {
            State::Skip(0) => State::Up { hand: Holding::new(card, false) },
            State::Skip(cards) => State::Skip(cards - 1),
            State::Up { hand } => State::Second { hand, up: card },
            State::Second { hand, up } => State::Hole { hand: hand.plus(card), up },
            State::Hole { hand, up } => {
                let dealer = Holding::new(up, false).plus(card);
                return match hand.is_natural() || (self.rules.peek && dealer.is_natural()) {
                    true => self.settle(hand, 1, dealer),
                    false => self.decide(hand, up, dealer),
                };
            }
            State::Hit { hand, up, dealer } => return self.decide(hand.plus(card), up, dealer),
            State::Double { hand, dealer } => return self.finish(hand.plus(card), 2, dealer),
            State::Dealer { hand, stake, dealer } => {
                return self.finish(hand, stake, dealer.plus(card));
            }
        })
    }

    fn decide(&self, hand: Holding, up: Value, dealer: Holding) -> Next {
        let rules = self.rules;
        let action = self.chart.play(hand, up, rules.choices(hand, 1, true));
        let (hand, kept) =
            (hand.total_only(), if dealer.is_natural() { dealer } else { dealer.total_only() });
        match action {
            Action::Hit => Next::State(State::Hit { hand, up, dealer: kept }),
            Action::Double => Next::State(State::Double { hand, dealer: kept }),
            Action::Stay => self.finish(hand, 1, kept),
            Action::Split => Next::Split,
            Action::Surrender => Next::Over(rules.pays(rules.ending(hand, true, dealer))),
        }
    }

    fn finish(&self, hand: Holding, stake: u8, dealer: Holding) -> Next {
        match !hand.total.is_bust() && self.rules.dealer_hits(dealer.total) {
            true => Next::State(State::Dealer { hand, stake, dealer }),
            false => self.settle(hand, stake, dealer),
        }
    }

    fn settle(&self, hand: Holding, stake: u8, dealer: Holding) -> Next {
        Next::Over(self.rules.pays(self.rules.ending(hand, false, dealer)).times(stake.into()))
    }
}
