//! `seotda judge`.

use anyhow::Result;
use parlor::{App, Seat};
use serde::Serialize;

use crate::{
    rules::{Revealed, Ruling},
    ui::{input, reports},
};

#[derive(clap::Args)]
pub struct Flags {
    /// 1 to 5 hands, each as two cards, two months or a name: "3b 7a" "5 5" ali
    ///
    /// 패 1~5개. 두 장, 두 달, 족보 이름 어느 것이든 됩니다 (예: "3광 7열" "5 5" 알리)
    #[arg(value_name = "HAND", required = true)]
    hands: Vec<String>,
}

#[derive(Serialize)]
struct Report {
    hands: Vec<String>,
    #[serde(flatten)]
    ruling: Ruling,
}

pub fn run(Flags { hands }: &Flags, App { mut console, .. }: App) -> Result<()> {
    let hands = input::table(hands)?;
    let seats = Seat::all(hands.len()).zip(&hands);
    let table = Vec::from_iter(seats.map(|(seat, &hand)| Revealed { seat, hand }));
    let names = hands.iter().map(|hand| hand.strength().to_string()).collect();
    let report = Report { hands: names, ruling: Revealed::judge(&table) };
    console.report(&report, |style| reports::judgement(&table, report.ruling, style))
}
