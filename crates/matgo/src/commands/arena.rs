//! `matgo arena`.

use anyhow::Result;
use parlor::{App, Arena, Unit};

use super::RulesFlag;
use crate::rules::{Matgo, Options, SEATS};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    rules: RulesFlag,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = Options { rules: flags.rules.rules(), ..Options::default() };
    let unit = Unit { name: console.style().pick("점수", "points"), worth: 1.0 };
    flags.arena.run::<Matgo>(&mut console, SEATS, &options, unit)
}
