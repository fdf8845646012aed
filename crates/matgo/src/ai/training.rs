//! How the networks are trained: approximate policy iteration in self-play.
//!
//! At each decision the likely moves are rolled out on the same cards, and their advantages are
//! fitted to the returns, weighted by a softmax policy. The optimiser is RMSProp with weight decay.

use std::ops::Range;

use arrayvec::ArrayVec;
use parlor::{Game, Purpose, Rng, Seed};
use rand::RngExt;

use super::{
    heuristics::with_doubling,
    network::{
        Evaluation, Network, VALUE_UNIT,
        features::{FEATURES, Feature, Group},
        months::Bundles,
        portable_exp,
        vector::{QUANTUM, Vector, WIDTH},
    },
    rollout::rollout,
    utility::win_bonus,
};
use crate::rules::{Matgo, Move, Options, Phase, Players, Preset, Round};

/// The rounds of one step.
pub const BATCH: u64 = 200;
/// The softmax temperature, as a share of the win bonus.
const TEMPERATURE: f32 = 0.052;
/// A move that is this many temperatures below the best is not worth a rollout.
const PRUNING: f32 = 3.0;
const LAMBDA: f32 = 0.75;
/// How much an error in a position's value counts, beside one in the advantages.
const VALUE_LOSS_WEIGHT: f32 = 0.012;
const WEIGHT_DECAY: f32 = 0.01;
/// How much of RMSProp's mean of squared gradients a step keeps.
const SQUARES_DECAY: f32 = 0.998;
/// Added to the root of that mean, so that a rare feature moves slowly.
const EPSILON: f32 = 3.0;

/// A vector before it is quantised.
type Floats = [f32; WIDTH];

fn floats(vector: &Vector) -> Floats {
    vector.0.map(|number| QUANTUM * f32::from(number))
}

