//! `hard`: Monte Carlo search, with every candidate rolled out on the same determinizations.
//!
//! It is a racing algorithm (successive elimination): a candidate that has fallen clearly behind
//! is dropped, so the work goes to the close calls. The budget is counted in turns rolled out, and
//! each batch has a generator of its own, so a seed repeats on any machine and any number of cores.

use parlor::{Purpose, Rng, Seed};
use rand::RngExt;
use rayon::prelude::*;

use super::{
    belief::Belief, endgame, joining, network::Network, rollout::rollout, utility::Expectation,
};
use crate::rules::{Move, Phase, View};

/// How much work a search does.
pub struct Effort {
    /// The ways to fill the hidden hands that are weighed.
    particles: usize,
    /// The batches before a candidate can be dropped. Each later stage adds half as many again.
    first_stage: usize,
    /// The most turns, of all seats, that are rolled out.
    turns: usize,
}

pub const HARD: Effort = Effort { particles: 800, first_stage: 3, turns: 120_000 };
pub const QUICK: Effort = Effort { particles: 300, first_stage: 1, turns: 20_000 };

/// The determinizations that one thread takes at a time.
const BATCH: usize = 16;
/// A candidate is dropped when it is this many standard errors short of mattering.
const CONFIDENCE: f32 = 2.1;
/// A gain in utility of less than this does not matter.
const INDIFFERENCE: f32 = 0.15;
/// How many rollouts the network's own advantage counts as.
const PRIOR_WEIGHT: f32 = 80.0;
/// See [`rollout`].
const LAMBDA: f32 = 0.88;

/// What is expected of a move.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mv: Move,
    pub expected: Expectation,
}

pub fn choose(view: &View, effort: &Effort, rng: &mut Rng) -> Move {
    match view.legal()[..] {
        [only] => only,
        _ => search(view, effort, rng)[0].mv,
    }
}

/// Every legal move, from the most utility down.
fn search(view: &View, effort: &Effort, rng: &mut Rng) -> Vec<Estimate> {
    let mut estimates = match view.table.phase {
        Phase::Join => joining::estimate_join(view, rng),
        Phase::Push => joining::estimate_push(view),
        _ => estimate_play(view, effort, rng),
    };
    estimates.sort_by(|a, b| b.expected.utility.total_cmp(&a.expected.utility));
    estimates
}

fn estimate_play(view: &View, effort: &Effort, rng: &mut Rng) -> Vec<Estimate> {
    let view = &view.without_pushes();
    let solved = endgame::solve(view, rng, |end| end.utility);
    let mut estimates = solved.unwrap_or_else(|| race(view, effort, rng));
    if view.table.stop_pays().is_some() {
        rule_out_losing_go(&mut estimates);
    }
    estimates
}

/// Damping shrinks a huge loss too, so it could favour a go that is worth no more than stopping.
fn rule_out_losing_go(estimates: &mut [Estimate]) {
    estimates.sort_by_key(|estimate| estimate.mv == Move::Stop);
    if let [Estimate { expected: go, .. }, Estimate { expected: stop, .. }] = estimates
        && go.points <= stop.points
    {
        go.utility = go.utility.min(stop.utility - INDIFFERENCE);
    }
}

struct Candidate {
    mv: Move,
    prior: f32,
    /// How it did on each determinization.
    returns: Vec<Expectation>,
}

impl Candidate {
    /// The mean utility, drawn toward the prior.
    fn posterior(&self) -> f32 {
        let total: f32 = self.returns.iter().map(|end| end.utility).sum();
        (PRIOR_WEIGHT * self.prior + total) / (PRIOR_WEIGHT + self.returns.len() as f32)
    }

