//! One game of the autopilot, shown as it is played.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Console, Ink, Style, text::grouped, tr};

use super::{
    keys::{self, Key},
    picture::{self, Frame, Zoom},
    stage::{Captions, Stage},
    words,
};
use crate::{
    ai::Flight,
    rules::{Direction, Outcome, View},
};

const FRAME_TIME: Duration = Duration::from_millis(25);
/// Moves a second.
const SLOWEST: u32 = 2;
const FASTEST: u32 = 1_000_000;
/// The most cells across that one dot of the picture stands for.
const COARSEST: usize = 8;

pub fn show(console: &mut Console, mut flight: Flight) -> Result<()> {
    let (style, outcome) = (console.style(), fly(console, &mut flight)?);
    let Some(outcome) = outcome else {
        return console.say(words::status(flight.position(), None, style));
    };
    let board = picture::in_text(flight.position(), console).join("\n");
    console.say(format!("{board}\n\n{}", words::ending(&outcome, style)))
}

/// Gives the outcome, unless the viewer leaves first.
fn fly(console: &mut Console, flight: &mut Flight) -> Result<Option<Outcome>> {
    let (style, board) = (console.style(), flight.position().board);
    let mut zooms = vec![Zoom::Wide, Zoom::Narrow];
    if style.color && !style.ascii {
        zooms.extend((1..=COARSEST).map(|scale| Zoom::Tiny { scale }));
    }
    let mut stage = Stage::open(console)?;
    // This takes about half a minute on the usual board, and a minute on the largest.
    let mut speed = (board.area() * board.area().isqrt() / 33).max(10) as u32;
    let (mut is_paused, mut moves_due, mut last_frame) = (false, 0.0, Instant::now());
    loop {
        let view = flight.position();
        stage.measure(console);
        let frame = stage.frame(board, &zooms);
        stage.draw(console, view, frame, captions(view, frame, speed, is_paused, style))?;
        match keys::next(FRAME_TIME.saturating_sub(last_frame.elapsed()))? {
            Some(Key::Quit) => return Ok(None),
            Some(Key::Pause) => is_paused = !is_paused,
            Some(Key::Faster | Key::Steer(Direction::Up)) => speed = (speed * 2).min(FASTEST),
            Some(Key::Slower | Key::Steer(Direction::Down)) => speed = (speed / 2).max(SLOWEST),
            Some(Key::Redraw) => stage.forget(),
            Some(_) | None => {}
        }
        let passed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        if !is_paused {
            moves_due += passed.as_secs_f64() * f64::from(speed);
        }
        // Moves that there is no time to work out are not made up for, so the keys always answer.
        while moves_due >= 1.0 && last_frame.elapsed() < FRAME_TIME {
            moves_due -= 1.0;
            if let Some(outcome) = flight.advance()? {
                return Ok(Some(outcome));
            }
        }
        moves_due = moves_due.fract();
    }
}

fn captions(view: &View, frame: Frame, speed: u32, is_paused: bool, style: Style) -> Captions {
    let speed = grouped(speed);
    let message = match is_paused {
        true => style.paint(Ink::Yellow, style.pick("일시 정지", "Paused")),
        false => tr!(style, "자동 조종: 초당 {speed}칸", "Autopilot: {speed} moves a second"),
    };
    let keys = style
        .pick("+ 빠르게  - 느리게  Space 멈춤  q 종료", "+ faster  - slower  Space pause  q quit");
    let mut status = words::status(view, None, style);
    if !frame.shows_all(view.board) {
        status += style.pick("  (판의 가운데만 보입니다)", "  (only the middle is shown)");
    }
    [status, message, style.paint(Ink::Dim, keys)]
}
