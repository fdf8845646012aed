//! `blackjack` with no subcommand, and `blackjack casino`.

use anyhow::Result;
use cards::{Deck, french::Wanted};
use parlor::{App, PlayFlags, Problem, SeatFlags, Seats, Setup, card_list};

use super::table::TableFlags;
use crate::{
    rules::{Casino, Options},
    ui,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Cards on top, such as "T 9 As 7"; repeat it for later shuffles
    ///
    /// 맨 위에 놓을 카드 (예: "T 9 As 7"). 반복하면 다음 셔플에 적용됩니다
    #[arg(long, value_name = "CARDS", value_parser = card_list::<Wanted>)]
    deck: Vec<Deck<Wanted>>,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(clap::Args)]
pub struct CasinoFlags {
    #[command(flatten)]
    table: TableFlags,
    /// Now and then, ask for the Hi-Lo running count before a bet
    ///
    /// 가끔 베팅 전에 Hi-Lo 러닝 카운트를 묻습니다
    #[arg(long)]
    quiz: bool,
    #[command(flatten)]
    play: Flags,
}

pub fn casino(flags: &CasinoFlags, app: App) -> Result<()> {
    run(&flags.play, Some(Casino { quiz: flags.quiz, ..flags.table.casino()? }), app)
}

/// Plays at `casino`, or else the original game.
pub fn run(flags: &Flags, casino: Option<Casino>, app: App) -> Result<()> {
    let options = Options { casino, decks: flags.deck.clone() };
    options.check_decks().map_err(|error| Problem::from(error).about("--deck"))?;
    let setup = Setup { options, seats: Seats::solo(), players: &SeatFlags::default() };
    flags.play.run(app, setup, &ui::presenter::new)
}
