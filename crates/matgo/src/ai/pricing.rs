//! What each move is worth in points as they are paid, for `hint` and `review`.
//!
//! Every move is played out on the same guesses at the hidden cards. After each stage only those
//! that are level with the best go on, so the work goes to the close calls.

use parlor::{Price, Purpose, Rng, Samples, Seed, Thresholds};
use rand::RngExt;

use super::{
    belief::Belief,
    endgame, joining,
    network::Network,
    rollout::rollout,
    search::{Estimate, on_idle_cores},
    utility::{Expectation, scale},
};
use crate::rules::{Move, Phase, Players, Preset, Table, View};

const STAGES: usize = 4;
/// The turns, of all seats, that a stage of a hint or a review plays out.
pub const STAGE_TURNS: usize = 60_000;
/// The guesses that one thread takes at a time, and the most such batches in a stage.
const BATCH: usize = 32;
const MAX_BATCHES: usize = 48;
/// The ways to fill the hidden hands that are weighed.
const PARTICLES: usize = 1_500;
/// A gap of less than this is the rounding of a sum.
const ROUNDING: f64 = 1e-3;
/// A smaller lead in the sampled chance to win is noise, and picking by it would lose points.
pub const SURER: f64 = 0.02;
/// The losses at which the grades begin, with two seats and no multiplier.
const GRADES: [f64; 3] = [2.0, 5.0, 12.0];
/// A cap of less than this many points for each unit of the stakes narrows the grades.
const USUAL_BILL: f64 = 20.0;
/// A gap under this share of a doubtful move's is not worth telling.
const NEGLIGIBLE: f64 = 0.1;

/// A move's price, and how the round ends after it.
#[derive(Clone, Copy, Debug)]
pub struct Valuation {
    pub price: Price<Move>,
    pub expected: Expectation,
}

/// How a move did on each guess. An exact one has a single entry.
struct Trial {
    mv: Move,
    ends: Vec<Expectation>,
}

impl Trial {
    fn mean(&self) -> Expectation {
        Expectation::mean(self.ends.iter().copied())
    }

    /// How far it is behind `other` on the guesses that both have had, and the error of that gap
    /// in points.
    fn behind(&self, other: &Self) -> (Expectation, f64) {
        let gaps = other.ends.iter().zip(&self.ends).map(|(&theirs, &own)| theirs - own);
        let mut points = Samples::default();
        let mean = Expectation::mean(gaps.inspect(|gap| points.push(gap.points.into())));
        (mean, if points.count() > 1 { points.ci95() } else { 0.0 })
    }

    fn is_level_with(&self, other: &Self) -> bool {
        let (gap, error) = self.behind(other);
        f64::from(gap.points) <= error + ROUNDING
    }
}

/// Every legal move: the advised one, and then the others by their points.
pub fn analyse(view: &View, stage_turns: usize, rng: &mut Rng) -> Vec<Valuation> {
    let exact = |Estimate { mv, expected }| Trial { mv, ends: vec![expected] };
    let (table, network) = (&view.table, Network::trained(view.table.rules.players));
    let turns = table.rules.players.count() * usize::from(table.turns_left(view.seat) + 1);
    let (rollouts, in_play) = (stage_turns / turns, view.without_pushes());
    ranked(match table.phase {
        Phase::Push => joining::estimate_push(view).into_iter().map(exact).collect(),
        Phase::Join => sample(view, rollouts, rng, joining::play_out, |end, mv| match mv {
            Move::Join => end,
            _ => Expectation::default(),
        }),
        _ => match endgame::solve(&in_play, rng, |end| end.points) {
            Some(solved) => solved.into_iter().map(exact).collect(),
            None => {
                let belief = Belief::new(&in_play, PARTICLES, rng);
                let guess = |_: &View, rng: &mut Rng| belief.determinize(rng);
                sample(view, rollouts, rng, guess, |round, mv| rollout(network, round, mv, 1.0))
            }
        },
    })
}

