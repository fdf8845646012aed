//! The game in real time. A clock answers the questions that a typed line does in turns.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Client, Presenter, Quit, Seat};

use super::{captions::captions, high_score::HighScore, starts_watched_turn, steering::Steering};
use crate::{
    rules::{Direction, Event, Outcome, Snake, View},
    ui::{
        help,
        input::Key,
        narration::{self, duel},
        pace,
        table::{
            picture::{Frame, Zoom},
            screen::{self, Screen},
        },
    },
};

/// How often a still picture is brought up to date, since the high score may come late.
const IDLE: Duration = Duration::from_millis(200);

/// How long a cleared stage stays on the screen. Keys that were meant for it are dropped meanwhile.
const LAST_LOOK: Duration = Duration::from_millis(900);

#[derive(Clone, Copy)]
pub enum State {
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
    /// By seat, so that one player's keys never crowd out the other's.
    steering: [Steering; 2],
    high_score: HighScore,
    state: State,
    speed: u8,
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

    /// With no person to ask, the clock holds up each turn that is about to be played.
    fn tell(&mut self, client: &mut Client<Snake>, event: &Event) -> Result<()> {
        if starts_watched_turn(client, event) { self.wait_for_tick(client) } else { Ok(()) }
    }

    /// Two people's moves are made on one tick.
    fn ask(&mut self, client: &mut Client<Snake>, seat: Seat, view: &View) -> Result<Direction> {
        if seat == client.sitting.seats.owner() || !matches!(self.state, State::Running(_)) {
            self.wait_for_tick(client)?;
        }
        Ok(self.steering[seat.index()].next(view))
    }

    fn close_round(&mut self, client: &mut Client<Snake>, _: &Outcome) -> Result<()> {
        let sitting = &client.sitting;
        let is_cleared = sitting.is_career() && sitting.public().is_won();
        let is_last = is_cleared || sitting.rounds_left == Some(0);
        self.state = State::Over { is_record: self.high_score.count(sitting), is_last };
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
        let ending = || narration::ending(view, &client.names(), style);
        client.say(match (view.is_duel(), view.ending) {
            (false, Some(_)) => ending(),
            (false, None) => narration::status(view, None, style),
            (true, Some(_)) => ending() + "\n" + &duel::tally(&client.sitting, style),
            (true, None) => duel::tally(&client.sitting, style),
        })
    }
}

impl Live {
    pub fn new(client: &Client<Snake>, speed: u8) -> Self {
        Self {
            screen: Screen::default(),
            steering: Default::default(),
            high_score: HighScore::look_up(client),
            state: State::Paused,
            speed,
        }
    }

    /// Takes keys until the next move is due. The beat does not drift, but after a stall the
    /// player still gets time to see each move.
    fn wait_for_tick(&mut self, client: &mut Client<Snake>) -> Result<()> {
        let tick = pace::tick(self.speed, client.sitting.public().longest());
        let earliest = Instant::now() + tick / 2;
        let due = |state| match state {
            State::Running(last_move) => Some(earliest.max(last_move + tick)),
            _ => None,
        };
        loop {
            let patience = due(self.state).map(|due| due.saturating_duration_since(Instant::now()));
            let key = self.next_key(client, patience.unwrap_or(IDLE))?;
            key.map(|key| self.press(key, client)).transpose()?;
            // Keys that have come count for this move, even those behind a key that is held down.
            let grace = if key.is_some() { tick / 2 } else { Duration::ZERO };
            if let Some(due) = due(self.state).filter(|&due| due + grace <= Instant::now()) {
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
        let sitting = &client.sitting;
        match (key, self.state) {
            (Key::Suspend | Key::Redraw, _) => {}
            (_, State::Reading) | (Key::Pause, State::Running(_)) => self.pause(State::Paused),
            // Leaving never escapes a loss in a career or a duel.
            (Key::Restart, _) if sitting.is_career() || sitting.options.duel => {}
            (Key::Restart, _) if sitting.public().moves > 0 => return client.start_over(),
            (Key::Restart, _) => self.pause(State::Paused),
            (Key::Help, _) => self.pause(State::Reading),
            (Key::Pause, _) => self.state = State::Running(Instant::now()),
            (Key::Steer(direction, side), state) => {
                let seat = if sitting.view(side).is_some() { side } else { sitting.seats.owner() };
                if let Some(view) = sitting.view(seat) {
                    self.steering[seat.index()].turn(direction, view);
                }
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
        (self.state, self.steering) = (state, Default::default());
    }

    fn draw(&self, client: &mut Client<Snake>) -> Result<()> {
        let (style, window, view) =
            (client.style(), client.console.size(), client.sitting.public());
        let notice = match (frame(client), self.state) {
            (None, _) => screen::too_small(view, window, style),
            (Some(_), State::Reading) => help::live(&client.sitting.options, style),
            (Some(frame), _) => {
                let captions = captions(client, self.state, frame.zoom, self.high_score.best());
                return screen::draw_board(client.console, view, frame, &captions);
            }
        };
        screen::draw_notice(client.console, &notice)
    }
}

/// The whole board, if the window has room for it.
fn frame(client: &Client<Snake>) -> Option<Frame> {
    let board = client.sitting.options.board;
    Some(screen::frame(client.console.size(), board, &Zoom::for_play(client.style())))
        .filter(|frame| frame.shows_all(board))
}
