//! The rooms of the career.

use parlor::{Ladder, Rng, Stage, Style, content, tr};
use serde::Deserialize;

use super::names;
use crate::{
    ai::rivals::Strategy,
    rules::{Matgo, Move, Options, Players, Preset, View},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    rules: Preset,
}

impl Ladder for Matgo {
    type Table = Room;
    type Strategy = Strategy;

    fn stages() -> Vec<Stage<Self>> {
        content(include_str!("../../content/career.toml"))
    }

    fn options(stage: &Stage<Self>, _: u64) -> Options {
        let players = Players::try_from(1 + stage.rivals.len()).expect("one rival or two");
        let stake = stage.stakes.expect("a room has stakes").per_point as u32;
        Options { rules: stage.table.rules, players, stake, lot: true, ..Options::default() }
    }

    fn describe(stage: &Stage<Self>, style: Style) -> String {
        let Options { stake, players, rules, .. } = Self::options(stage, 0);
        let parts = [
            Some(tr!(style, "점당 {}", "{} a point", names::money(stake, style))),
            (players == Players::Three).then(|| tr!(style, "셋이서", "three seats")),
            (rules == Preset::Online).then(|| tr!(style, "온라인 규칙", "online rules")),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    fn choose_as(strategy: Strategy, view: &View, rng: &mut Rng) -> Move {
        strategy.choose(view, rng)
    }
}