/// Plays each move out on the same guesses, in stages of about so many `rollouts`.
fn sample<Guess: Copy>(
    view: &View,
    rollouts: usize,
    rng: &mut Rng,
    guess: impl Fn(&View, &mut Rng) -> Guess + Sync,
    play_out: impl Fn(Guess, Move) -> Expectation + Sync,
) -> Vec<Trial> {
    let mut level =
        Vec::from_iter(view.legal().into_iter().map(|mv| Trial { mv, ends: Vec::new() }));
    let (seed, mut behind) = (Seed(rng.random()), Vec::new());
    for stage in 0..STAGES as u64 {
        let batches = (rollouts / level.len() / BATCH).clamp(1, MAX_BATCHES);
        let batches = on_idle_cores(0..batches, |batch| {
            let mut rng = seed.rng(Purpose::Decision, stage, batch as u64);
            let guesses = [(); BATCH].map(|()| guess(view, &mut rng));
            Vec::from_iter(level.iter().map(|trial| guesses.map(|guess| play_out(guess, trial.mv))))
        });
        for batch in batches {
            level.iter_mut().zip(batch).for_each(|(trial, ends)| trial.ends.extend(ends));
        }
        level.sort_by(|a, b| b.mean().points.total_cmp(&a.mean().points));
        for trial in level.split_off(1) {
            if trial.is_level_with(&level[0]) { &mut level } else { &mut behind }.push(trial);
        }
        if level.len() == 1 {
            break;
        }
    }
    level.into_iter().chain(behind).collect()
}

/// Of the moves that are level with the one that pays most, the surest win is advised. Those
/// that were sampled above it are given its value, since the difference is not known to be real.
fn ranked(trials: Vec<Trial>) -> Vec<Valuation> {
    let mean = trials[0].mean();
    let mut moves = Vec::from_iter(trials.iter().map(|it| (it, mean - it.behind(&trials[0]).0)));
    moves.sort_by(|(_, a), (_, b)| b.points.total_cmp(&a.points));
    let level = moves.iter().rposition(|(it, _)| it.is_level_with(moves[0].0)).unwrap_or(0);
    let margin = if trials[0].ends.len() > 1 { SURER } else { ROUNDING };
    let win = |at: usize| f64::from(moves[at].1.win);
    let surer = (0..=level).filter(|&at| win(at) >= win(0) + margin);
    // A sample without a loss does not make a go as sure as a stop.
    let stop = (0..=level).find(|&at| moves[at].0.mv == Move::Stop);
    let surest = stop.or(surer.max_by(|&a, &b| win(a).total_cmp(&win(b)))).unwrap_or(0);
    moves[..=surest].rotate_right(1);
    let (advised, Expectation { points: most, .. }) = moves[0];
    let valuation = |&(trial, expected): &(&Trial, Expectation)| {
        let (value, error) = (expected.points.min(most).into(), trial.behind(advised).1);
        let win = Some(expected.win.clamp(0.0, 1.0).into());
        Valuation { price: Price { mv: trial.mv, value, error, win }, expected }
    };
    moves.iter().map(valuation).collect()
}

pub fn are_as_good(view: &View, best: &Price<Move>, other: &Price<Move>) -> bool {
    best.value - other.value <= other.error.max(NEGLIGIBLE * thresholds(view).doubtful)
}

pub fn thresholds(view: &View) -> Thresholds {
    let share = if view.table.rules.players == Players::Two { 1.0 } else { 0.5 };
    let [doubtful, mistake, blunder] = GRADES.map(|loss| share * stakes(&view.table) * loss);
    Thresholds { doubtful, mistake, blunder }
}

/// About what the carry, the pushes, a mission and a cap together multiply a bill by.
fn stakes(table: &Table) -> f64 {
    let most = table.rules.cap.map_or(f64::MAX, |cap| f64::from(cap) / USUAL_BILL);
    f64::from(scale(table)).min(most)
}

/// The points that the leader of two seats gains a round, as measured in the network's self-play
/// (± 1). Under the online rules it loses a little, as it has 피 to steal first.
pub fn leader_edge(table: &Table) -> f64 {
    match table.rules.preset {
        Preset::Classic => 2.0 * stakes(table),
        Preset::Online => -2.0 * stakes(table),
    }
}
