//! Finished rounds, with each decision graded and luck told apart from skill.

mod account;
mod report;

pub(crate) use account::amount;
pub(crate) use report::Reporter;
use serde::Serialize;

use crate::{
    game::{Action, Game, Purpose, Round, Scale, Seat, Verdict},
    journal::Header,
    play::{Analyst, Appraisal, Judgement},
};

/// One graded decision.
pub(crate) struct Decision<G: Game> {
    /// How many rounds, and how many of its round's actions, came before it.
    pub round: u64,
    pub action: usize,
    pub story: Vec<G::Event>,
    pub position: Appraisal<G>,
    pub judged: Judgement<G::Move>,
}

/// One seat's play in some rounds.
pub(crate) struct Findings<G: Game> {
    pub rounds: usize,
    pub net: f64,
    /// The same on the scale of the values. Where only wins count, it is their number.
    pub result: f64,
    /// What best play expected before the deals, if that is known.
    pub expected: Option<f64>,
    pub rivals_loss: f64,
    pub decisions: Vec<Decision<G>>,
}

impl<G: Game> Findings<G> {
    /// Reviews `seat`'s play in a finished round that `earlier` others came before.
    pub fn of(
        analyst: &dyn Analyst<G>,
        Header { seed, seats, .. }: &Header<G::Options>,
        round: &Round<G>,
        earlier: u64,
        seat: Seat,
    ) -> Option<Self> {
        let score = G::score(&round.game.outcome()?, seat);
        let actions = Vec::from_iter(round.actions().cloned());
        let has_luck = seats.count() <= 2 || !analyst.has_rivals();
        let expected =
            has_luck.then(|| analyst.expectation(round.start(), &actions, seat)).flatten();
        let (mut game, mut story) = (round.start().clone(), Vec::new());
        let (mut decisions, mut rivals_loss) = (Vec::new(), 0.0);
        for (nth, action) in actions.iter().enumerate() {
            let mut rng = seed.rng(Purpose::Decision, earlier, nth as u64);
            if let &Action::Move(mover, mv) = action
                && (mover == seat || (expected.is_some() && analyst.has_rivals()))
                && game.legal().len() > 1
                && let Some(position) = Appraisal::of(analyst, game.view(mover), &mut rng)
                && let position = position.including(analyst, mv)
                && let Some(judged) = position.judge(mv)
            {
                if mover == seat {
                    let story = story.clone();
                    decisions.push(Decision {
                        round: earlier,
                        action: nth,
                        story,
                        position,
                        judged,
                    });
                } else {
                    rivals_loss += judged.loss;
                }
            }
            action.perform(&mut game, &mut story).ok()?;
        }
        let result = match G::SCALE {
            Scale::Wins => f64::from(score.verdict == Verdict::Win),
            Scale::Net | Scale::HighScore => score.value,
        };
        Some(Self { rounds: 1, net: score.value, result, expected, rivals_loss, decisions })
    }

    pub fn of_no_round() -> Self {
        let (expected, decisions) = (Some(0.0), Vec::new());
        Self { rounds: 0, net: 0.0, result: 0.0, expected, rivals_loss: 0.0, decisions }
    }

    pub fn followed_by(mut self, later: Self) -> Self {
        self.rounds += later.rounds;
        self.net += later.net;
        self.result += later.result;
        self.expected = self.expected.zip(later.expected).map(|(one, other)| one + other);
        self.rivals_loss += later.rivals_loss;
        self.decisions.extend(later.decisions);
        self
    }

    pub fn loss(&self) -> f64 {
        self.decisions.iter().fold(0.0, |loss, decision| loss + decision.judged.loss)
    }

    /// The part of the result that nobody's play accounts for.
    pub fn luck(&self) -> Option<f64> {
        self.expected.map(|expected| self.result - expected + self.loss() - self.rivals_loss)
    }

    /// The decisions that were worse than fine, the costliest first.
    pub fn mistakes(&self) -> Vec<&Decision<G>> {
        let mut bad = Vec::from_iter(self.decisions.iter().filter(|d| d.judged.grade.is_bad()));
        bad.sort_by(|a, b| b.judged.loss.total_cmp(&a.judged.loss));
        bad
    }

    pub fn rating(&self) -> Rating {
        // Counted in mistakes, a loss means the same in every game and at every stake.
        let in_mistakes = |Decision { judged, position, .. }: &&Decision<G>| {
            judged.loss.max(position.thresholds.of(judged.grade)) / position.thresholds.mistake
        };
        let total: f64 = self.mistakes().iter().map(in_mistakes).sum();
        match total / self.decisions.len().max(1) as f64 {
            0.0 => Rating::Flawless,
            ..0.05 => Rating::Expert,
            ..0.15 => Rating::Advanced,
            ..0.35 => Rating::Intermediate,
            _ => Rating::Beginner,
        }
    }
}

/// How well a seat played, by the mean loss of its decisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rating {
    Flawless,
    Expert,
    Advanced,
    Intermediate,
    Beginner,
}
