//! `snake` with no subcommand.

use anyhow::Result;
use parlor::{App, Level, PlayFlags, SeatFlags, Seats, Setup, within};

use super::{SEATS, board::BoardFlags};
use crate::{
    rules::{Board, Options, SPEEDS, USUAL_SPEED},
    ui::{
        presenter,
        table::{picture, screen},
    },
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Play in real time: the snake does not wait for you
    ///
    /// 실시간으로 합니다. 뱀이 멈추지 않고 나아갑니다
    #[arg(long)]
    live: bool,
    /// Moves a second at the start of a live game, 1 to 60
    ///
    /// 실시간 게임의 처음 속도(초당 칸 수), 1~60
    #[arg(long, value_name = "N", requires = "live", default_value_t = USUAL_SPEED, value_parser = within(SPEEDS))]
    speed: u8,
    #[command(flatten)]
    seats: SeatFlags,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    play: PlayFlags,
}

pub fn run(flags: &Flags, app: App) -> Result<()> {
    let room = match flags.live {
        true => screen::cells_in(app.console.size()),
        false => picture::cells_among_text(&app.console),
    };
    let players = &flags.seats;
    let (seats, options) = if players.seats.is_some() || players.level.is_some() {
        (players.seats(2, Level::Normal, SEATS)?, flags.board.duel(room)?)
    } else {
        let usual = if flags.live { Board::ROOMY } else { Board::USUAL };
        (Seats::solo(), flags.board.options(usual, room)?)
    };
    let options = Options { live: flags.live.then_some(flags.speed), ..options };
    flags.play.run(app, Setup { options, seats, players }, &presenter::new)
}
