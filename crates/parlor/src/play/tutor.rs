//! Moves that the player must find, in a lesson or a quiz.

use std::{collections::VecDeque, error::Error, fmt};

use anyhow::Result;

use crate::{console::Console, text::Ink};

/// One move to find.
pub struct Exercise<M> {
    /// What to do, and the idea behind it.
    pub instruction: String,
    /// The moves that are right. If none is named, any is.
    pub right: Vec<M>,
    /// Why a move is not it.
    pub correction: Box<dyn Fn(M) -> String + Send>,
}

/// The exercises are done. It ends the game's own loop, wherever that is.
#[derive(Debug)]
pub(crate) struct Done;

impl fmt::Display for Done {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the exercises are done")
    }
}

impl Error for Done {}

pub(crate) struct Tutor<M> {
    pub exercises: VecDeque<Exercise<M>>,
    /// Whether the last right move is played out, or only recognised.
    pub plays_on: bool,
}

impl<M: Copy + PartialEq> Tutor<M> {
    /// Sets the next exercise, after a `correction` of the last try.
    pub fn instruct(&self, correction: Option<String>, console: &mut Console) -> Result<()> {
        let (style, exercise) = (console.style(), self.exercises.front().ok_or(Done)?);
        let correction = correction.map(|text| style.paint(Ink::Yellow, text) + "\n");
        console.pin(Some(correction.unwrap_or_default() + &exercise.instruction));
        Ok(())
    }

    /// Takes a move, and says what is wrong with it, if anything.
    pub fn check(&mut self, mv: M) -> Result<Option<String>> {
        let Exercise { right, correction, .. } = self.exercises.front().ok_or(Done)?;
        if !right.is_empty() && !right.contains(&mv) {
            return Ok(Some(correction(mv)));
        }
        self.exercises.pop_front();
        if self.exercises.is_empty() && !self.plays_on { Err(Done.into()) } else { Ok(None) }
    }
}
