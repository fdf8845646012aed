//! A recorded round: a film on a terminal, and a board for each move anywhere else.

use std::time::Duration;

use anyhow::Result;
use parlor::{Console, Game, Scene, Step};

use super::{live, picture, words};
use crate::rules::Snake;

/// How long a move of a game played in turns stays on the screen.
const BEAT: Duration = Duration::from_millis(70);

pub fn show(scene: &Scene<'_, Snake>, console: &mut Console) -> Result<()> {
    // A meal is shown together with the food that follows it.
    let Some(game) = scene.game.filter(|game| game.step() != Step::Chance) else { return Ok(()) };
    let (style, view) = (console.style(), game.position());
    let mut lines = picture::in_text(view, console);
    let way = (view.moves > 0).then(|| format!(" ({})", words::way(view.heading, style)));
    lines.push(words::status(view, None, style) + &way.unwrap_or_default());
    if console.is_terminal() {
        let mut film = String::new();
        if view.moves > 0 {
            let beat = scene.options.live.map_or(BEAT, |speed| live::tick(speed, view.snake.len()));
            console.pause(beat);
            film += &format!("\x1b[{}A", lines.len());
        }
        film.extend(lines.iter().map(|line| format!("{line}\x1b[K\n")));
        console.write(&film)?;
    } else {
        console.say(lines.join("\n") + "\n")?;
    }
    scene.outcome.map_or(Ok(()), |outcome| console.say(words::ending(&outcome, style)))
}
