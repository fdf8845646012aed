//! When and how the board is put before the player.
//!
//! A terminal with room shows one board that changes in place. Anywhere else each step is a line,
//! and the board follows at each question.

use std::time::Duration;

use anyhow::Result;
use parlor::{Seat, Sitting};

use super::{
    board::{Board, ROWS, filled},
    names::COLUMNS,
    story,
};
use crate::rules::Matgo;

pub struct Screen {
    delay: Duration,
    /// The seat at the bottom of the board.
    viewer: Seat,
    /// Until the first question nothing is drawn over, since it may be a notice.
    has_asked: bool,
    /// Whether a step has been shown since the last answer, so that the next needs a pause.
    is_moving: bool,
}

impl Screen {
    pub fn new(viewer: Seat, delay: Duration) -> Self {
        Self { delay, viewer, has_asked: false, is_moving: false }
    }

    /// Shows the latest event.
    pub fn step(&mut self, sitting: &mut Sitting<Matgo>) -> Result<()> {
        let line = story::last_line(sitting.story(), &sitting.names(), sitting.style());
        let in_place = is_in_place(sitting);
        let Some(line) = line.filter(|_| self.has_asked || !in_place) else { return Ok(()) };
        if std::mem::replace(&mut self.is_moving, true) {
            sitting.console().pause(self.delay);
        }
        if !in_place {
            return sitting.say(line);
        }
        // Where people share the screen, a hand shows only while its owner is asked.
        let with_hand = sitting.seats().humans().count() == 1;
        self.show(sitting, false, |board| [board.cards(with_hand), vec![String::new()]].concat())
    }

    /// Shows `seat` the board, with `guide` above the coming prompt.
    pub fn question(
        &mut self,
        sitting: &mut Sitting<Matgo>,
        seat: Seat,
        guide: String,
    ) -> Result<()> {
        // Where people share the screen, the one who has just played still sees what came of it.
        let has_result = self.is_moving && is_in_place(sitting);
        let was_hidden = sitting.hand_over(seat, |sitting| match has_result {
            true => self.with_board(sitting, |board| board.under_the_log(board.cards(false))),
            false => Vec::new(),
        })?;
        self.viewer = seat;
        self.show(sitting, was_hidden, |board| [board.cards(true), vec![guide]].concat())
    }

    /// Shows the guide to a second question about the same move.
    pub fn follow_up(&mut self, sitting: &mut Sitting<Matgo>, guide: String) -> Result<()> {
        if is_in_place(sitting) {
            self.question(sitting, self.viewer, guide)
        } else {
            sitting.say(guide)
        }
    }

    /// Shows what both seats captured, and then `result`.
    pub fn ending(&mut self, sitting: &mut Sitting<Matgo>, result: Vec<String>) -> Result<()> {
        if self.is_moving && is_in_place(sitting) {
            sitting.console().pause(2 * self.delay);
        }
        self.show(sitting, false, |board| {
            [board.both_captures(), vec![String::new()], result].concat()
        })
    }

    /// Notes that the player has seen all that is on the screen.
    pub fn answered(&mut self) {
        (self.has_asked, self.is_moving) = (true, false);
    }

    fn with_board(
        &self,
        sitting: &Sitting<Matgo>,
        draw: impl FnOnce(&Board) -> Vec<String>,
    ) -> Vec<String> {
        let (view, names) = (sitting.view(self.viewer), sitting.names());
        let (round_number, style) = (sitting.round_number(), sitting.style());
        draw(&Board { view: &view, story: sitting.story(), names: &names, round_number, style })
    }

    fn show(
        &self,
        sitting: &mut Sitting<Matgo>,
        was_hidden: bool,
        draw: impl FnOnce(&Board) -> Vec<String>,
    ) -> Result<()> {
        let in_place = is_in_place(sitting);
        let is_untold = was_hidden || (sitting.is_resumed() && !self.has_asked);
        let mut rows = self.with_board(sitting, |board| {
            let rows = draw(board);
            // The other seat's turn was told line by line, but may since have scrolled away.
            let is_crowded = match story::turns(board.story)[..] {
                _ if board.view.table.ending().is_some() => false,
                [.., _, (seat, _)] if seat == self.viewer => true,
                [.., (_, turn)] => turn.len() + filled(&rows) > ROWS,
                [] => false,
            };
            if in_place || is_untold || is_crowded { board.under_the_log(rows) } else { rows }
        });
        if in_place && self.has_asked {
            // Writing over the old rows, and not wiping them first, keeps the screen from flickering.
            let rows = String::from_iter(rows.iter().map(|row| format!("{row}\x1b[K\n")));
            return sitting.console().write(&format!("\x1b[H{rows}\x1b[J"));
        }
        rows.retain(|row| !row.is_empty());
        sitting.say(rows.join("\n"))
    }
}

fn is_in_place(sitting: &mut Sitting<Matgo>) -> bool {
    let (columns, rows) = sitting.console().size();
    let is_played = sitting.seats().humans().next().is_some();
    sitting.console().is_terminal() && is_played && columns > COLUMNS && rows > ROWS
}
