//! `br31` with no subcommand.

use anyhow::Result;
use parlor::{App, Level, PlayFlags, SeatFlags, Setup};

use super::VariantFlags;
use crate::{
    rules::{Br31, Options, SEATS},
    ui::presenter::Transcript,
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
    let players = &flags.seats;
    let choose_order = players.seats.is_none() && !app.console.is_json() && !app.is_host();
    let options = Options { variant: flags.variant.variant(), choose_order };
    let setup = Setup::<Br31> { options, seats: players.seats(2, Level::Easy, SEATS)?, players };
    flags.play.run(app, setup, &|_| Box::new(Transcript { is_chosen: players.level.is_some() }))
}
