//! The game in real time. A clock answers the questions that a typed line does in turns.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Client, Ink, Presenter, Quit, Seat, Sitting, Style, text, tr};

use super::{high_score::HighScore, steering::Steering};
use crate::{
    rules::{BuiltIn, Direction, Event, Outcome, Snake, View},
    ui::{
        help,
        input::Key,
        names, narration,
        pace::{self, Pace},
        table::{
            picture::{Frame, Zoom},
            screen::{self, Captions, Screen},
        },
    },
};

/// How often a still picture is brought up to date, since the high score may come late.
const IDLE: Duration = Duration::from_millis(200);

/// How long a cleared stage stays on the screen. Keys that were meant for it are dropped meanwhile.
const LAST_LOOK: Duration = Duration::from_millis(900);

#[derive(Clone, Copy)]
enum State {
    Paused,
    /// Paused, with the rules in place of the board.
    Reading,
    /// With the time of the last move.
    Running(Instant),
    Over {
        is_record: bool,
        is_last: bool,
    },
}

pub struct Live {
    screen: Screen,
    steering: Steering,
    high_score: HighScore,
    state: State,
    speed: u8,
    /// The name of a built-in maze, and a gap after it.
    title: String,
}

impl Presenter<Snake> for Live {
    fn open(&mut self, client: &mut Client<Snake>) -> Result<()> {
        self.screen = Screen::open(client.console)?;
        Ok(())
    }

    fn open_round(&mut self, _: &mut Client<Snake>) -> Result<()> {
        self.pause(State::Paused);
        Ok(())
    }

    fn tell(&mut self, _: &mut Client<Snake>, _: &Event) -> Result<()> {
        Ok(())
    }

    fn ask(&mut self, client: &mut Client<Snake>, _: Seat, view: &View) -> Result<Direction> {
        self.wait_for_tick(client).map(|()| self.steering.next(view))
    }

    fn close_round(&mut self, client: &mut Client<Snake>, outcome: &Outcome) -> Result<()> {
        let sitting = &client.sitting;
        let is_cleared = sitting.is_career() && sitting.public().is_won();
        let is_last = is_cleared || sitting.rounds_left == Some(0);
        self.state = State::Over { is_record: self.high_score.count(sitting, outcome), is_last };
        let end = Instant::now() + LAST_LOOK;
        while let Some(left) = end.checked_duration_since(Instant::now()).filter(|_| is_cleared) {
            self.draw(client)?;
            self.screen.next_key(client.console, left)?;
        }
        while !is_last && self.next_key(client, IDLE)? != Some(Key::Restart) {}
        Ok(())
    }

    fn ask_again(&mut self, _: &mut Client<Snake>) -> Result<bool> {
        Ok(true)
    }

    /// The full screen goes, so the result is said once more where it will stay.
    fn close(&mut self, client: &mut Client<Snake>) -> Result<()> {
        self.screen = Screen::default();
        let (style, view) = (client.style(), client.sitting.public());
        client.say(match view.ending {
            Some(_) => narration::ending(view, style),
            None => narration::status(view, None, style),
        })
    }
}

impl Live {
    pub fn new(client: &Client<Snake>, speed: u8) -> Self {
        let built_in = client.sitting.options.maze.as_ref().and_then(BuiltIn::of);
        let title = built_in.map(|maze| names::maze_title(maze, client.style()) + "  ");
        Self {
            screen: Screen::default(),
            steering: Steering::default(),
            high_score: HighScore::look_up(client),
            state: State::Paused,
            speed,
            title: title.unwrap_or_default(),
        }
    }

    /// Takes keys until the next move is due. The beat does not drift, but after a stall the
    /// player still gets time to see each move.
    fn wait_for_tick(&mut self, client: &mut Client<Snake>) -> Result<()> {
        let tick = pace::tick(self.speed, client.sitting.public().snake.len());
        let earliest = Instant::now() + tick / 2;
        let due = |state| match state {
            State::Running(last_move) => Some(earliest.max(last_move + tick)),
            _ => None,
        };
        loop {
            let patience = due(self.state).map(|due| due.saturating_duration_since(Instant::now()));
            // A key is read even when a move is overdue, or a slow terminal could not be steered.
            if let Some(key) = self.next_key(client, patience.unwrap_or(IDLE))? {
                self.press(key, client)?;
            }
            if let Some(due) = due(self.state).filter(|&due| due <= Instant::now()) {
                self.state = State::Running(due);
                return Ok(());
            }
        }
    }

