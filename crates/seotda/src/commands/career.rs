//! `seotda career`.

use parlor::{Ladder, Rng, Stage, Style, content, text::grouped, tr};
use serde::Deserialize;

use crate::{
    ai::rivals::Strategy,
    rules::{AMOUNTS, Chips, Move, Options, Seotda, Variant, View},
    ui::names,
};

/// What is played in a room.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    ante: Chips,
    #[serde(default)]
    cards: Variant,
    #[serde(default)]
    ttaeng: bool,
}

impl Ladder for Seotda {
    type Table = Room;
    type Strategy = Strategy;

    fn stages() -> Vec<Stage<Self>> {
        content(include_str!("../../content/career.toml"))
    }

    fn options(Stage { table, rivals, .. }: &Stage<Self>, purse: Chips) -> Options {
        let own = purse.clamp(*AMOUNTS.start(), *AMOUNTS.end());
        let chips = Vec::from_iter([own].into_iter().chain(rivals.iter().map(|it| it.purse)));
        Options { ttaeng: table.ttaeng, ..Options::new(&chips, table.ante, table.cards) }
    }

    fn describe(Stage { table, rivals, .. }: &Stage<Self>, style: Style) -> String {
        let (game, seats) = (names::game(table.cards, table.ttaeng, style), rivals.len() + 1);
        let ante = grouped(table.ante);
        tr!(style, "{seats}인 {game}, 기본 판돈 {ante}", "{game} for {seats}, ante {ante}")
    }

    fn choose_as(strategy: Strategy, view: &View, rng: &mut Rng) -> Move {
        strategy.choose(view, rng)
    }
}
