//! The game in real time. A clock makes the moves, through the same sitting as a typed line.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Console, Ink, Next, Sitting, Style, text, tr, usage};

use super::{
    PLAYER,
    high_score::HighScore,
    keys::{self, Key},
    picture::{Frame, Zoom},
    stage::{Captions, MARGINS, Stage},
    steering::Steering,
    words,
};
use crate::rules::{Board, Outcome, SIDES, Snake, View};

pub const USUAL_SPEED: u8 = 6;
/// The growth at which the snake is half as fast again. It never quite gets twice as fast.
const HALF_WAY: f64 = 50.0;
/// How often a still picture is brought up to date, since the high score may come late.
const IDLE: Duration = Duration::from_millis(200);

/// The time for one move.
pub fn tick(speed: u8, length: usize) -> Duration {
    let growth = (length - 1) as f64;
    Duration::from_secs_f64(1.0 / (f64::from(speed) * (1.0 + growth / (growth + HALF_WAY))))
}

pub fn require_terminal(console: &Console) -> Result<()> {
    if console.is_terminal() {
        return Ok(());
    }
    Err(usage!(
        "--live에는 터미널이 필요합니다. 파이프, --plain, --json과는 함께 쓸 수 없습니다",
        "--live needs a terminal: it cannot be played through a pipe, or with --plain or --json"
    )
    .into())
}

pub fn play(sitting: &mut Sitting<Snake>, speed: u8) -> Result<()> {
    let mut live = Live {
        high_score: HighScore::look_up(sitting),
        stage: Stage::open(sitting.console())?,
        steering: Steering::default(),
        state: State::Paused,
        view: sitting.view(PLAYER),
        speed,
        sitting,
    };
    live.run()?;
    let (style, state, view) = (live.sitting.style(), live.state, live.view);
    // The full screen goes with the stage, so the result is said once more where it will stay.
    drop(live.stage);
    match state {
        State::Over { outcome, .. } => sitting.say(words::ending(&outcome, style)),
        _ => sitting.say(words::status(&view, None, style)),
    }
}

#[derive(Clone, Copy)]
enum State {
    Paused,
    /// Paused, with the rules in place of the board.
    Reading,
    Running {
        next_move: Instant,
    },
    Over {
        outcome: Outcome,
        is_record: bool,
        is_last: bool,
    },
}

struct Live<'a> {
    sitting: &'a mut Sitting<Snake>,
    stage: Stage,
    steering: Steering,
    high_score: HighScore,
    state: State,
    view: View,
    speed: u8,
}

