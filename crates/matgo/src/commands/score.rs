//! `matgo score`.

use anyhow::Result;
use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{App, Problem, Seat, usage, within};

use crate::{
    rules::{BySeat, CARRIES, Claim, Counts, Loser, Options},
    ui::receipt,
};

#[derive(clap::Args)]
pub struct Flags {
    /// The winner's captures, as in "1b 3b 8b" or "1광 3광 8광"
    ///
    /// 이긴 쪽이 먹은 패 (예: "1광 3광 8광")
    #[arg(long, value_name = "CARDS", value_parser = parlor::card_list::<Card>)]
    winner: Deck<Card>,
    /// The loser's captures; without them there is no pibak or gwangbak
    ///
    /// 진 쪽이 먹은 패. 없으면 피박과 광박은 따지지 않습니다
    #[arg(long, value_name = "CARDS", value_parser = parlor::card_list::<Card>)]
    loser: Option<Deck<Card>>,
    /// The winner's goes, 0 to 10
    ///
    /// 이긴 쪽의 고 횟수, 0~10
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = within(0..=10_u8))]
    go: u8,
    /// The winner's shakes and three-card bombs, 0 to 10
    ///
    /// 이긴 쪽의 흔들기와 석 장 폭탄 횟수, 0~10
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = within(0..=10_u8))]
    shakes: u8,
    /// The loser had called go
    ///
    /// 진 쪽이 고를 불렀습니다 (고박)
    #[arg(long)]
    gobak: bool,
    /// What earlier draws multiply by: 1, 2, 4 or 8
    ///
    /// 나가리로 넘어온 배수: 1, 2, 4, 8
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = carry)]
    carry: u8,
}

fn carry(text: &str) -> Result<u8, Problem> {
    let number = within(0..=u8::MAX)(text).ok().filter(|number| CARRIES.contains(number));
    number.ok_or_else(|| usage!("1, 2, 4, 8 중 하나여야 합니다", "it must be 1, 2, 4 or 8"))
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let both = [&flags.winner[..], flags.loser.as_deref().unwrap_or_default()].concat();
    let held = cards::pick(Card::all(), &both)
        .map_err(|error| Problem::from(error).about("--winner, --loser"))?;
    let (winner, loser) = held.split_at(flags.winner.len());
    let rules = Options::default().house_rules();
    let short = flags.loser.is_some().then(|| Loser::new(Counts::of(CardSet::of(loser)), &rules));
    let claim = Claim {
        rules,
        winner: Seat(0),
        captured: Counts::of(CardSet::of(winner)),
        losers: BySeat::from_fn(rules.players, |_| short.unwrap_or_default()),
        goes: flags.go,
        shakes: flags.shakes,
        gobak: flags.gobak.then_some(Seat(1)),
        carry: flags.carry,
    };
    let bill = claim.bill();
    console.report(&bill, |style| receipt::itemised(&bill, style).join("\n"))
}
