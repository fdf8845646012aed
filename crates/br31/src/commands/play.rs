//! `br31` with no subcommand.

use anyhow::Result;
use parlor::{App, Level, PlayFlags, Player, Seat, SeatFlags, Sitting};

use super::VariantFlags;
use crate::{
    rules::{Br31, Options, SEATS},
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
    let offers_more = flags.seats.is_listed() || flags.seats.level().is_some();
    flags.seats.play(app, &flags.play, options, seats, |sitting: &mut Sitting<Br31>| {
        // A resumed sitting has no flags, but its seats show whether it is the original's game.
        let is_original = sitting.options().choose_order
            && sitting.seats().player(Seat(1)) == Player::Computer(Level::Easy);
        ui::play(sitting, offers_more || !is_original)
    })
}
