//! The game as its player meets it: turn by turn, live, or watched.

mod answers;
mod high_score;
mod keys;
pub mod live;
mod picture;
mod replay;
mod stage;
mod steering;
mod turns;
pub mod watch;
pub mod words;

use anyhow::Result;
use parlor::{Console, Hint, Host, Rng, Scale, Scene, Seat, Seats, Sitting, Style};

use crate::{
    ai::Autopilot,
    rules::{Direction, Options, Snake, View},
};

const PLAYER: Seat = Seat(0);

pub fn play(sitting: &mut Sitting<Snake>) -> Result<()> {
    match sitting.options().live {
        Some(speed) => live::play(sitting, speed),
        None => turns::play(sitting),
    }
}

impl Host for Snake {
    const SCALE: Scale = Scale::HighScore;

    fn hint(view: &View, style: Style, _: &mut Rng) -> Hint<Direction> {
        let plan = Autopilot::new(view.board).advise(view);
        Hint::new(plan.moves[0], words::advice(&plan, style)).with("plan", &plan.moves)
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        words::rules(&options.copied().unwrap_or_default(), style)
    }

    fn table_name(options: &Options, _: &Seats, style: Style) -> String {
        words::table_name(options, style)
    }

    fn check_console(options: &Options, console: &Console) -> Result<()> {
        options.live.map_or(Ok(()), |_| live::require_terminal(console))
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        replay::show(scene, console)
    }
}
