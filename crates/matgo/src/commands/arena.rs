//! `matgo arena`.

use anyhow::Result;
use parlor::{App, Arena, Unit};

use super::RulesFlags;
use crate::rules::{Matgo, Players};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    rules: RulesFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = flags.rules.options(flags.arena.seat_count())?;
    let unit = Unit { name: console.style().pick("점수", "points"), worth: 1.0 };
    flags.arena.run::<Matgo>(&mut console, Players::COUNTS, &options, unit)
}
