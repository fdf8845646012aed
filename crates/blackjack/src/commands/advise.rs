//! `blackjack advise`.

use anyhow::{Result, bail};
use cards::french::Wanted;
use parlor::{App, Problem, usage};
use serde::Serialize;

use super::{
    seen::{SeenFlag, too_depleted},
    table::TableFlags,
    typed::{self, TypedHand},
};
use crate::{
    ai::exact::{Position, Stock, Values},
    rules::{Action, Holding},
    ui::{advice, output::Output},
};

#[derive(clap::Args)]
pub struct Flags {
    /// Your cards, such as T,6 or A7, or a total, such as 16 or soft 18
    ///
    /// 내 카드(예: T,6 또는 A7)나 합(예: 16, 소프트 18)
    #[arg(long, value_name = "CARDS", num_args = 1.., required = true)]
    hand: Vec<String>,
    /// The dealer's up card
    ///
    /// 딜러의 오픈 카드
    #[arg(long, value_name = "CARD", num_args = 1.., required = true, action = clap::ArgAction::Set)]
    up: Vec<String>,
    #[command(flatten)]
    seen: SeenFlag,
    #[command(flatten)]
    table: TableFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    ev: &'a Values,
    best: Action,
    exact: bool,
    hand: Vec<String>,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let rules = flags.table.rules();
    let TypedHand { cards, is_typical } =
        typed::hand(&flags.hand.join(" ")).map_err(|error| error.about("--hand"))?;
    let up = one_card(&flags.up.join(" ")).map_err(|error| error.about("--up"))?;
    let unseen = flags.seen.unseen(&rules, &[&cards[..], &[up]].concat())?;
    let hand = typed::values(&cards);
    let position =
        Position::unsplit(&rules, Holding::of(&hand, false), up.rank.into(), Stock::new(unseen));
    if rules.peek && unseen.natural_chance(position.up) == 1.0 {
        bail!(usage!(
            "--seen: 남은 카드가 모두 딜러의 블랙잭을 만들므로, 수를 고르기 전에 판이 끝납니다",
            "--seen leaves only cards that give the dealer blackjack, so there is no move to make"
        ));
    }
    let values = position.values();
    if values.runs_out {
        return Err(too_depleted(&unseen).into());
    }
    let report = Report {
        ev: &values,
        best: values.best().0,
        exact: values.is_exact,
        hand: hand.iter().map(ToString::to_string).collect(),
    };
    let output = Output::of(&console);
    console.report(&report, |style| {
        output.prose(&advice::position(&hand, is_typical, &position, &values, style))
    })
}

fn one_card(text: &str) -> Result<Wanted, Problem> {
    match typed::cards(text)?[..] {
        [card] => Ok(card),
        _ => Err(usage!("한 장이어야 합니다 (예: T)", "it must be one card, such as T")),
    }
}
