//! The game in real time. A clock makes the moves, through the same sitting as a typed line.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Console, Ink, Next, Sitting, Style, text, tr, usage};

use super::{
    high_score::HighScore,
    keys::Key,
    pace::{self, Pace},
    picture::{Frame, Zoom},
    rules_page,
    screen::{self, Captions, Screen},
    steering::Steering,
    words,
};
use crate::rules::{BuiltIn, Ending, PLAYER, Snake, View};

/// How often a still picture is brought up to date, since the high score may come late.
const IDLE: Duration = Duration::from_millis(200);

/// How long a cleared stage stays on the screen. Keys that were meant for it are dropped meanwhile.
const LAST_LOOK: Duration = Duration::from_millis(900);

pub fn require_terminal(console: &Console) -> Result<()> {
    if console.is_terminal() {
        return Ok(());
    }
    Err(usage!(
        "실시간 게임(--live)에는 터미널이 필요합니다. 파이프나 --plain, --speech, --json과는 함께 쓸 수 없습니다",
        "--live needs a terminal: it cannot be played through a pipe, or with --plain, --speech or --json"
    )
    .into())
}

pub fn play(sitting: &mut Sitting<Snake>, speed: u8) -> Result<()> {
    let built_in = sitting.options().maze.as_ref().and_then(BuiltIn::of);
    let mut live = Live {
        title: built_in.map(|maze| words::maze_title(maze, sitting.style())),
        high_score: HighScore::look_up(sitting),
        screen: Screen::open(sitting.console())?,
        steering: Steering::default(),
        state: State::Paused,
        view: sitting.own_view(PLAYER)?,
        speed,
        sitting,
    };
    live.run()?;
    let (style, view) = (live.sitting.style(), live.view);
    // The full screen is about to go, so the result is said once more where it will stay.
    drop(live.screen);
    match view.ending {
        Some(_) => sitting.say(words::ending(&view, style)),
        None => sitting.say(words::status(&view, None, style)),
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
        ending: Ending,
        is_record: bool,
        is_last: bool,
    },
}

struct Live<'a> {
    sitting: &'a mut Sitting<Snake>,
    screen: Screen,
    steering: Steering,
    high_score: HighScore,
    state: State,
    view: View,
    speed: u8,
    /// The name of a built-in maze.
    title: Option<String>,
}

impl Live<'_> {
    fn run(&mut self) -> Result<()> {
        self.catch_up()?;
        while !matches!(self.state, State::Over { is_last: true, .. }) {
            if matches!(self.state, State::Running { .. }) && self.frame().is_none() {
                self.pause(State::Paused);
            }
            self.draw()?;
            let patience = match self.state {
                State::Running { next_move } => next_move.saturating_duration_since(Instant::now()),
                _ => IDLE,
            };
            // A key is read even when a move is overdue, or a slow terminal could not be steered.
            match self.screen.next_key(self.sitting.console(), patience)? {
                Some(Key::Quit) => return Ok(()),
                Some(key) => self.press(key)?,
                None => {}
            }
            if let State::Running { next_move } = self.state
                && next_move <= Instant::now()
            {
                self.make_move(next_move)?;
            }
        }
        if self.sitting.is_career() && self.view.is_won() {
            self.linger()?;
        }
        Ok(())
    }

    fn linger(&mut self) -> Result<()> {
        self.draw()?;
        let end = Instant::now() + LAST_LOOK;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.screen.next_key(self.sitting.console(), left)?;
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<()> {
        let fits = self.frame().is_some();
        match (key, self.state) {
            (Key::Suspend, State::Running { .. }) => self.pause(State::Paused),
            (Key::Suspend | Key::Redraw, _) => {}
            _ if !fits => {}
            (_, State::Reading) | (Key::Pause, State::Running { .. }) => self.pause(State::Paused),
            (Key::Restart, State::Over { .. }) => self.restart()?,
            (_, State::Over { .. }) => {}
            // Leaving never escapes a loss in a career.
            (Key::Restart, _) if self.sitting.is_career() => {}
            (Key::Restart, _) => self.restart()?,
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
    fn make_move(&mut self, due: Instant) -> Result<()> {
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
                    let is_last = self.sitting.rounds_left() == Some(0)
                        || self.sitting.is_career() && outcome.ending.is_win();
                    self.state = State::Over { ending: outcome.ending, is_record, is_last };
                }
            }
            self.view = self.sitting.own_view(PLAYER)?;
            return Ok(());
        }
    }

    fn tick(&self) -> Duration {
        pace::tick(self.speed, self.view.snake.len())
    }

    /// The whole board, if the window has room for it.
    fn frame(&mut self) -> Option<Frame> {
        let board = self.view.board;
        Some(screen::frame(self.sitting.console().size(), board, &[Zoom::Wide, Zoom::Narrow]))
            .filter(|frame| frame.shows_all(board))
    }

    fn draw(&mut self) -> Result<()> {
        let (style, window) = (self.sitting.style(), self.sitting.console().size());
        let notice = match (self.frame(), self.state) {
            (None, _) => screen::too_small(&self.view, window, style),
            (Some(_), State::Reading) => {
                rules_page::text(self.sitting.options(), Pace::Live, style)
            }
            (Some(frame), _) => {
                let captions = self.captions(window.0, style);
                return screen::draw_board(self.sitting.console(), &self.view, frame, &captions);
            }
        };
        screen::draw_notice(self.sitting.console(), &notice)
    }

    fn captions(&self, columns: usize, style: Style) -> Captions {
        let restart =
            if self.sitting.is_career() { "" } else { style.pick("r 새 판  ", "r restart  ") };
        let steering = &tr!(
            style,
            "방향키/wasd 조종  Space 일시 정지  {restart}? 도움말  q 종료",
            "Arrows/wasd steer  Space pause  {restart}? help  q quit"
        );
        let steering = match text::width(steering) < columns {
            true => steering.as_str(),
            false => style.pick("? 도움말  q 종료", "? help  q quit"),
        };
        let (message, keys) = match self.state {
            State::Running { .. } => (String::new(), steering),
            State::Paused | State::Reading => {
                let paused = style.pick(
                    "일시 정지: Space나 방향키를 누르면 출발합니다",
                    "Paused: press Space or an arrow to go",
                );
                (style.paint(Ink::Yellow, paused), steering)
            }
            State::Over { ending, is_last: true, .. } => (words::headline(ending, style), ""),
            State::Over { ending, is_record, .. } => {
                let record = is_record.then(|| format!("  {}", words::new_high_score(style)));
                let message = words::headline(ending, style) + &record.unwrap_or_default();
                (message, style.pick("r 한 판 더  q 종료", "r play again  q quit"))
            }
        };
        let status = words::status(&self.view, self.high_score.best(), style);
        [
            self.title.as_ref().map_or(status.clone(), |title| format!("{title}  {status}")),
            message,
            style.paint(Ink::Dim, keys),
        ]
    }
}
