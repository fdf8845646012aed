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
use parlor::{Console, Feat, Hint, Host, Rng, Scale, Scene, Seats, Sitting, Style, text::grouped};

use crate::{
    ai::Autopilot,
    rules::{BuiltIn, Direction, Ending, Options, Snake, View},
};

pub fn play(sitting: &mut Sitting<Snake>) -> Result<()> {
    // A career is played in real time wherever that can be done.
    let is_live_stage = sitting.is_career() && sitting.console().is_terminal();
    let stage = sitting.options().maze.as_ref().filter(|_| is_live_stage).and_then(BuiltIn::of);
    match sitting.options().live.or(stage.map(|stage| stage.speed)) {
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
        rules_page::text(options.unwrap_or(&Options::default()), pace::Pace::Turns, style)
    }

    fn table_name(options: &Options, _: &Seats, style: Style) -> String {
        words::table_name(options, style)
    }

    fn feats() -> Vec<Feat<Self>> {
        vec![
            Feat {
                ko: "가장 긴 뱀",
                en: "longest snake",
                measure: |game, _| Some(game.position().snake.len() as u64),
                best: Some(|length, _| grouped(length)),
            },
            Feat {
                ko: "가득 채운 판",
                en: "boards filled",
                measure: |game, _| (game.position().ending == Some(Ending::Full)).then_some(1),
                best: None,
            },
        ]
    }

    fn check_console(options: &Options, console: &Console) -> Result<()> {
        options.live.map_or(Ok(()), |_| live::require_terminal(console))
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        replay::show(scene, console)
    }
}
