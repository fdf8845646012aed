//! When and how the screen is put before the player.
//!
//! A terminal shows one screen that changes in place. Anywhere else each step is a line, and the
//! screen follows at each question.

use std::time::Duration;

use anyhow::Result;
use parlor::{Seat, Sitting, Window};

use super::{
    help,
    narration::Narrator,
    table::{Moment, Screen},
};
use crate::rules::{Event, Matgo};

/// A call stays on the screen for this many steps' time.
const CALL_BEATS: u32 = 4;

pub struct Presenter {
    delay: Duration,
    /// The seat at the bottom of the screen.
    viewer: Seat,
    /// The first question comes without any pause.
    has_asked: bool,
    /// How long what is shown has to stay before anything else is.
    owed: Duration,
}

impl Presenter {
    pub fn new(viewer: Seat, delay: Duration) -> Self {
        Self { delay, viewer, has_asked: false, owed: Duration::ZERO }
    }

    /// Shows the latest event.
    pub fn step(&mut self, sitting: &mut Sitting<Matgo>) -> Result<()> {
        let screen = self.screen(sitting, Moment::Step);
        let narrator =
            Narrator { rules: screen.latest.rules, names: &screen.names, style: screen.style };
        let Some(line) = narrator.last_line(&screen.story) else { return Ok(()) };
        if !is_in_place(sitting) {
            self.wait(sitting);
            self.owed = self.delay;
            return sitting.say(line);
        }
        if self.has_asked {
            self.wait(sitting);
            let is_stop = matches!(screen.story.last(), Some(Event::Stop { .. }));
            self.owed =
                self.delay * if screen.call().is_some() || is_stop { CALL_BEATS } else { 1 };
            show(sitting, screen)?;
        }
        Ok(())
    }

    /// Shows `seat` the screen, with `guide` above the coming prompt.
    pub fn question(
        &mut self,
        sitting: &mut Sitting<Matgo>,
        seat: Seat,
        guide: String,
    ) -> Result<()> {
        // Only a call is gone from the screen at a question.
        let has_moved = !self.owed.is_zero();
        self.owed = self.owed.saturating_sub(self.delay);
        self.wait(sitting);
        // Where people share the screen, the one who has just played still sees what came of it.
        let window = (has_moved && is_in_place(sitting)).then(|| sitting.console().size());
        let was_hidden = sitting.hand_over(seat, |sitting| {
            window.map_or(Vec::new(), |(columns, rows)| {
                let window = Window { columns, rows: rows.saturating_sub(2), note: &[] };
                self.screen(sitting, Moment::HandOver).draw(&window).to_lines()
            })
        })?;
        self.viewer = seat;
        let is_untold = was_hidden || (sitting.is_resumed() && !self.has_asked);
        let is_told = !is_in_place(sitting) && !is_untold;
        let screen = Screen { is_told, ..self.screen(sitting, Moment::Question(guide)) };
        show(sitting, screen)
    }

    /// Shows the guide to a second question about the same move.
    pub fn follow_up(&mut self, sitting: &mut Sitting<Matgo>, guide: String) -> Result<()> {
        match is_in_place(sitting) {
            true => show(sitting, self.screen(sitting, Moment::FollowUp(guide))),
            false => sitting.say(guide),
        }
    }

    /// Shows all captures and hands, and builds `result` up line by line.
    pub fn ending(&mut self, sitting: &mut Sitting<Matgo>, result: Vec<String>) -> Result<()> {
        let in_place = is_in_place(sitting);
        let first = if in_place && self.has_asked { 1 } else { result.len() };
        for shown in first..=result.len() {
            self.wait(sitting);
            let screen = self.screen(sitting, Moment::Ending(result.clone(), shown));
            show(sitting, Screen { is_told: !in_place, ..screen })?;
            self.owed = self.delay;
        }
        // With `--rounds`, no question holds the result on the screen.
        if sitting.rounds_left().is_some_and(|left| left > 0) {
            self.owed = self.delay * 3 * CALL_BEATS;
            self.has_asked = true;
        }
        Ok(())
    }

    /// Notes that the player has seen all that is on the screen.
    pub fn answered(&mut self) {
        (self.has_asked, self.owed) = (true, Duration::ZERO);
    }

    fn wait(&mut self, sitting: &mut Sitting<Matgo>) {
        sitting.console().pause(std::mem::take(&mut self.owed));
    }

    fn screen(&self, sitting: &Sitting<Matgo>, moment: Moment) -> Screen {
        let (style, round) = (sitting.style(), sitting.round_number());
        // Where people share the screen, a hand shows only while its owner is asked.
        let is_asked = matches!(moment, Moment::Question(_) | Moment::FollowUp(_));
        let is_open = is_asked || sitting.seats().humans().count() == 1;
        Screen {
            latest: sitting.public(),
            story: sitting.story().into(),
            viewer: self.viewer,
            hand: sitting.own_view(self.viewer).ok().filter(|_| is_open).map(|view| view.hand),
            names: sitting.names(),
            heading: help::heading(round, sitting.options(), style),
            moment,
            is_told: false,
            style,
        }
    }
}

fn show(sitting: &mut Sitting<Matgo>, screen: Screen) -> Result<()> {
    let in_place = is_in_place(sitting);
    let console = sitting.console();
    if console.is_speech() {
        return console.say(screen.speak().join("\n"));
    }
    if !in_place && console.is_terminal() {
        let (columns, rows) = console.size();
        return console
            .say(screen.draw(&Window { columns, rows, note: &[] }).to_lines().join("\n"));
    }
    console.show(move |window| screen.draw(window))
}

/// A game among computers is a transcript, even on a terminal.
fn is_in_place(sitting: &mut Sitting<Matgo>) -> bool {
    sitting.console().is_terminal() && sitting.seats().humans().next().is_some()
}
