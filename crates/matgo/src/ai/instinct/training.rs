//! How `weights.txt` is made: policy gradient in self-play, under both sets of rules.
//!
//! At each decision the likely moves are played out on the same cards, and the ratings move toward
//! those that ended better. This rewrites the file, in about a quarter of an hour of one core:
//!
//! ```sh
//! cargo test -p matgo --release --bin matgo -- --ignored learn_the_weights
//! ```

use std::fmt::Write;

use arrayvec::ArrayVec;
use parlor::Rng;
use rand::RngExt;

use super::{
    weights::{FACTS, STEP, TOPICS, WIDTH},
    *,
};
use crate::rules::{
    Options, Preset,
    tests::{dealt, rng},
};

const SEED: u64 = 1;
const STEPS: usize = 30_000;
const ROUNDS_A_STEP: usize = 100;
const FIRST_RATE: f32 = 0.01;
/// A move that is rated this many points lower is tried e times less often.
const TEMPERATURE: f32 = 4.0;
/// A move that is rated this far below the best is not worth the time to play it out.
const HOPELESS: f32 = 3.0 * TEMPERATURE;
const SETTLE: f32 = 0.5;
/// How much an error in a position's value counts, beside one in the ratings.
const VALUE_WEIGHT: f32 = 0.03;
const DECAY: f32 = 0.01;

/// A vector before it is rounded.
type Exact = [f32; WIDTH];

fn exact(vector: &Vector) -> Exact {
    vector.0.map(|number| STEP * f32::from(number))
}

fn rounded(vector: &Exact) -> Vector {
    Vector(vector.map(|number| (number / STEP).round() as i16))
}

fn add(sums: &mut Exact, terms: Exact, times: f32) {
    *sums = std::array::from_fn(|lane| sums[lane] + times * terms[lane]);
}

/// The direction in which each vector of a network should move.
struct Slopes(Vec<Exact>);

impl Slopes {
    /// Adds the slope of each fact's weight in this position, times its push.
    fn add(&mut self, instinct: &Instinct, table: &Table, pushes: &[(Fact, f32)]) {
        let (network, mut behind) = (instinct.network, [0.0; WIDTH]);
        for &(Fact(fact), push) in pushes {
            add(&mut self.0[usize::from(fact)], exact(&instinct.impression), push);
            add(&mut behind, exact(&network.vectors[usize::from(fact)]), push);
        }
        for (slope, &strength) in behind.iter_mut().zip(&instinct.impression.0) {
            *slope = if strength > 0 { *slope } else { 0.0 };
        }
        for Fact(fact) in network.facts(table, instinct.hand).1 {
            add(&mut self.0[usize::from(fact)], behind, 1.0);
        }
    }

    /// The slopes of the plain facts, with each bundle's handed on to its parts.
    fn unbundled(mut self) -> Vec<Exact> {
        for (slope, bundle) in self.0.split_off(FACTS).iter().zip(&Bundles::get().all) {
            bundle.iter().for_each(|fact| add(&mut self.0[usize::from(fact.0)], *slope, 1.0));
        }
        self.0
    }
}

/// The moves that the instinct chooses among, or none if it has no choice.
fn options(round: &Round) -> ArrayVec<Move, 11> {
    let (table, choices) = (&round.table, round.choices());
    let mut moves = ArrayVec::new();
    match table.phase {
        Phase::Play if (choices.plays & BONUS).is_empty() => {
            let plays = choices.plays.iter().map(|card| boldest(card, &choices));
            for mv in plays.chain(choices.flip.then_some(Move::Flip)) {
                moves.extend((!moves.contains(&mv)).then_some(mv));
            }
        }
        Phase::Take { card, .. } => moves.extend(faces(table.matches(card)).iter().map(Move::Take)),
        Phase::GoOrStop => moves.extend([Move::Go, Move::Stop]),
        _ => {}
    }
    moves
}

/// Learns from one decision, and draws a move to go on with.
fn learn_from(round: &Round, network: &Network, slopes: &mut Slopes, rng: &mut Rng) -> Move {
    let (table, hand) = (&round.table, round.hands[round.table.to_move]);
    let options = options(round);
    if options.len() < 2 {
        return network.choose(table, hand).0;
    }
    let instinct = network.instinct(table, hand);
    let mut rated = ArrayVec::<_, 11>::from_iter(options.iter().map(|&mv| (mv, instinct.rate(mv))));
    rated.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let top = rated[0].1;
    let heat = match table.phase {
        // A go pays only if the play after it is good, which is never learned unless it is tried.
        Phase::GoOrStop => 5.0,
        // Now and then more moves are tried, so that none is written off for good.
        _ if rng.random_ratio(1, 16) => 2.0,
        _ => 1.0,
    };
    rated.retain(|&mut (_, rating)| rating > top - heat * HOPELESS);
    let weight = |rating: f32| odds((rating - top) / (heat * TEMPERATURE));
    let total: f32 = rated.iter().map(|&(_, rating)| weight(rating)).sum();

    // Each move with its chance, and by how much it did better than its rating.
    let tried = ArrayVec::<_, 11>::from_iter(rated.iter().map(|&(mv, rating)| {
        (mv, weight(rating) / total, network.play_out(*round, mv, SETTLE).worth - rating)
    }));
    let mean: f32 = tried.iter().map(|&(_, chance, surprise)| chance * surprise).sum();
    let pushes = tried.iter().filter_map(|&(mv, chance, surprise)| {
        Some((instinct.fact_of(mv)?, chance * (surprise - mean)))
    });
    let error = mean + top - instinct.value();
    let value = (Topic::Value.only(), VALUE_WEIGHT * VALUE_UNIT * error);
    let pushes = pushes.chain((table.phase == Phase::Play).then_some(value));
    slopes.add(&instinct, table, &ArrayVec::<_, 12>::from_iter(pushes));

    let mut lot = rng.random::<f32>();
    let drawn = tried.iter().find(|&&(_, chance, _)| {
        lot -= chance;
        lot < 0.0
    });
    drawn.unwrap_or(&tried[0]).0
}

