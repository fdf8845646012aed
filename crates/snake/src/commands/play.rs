//! `snake` with no subcommand.

use anyhow::Result;
use parlor::{App, PlayFlags, Seats, within};

use super::BoardFlags;
use crate::{
    rules::{Options, SPEEDS},
    ui::{self, live},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    board: BoardFlags,
    /// Play in real time, with the arrow keys
    ///
    /// 방향키로 실시간 플레이
    #[arg(long)]
    live: bool,
    /// Moves a second at the start of a live game, 1 to 60
    ///
    /// 실시간 게임의 처음 속도(초당 칸 수), 1~60
    #[arg(long, value_name = "N", requires = "live", default_value_t = live::USUAL_SPEED, value_parser = within(SPEEDS))]
    speed: u8,
    #[command(flatten)]
    play: PlayFlags,
}

pub fn run(flags: &Flags, app: App) -> Result<()> {
    let options = Options { live: flags.live.then_some(flags.speed), ..flags.board.options()? };
    parlor::play(app, &flags.play, options, Seats::solo(), ui::play)
}
