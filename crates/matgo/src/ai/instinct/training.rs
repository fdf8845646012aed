//! How `weights.txt` is made: policy gradient in self-play under the classic rules.
//!
//! At each decision every move is played out on the same deal, and the ratings move toward the
//! moves that ended better. This rewrites the file, in about five minutes of one core:
//!
//! ```sh
//! cargo test -p matgo --release --bin matgo -- --ignored learn_the_weights
//! ```

use std::fmt::Write;

use parlor::{Game, Rng, Seat};
use rand::RngExt;

use super::{
    situation::{KINDS, ROLES, TERMS},
    weights::ROWS,
    *,
};
use crate::{
    ai::search::utility,
    rules::{
        Options,
        tests::{dealt, rng},
    },
};

const SEED: u64 = 1;
const STEPS: usize = 8_000;
const ROUNDS_A_STEP: usize = 400;
/// A move that is rated this far below the best is not worth the time to play it out.
const HOPELESS: f32 = 3.5;
const FIRST_RATE: f32 = 0.03;

/// Adds `push` times the slope of `mv`'s rating to `slopes`.
fn add_slope(instinct: &Instinct, mv: Move, push: f32, slopes: &mut Stage) {
    let Some(card) = instinct.card_of(mv) else {
        return slopes.0[Row::Flip.at(0).0] += push;
    };
    let worths = instinct.worth.of_month(card);
    let situation = Situation::of(&instinct.sight, card);
    let (kind, roles) = situation.roles().unwrap();
    let mut inputs = [0.0; TERMS];
    inputs[ROLES..].copy_from_slice(&[instinct.worth.of_junk(), 1.0]);
    let formula = &instinct.formulas[situation.index()];
    let mut by_class = Worth::default();
    by_class.0[0] = formula.per_junk;
    for (slot, class) in worth::classes_of_month(card).into_iter().enumerate() {
        roles[slot].into_iter().for_each(|role| inputs[role as usize] += worths[slot]);
        by_class.0[class] += formula.shares[slot];
    }
    for (term, input) in inputs.into_iter().enumerate() {
        slopes.0[Row::Play.at(kind * TERMS + term).0] += push * input;
    }
    worth::terms(&instinct.sight, |class, places| {
        places.iter().for_each(|place| slopes.0[place.0] += push * by_class.0[class]);
    });
}

/// Plays each rated move out. It returns how hard to push each rating up, and a move to go on with.
fn judge(round: &Round, rated: &[(Move, f32)], policy: &Policy, rng: &mut Rng) -> (Vec<f32>, Move) {
    if let [(only, _)] = *rated {
        return (vec![0.0], only);
    }
    let top = rated.iter().map(|&(_, rating)| rating).fold(f32::MIN, f32::max);
    let total: f32 = rated.iter().map(|&(_, rating)| odds(rating - top)).sum();
    let chances = Vec::from_iter(rated.iter().map(|&(_, rating)| odds(rating - top) / total));
    // Charging for the rating itself keeps it in proportion to the advantage that it stands for.
    let seat = round.table.turn;
    let gain = |&(mv, rating): &(Move, f32)| {
        utility(&play_out(*round, mv, policy), seat) - POINTS_PER_RATING * rating
    };
    let gains = Vec::from_iter(rated.iter().map(gain));
    let mean: f32 = chances.iter().zip(&gains).map(|(chance, gain)| chance * gain).sum();
    let pushes = chances.iter().zip(&gains).map(|(chance, gain)| chance * (gain - mean));
    let mut lot = rng.random::<f32>();
    let drawn = chances.iter().position(|chance| {
        lot -= chance;
        lot < 0.0
    });
    (pushes.collect(), rated[drawn.unwrap_or(0)].0)
}

