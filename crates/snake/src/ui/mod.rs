//! The game as its player meets it: turn by turn, live, or watched.

mod answers;
mod high_score;
mod keys;
mod live;
mod pace;
pub mod picture;
mod replay;
mod rules_page;
pub mod screen;
pub mod speech;
mod steering;
mod tile;
mod turns;
pub mod watch;
pub mod words;

use anyhow::Result;
use parlor::{Console, Hint, Host, Rng, Scale, Scene, Seats, Sitting, Style};

use crate::{
    ai::Autopilot,
    rules::{Direction, Options, Snake, View},
};

pub fn play(sitting: &mut Sitting<Snake>) -> Result<()> {
    match sitting.options().live {
        Some(speed) => live::play(sitting, speed),
        None => turns::play(sitting),
    }
}

impl Host for Snake {
    const SCALE: Scale = Scale::HighScore;

    fn hint(view: &View, style: Style, _: &mut Rng) -> Hint<Direction> {
        let plan = Autopilot::new(view).advise(view);
        Hint::new(plan.moves[0], words::advice(&plan, style)).with("plan", &plan.moves)
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        rules_page::text(options.unwrap_or(&Options::default()), style)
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
