//! `seotda judge`.

use anyhow::Result;
use cards::hwatu::Card;
use parlor::{App, Problem, Seat, usage};
use serde::Serialize;

use super::seotda_cards;
use crate::{
    rules::{Hand, MOST_SEATS, Ruling, Shown},
    ui::reports,
};

#[derive(clap::Args)]
pub struct Flags {
    /// 1 to 5 hands of two cards, each in quotes, as in "3b 7a" "9a 9r"
    ///
    /// 두 장씩 따옴표로 묶은 패 1~5개 (예: "3광 7열" "9열 9띠")
    #[arg(value_name = "HAND", required = true, value_parser = hand)]
    hands: Vec<Hand>,
}

#[derive(Serialize)]
struct Report {
    hands: Vec<String>,
    #[serde(flatten)]
    ruling: Ruling,
}

fn hand(text: &str) -> Result<Hand, Problem> {
    match *seotda_cards(text)? {
        [first, second] => Ok(Hand([first, second])),
        _ => Err(usage!(
            "패 하나는 두 장입니다. \"3광 7열\"처럼 따옴표로 묶으세요",
            "a hand is two cards in quotes, as in \"3b 7a\""
        )),
    }
}

pub fn run(Flags { hands }: &Flags, App { mut console, .. }: App) -> Result<()> {
    let count = hands.len();
    if count > MOST_SEATS {
        return Err(usage!(
            "패는 1~{MOST_SEATS}개여야 합니다 (지금 {count}개)",
            "judge takes 1 to {MOST_SEATS} hands, not {count}"
        )
        .into());
    }
    let cards = Vec::from_iter(hands.iter().flat_map(|hand| hand.0));
    cards::pick(Card::seotda(), &cards).map_err(Problem::from)?;
    let table =
        Vec::from_iter(Seat::all(count).zip(hands).map(|(seat, &hand)| Shown { seat, hand }));
    let names = hands.iter().map(|hand| hand.strength().to_string()).collect();
    let report = Report { hands: names, ruling: Shown::judge(&table) };
    console.report(&report, |style| reports::judgement(&table, report.ruling, style))
}