fn learn_from_a_round(policy: &Policy, slopes: &mut Weights, rng: &mut Rng) {
    let mut round = *dealt(&Options::default(), rng).0.laid_open();
    while round.table.ending().is_none() {
        let (table, hand) = (&round.table, round.hands[round.table.turn]);
        let sight = Sight::of(table, hand);
        let slopes = &mut slopes.0[Weights::stage_number(sight.turns_left)];
        let mv = match table.phase {
            Phase::Play if (hand & BONUS).is_empty() && sight.turns_left > 1 => {
                let (instinct, choices) = (Instinct::new(sight, policy), round.choices());
                let moves = choices.plays.iter().map(|card| boldest(card, &choices));
                let moves = moves.chain(choices.flip.then_some(Move::Flip));
                let mut rated = Vec::from_iter(moves.map(|mv| (mv, instinct.rate(mv))));
                rated.sort_by(|(_, a), (_, b)| b.total_cmp(a));
                let least = rated[0].1 - HOPELESS;
                rated.retain(|&(_, rating)| rating > least);
                let (pushes, drawn) = judge(&round, &rated, policy, rng);
                for (&(mv, _), push) in rated.iter().zip(pushes) {
                    add_slope(&instinct, mv, push, slopes);
                }
                drawn
            }
            Phase::GoOrStop => {
                let rated =
                    [(Move::Go, going::rate(table, hand, &policy.weights)), (Move::Stop, 0.0)];
                let (pushes, drawn) = judge(&round, &rated, policy, rng);
                going::terms(table, hand).iter().for_each(|place| slopes.0[place.0] += pushes[0]);
                drawn
            }
            _ => choose(table, hand, policy),
        };
        round.apply(mv, &mut ()).unwrap();
    }
}

/// A start from which the slopes are not zero: all cards are worth something, and captures pay.
fn first_guess() -> Weights {
    let mut weights = Weights::ZERO;
    for stage in &mut weights.0 {
        stage.0[Row::JunkByMine.at(0).0..Row::GoByTurns.at(0).0].fill(0.5);
        for situation in 0..KINDS {
            let sign = if matches!(situation, 0..4 | 10 | 11) { -0.5 } else { 0.5 };
            stage.0[Row::Play.at(situation * TERMS).0..][..2].fill(sign);
        }
    }
    weights
}

fn each(weights: &mut Weights) -> impl Iterator<Item = &mut f32> {
    weights.0.iter_mut().flat_map(|stage| &mut stage.0)
}

fn write(weights: &Weights) -> String {
    let mut text = String::new();
    for stage in &weights.0 {
        for &(row, _) in ROWS {
            let numbers = stage.row(row).iter().map(|weight| format!(" {weight:.2}"));
            writeln!(text, "{row:?}{}", String::from_iter(numbers)).unwrap();
        }
        text += "\n";
    }
    text.trim_end().to_owned() + "\n"
}

#[test]
#[ignore = "takes minutes, and rewrites weights.txt"]
fn learn_the_weights() {
    let (mut weights, mut squares, mut rng) = (first_guess(), Weights::ZERO, rng(SEED));
    for step in 0..STEPS {
        let mut slopes = Weights::ZERO;
        let policy = Policy::new(weights.clone());
        (0..ROUNDS_A_STEP).for_each(|_| learn_from_a_round(&policy, &mut slopes, &mut rng));
        // RMSProp, at a rate that falls to nothing.
        let rate = FIRST_RATE * (1.0 - step as f32 / STEPS as f32);
        let memory = (1.0 - 1.0 / (step + 1) as f32).min(0.995);
        for ((weight, square), slope) in
            each(&mut weights).zip(each(&mut squares)).zip(each(&mut slopes))
        {
            *square = memory * *square + (1.0 - memory) * *slope * *slope;
            *weight += rate * *slope / (square.sqrt() + 1.0);
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ai/instinct/weights.txt");
    std::fs::write(path, write(&weights)).unwrap();
}

#[test]
fn the_file_has_every_weight_in_its_row() {
    assert!(write(&Policy::learned().weights) == include_str!("weights.txt"));
}

#[test]
fn the_slopes_are_those_of_the_ratings() {
    let view = dealt(&Options::default(), &mut rng(3)).0.view(Seat(0));
    let (sight, mut weights) = (Sight::of(&view.table, view.hand - BONUS), first_guess());
    for mv in faces(sight.hand).iter().step_by(3).map(Move::Play) {
        let mut slopes = Weights::ZERO.0[0].clone();
        add_slope(&Instinct::new(sight, &Policy::new(weights.clone())), mv, 1.0, &mut slopes);
        let before = Instinct::new(sight, &Policy::new(weights.clone())).rate(mv);
        for (place, slope) in slopes.0.into_iter().enumerate() {
            weights.0[3].0[place] += 0.125;
            let rise = Instinct::new(sight, &Policy::new(weights.clone())).rate(mv) - before;
            weights.0[3].0[place] -= 0.125;
            assert!((rise - 0.125 * slope).abs() < 1e-4, "{mv}, weight {place}");
        }
    }
}