impl Live<'_> {
    fn run(&mut self) -> Result<()> {
        self.catch_up()?;
        while !matches!(self.state, State::Over { is_last: true, .. }) {
            self.stage.measure(self.sitting.console());
            if matches!(self.state, State::Running { .. }) && self.frame().is_none() {
                self.pause(State::Paused);
            }
            self.draw()?;
            let patience = match self.state {
                State::Running { next_move } => next_move.saturating_duration_since(Instant::now()),
                _ => IDLE,
            };
            // A key is read even when a move is overdue, or a slow terminal could not be steered.
            match keys::next(patience)? {
                Some(Key::Quit) => break,
                Some(key) => self.press(key)?,
                None => {}
            }
            if let State::Running { next_move } = self.state
                && next_move <= Instant::now()
            {
                self.crawl(next_move)?;
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<()> {
        match (key, self.state) {
            (Key::Redraw, _) => self.stage.forget(),
            _ if self.frame().is_none() => {}
            (_, State::Reading) | (Key::Pause, State::Running { .. }) => self.pause(State::Paused),
            (Key::Restart, _) => self.restart()?,
            (_, State::Over { .. }) => {}
            (Key::Help, _) => self.pause(State::Reading),
            (Key::Pause, _) => self.start(),
            (Key::Steer(direction), state) => {
                self.steering.turn(direction, &self.view);
                if matches!(state, State::Paused) {
                    self.start();
                }
            }
            (Key::Faster | Key::Slower | Key::Quit, _) => {}
        }
        Ok(())
    }

    fn start(&mut self) {
        self.state = State::Running { next_move: Instant::now() + self.tick() };
    }

    /// Turns that were still to be made would come as a surprise after the pause.
    fn pause(&mut self, state: State) {
        (self.state, self.steering) = (state, Steering::default());
    }

    fn restart(&mut self) -> Result<()> {
        if matches!(self.state, State::Over { .. }) {
            self.sitting.go_on(|_| Ok(true))?;
        } else if self.view.moves > 0 {
            self.sitting.start_over()?;
        }
        self.pause(State::Paused);
        self.catch_up()
    }

    /// Makes the move that was `due`. The next counts from then, so the beat does not drift,
    /// but after a stall the player still gets time to see this one.
    fn crawl(&mut self, due: Instant) -> Result<()> {
        self.sitting.play(self.steering.next(&self.view))?;
        let tick = self.tick();
        self.state = State::Running { next_move: (due + tick).max(Instant::now() + tick / 2) };
        self.catch_up()
    }

    /// Lets food fall, and takes in the position.
    fn catch_up(&mut self) -> Result<()> {
        loop {
            match self.sitting.advance()? {
                Next::Event(_) => continue,
                Next::Ask(_) => {}
                Next::Over(outcome) => {
                    let is_record = self.high_score.count(self.sitting, &outcome);
                    let is_last = self.sitting.rounds_left() == Some(0);
                    self.state = State::Over { outcome, is_record, is_last };
                }
            }
            self.view = self.sitting.view(PLAYER);
            return Ok(());
        }
    }

    fn tick(&self) -> Duration {
        tick(self.speed, self.view.snake.len())
    }

    /// The whole board, if the window has room for it.
    fn frame(&self) -> Option<Frame> {
        let board = self.view.board;
        Some(self.stage.frame(board, &[Zoom::Wide, Zoom::Narrow]))
            .filter(|frame| frame.shows_all(board))
    }

    fn draw(&mut self) -> Result<()> {
        let style = self.sitting.style();
        let notice = match (self.frame(), self.state) {
            (None, _) => too_small(self.view.board, &self.stage, style),
            (Some(_), State::Reading) => words::rules(self.sitting.options(), style),
            (Some(frame), _) => {
                let captions = self.captions(style);
                return self.stage.draw(self.sitting.console(), &self.view, frame, captions);
            }
        };
        self.stage.notice(self.sitting.console(), notice)
    }

    fn captions(&self, style: Style) -> Captions {
        let steering = style.pick(
            "방향키/wasd 조종  Space 멈춤  r 새 판  ? 도움말  q 종료",
            "Arrows/wasd steer  Space pause  r restart  ? help  q quit",
        );
        let steering = match text::width(steering) < self.stage.window().0 {
            true => steering,
            false => style.pick("? 도움말  q 종료", "? help  q quit"),
        };
        let (message, keys) = match self.state {
            State::Running { .. } => (String::new(), steering),
            State::Paused | State::Reading => {
                let paused = style.pick(
                    "일시 정지: Space나 방향키를 누르면 출발",
                    "Paused: press Space or an arrow to go",
                );
                (style.paint(Ink::Yellow, paused), steering)
            }
            State::Over { outcome, is_record, .. } => {
                let record = is_record.then(|| format!("  {}", words::new_high_score(style)));
                let message = words::headline(outcome.ending, style) + &record.unwrap_or_default();
                (message, style.pick("r 한 판 더  q 종료", "r play again  q quit"))
            }
        };
        [
            words::status(&self.view, self.high_score.best(), style),
            message,
            style.paint(Ink::Dim, keys),
        ]
    }
}

fn too_small(board: Board, stage: &Stage, style: Style) -> String {
    let (size, (columns, rows)) = (words::size(board), stage.window());
    let (wide, high) =
        (usize::from(board.width) + MARGINS.0, usize::from(board.height) + MARGINS.1);
    let side = |room: usize, side: u8| room.min(side.into()) as u8;
    let (width, height) = (side(stage.room().0, board.width), side(stage.room().1, board.height));
    let remedy = match SIDES.contains(&width) && SIDES.contains(&height) {
        true => tr!(
            style,
            "창을 키우거나, q로 나가서 --size {width}x{height} 옵션으로 시작하세요.",
            "Enlarge it, or press q and start with --size {width}x{height}."
        ),
        false => tr!(style, "창을 키우거나 q로 나가세요.", "Enlarge it, or press q to quit."),
    };
    tr!(
        style,
        "일시 정지: 창이 너무 작습니다.\n{size} 판에는 {wide}열 {high}행이 필요한데 지금은 {columns}열 {rows}행입니다.\n{remedy}",
        "Paused: the window is too small.\nA {size} board needs {wide} columns and {high} rows, and it has {columns} and {rows}.\n{remedy}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speed_rises_with_length_and_never_doubles() {
        let ticks = [1, 2, 51, 10_000].map(|length| tick(10, length).as_millis());
        assert_eq!(ticks, [100, 98, 66, 50]);
    }
}
