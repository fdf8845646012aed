//! `br31 arena`.

use anyhow::Result;
use parlor::{App, Arena, Unit};

use super::VariantFlags;
use crate::rules::{Br31, Options, SEATS};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    variant: VariantFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = Options { variant: flags.variant.variant(), choose_order: false };
    let unit = Unit { name: console.style().pick("승-패", "wins less losses"), worth: 1.0 };
    flags.arena.run::<Br31>(&mut console, SEATS, &options, unit)
}
