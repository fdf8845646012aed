//! A client: one keyboard and its screen. It holds no game, only what its authority has told it.

mod asking;
mod company;
mod driver;
mod gathering;
mod glossary;
mod news;
mod presenter;
mod protocol;
mod talk;
mod tutor;
mod words;

#[cfg(feature = "testing")]
pub(crate) use self::talk::Manner;
pub(crate) use self::{
    asking::{nickname, nickname_limits},
    tutor::{Exercise, Tutor},
};
pub use self::{
    presenter::{NewPresenter, Presenter},
    talk::{Cue, Remark, Talk, Talkative},
};

use std::{error::Error, fmt, time::Duration};

use anyhow::{Result, bail};
use gathering::Gathering;

use crate::{
    console::Console,
    game::{Game, Seat},
    play::{Ask, Link, Request, Sitting, Update},
    text::Style,
};

/// What a [`Presenter`](crate::Presenter) works with: the console, the sitting, and the questions
/// at which `hint`, `rules` and the like work.
pub struct Client<'a, G: Game> {
    /// Its keyboard and screen.
    pub console: &'a mut Console,
    /// All that it knows.
    pub sitting: Sitting<G>,
    pub(crate) is_coached: bool,
    /// In a lesson or a quiz, the moves to find.
    pub(crate) tutor: Option<Tutor<G::Move>>,
    link: &'a mut dyn Link<G>,
    /// The move that the authority waits for.
    asked: Option<Ask<G::Move>>,
    /// Who has the shared keyboard.
    at_keyboard: Option<Seat>,
    /// Whether the presenter has been shown the sitting.
    is_open: bool,
    /// An update that came during a question.
    deferred: Option<Update<G>>,
    gathering: Gathering,
}

/// The question in hand no longer stands, as after `undo`. It travels up through the presenter as
/// an error, and the driver goes on with the next update.
#[derive(Debug)]
struct Withdrawn;

impl fmt::Display for Withdrawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the question was withdrawn")
    }
}

impl Error for Withdrawn {}

impl<'a, G: Game> Client<'a, G> {
    pub(crate) fn connect(console: &'a mut Console, link: &'a mut dyn Link<G>) -> Result<Self> {
        let sitting = loop {
            match link.receive(Duration::MAX)? {
                Some(Update::Open(sitting)) => break sitting,
                Some(Update::Warning(problem)) => console.warn_of(&problem),
                _ => bail!("no sitting is open"),
            }
        };
        Ok(Self {
            console,
            sitting,
            is_coached: false,
            tutor: None,
            link,
            asked: None,
            at_keyboard: None,
            is_open: false,
            deferred: None,
            gathering: Gathering::default(),
        })
    }

    /// How text is to be written.
    pub fn style(&self) -> Style {
        self.console.style()
    }

    /// Prints `text` and ends its line.
    pub fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.console.say(text)
    }

    /// What to call each seat.
    pub fn names(&self) -> Vec<String> {
        self.sitting.names(self.style())
    }

    /// Takes back the last move of the seat at the keyboard, and all that followed it. It returns
    /// only if the game does not allow that: pass its error on, and the driver takes over.
    pub fn undo(&mut self) -> Result<()> {
        match self.sitting.position.can_undo {
            true => self.withdraw(Request::Undo(self.active_seat())),
            false => Ok(()),
        }
    }

    /// Leaves this sitting for a new one with the same options and seats. Pass its error on too.
    pub fn start_over<T>(&mut self) -> Result<T> {
        self.withdraw(Request::StartOver)
    }

    /// Makes this round count as practice or, once it is over, the next.
    fn mark_practice(&mut self) -> Result<()> {
        self.sitting.is_practice |= !self.sitting.is_over();
        self.link.send(Request::Help(self.active_seat()))
    }

    fn active_seat(&self) -> Seat {
        self.sitting.seats.active(self.sitting.position.step)
    }

    fn withdraw<T>(&mut self, request: Request<G::Move>) -> Result<T> {
        self.link.send(request).and(Err(Withdrawn.into()))
    }
}
