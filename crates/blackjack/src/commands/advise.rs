//! `blackjack advise`.

use std::collections::BTreeMap;

use anyhow::Result;
use cards::{Deck, french::Wanted};
use parlor::{App, Problem, card_list, usage};
use serde::Serialize;

use super::{SeenFlag, TableFlags, seen::too_depleted};
use crate::{
    ai::exact::{Position, Stock},
    rules::{Action, Holding, Total, Value},
    ui::advice,
};

#[derive(clap::Args)]
pub struct Flags {
    /// Your cards, such as T,6
    ///
    /// 내 카드 (예: T,6)
    #[arg(long, value_name = "CARDS", value_parser = hand)]
    hand: Deck<Wanted>,
    /// The dealer's up card
    ///
    /// 딜러의 오픈 카드
    #[arg(long, value_name = "CARD", value_parser = one_card)]
    up: Wanted,
    #[command(flatten)]
    seen: SeenFlag,
    #[command(flatten)]
    table: TableFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    ev: &'a BTreeMap<Action, f64>,
    best: Action,
    exact: bool,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let rules = flags.table.rules();
    let unseen = flags.seen.unseen(&rules, &[&flags.hand[..], &[flags.up]].concat())?;
    let hand = Vec::from_iter(flags.hand.iter().map(|card| Value::from(card.rank)));
    let position = Position::unsplit(
        &rules,
        Holding::of(&hand, false),
        flags.up.rank.into(),
        Stock::new(unseen),
    );
    if rules.peek && position.natural_chance() == 1.0 {
        return Err(usage!(
            "--seen: 남은 카드가 모두 딜러의 블랙잭을 만들므로, 수를 고르기 전에 판이 끝납니다",
            "--seen leaves only cards that give the dealer blackjack, so there is no move to make"
        )
        .into());
    }
    let values = position.values();
    if values.runs_out {
        return Err(too_depleted(&unseen).into());
    }
    let report = Report { ev: &values.by_action, best: values.best().0, exact: values.is_exact };
    console.report(&report, |style| advice::position(&hand, &position, &values, style))
}

fn hand(text: &str) -> Result<Deck<Wanted>, Problem> {
    let cards = card_list::<Wanted>(text)?;
    let add = |total: Total, card: &Wanted| {
        Some(total.plus(card.rank.into())).filter(|total| !total.is_bust())
    };
    match cards.iter().try_fold(Total::default(), add) {
        _ if cards.len() < 2 => Err(usage!(
            "두 장 이상이어야 합니다 (예: T,6)",
            "a hand has two cards or more, such as T,6"
        )),
        None => Err(usage!(
            "이미 버스트입니다. 합이 21 이하여야 합니다",
            "it is bust: its sum must be 21 or less"
        )),
        Some(_) => Ok(cards),
    }
}

fn one_card(text: &str) -> Result<Wanted, Problem> {
    match card_list(text)?[..] {
        [card] => Ok(card),
        _ => Err(usage!("한 장이어야 합니다 (예: T)", "it must be one card, such as T")),
    }
}