    /// How far it is behind `leader` on the determinizations that both have had, and the standard
    /// error of that in utility.
    fn gap_to(&self, leader: &Self) -> (Expectation, f32) {
        let gaps = leader.returns.iter().zip(&self.returns).map(|(&leader, &own)| leader - own);
        let count = self.returns.len() as f32;
        let mean = Expectation::mean(gaps.clone());
        let squares: f32 = gaps.map(|gap| gap.utility - mean.utility).map(|off| off * off).sum();
        let total = PRIOR_WEIGHT * (leader.prior - self.prior) + count * mean.utility;
        (Expectation { utility: total / (PRIOR_WEIGHT + count), ..mean }, squares.sqrt() / count)
    }

    fn may_overtake(&self, leader: &Self) -> bool {
        let (gap, error) = self.gap_to(leader);
        CONFIDENCE * error > gap.utility + INDIFFERENCE
    }
}

/// Each legal move, with the network's advantage as its prior.
fn candidates(view: &View, network: &Network) -> Vec<Candidate> {
    let (evaluation, legal) = (network.evaluate(&view.table, view.hand), view.legal());
    // The network knows nothing of 총통.
    let prior =
        |mv| if view.table.phase == Phase::Chongtong { 0.0 } else { evaluation.advantage(mv) };
    legal.iter().map(|&mv| Candidate { mv, prior: prior(mv), returns: Vec::new() }).collect()
}

/// The winner of the race comes first, and no other is given more utility.
fn race(view: &View, effort: &Effort, rng: &mut Rng) -> Vec<Estimate> {
    let (table, network) = (&view.table, Network::trained(view.table.rules.players));
    let (belief, seed) = (Belief::new(view, effort.particles, rng), Seed(rng.random()));
    // A win after a go can be many times its usual size, which the value head smooths over. Nor
    // does that head know of a cap.
    let is_call = matches!(table.phase, Phase::GoOrStop | Phase::Chongtong);
    let lambda = if is_call || table.rules.cap.is_some() { 1.0 } else { LAMBDA };
    let turns = table.rules.players.count() * usize::from(table.turns_left(view.seat) + 1);
    let (mut racing, mut dropped) = (candidates(view, network), Vec::new());
    let (mut budget, mut done) = (effort.turns / turns / BATCH, 0);
    while done == 0 || (racing.len() > 1 && budget >= racing.len()) {
        let stage =
            if done == 0 { effort.first_stage } else { (done / 2).clamp(1, budget / racing.len()) };
        let batches = on_idle_cores(done..done + stage, |batch| {
            let mut rng = seed.rng(Purpose::Decision, batch as u64, 0);
            let mut returns = Vec::with_capacity(BATCH * racing.len());
            for _ in 0..BATCH {
                let round = belief.determinize(&mut rng);
                returns.extend(racing.iter().map(|each| rollout(network, round, each.mv, lambda)));
            }
            returns
        });
        for returns in batches.concat().chunks(racing.len()) {
            racing.iter_mut().zip(returns).for_each(|(each, &end)| each.returns.push(end));
        }
        (budget, done) = (budget.saturating_sub(stage * racing.len()), done + stage);
        racing.sort_by(|a, b| b.posterior().total_cmp(&a.posterior()));
        for chaser in racing.split_off(1) {
            if chaser.may_overtake(&racing[0]) { &mut racing } else { &mut dropped }.push(chaser);
        }
    }
    let (winner, mean) = (&racing[0], Expectation::mean(racing[0].returns.iter().copied()));
    let estimate = |candidate: &Candidate| {
        let (gap, _) = candidate.gap_to(winner);
        let expected = mean - Expectation { utility: gap.utility.max(0.0), ..gap };
        Estimate { mv: candidate.mv, expected }
    };
    racing.iter().chain(&dropped).map(estimate).collect()
}

/// Does `work` for each batch, on all cores unless they are already shared out, as in the arena.
pub fn on_idle_cores<T: Send>(
    batches: std::ops::Range<usize>,
    work: impl Fn(usize) -> T + Sync + Send,
) -> Vec<T> {
    match parlor::Threads::is_worker() || rayon::current_thread_index().is_some() {
        true => batches.map(work).collect(),
        false => batches.into_par_iter().map(work).collect(),
    }
}
