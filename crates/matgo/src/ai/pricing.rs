//! What each move is worth, for `hint` and `review`.

use parlor::{Price, Thresholds};

use super::{search::Estimate, utility::win_bonus};
use crate::rules::{Move, Players, Preset, View};

/// The standard errors in half of a 95% interval.
const INTERVAL: f64 = 1.96;
/// The losses at which the grades begin with two seats and no carry. They scale as the win bonus does.
const GRADES: [f64; 3] = [2.0, 5.0, 12.0];
/// A gap under this share of a doubtful move's is not worth telling.
const NEGLIGIBLE: f64 = 0.15;

/// A move's value is its utility, with the carry.
pub fn price(view: &View, estimate: &Estimate) -> Price<Move> {
    let carry = f64::from(super::utility::scale(&view.table));
    Price {
        mv: estimate.mv,
        value: carry * f64::from(estimate.expected.utility),
        error: carry * INTERVAL * f64::from(estimate.error),
        win: Some(estimate.expected.win.into()),
    }
}

pub fn are_as_good(view: &View, best: &Price<Move>, other: &Price<Move>) -> bool {
    best.value - other.value <= other.error.max(NEGLIGIBLE * thresholds(view).doubtful)
}

pub fn thresholds(view: &View) -> Thresholds {
    let scale = win_bonus(view.table.rules.players) / win_bonus(Players::Two);
    let scale = f64::from(scale) * f64::from(super::utility::scale(&view.table));
    let [doubtful, mistake, blunder] = GRADES.map(|loss| scale * loss);
    Thresholds { doubtful, mistake, blunder }
}

/// The points that the leader of two seats gains a round, as measured in the network's self-play
/// (± 1). Under the online rules it loses a little, as it has 피 to steal first.
pub fn leader_edge(preset: Preset) -> f64 {
    match preset {
        Preset::Classic => 2.0,
        Preset::Online => -2.0,
    }
}
