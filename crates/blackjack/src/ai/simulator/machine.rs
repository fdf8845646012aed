//! The house rules and a strategy, compiled to a state machine that takes one card a step.
//!
//! Whether a hand hits is a coin toss to a processor, and a wrong guess costs more than dealing
//! several cards. The machine has no such branch: a step is one look-up in a table. It asks for the
//! count only where there is an index, and it hands over a round that is split or insured, since
//! those would need too many states.

use std::collections::HashMap;

use crate::{
    ai::{
        hilo,
        indices::{CHARTS, COUNTS, Strategy, chart_number},
    },
    rules::{Action, Holding, Money, Rules, Value},
};

/// A state's row has a step for each value, padded to a power of two.
const ROW: usize = 16;
/// A step's low bits are a signal, which tells what came of it.
const SIGNAL_MASK: u16 = ROW as u16 - 1;
/// The signals below this number end a round, and index [`Machine::gains`].
pub const GAINS: usize = 8;
const GOES_ON: u16 = GAINS as u16;
/// The four cards just dealt began a round that the machine cannot play.
const HANDS_OVER: u16 = GOES_ON + 1;
/// The play depends on the count. In place of a row, the step has the number of a [`Decision`].
const DECIDES: u16 = GOES_ON + 2;
/// More cards than a round can take: 20 for each hand, and the dealer's.
const LONGEST_ROUND: u8 = 100;

/// The row of the state that the machine is in, and in the low bits the latest signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step(u16);

impl Step {
    /// Between rounds.
    pub const START: Self = Self(GOES_ON);

    fn new(row: usize, signal: u16) -> Self {
        Self(u16::try_from(row * ROW).expect("the rows fit the table") | signal)
    }

    /// Passes over the next `cards` cards, and is then between rounds.
    pub fn skipping(cards: usize) -> Self {
        Self::new(cards, GOES_ON)
    }

    /// Whether the machine needs the count, or cannot play this round at all.
    #[inline]
    pub fn needs_help(self) -> bool {
        self.signal() > GOES_ON
    }

    #[inline]
    pub fn is_between_rounds(self) -> bool {
        usize::from(self.0) < ROW
    }

    /// Whether a round is under way that has not been recorded yet.
    pub fn is_mid_round(self) -> bool {
        self.row_start() > usize::from(LONGEST_ROUND) * ROW
    }

    /// Between rounds, the number of the last one's gain, or [`GAINS`] if that was skipped.
    #[inline]
    pub fn gain(self) -> usize {
        self.signal().into()
    }

    /// 1 in the byte of the gain with which this step ended a round, and otherwise 0. A sum of
    /// these is eight counters in one register.
    #[inline]
    pub fn score(self) -> u64 {
        const SCORES: [u64; ROW] = {
            let mut scores = [0; ROW];
            let mut signal = 0;
            while signal < GAINS {
                scores[signal] = 1 << (u8::BITS as usize * signal);
                signal += 1;
            }
            scores
        };
        SCORES[usize::from(self.signal())]
    }

    #[inline]
    fn signal(self) -> u16 {
        self.0 & SIGNAL_MASK
    }

    #[inline]
    fn row_start(self) -> usize {
        usize::from(self.0 & !SIGNAL_MASK)
    }
}

pub struct Machine {
    steps: Box<[Step; 1 << u16::BITS]>,
    decisions: Vec<Decision>,
    gains: Vec<Money>,
}

/// The step for each of [`COUNTS`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Decision {
    /// What the hole card has added to the running count, which the player does not know.
    hole_tag: i8,
    steps: [Step; CHARTS],
}

impl Machine {
    pub fn new(rules: &Rules, strategy: &Strategy) -> Self {
        let mut steps = Box::new([Step::START; 1 << u16::BITS]);
        let mut compiler = Compiler {
            rules,
            strategy,
            states: Numbering::new(),
            decisions: Numbering::new(),
            gains: Vec::new(),
        };
        for cards in 0..=LONGEST_ROUND {
            compiler.states.number(State::Skip(cards));
        }
        let mut row = 0;
        while let Some(&state) = compiler.states.items.get(row) {
            for card in Value::ALL {
                steps[row * ROW + card.index()] = compiler.compile(state, card);
            }
            row += 1;
        }
        Self { steps, decisions: compiler.decisions.items, gains: compiler.gains }
    }

    #[inline]
    pub fn step(&self, from: Step, card: Value) -> Step {
        self.steps[from.row_start() | card.index()]
    }

    /// Settles a step that waits for the count. `running_count` has the hole card in it, and that
    /// card is one of the `unseen`.
    #[inline]
    pub fn decide(&self, step: Step, running_count: i32, unseen: usize) -> Step {
        if step.signal() != DECIDES {
            return step;
        }
        let Decision { hole_tag, steps } = &self.decisions[step.row_start() / ROW];
        steps[chart_number(hilo::true_count(running_count - i32::from(*hole_tag), unseen as u16))]
    }

    /// What a round can gain, per chip bet.
    pub fn gains(&self) -> &[Money] {
        &self.gains
    }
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

/// Numbers things in the order that they are first met.
struct Numbering<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Copy + Eq + std::hash::Hash> Numbering<T> {
    fn new() -> Self {
        Self { items: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }
}

struct Compiler<'a> {
    rules: &'a Rules,
    strategy: &'a Strategy,
    states: Numbering<State>,
    decisions: Numbering<Decision>,
    gains: Vec<Money>,
}

impl Compiler<'_> {
    fn compile(&mut self, state: State, card: Value) -> Step {
        let usual = self.after(state, card, 0);
        let hole = match state {
            State::Hole { .. } if self.strategy.counts() => card,
            State::Hit { hole, .. } if self.strategy.counts() => hole,
            _ => return self.encode(usual),
        };
        let mut steps = [self.encode(usual); CHARTS];
        for (step, true_count) in steps.iter_mut().zip(COUNTS) {
            let next = self.after(state, card, true_count);
            if next != usual {
                *step = self.encode(next);
            }
        }
        if steps == [steps[0]; CHARTS] {
            return steps[0];
        }
        let decision = Decision { hole_tag: hilo::tag(hole) as i8, steps };
        Step::new(self.decisions.number(decision), DECIDES)
    }

    fn encode(&mut self, next: Next) -> Step {
        match next {
            Next::State(state) => Step::new(self.states.number(state), GOES_ON),
            Next::HandOver => Step(HANDS_OVER),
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
