//! `blackjack casino`.

use anyhow::Result;
use parlor::App;

use super::{TableFlags, play};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    play: play::Flags,
}

pub fn run(flags: &Flags, app: App) -> Result<()> {
    play::run(&flags.play, Some(flags.table.casino()?), app)
}
