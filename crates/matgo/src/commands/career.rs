//! The rooms of the career.

use parlor::{Ladder, Rng, Stage, Style, content, tr};
use serde::Deserialize;

use crate::{
    ai::rivals::Strategy,
    rules::{Matgo, Move, Options, Preset, View},
    ui::names,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    rules: Preset,
    #[serde(default)]
    missions: bool,
    cap: Option<u32>,
}

impl Ladder for Matgo {
    type Table = Room;
    type Strategy = Strategy;

    const CAPS_WINNINGS: bool = true;

    fn stages() -> Vec<Stage<Self>> {
        content(include_str!("../../content/career.toml"))
    }

    fn options(stage: &Stage<Self>, _: u64) -> Options {
        let Room { rules, missions, cap } = stage.table;
        let stake = stage.stakes.expect("a room has stakes").per_point as u32;
        let usual = Options::for_seats(1 + stage.rivals.len());
        Options { rules, missions, cap, stake, lot: true, ..usual }
    }

    fn describe(stage: &Stage<Self>, style: Style) -> String {
        let Options { stake, rules, missions, cap, .. } = Self::options(stage, 0);
        let parts = [
            Some(tr!(style, "점당 {}", "{} a point", names::money(stake, style))),
            (stage.rivals.len() == 2).then(|| tr!(style, "셋이서", "three seats")),
            (stage.rivals.len() == 3).then(|| tr!(style, "넷이서", "four seats")),
            (rules == Preset::Online).then(|| tr!(style, "온라인", "online")),
            missions.then(|| tr!(style, "미션", "missions")),
            cap.map(|cap| tr!(style, "상한 {cap}점", "cap {cap}")),
        ];
        names::listed(parts.into_iter().flatten())
    }

    fn choose_as(strategy: Strategy, view: &View, rng: &mut Rng) -> Move {
        strategy.choose(view, rng)
    }
}
