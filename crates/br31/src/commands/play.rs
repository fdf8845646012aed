//! `br31` with no subcommand.

use anyhow::Result;
use parlor::{App, Level, PlayFlags, SeatFlags};

use super::VariantFlags;
use crate::{
    rules::{Options, SEATS},
    ui,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    seats: SeatFlags,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    play: PlayFlags,
}

pub fn run(flags: &Flags, app: App) -> Result<()> {
    let seats = flags.seats.seats(Level::Easy, SEATS)?;
    let choose_order = !flags.seats.is_listed() && !app.console.is_json();
    let options = Options { variant: flags.variant.variant(), choose_order };
    parlor::play(app, &flags.play, options, seats, ui::play)
}
