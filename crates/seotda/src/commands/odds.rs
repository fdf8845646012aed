//! `seotda odds`.

use anyhow::Result;
use parlor::{App, within};

use crate::{
    ai::odds::Odds,
    rules::SEATS,
    ui::{input, reports},
};

#[derive(clap::Args)]
pub struct Flags {
    /// One card, or a hand as two cards, two months or a name: 3b 7a, 5 5, ali
    ///
    /// 한 장, 또는 두 장이나 두 달이나 족보 이름 (예: 3광 7열, 5 5, 알리)
    #[arg(value_name = "CARDS", required = true)]
    cards: Vec<String>,
    /// How many play, this hand included, 2 to 5
    ///
    /// 나를 포함한 사람 수, 2~5
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = within(SEATS))]
    players: usize,
}

pub fn run(Flags { cards, players }: &Flags, App { mut console, .. }: App) -> Result<()> {
    let (cards, is_speech) = (input::card_or_hand(cards)?, console.is_speech());
    let odds = Odds::of(&cards, *players);
    console.report(&odds, |style| reports::odds(&cards, *players, odds, is_speech, style))
}