/// Small random vectors for the facts of a position, and none yet for those of a move.
fn first_guess(rng: &mut Rng) -> Vec<Exact> {
    let mut weights = vec![[0.0; WIDTH]; FACTS];
    for vector in &mut weights[..Topic::Play.only().0.into()] {
        vector.fill_with(|| rng.random_range(-0.1..0.1));
    }
    weights
}

fn learn(steps: usize) -> Vec<Vector> {
    let mut rng = rng(SEED);
    let (mut weights, mut squares) = (first_guess(&mut rng), vec![[0.0_f32; WIDTH]; FACTS]);
    for step in 0..steps {
        let network = Network::new(weights.iter().map(rounded).collect());
        let mut slopes = Slopes(vec![[0.0; WIDTH]; network.vectors.len()]);
        for rules in [Preset::Classic, Preset::Classic, Preset::Online]
            .into_iter()
            .cycle()
            .take(ROUNDS_A_STEP)
        {
            let mut round =
                *dealt(&Options { rules, ..Options::default() }, &mut rng).0.laid_open();
            while round.table.ending().is_none() {
                let mv = learn_from(&round, &network, &mut slopes, &mut rng);
                round.apply(mv, &mut ()).unwrap();
            }
        }
        // RMSProp with weight decay, at a rate that falls to nothing.
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        let memory = (1.0 - 1.0 / (step + 1) as f32).min(0.998);
        for (fact, slopes) in slopes.unbundled().iter().enumerate() {
            for lane in 0..WIDTH {
                let (weight, square) = (&mut weights[fact][lane], &mut squares[fact][lane]);
                let slope = slopes[lane];
                *square = (memory * *square + (1.0 - memory) * slope * slope).max(1e-20);
                *weight += rate * (slope / (square.sqrt() + 3.0) - DECAY * *weight);
            }
        }
    }
    let came_up = |squares: &Exact| squares.iter().any(|&square| square > 1e-20);
    let kept = |(weights, squares)| if came_up(squares) { rounded(weights) } else { Vector::ZERO };
    weights.iter().zip(&squares).map(kept).collect()
}

fn write(weights: &[Vector]) -> String {
    let mut text = String::new();
    for &(topic, name, facts) in TOPICS {
        for fact in 0..facts {
            let numbers = weights[usize::from(topic.at(fact).0)].0;
            if numbers != [0; WIDTH] {
                writeln!(text, "{name} {fact} {}", numbers.map(|n| n.to_string()).join(" "))
                    .unwrap();
            }
        }
    }
    text
}

#[test]
#[ignore = "takes a quarter of an hour, and rewrites weights.txt"]
fn learn_the_weights() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ai/instinct/weights.txt");
    std::fs::write(path, write(&learn(STEPS))).unwrap();
}

#[test]
fn the_file_reads_back() {
    let text = include_str!("weights.txt");
    assert!(write(&weights::read(text)).lines().eq(text.lines()));
}

#[test]
fn the_slopes_are_those_of_the_ratings() {
    let round = *dealt(&Options::default(), &mut rng(3)).0.laid_open();
    let (table, hand) = (&round.table, round.hands[round.table.to_move] - BONUS);
    let (network, mv) = (Network::learned(), Move::Play(hand.first().unwrap().face()));
    let instinct = network.instinct(table, hand);
    let mut slopes = Slopes(vec![[0.0; WIDTH]; network.vectors.len()]);
    slopes.add(&instinct, table, &[(instinct.fact_of(mv).unwrap(), 1.0)]);
    let lane = instinct.impression.0.iter().position(|&strength| strength > 0).unwrap();
    let slopes = Vec::from_iter(slopes.unbundled().iter().map(|slopes| slopes[lane]));
    assert!(slopes.iter().filter(|&&slope| slope != 0.0).count() > 20);
    for (fact, slope) in slopes.into_iter().enumerate().filter(|(n, s)| *s != 0.0 || n % 50 == 0) {
        let mut weights = network.vectors[..FACTS].to_vec();
        weights[fact].0[lane] += 1;
        let rise = Network::new(weights).instinct(table, hand).rate(mv) - instinct.rate(mv);
        assert!((rise - STEP * slope).abs() < 1e-4, "fact {fact}");
    }
}
