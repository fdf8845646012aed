//! One game of the autopilot, shown as it is played.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Console, Ink, Style, text::grouped, tr};

use super::{
    input::Key,
    narration,
    table::{
        picture::{self, Frame, Zoom},
        screen::{self, Captions, Screen},
    },
};
use crate::{
    ai::autopilot::Playout,
    rules::{Direction, View},
};

const FRAME_TIME: Duration = Duration::from_millis(25);
/// Moves a second.
const MIN_SPEED: u32 = 2;
const MAX_SPEED: u32 = 1_000_000;
/// The most cells across that one pixel of the picture stands for.
const MAX_SCALE: usize = 8;
/// The starting speed is the cube of the side over this, which shows the usual board in about
/// half a minute and the largest in a minute and a half.
const SPEED_DIVISOR: usize = 33;
const MIN_START_SPEED: u32 = 10;
/// A maze is not played to a full board, and is worth following by eye.
const MAZE_SPEED: u32 = 30;

pub fn show(console: &mut Console, mut playout: Playout) -> Result<()> {
    animate(console, &mut playout)?;
    let (style, view) = (console.style(), playout.position());
    if !playout.is_over() {
        return console.say(narration::status(view, None, style));
    }
    let board = picture::in_text(view, console).join("\n");
    console.say(format!("{board}\n\n{}", narration::ending(view, &[], style)))
}

/// Plays until the game is over or the viewer leaves.
fn animate(console: &mut Console, playout: &mut Playout) -> Result<()> {
    let (style, board) = (console.style(), playout.position().board);
    let mut zooms = Vec::from(Zoom::for_play(style));
    if style.color && !style.ascii {
        zooms.extend((1..=MAX_SCALE).map(|scale| Zoom::Tiny { scale }));
    }
    let mut screen = Screen::open(console)?;
    let mut speed = match playout.position().walls[..] {
        [] => ((board.area() * board.area().isqrt() / SPEED_DIVISOR) as u32).max(MIN_START_SPEED),
        _ => MAZE_SPEED,
    };
    let (mut is_paused, mut moves_due, mut last_frame) = (false, 0.0, Instant::now());
    while !playout.is_over() {
        let view = playout.position();
        let frame = screen::frame(console.size(), board, &zooms);
        screen::draw_board(console, view, frame, &captions(view, frame, speed, is_paused, style))?;
        match screen.next_key(console, FRAME_TIME.saturating_sub(last_frame.elapsed()))? {
            Some(Key::Quit) => break,
            Some(Key::Suspend) => is_paused = true,
            Some(Key::Pause) => is_paused = !is_paused,
            Some(Key::Faster | Key::Steer(Direction::Up, _)) => speed = (speed * 2).min(MAX_SPEED),
            Some(Key::Slower | Key::Steer(Direction::Down, _)) => {
                speed = (speed / 2).max(MIN_SPEED)
            }
            Some(_) | None => {}
        }
        let passed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        if !is_paused {
            moves_due += passed.as_secs_f64() * f64::from(speed);
        }
        // Moves that there is no time to work out are not made up for, so the keys always answer.
        while moves_due >= 1.0 && last_frame.elapsed() < FRAME_TIME && !playout.is_over() {
            moves_due -= 1.0;
            playout.advance();
        }
        moves_due = moves_due.fract();
    }
    Ok(())
}

fn captions(view: &View, frame: Frame, speed: u32, is_paused: bool, style: Style) -> Captions {
    let speed = grouped(speed);
    let message = match is_paused {
        true => style.paint(Ink::Yellow, style.pick("일시 정지", "Paused")),
        false => tr!(style, "자동 조종 중, 초당 {speed}칸", "Autopilot: {speed} moves a second"),
    };
    let keys = style.pick(
        "+ 빠르게  - 느리게  Space 일시 정지  q 종료",
        "+ faster  - slower  Space pause  q quit",
    );
    let mut status = narration::status(view, None, style);
    if !frame.shows_all(view.board) {
        status += style.pick("  (판의 가운데만 보입니다)", "  (only the middle is shown)");
    }
    [status, message, style.paint(Ink::Dim, keys)]
}