fn add(sums: &mut Floats, terms: &Floats, times: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

/// A network's weights, with the optimiser's state.
pub struct Trainer {
    weights: Vec<Floats>,
    mean_squares: Vec<Floats>,
    steps: u32,
}

impl Trainer {
    pub fn from_network(network: &Network) -> Self {
        Self::new(network.embeddings[..FEATURES].iter().map(floats).collect())
    }

    /// Small random embeddings for the features of a position, and zeros for those of a move.
    pub fn from_scratch(rng: &mut Rng) -> Self {
        let mut weights = vec![[0.0; WIDTH]; FEATURES];
        for embedding in &mut weights[..Group::Play.first().index()] {
            embedding.fill_with(|| rng.random_range(-0.1..0.1));
        }
        Self::new(weights)
    }

    fn new(weights: Vec<Floats>) -> Self {
        Self { weights, mean_squares: vec![[0.0; WIDTH]; FEATURES], steps: 0 }
    }

    pub fn quantised(&self) -> Vec<Vector> {
        let round = |weight: f32| (weight / QUANTUM + 0.5_f32.copysign(weight)) as i16;
        self.weights.iter().map(|embedding| Vector(embedding.map(round))).collect()
    }

    /// Moves the weights along the sum of the gradients of a batch's parts.
    pub fn step(&mut self, parts: Vec<Gradient>, learning_rate: f32) {
        let Some(gradient) = parts.into_iter().reduce(Gradient::merged) else { return };
        self.steps += 1;
        let kept = (1.0 - 1.0 / self.steps as f32).min(SQUARES_DECAY);
        let state = self.weights.iter_mut().zip(&mut self.mean_squares);
        for ((weights, squares), slopes) in state.zip(gradient.unbundled()) {
            for ((weight, square), slope) in weights.iter_mut().zip(squares).zip(slopes) {
                // The floor keeps the mean from becoming subnormal, which is slow.
                *square = (kept * *square + (1.0 - kept) * slope * slope).max(1e-20);
                *weight +=
                    learning_rate * (slope / (square.sqrt() + EPSILON) - WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// The direction in which each embedding of a network should move.
pub struct Gradient(Vec<Floats>);

impl Gradient {
    /// Plays these rounds of a run against itself, and learns from every decision.
    pub fn of_self_play(
        network: &Network,
        players: Players,
        seed: Seed,
        rounds: Range<u64>,
    ) -> Self {
        let mut gradient = Self(vec![[0.0; WIDTH]; network.embeddings.len()]);
        for number in rounds {
            let mut rng = seed.rng(Purpose::Chance, number, 0);
            let round = deal(&any_rules(players, &mut rng), &mut rng);
            round.play_out(|round| gradient.learn_from(round, network, &mut rng));
        }
        gradient
    }

    /// Learns from one decision, and samples a move to go on with.
    fn learn_from(&mut self, round: &Round, network: &Network, rng: &mut Rng) -> Move {
        let (table, hand) = (&round.table, round.hand());
        let moves = policy_moves(round);
        if moves.len() < 2 {
            return network.choose(table, hand).0;
        }
        let evaluation = network.evaluate(table, hand);
        let mut rated =
            ArrayVec::<_, 11>::from_iter(moves.iter().map(|&mv| (mv, evaluation.advantage(mv))));
        let top = rated.iter().map(|&(_, advantage)| advantage).fold(f32::MIN, f32::max);
        let exploration = match table.phase {
            // A go pays only if the play after it is good, which is never learned unless it is tried.
            Phase::GoOrStop => 5.0,
            // Now and then more moves are tried, so that none is written off for good.
            _ if rng.random_ratio(1, 16) => 2.0,
            _ => 1.0,
        };
        let temperature = exploration * TEMPERATURE * win_bonus(table.rules.players);
        rated.retain(|&mut (_, advantage)| advantage > top - PRUNING * temperature);
        let weight = |advantage: f32| portable_exp((advantage - top) / temperature);
        let total: f32 = rated.iter().map(|&(_, advantage)| weight(advantage)).sum();

        // Each move with its probability, and its return less its advantage.
        let tried = ArrayVec::<_, 11>::from_iter(rated.iter().map(|&(mv, advantage)| {
            let utility = rollout(network, *round, mv, LAMBDA).utility;
            (mv, weight(advantage) / total, utility - advantage)
        }));
        let baseline: f32 = tried.iter().map(|&(_, chance, residual)| chance * residual).sum();
        let errors = tried.iter().filter_map(|&(mv, chance, residual)| {
            Some((evaluation.feature_of(mv)?, chance * (residual - baseline)))
        });
        let value_error = VALUE_LOSS_WEIGHT * VALUE_UNIT * (baseline + top - evaluation.value());
        let value = (table.phase == Phase::Play).then_some((Group::Value.first(), value_error));
        self.backpropagate(network, &evaluation, errors.chain(value));

        let mut lot = rng.random::<f32>();
        let sampled = tried.iter().find(|&&(_, chance, _)| {
            lot -= chance;
            lot < 0.0
        });
        sampled.unwrap_or(&tried[0]).0
    }

    /// Adds the gradient of each output, times its error.
    fn backpropagate(
        &mut self,
        network: &Network,
        evaluation: &Evaluation,
        errors: impl Iterator<Item = (Feature, f32)>,
    ) {
        let (hidden, mut at_hidden) = (floats(&evaluation.hidden), [0.0; WIDTH]);
        for (output, error) in errors {
            add(&mut self.0[output.index()], &hidden, error);
            add(&mut at_hidden, &floats(&network.embeddings[output.index()]), error);
        }
        for (slope, activation) in at_hidden.iter_mut().zip(hidden) {
            *slope = if activation > 0.0 { *slope } else { 0.0 };
        }
        for input in &evaluation.features {
            add(&mut self.0[input.index()], &at_hidden, 1.0);
        }
    }

    fn merged(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(sums, terms)| add(sums, terms, 1.0));
        self
    }

    /// The gradient of the plain features, with each bundle's handed on to its parts.
    fn unbundled(mut self) -> Vec<Floats> {
        for (slopes, bundle) in self.0.split_off(FEATURES).iter().zip(&Bundles::get().all) {
            bundle.iter().for_each(|feature| add(&mut self.0[feature.index()], slopes, 1.0));
        }
        self.0
    }
}

/// Either preset, and one time in six a mix of house rules.
fn any_rules(players: Players, rng: &mut Rng) -> Options {
    let rules = if rng.random() { Preset::Online } else { Preset::Classic };
    let plain = Options { rules, players, ..Options::default() };
    if rng.random_ratio(1, 6) { plain.with_any_house_rules(rng) } else { plain }
}

/// A round just dealt.
pub fn deal(options: &Options, rng: &mut Rng) -> Round {
    let mut game = Matgo::new(options, options.players.count()).expect("the options are possible");
    game.resolve(&game.draw(rng), &mut ()).expect("the deal is the game's own");
    *game.laid_open()
}

/// The moves that the policy chooses among, or none if it has no choice.
fn policy_moves(round: &Round) -> ArrayVec<Move, 11> {
    let choices = round.choices();
    let mut moves = ArrayVec::new();
    match round.table.phase {
        Phase::Play => {
            let plays = choices.plays.iter().map(|card| with_doubling(card, &choices));
            for mv in plays.chain(choices.flip.then_some(Move::Flip)) {
                moves.extend((!moves.contains(&mv)).then_some(mv));
            }
        }
        Phase::Take { .. } | Phase::Gukjin | Phase::GoOrStop => moves.extend(round.legal()),
        Phase::Join | Phase::Chongtong | Phase::Push | Phase::Over(_) => {}
    }
    moves
}

#[test]
fn the_gradient_is_that_of_the_advantages() {
    let round = deal(&Options::default(), &mut crate::rules::tests::rng(3));
    let (table, hand) = (&round.table, round.hand());
    let (network, mv) = (Network::trained(Players::Two), Move::Play(hand.first().unwrap().face()));
    let evaluation = network.evaluate(table, hand);
    let mut gradient = Gradient(vec![[0.0; WIDTH]; network.embeddings.len()]);
    let error = [(evaluation.feature_of(mv).unwrap(), 1.0)].into_iter();
    gradient.backpropagate(network, &evaluation, error);
    let lane = evaluation.hidden.0.iter().position(|&activation| activation > 0).unwrap();
    let slopes = Vec::from_iter(gradient.unbundled().iter().map(|slopes| slopes[lane]));
    assert!(slopes.iter().filter(|&&slope| slope != 0.0).count() > 20);
    for (at, slope) in slopes.into_iter().enumerate().filter(|(n, s)| *s != 0.0 || n % 100 == 0) {
        let mut weights = network.embeddings[..FEATURES].to_vec();
        weights[at].0[lane] += 1;
        let rise =
            Network::new(weights).evaluate(table, hand).advantage(mv) - evaluation.advantage(mv);
        assert!((rise - QUANTUM * slope).abs() < 1e-4, "feature {at}");
    }
}
