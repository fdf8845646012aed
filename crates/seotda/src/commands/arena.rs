//! `seotda arena`.

use anyhow::Result;
use parlor::{App, Arena, Unit};

use super::TableFlags;
use crate::rules::{SEATS, Seotda};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    table: TableFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = flags.table.options(flags.arena.seat_count())?;
    let unit =
        Unit { name: console.style().pick("기본 판돈", "antes"), worth: options.ante as f64 };
    flags.arena.run::<Seotda>(&mut console, SEATS, &options, unit)
}
