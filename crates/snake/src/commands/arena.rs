//! `snake arena`.

use anyhow::Result;
use parlor::{App, Arena, Unit};

use super::{SEATS, board::BoardFlags};
use crate::{rules::Snake, ui::table::screen};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    board: BoardFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = flags.board.duel(screen::cells_in(console.size()))?;
    let unit = Unit { name: console.style().pick("승-패", "wins less losses"), worth: 1.0 };
    flags.arena.run::<Snake>(&mut console, SEATS, &options, unit)
}
