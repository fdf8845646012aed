//! `seotda odds`.

use anyhow::Result;
use cards::{Deck, hwatu::Card};
use parlor::{App, Problem, usage, within};

use super::seotda_cards;
use crate::{ai::odds::Odds, rules::SEATS, ui::reports};

#[derive(clap::Args)]
pub struct Flags {
    /// One card, or two in quotes, as in "3b 7a"
    ///
    /// 한 장, 또는 따옴표로 묶은 두 장 (예: "3광 7열")
    #[arg(value_name = "CARDS", value_parser = one_or_two)]
    cards: Deck<Card>,
    /// How many play, this hand included, 2 to 5
    ///
    /// 나를 포함한 사람 수, 2~5
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = within(SEATS))]
    players: usize,
}

fn one_or_two(text: &str) -> Result<Deck<Card>, Problem> {
    let cards = Some(seotda_cards(text)?).filter(|cards| matches!(cards.len(), 1 | 2));
    cards.ok_or_else(|| usage!("한 장이나 두 장이어야 합니다", "it must be one or two cards"))
}

pub fn run(Flags { cards, players }: &Flags, App { mut console, .. }: App) -> Result<()> {
    let odds = Odds::of(cards, *players);
    console.report(&odds, |style| reports::odds(cards, *players, odds, style))
}
