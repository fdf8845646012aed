//! A recorded round: a film on a terminal, and a board for each move anywhere else.

use std::time::Duration;

use anyhow::Result;
use parlor::{Canvas, Console, Game, Scene, Step, tr};

use super::{pace, picture, words};
use crate::rules::Snake;

/// How long a move of a game played in turns stays on the screen.
const BEAT: Duration = Duration::from_millis(70);
/// How long the end of a round stays on the screen before the next round covers it.
const LAST_BEAT: Duration = Duration::from_secs(1);

pub fn show(scene: &Scene<'_, Snake>, console: &mut Console) -> Result<()> {
    // A meal is shown together with the food that follows it.
    let Some(game) = scene.game.filter(|game| game.step() != Step::Chance) else { return Ok(()) };
    let (style, view) = (console.style(), game.position());
    let mut lines = picture::in_text(view, console);
    if console.is_speech() {
        let moves = view.moves;
        lines.insert(0, tr!(style, "이동 {moves}회.", "Move {moves}."));
    } else {
        let way = (view.moves > 0).then(|| format!(" ({})", words::way(view.heading, style)));
        lines.push(words::status(view, None, style) + &way.unwrap_or_default());
    }
    if console.is_terminal() {
        let beat = scene.options.live.map_or(BEAT, |speed| pace::tick(speed, view.snake.len()));
        console.pause(beat);
        let mut canvas = Canvas::new(console.size().0, style);
        canvas.lines(0, 0, &lines);
        console.draw(&canvas)?;
    } else {
        console.say(lines.join("\n") + "\n")?;
    }
    if scene.outcome.is_some() {
        console.say(words::ending(view, style))?;
        console.pause(LAST_BEAT);
    }
    Ok(())
}
