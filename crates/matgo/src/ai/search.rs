//! `hard`: guess the hidden cards, and play every candidate out on the same guesses.
//!
//! The candidates race. One that has fallen clearly behind is dropped, so the work goes to the close
//! calls. The budget is counted in turns played out, so a seed repeats on any machine.

use parlor::Rng;

use super::{guess::Guesser, instinct::Network};
use crate::rules::{Ending, Move, Phase, View, groups::BONUS};

/// The most turns of its own that `hard` plays out for one decision.
const BUDGET: usize = 38_000;
/// The guesses before the first candidate can be dropped. Each later lap adds half as many again.
const FIRST_LAP: usize = 48;
/// A candidate is dropped when it is this many standard errors short of mattering.
const CONFIDENCE: f32 = 1.9;
/// A gain of fewer points than this does not matter.
const TRIFLE: f32 = 0.25;
/// How many guesses the instinct's own rating counts as.
const INSTINCT_WEIGHT: f32 = 80.0;
/// See [`Network::play_out`].
const SEARCH_SETTLE: f32 = 0.12;
/// The guesses on which the coach plays out each move.
const APPRAISAL: usize = 4_000;

struct Candidate {
    mv: Move,
    rating: f32,
    /// How it did on each guess.
    worths: Vec<f32>,
}

impl Candidate {
    fn merit(&self) -> f32 {
        let total = INSTINCT_WEIGHT * self.rating + self.worths.iter().sum::<f32>();
        total / (INSTINCT_WEIGHT + self.worths.len() as f32)
    }

    /// Whether more guesses could still show it to be better than `leader`.
    fn may_overtake(&self, leader: &Self) -> bool {
        let gaps = leader.worths.iter().zip(&self.worths).map(|(leader, own)| leader - own);
        let count = self.worths.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        let error = gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>().sqrt() / count;
        self.merit() + CONFIDENCE * error > leader.merit() + TRIFLE
    }
}

/// Each legal move, with the head start that the instinct gives it.
fn candidates(view: &View) -> Vec<Candidate> {
    let (instinct, legal) = (Network::learned().instinct(&view.table, view.hand), view.legal());
    let top = legal.iter().map(|&mv| instinct.rate(mv)).fold(f32::MIN, f32::max);
    let rating = |mv| match mv {
        // The instinct would play a bonus card before anything else.
        Move::Play(card) if BONUS.contains(card) => top + 1.0,
        _ => instinct.rate(mv),
    };
    legal.iter().map(|&mv| Candidate { mv, rating: rating(mv), worths: Vec::new() }).collect()
}

pub fn choose(view: &View, rng: &mut Rng) -> Move {
    let mut racing = candidates(view);
    if let [only] = &racing[..] {
        return only.mv;
    }
    let (guesser, network) = (Guesser::new(view, rng), Network::learned());
    let mut play_outs = BUDGET / usize::from(view.table.turns_left(view.seat) + 1);
    // A win after a go can be many times its usual size, which the network's values smooth over.
    let settle = if view.table.phase == Phase::GoOrStop { 0.0 } else { SEARCH_SETTLE };
    while racing.len() > 1 && play_outs >= racing.len() {
        let lap = FIRST_LAP.max(racing[0].worths.len() / 2).min(play_outs / racing.len());
        play_outs -= lap * racing.len();
        for _ in 0..lap {
            let round = guesser.guess(rng);
            for Candidate { mv, worths, .. } in &mut racing {
                worths.push(network.play_out(round, *mv, settle).worth);
            }
        }
        racing.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        let mut chasers = racing.split_off(1);
        chasers.retain(|chaser| chaser.may_overtake(&racing[0]));
        racing.append(&mut chasers);
    }
    racing[0].mv
}

/// What is expected of a move, if both seats play on by instinct.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub mv: Move,
    /// The mean gain, with the carry.
    pub points: f64,
    /// The chances that this seat wins, that the other wins by stopping, and that neither wins.
    pub win: f64,
    pub stopped: f64,
    pub draw: f64,
}

/// Every legal move: `hard`'s choice, and then the others from the most points down.
pub fn appraise(view: &View, rng: &mut Rng) -> Vec<Prospect> {
    let best = choose(view, rng);
    let (guesser, network) = (Guesser::new(view, rng), Network::learned());
    let blank = |mv| Prospect { mv, points: 0.0, win: 0.0, stopped: 0.0, draw: 0.0 };
    let mut prospects = Vec::from_iter(view.legal().into_iter().map(blank));
    for _ in 0..APPRAISAL {
        let round = guesser.guess(rng);
        for prospect in &mut prospects {
            let table = network.play_out(round, prospect.mv, 0.0).table;
            let winner = table.winner();
            prospect.points += table.net()[view.seat] as f64;
            prospect.win += f64::from(winner == Some(view.seat));
            prospect.stopped += f64::from(
                table.ending()
                    == winner
                        .filter(|&seat| seat != view.seat)
                        .map(Ending::Stop)
                        .or(Some(Ending::Stop(view.seat)))
                    && winner != Some(view.seat),
            );
            prospect.draw += f64::from(winner.is_none());
        }
    }
    for Prospect { points, win, stopped, draw, .. } in &mut prospects {
        [points, win, stopped, draw].into_iter().for_each(|sum| *sum /= APPRAISAL as f64);
    }
    prospects
        .sort_by(|a, b| (b.mv == best).cmp(&(a.mv == best)).then(b.points.total_cmp(&a.points)));
    prospects
}