    /// Draws, and waits for a key. A window that is too small pauses the game, and takes only `q`.
    fn next_key(&mut self, client: &mut Client<Snake>, patience: Duration) -> Result<Option<Key>> {
        self.draw(client)?;
        let key = self.screen.next_key(client.console, patience)?;
        let fits = frame(client).is_some();
        if matches!(self.state, State::Running(_)) && (!fits || key == Some(Key::Suspend)) {
            self.pause(State::Paused);
        }
        if key == Some(Key::Quit) { Err(Quit.into()) } else { Ok(key.filter(|_| fits)) }
    }

    fn press(&mut self, key: Key, client: &mut Client<Snake>) -> Result<()> {
        let view = client.sitting.public();
        match (key, self.state) {
            (Key::Suspend | Key::Redraw, _) => {}
            (_, State::Reading) | (Key::Pause, State::Running(_)) => self.pause(State::Paused),
            // Leaving never escapes a loss in a career.
            (Key::Restart, _) if client.sitting.is_career() => {}
            (Key::Restart, _) if view.moves > 0 => return client.start_over(),
            (Key::Restart, _) => self.pause(State::Paused),
            (Key::Help, _) => self.pause(State::Reading),
            (Key::Pause, _) => self.state = State::Running(Instant::now()),
            (Key::Steer(direction), state) => {
                self.steering.turn(direction, view);
                if matches!(state, State::Paused) {
                    self.state = State::Running(Instant::now());
                }
            }
            (Key::Faster | Key::Slower | Key::Quit, _) => {}
        }
        Ok(())
    }

    /// Turns that were still to be made would come as a surprise after the pause.
    fn pause(&mut self, state: State) {
        (self.state, self.steering) = (state, Steering::default());
    }

    fn draw(&self, client: &mut Client<Snake>) -> Result<()> {
        let (style, window, view) =
            (client.style(), client.console.size(), client.sitting.public());
        let notice = match (frame(client), self.state) {
            (None, _) => screen::too_small(view, window, style),
            (Some(_), State::Reading) => help::rules(&client.sitting.options, Pace::Live, style),
            (Some(frame), _) => {
                let captions = self.captions(&client.sitting, window.0, style);
                return screen::draw_board(client.console, view, frame, &captions);
            }
        };
        screen::draw_notice(client.console, &notice)
    }

    fn captions(&self, sitting: &Sitting<Snake>, columns: usize, style: Style) -> Captions {
        let view = sitting.public();
        let restart =
            if sitting.is_career() { "" } else { style.pick("r 새 판  ", "r restart  ") };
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
            State::Running(_) => (String::new(), steering),
            State::Paused | State::Reading => {
                let paused = style.pick(
                    "일시 정지: Space나 방향키를 누르면 출발합니다",
                    "Paused: press Space or an arrow to go",
                );
                (style.paint(Ink::Yellow, paused), steering)
            }
            State::Over { is_last: true, .. } => (narration::headline(view, style), ""),
            State::Over { is_record, .. } => {
                let record = is_record.then(|| format!("  {}", narration::new_high_score(style)));
                let message = narration::headline(view, style) + &record.unwrap_or_default();
                (message, style.pick("r 한 판 더  q 종료", "r play again  q quit"))
            }
        };
        let status = narration::status(view, self.high_score.best(), style);
        [format!("{}{status}", self.title), message, style.paint(Ink::Dim, keys)]
    }
}

/// The whole board, if the window has room for it.
fn frame(client: &Client<Snake>) -> Option<Frame> {
    let board = client.sitting.options.board;
    Some(screen::frame(client.console.size(), board, &[Zoom::Wide, Zoom::Narrow]))
        .filter(|frame| frame.shows_all(board))
}
