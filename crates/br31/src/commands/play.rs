//! `br31` with no subcommand.

use anyhow::Result;
use parlor::{App, Level, PlayFlags, Player, Problem, SeatFlags, Seats, Setup, usage};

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
    let names = if players.names.is_empty() { &app.remembered.names } else { &players.names };
    let has_usual_seats = players.seats.is_none() && !app.is_host();
    let is_party = has_usual_seats && players.level.is_none() && names.len() > 1;
    let seats =
        if is_party { party(names.len())? } else { players.seats(2, Level::Easy, SEATS)? };
    let choose_order = has_usual_seats && !is_party && !app.console.is_json();
    let options = Options { variant: flags.variant.variant(), choose_order };
    let setup = Setup::<Br31> { options, seats, players };
    flags.play.run(app, setup, &|_| Box::new(Transcript { is_chosen: players.level.is_some() }))
}

/// A seat for each of so many people.
fn party(people: usize) -> Result<Seats, Problem> {
    let most = *SEATS.end();
    SEATS.contains(&people).then(|| Seats::new(vec![Player::Human; people])).ok_or_else(|| {
        usage!(
            "--names: {most}명까지 할 수 있습니다 (지금 {people}명)",
            "--names: a party has at most {most} people, not {people}"
        )
    })
}
