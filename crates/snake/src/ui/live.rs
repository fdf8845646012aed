//! The game in real time. A clock makes the moves, through the same sitting as a typed line.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Console, Ink, Next, Sitting, Style, text, tr, usage};

use super::{
    high_score::HighScore,
    keys::Key,
    pace,
    picture::{Frame, Zoom},
    rules_page,
    screen::{self, Captions, MARGINS, Screen},
    steering::Steering,
    words,
};
use crate::rules::{BuiltIn, Ending, PLAYER, SIDES, Snake, View};

/// How often a still picture is brought up to date, since the high score may come late.
const IDLE: Duration = Duration::from_millis(200);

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
        view: sitting.view(PLAYER),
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
                Some(Key::Quit) => break,
                Some(key) => self.press(key)?,
                None => {}
            }
            if let State::Running { next_move } = self.state
                && next_move <= Instant::now()
            {
                self.make_move(next_move)?;
            }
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
                    let is_last = self.sitting.rounds_left() == Some(0);
                    self.state = State::Over { ending: outcome.ending, is_record, is_last };
                }
            }
            self.view = self.sitting.view(PLAYER);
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
            (None, _) => too_small(&self.view, window, style),
            (Some(_), State::Reading) => rules_page::text(self.sitting.options(), style),
            (Some(frame), _) => {
                let captions = self.captions(window.0, style);
                return screen::draw_board(self.sitting.console(), &self.view, frame, &captions);
            }
        };
        screen::draw_notice(self.sitting.console(), &notice)
    }

    fn captions(&self, columns: usize, style: Style) -> Captions {
        let steering = style.pick(
            "방향키/wasd 조종  Space 일시 정지  r 새 판  ? 도움말  q 종료",
            "Arrows/wasd steer  Space pause  r restart  ? help  q quit",
        );
        let steering = match text::width(steering) < columns {
            true => steering,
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

fn too_small(view: &View, window: (usize, usize), style: Style) -> String {
    let board = view.board;
    let (size, (columns, rows)) = (words::size(board), window);
    let (wide, high) =
        (usize::from(board.width) + MARGINS.0, usize::from(board.height) + MARGINS.1);
    let side = |room: usize, side: u8| room.min(side.into()) as u8;
    let (across, down) = screen::room(window);
    let (width, height) = (side(across, board.width), side(down, board.height));
    let remedy = match view.walls.is_empty() && SIDES.contains(&width) && SIDES.contains(&height) {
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
