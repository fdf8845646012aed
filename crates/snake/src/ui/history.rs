//! Past sittings. A replay is a film on a terminal, and a board for each move anywhere else.

use std::time::Duration;

use anyhow::Result;
use parlor::{
    Canvas, Console, Feat, History, Scale, Scene, Seats, Style, text::grouped, tr, usage,
};

use super::{names, narration, pace, table::picture};
use crate::rules::{Ending, Options, Snake};

/// How long a move of a game played in turns stays on the screen.
const BEAT: Duration = Duration::from_millis(70);
/// How long the end of a round stays on the screen before the next round covers it.
const LAST_BEAT: Duration = Duration::from_secs(1);

impl History for Snake {
    const FEATS: &[Feat<Self>] = &[
        Feat {
            ko: "가장 긴 뱀",
            en: "longest snake",
            measure: |game, _| (!game.options().duel).then(|| game.position().longest() as u64),
            best: Some(|length, _| grouped(length)),
        },
        Feat {
            ko: "가득 채운 판",
            en: "boards filled",
            measure: |game, _| {
                let view = game.position();
                (view.ending == Some(Ending::Full) && view.is_won()).then_some(1)
            },
            best: None,
        },
    ];

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let board = names::table_name(options, style);
        if options.duel { format!("{}, {board}", seats.versus(style)) } else { board }
    }

    fn scale(options: &Options) -> Scale {
        if options.duel { Scale::Wins } else { Scale::HighScore }
    }

    fn check_console(options: &Options, console: &Console) -> Result<()> {
        anyhow::ensure!(
            options.live.is_none() || console.is_terminal(),
            usage!(
                "실시간 게임(--live)에는 터미널이 필요합니다. 파이프나 --plain, --speech, --json과는 함께 쓸 수 없습니다",
                "--live needs a terminal: it cannot be played through a pipe, or with --plain, --speech or --json"
            )
        );
        Ok(())
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let (style, view) = (console.style(), scene.public);
        // A meal is shown together with the food that follows it, and both moves of a duel at once.
        if scene.events.is_empty() || view.food.is_none() && view.ending.is_none() {
            return Ok(());
        }
        let mut lines = picture::in_text(view, console);
        if console.is_speech() {
            let moves = view.moves;
            lines.insert(0, tr!(style, "이동 {moves}회.", "Move {moves}."));
        }
        if view.is_duel() {
            let zoom = picture::zoom_in_text(console);
            lines.push(narration::duel::status(view, scene.names, zoom, style));
        } else if !console.is_speech() {
            let way = (view.moves > 0).then(|| format!(" ({})", names::way(view.heading(), style)));
            lines.push(narration::status(view, None, style) + &way.unwrap_or_default());
        }
        if console.is_terminal() {
            let beat = scene.options.live.map_or(BEAT, |speed| pace::tick(speed, view.longest()));
            console.pause(beat);
            let mut canvas = Canvas::new(console.size().0, style);
            canvas.lines(0, 0, &lines);
            console.draw(&canvas)?;
        } else {
            console.say(lines.join("\n") + "\n")?;
        }
        if scene.outcome.is_some() {
            console.say(narration::ending(view, scene.names, style))?;
            console.pause(LAST_BEAT);
        }
        Ok(())
    }
}
