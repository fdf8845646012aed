//! The computer in a seat.

use parlor::{Level, Opponents, Rng};

use super::autopilot::Autopilot;
use crate::rules::{Direction, Snake, View};

impl Opponents for Snake {
    fn choose(_: Level, view: &View, _: &mut Rng) -> Direction {
        Autopilot::new(view).advise(view).moves[0]
    }
}
