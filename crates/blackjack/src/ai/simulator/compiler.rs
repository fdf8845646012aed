//! Lists the states that a round can reach under some rules and a strategy, and where each card leads.

use std::collections::HashMap;

use super::step::{CELLS, Cell, Detour, Fork, MAX_CARDS, ROW, Step};
use crate::{
    ai::counting::indices::Strategy,
    rules::{Action, Holding, Money, Rules, Value},
};

/// The machine's counts are so many times those of a [`Count`](crate::rules::Count), which makes a
/// true count one division of whole numbers.
pub const COUNT_SCALE: i32 = 13;

pub struct Program<C> {
    pub table: Box<[C; CELLS]>,
    pub detours: Vec<Detour>,
    pub tags: [i32; Value::ALL.len()],
}

pub fn compile<C: Cell>(rules: &Rules, strategy: &Strategy) -> Program<C> {
    let tags =
        Value::ALL.map(|card| strategy.system.map_or(0, |system| COUNT_SCALE * system.tag(card).0));
    let mut compiler = Compiler { rules, strategy, tags, states: States::default() };
    compiler.step(State::Skip(MAX_CARDS));
    let mut table = vec![C::default(); CELLS];
    while let Some((state, step)) = compiler.states.waiting.pop() {
        for card in Value::ALL {
            table[step.cell(card)] = C::of(compiler.after(state, card));
        }
    }
    let table = table.try_into().ok().expect("the sizes agree");
    Program { table, detours: compiler.states.detours, tags }
}

/// What the next card is for. A `dealer` is the up card and the hole card.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Over(Money),
    Skip(u16),
    Up { first: Value },
    Second { first: Value, up: Value },
    Hole { hand: Holding, up: Value },
    Hit { hand: Holding, hands: u8, dealer: [Value; 2] },
    Double { hand: Holding, dealer: Holding },
    Dealer { hand: Holding, stake: u8, dealer: Holding },
}

/// From a true count up: whether to insure, and how to play.
type Band = (i32, (bool, Action));

#[derive(Default)]
struct States {
    steps: HashMap<State, Step>,
    /// Those whose rows are still to be filled.
    waiting: Vec<(State, Step)>,
    /// How many rows there are from [`Step::DEALER`], and from [`Step::PLAYER`].
    rows: [u16; 2],
    detours: Vec<Detour>,
    detour_steps: HashMap<Detour, Step>,
    bands: HashMap<(Holding, u8, Value), Vec<Band>>,
}

struct Compiler<'a> {
    rules: &'a Rules,
    strategy: &'a Strategy,
    tags: [i32; Value::ALL.len()],
    states: States,
}

impl Compiler<'_> {
    fn after(&mut self, state: State, card: Value) -> Fork {
        Fork::plain(self.step(match state {
            State::Over(_) | State::Skip(0) => State::Up { first: card },
            State::Skip(cards) => State::Skip(cards - 1),
            State::Up { first } => State::Second { first, up: card },
            State::Second { first, up } => {
                State::Hole { hand: Holding::of(&[first, card], false), up }
            }
            State::Hole { hand, up } => return self.decide(hand, 1, [up, card]),
            State::Hit { hand, hands, dealer } => {
                return self.decide(hand.plus(card), hands, dealer);
            }
            State::Double { hand, dealer } => self.stay(hand.plus(card), 2, dealer),
            State::Dealer { hand, stake, dealer } => self.stay(hand, stake, dealer.plus(card)),
        }))
    }

    /// What the strategy does with `hand`, which is one of `hands`, at each true count.
    fn decide(&mut self, hand: Holding, hands: u8, dealer @ [up, hole]: [Value; 2]) -> Fork {
        let (rules, strategy) = (self.rules, self.strategy);
        let bands = self.states.bands.entry((hand, hands, up)).or_insert_with(|| {
            let may_insure = up == Value::Ace && hand.has_two_cards() && hands == 1;
            let choices = rules.choices(hand, hands.into(), true);
            let mut bands = Vec::from_iter(strategy.counts().map(|count| {
                let action = strategy.chart(count).play(hand, up, choices);
                (count, (may_insure && strategy.insures(count), action))
            }));
            bands.dedup_by_key(|(_, play)| *play);
            bands
        });
        let (mut above, hole) = (None::<(i32, Fork)>, self.tags[hole.index()]);
        for (from, (insures, action)) in bands.clone().into_iter().rev() {
            let mut below = self.play(hand, action, dealer);
            if insures {
                let gain = Rules::insurance_pays(Holding::of(&dealer, false).is_natural()).tenths();
                below = self.detour(Detour::Insure(gain as i32, below));
            }
            let fork = above.map_or(Fork::plain(below), |(index, fork)| {
                let at_or_above =
                    if fork.is_plain() { fork.upper() } else { self.detour(Detour::Fork(fork)) };
                Fork::new(index as i16, hole as i16, at_or_above, below)
            });
            above = Some((from, fork));
        }
        above.expect("there is a band").1
    }

    fn play(&mut self, hand: Holding, action: Action, cards: [Value; 2]) -> Step {
        let (rules, dealer) = (self.rules, Holding::of(&cards, false));
        if hand.is_natural() || (rules.peek && dealer.is_natural()) {
            return self.step(State::Over(rules.pays(rules.ending(hand, false, dealer))));
        }
        let (pair, hand) = (hand.pair, hand.total_only());
        let dealer = if dealer.is_natural() { dealer } else { dealer.total_only() };
        self.step(match (action, pair) {
            (Action::Split, Some(card)) => {
                let hand = Holding::new(card, true);
                let start = |hands| self.step(State::Hit { hand, hands, dealer: cards });
                let starts = [2, rules.max_hands].map(start);
                return self.detour(Detour::Split(starts));
            }
            (Action::Hit, _) => State::Hit { hand, hands: 1, dealer: cards },
            (Action::Double, _) => State::Double { hand, dealer },
            (Action::Surrender, _) => State::Over(rules.pays(rules.ending(hand, true, dealer))),
            _ => self.stay(hand, 1, dealer),
        })
    }

    fn stay(&self, hand: Holding, stake: u8, dealer: Holding) -> State {
        let rules = self.rules;
        match !hand.total.is_bust() && rules.dealer_hits(dealer.total) {
            true => State::Dealer { hand: hand.at_showdown(), stake, dealer },
            false => State::Over(rules.pays(rules.ending(hand, false, dealer)).times(stake.into())),
        }
    }

    /// Gives a state its row when it is first met.
    fn step(&mut self, state: State) -> Step {
        let States { steps, waiting, rows, .. } = &mut self.states;
        let mut next_row = |kind: usize, Step(first), end: Step| {
            rows[kind] += 1;
            assert!(first + ROW * rows[kind] <= end.0, "the rows fit the table");
            Step(first + ROW * (rows[kind] - 1))
        };
        *steps.entry(state).or_insert_with(|| {
            let step = match state {
                State::Over(gain) => Step::over(gain.tenths() as i32),
                State::Skip(cards) => Step::skipping(cards),
                State::Dealer { .. } => next_row(0, Step::DEALER, Step::PLAYER),
                _ => next_row(1, Step::PLAYER, Step::DETOUR),
            };
            waiting.push((state, step));
            step
        })
    }

    fn detour(&mut self, detour: Detour) -> Step {
        let States { detours, detour_steps, .. } = &mut self.states;
        *detour_steps.entry(detour).or_insert_with(|| {
            detours.push(detour);
            Step(u16::try_from(usize::from(Step::DETOUR.0) + detours.len() - 1).expect("it fits"))
        })
    }
}
