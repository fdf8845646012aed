//! `seotda` with no subcommand.

use anyhow::Result;
use cards::{Deck, hwatu::Card};
use parlor::{App, Level, NewPresenter, PlayFlags, SeatFlags, Setup, cards_from, within};

use super::TableFlags;
use crate::rules::{Options, SEATS, Seotda};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    seats: SeatFlags,
    /// How many play, 2 to 5: you, and computers in the other seats
    ///
    /// 나를 포함한 사람 수, 2~5. 나머지 자리에는 컴퓨터가 앉습니다
    #[arg(long, value_name = "N", conflicts_with = "seats", value_parser = within(SEATS))]
    players: Option<usize>,
    #[command(flatten)]
    table: TableFlags,
    /// Cards to lay on top, as in "3b 7a"; repeat it for later shuffles
    ///
    /// 맨 위에 놓을 패 (예: "3광 7열"). 여러 번 쓰면 다음에 섞을 때도 적용
    #[arg(long, value_name = "CARDS", value_parser = |text: &str| cards_from(Card::seotda(), text))]
    deck: Vec<Deck<Card>>,
    #[command(flatten)]
    play: PlayFlags,
}

pub fn run(flags: &Flags, app: App, presenter: NewPresenter<Seotda>) -> Result<()> {
    let seats = flags.seats.seats(flags.players.unwrap_or(2), Level::Normal, SEATS)?;
    let options = flags.table.options(seats.count())?;
    let options = Options { decks: flags.deck.clone(), ..options };
    flags.play.run(app, Setup { options, seats, players: &flags.seats }, presenter)
}
