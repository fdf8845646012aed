//! `blackjack casino`.

use anyhow::Result;
use parlor::App;

use super::{play, table::TableFlags};
use crate::rules::Casino;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    table: TableFlags,
    /// Now and then, ask for the Hi-Lo running count before a bet
    ///
    /// 가끔 베팅 전에 Hi-Lo 러닝 카운트를 묻습니다
    #[arg(long)]
    quiz: bool,
    #[command(flatten)]
    play: play::Flags,
}

pub fn run(flags: &Flags, app: App) -> Result<()> {
    play::run(&flags.play, Some(Casino { quiz: flags.quiz, ..flags.table.casino()? }), app)
}
