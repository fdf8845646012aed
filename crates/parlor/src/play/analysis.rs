//! What moves are worth, and how bad it is to pick a lesser one.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    game::{Action, Game, Rng, Seat},
    text::{Ink, Style},
};

/// Values this close are the same but for rounding.
const ROUNDING: f64 = 1e-9;

/// Prices a game's moves and says why. The review, the coach and the quiz are made from it, and
/// a game's hint should be too.
pub trait Analyst<G: Game>: Send + Sync {
    /// Every legal move: the advised one first, and the others by value. None if such a decision
    /// is not graded. A hint and a review of one position get the same `rng`.
    fn price(&self, view: &G::View, rng: &mut Rng) -> Vec<Price<G::Move>>;

    /// What tells the advised move from `other`, in a sentence or two.
    fn why(
        &self,
        view: &G::View,
        prices: &[Price<G::Move>],
        other: G::Move,
        style: Style,
    ) -> String;

    /// A move as a player says it.
    fn name(&self, mv: G::Move, view: &G::View, style: Style) -> String;

    /// The position as its seat saw it, in up to four lines of 76 columns.
    fn position(
        &self,
        view: &G::View,
        story: &[G::Event],
        names: &[String],
        style: Style,
    ) -> Vec<String>;

    /// What values are counted in, as it is written after a number.
    fn unit(&self, options: &G::Options, style: Style) -> &'static str;

    /// The losses at which the grades begin in this position.
    fn thresholds(&self, view: &G::View) -> Thresholds;

    /// What best play expects for `seat` before the deal, if that is known. `actions` are those
    /// of the round, for a bet. Where only wins count, it is the chance of one.
    fn expectation(&self, start: &G, actions: &[Action<G>], seat: Seat) -> Option<f64>;

    /// Whether one seat's loss is another's gain. If so, luck is told for two seats only.
    fn has_rivals(&self) -> bool {
        true
    }

    /// A legal move that [`price`](Self::price) left out, as it may a bet of any size.
    fn price_unlisted(&self, _view: &G::View, _mv: G::Move) -> Option<Price<G::Move>> {
        None
    }

    /// A move's grade, where more than its loss counts, as for a play that a chart prescribes.
    fn grade(&self, _view: &G::View, _mv: G::Move, by_loss: Grade) -> Grade {
        by_loss
    }

    /// Further fields of a decision in JSON.
    fn details(&self, _view: &G::View) -> Map<String, Value> {
        Map::new()
    }

    /// What the codes in a [`position`](Self::position) mean, in one line, if it has any.
    fn key(&self, _style: Style) -> Option<String> {
        None
    }
}

/// What a move is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Price<M> {
    /// The move.
    pub mv: M,
    /// Its expected result.
    pub value: f64,
    /// Half the width of the 95% interval of its gap to the advised move, or 0 if that is exact.
    pub error: f64,
    /// Its chance of a win, if the game works that out.
    pub win: Option<f64>,
}

/// The least loss of each of the three bad grades.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names are those of the grades")]
pub struct Thresholds {
    pub doubtful: f64,
    pub mistake: f64,
    pub blunder: f64,
}

impl Thresholds {
    /// The least loss that earns `grade`.
    pub(crate) fn of(self, grade: Grade) -> f64 {
        [0.0, 0.0, self.doubtful, self.mistake, self.blunder][grade as usize]
    }
}

/// How good a move was. The worse grade is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each game's manual gives the thresholds")]
pub enum Grade {
    Best,
    Fine,
    Doubtful,
    Mistake,
    Blunder,
}

impl Grade {
    fn of(loss: f64, error: f64, thresholds: Thresholds) -> Self {
        match loss {
            0.0 => Self::Best,
            _ if loss <= error || loss < thresholds.doubtful => Self::Fine,
            _ if loss < thresholds.mistake => Self::Doubtful,
            _ if loss < thresholds.blunder => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    pub(crate) fn is_bad(self) -> bool {
        self > Self::Fine
    }

    pub(crate) fn word(self, style: Style) -> String {
        let (ink, korean, english) = match self {
            Self::Best => (Ink::Green, "최선", "best"),
            Self::Fine => (Ink::Green, "무난", "fine"),
            Self::Doubtful => (Ink::Yellow, "의문수", "doubtful"),
            Self::Mistake => (Ink::Red, "실수", "mistake"),
            Self::Blunder => (Ink::Red, "큰 실수", "blunder"),
        };
        style.paint(ink, style.pick(korean, english))
    }
}

/// A move measured against the advised one.
#[derive(Clone, Copy)]
pub(crate) struct Judgement<M> {
    pub mv: M,
    pub loss: f64,
    pub error: f64,
    pub grade: Grade,
}

/// A position with more than one move, priced.
pub(crate) struct Appraisal<G: Game> {
    pub view: G::View,
    pub thresholds: Thresholds,
    prices: Vec<Price<G::Move>>,
    judgements: Vec<Judgement<G::Move>>,
}

impl<G: Game> Appraisal<G> {
    pub fn of(analyst: &dyn Analyst<G>, view: G::View, rng: &mut Rng) -> Option<Self> {
        let prices = Some(analyst.price(&view, rng)).filter(|prices| prices.len() > 1)?;
        let thresholds = analyst.thresholds(&view);
        let mut appraisal = Self { view, thresholds, prices: Vec::new(), judgements: Vec::new() };
        prices.into_iter().for_each(|price| appraisal.add(analyst, price));
        Some(appraisal)
    }

    /// With `mv` among its moves, if that is not listed and can be priced.
    pub fn including(mut self, analyst: &dyn Analyst<G>, mv: G::Move) -> Self {
        if self.judge(mv).is_none()
            && let Some(price) = analyst.price_unlisted(&self.view, mv)
        {
            self.add(analyst, price);
        }
        self
    }

    fn add(&mut self, analyst: &dyn Analyst<G>, price: Price<G::Move>) {
        let Price { mv, value, error, .. } = price;
        self.prices.push(price);
        let loss =
            Some(self.prices[0].value - value).filter(|&loss| loss > ROUNDING).unwrap_or(0.0);
        let grade = analyst.grade(&self.view, mv, Grade::of(loss, error, self.thresholds));
        self.judgements.push(Judgement { mv, loss, error, grade });
    }

    pub fn best(&self) -> G::Move {
        self.prices[0].mv
    }

    /// Every move, the best first.
    pub fn judgements(&self) -> impl Iterator<Item = Judgement<G::Move>> {
        self.judgements.iter().copied()
    }

    pub fn judge(&self, mv: G::Move) -> Option<Judgement<G::Move>> {
        self.judgements().find(|judged| judged.mv == mv)
    }

    /// What tells the best move from `mv`, or from the next best if `mv` is the best.
    pub fn why(&self, analyst: &dyn Analyst<G>, mv: G::Move, style: Style) -> String {
        let other = if mv == self.best() { self.prices[1].mv } else { mv };
        analyst.why(&self.view, &self.prices, other, style)
    }
}

#[cfg(test)]
mod tests {
    use super::{Grade::*, *};

    #[test]
    fn a_loss_within_its_error_is_fine() {
        let grade = |(loss, error)| {
            Grade::of(loss, error, Thresholds { doubtful: 1.0, mistake: 2.0, blunder: 4.0 })
        };
        let grades =
            [(0.0, 0.0), (0.5, 0.0), (5.0, 6.0), (1.0, 0.5), (2.0, 0.5), (4.0, 0.5)].map(grade);
        assert_eq!(grades, [Best, Fine, Fine, Doubtful, Mistake, Blunder]);
    }
}
