//! Moves that the player must find, in a lesson or a quiz.

use std::collections::VecDeque;

use crate::{console::Console, text::Ink};

/// One move to find.
pub(crate) struct Exercise<M> {
    /// What to do, and the idea behind it.
    pub instruction: String,
    /// The moves that are right. If none is named, any is.
    pub right: Vec<M>,
    /// Why a move is not it.
    pub correction: Box<dyn Fn(M) -> String>,
}

pub(crate) struct Tutor<M> {
    exercises: VecDeque<Exercise<M>>,
    /// Whether the last right move is played out, or only recognised.
    plays_on: bool,
    /// What was wrong with the last try.
    correction: Option<String>,
}

pub(super) enum Check {
    Wrong,
    Right,
    /// Right, and nothing is to follow.
    Done,
}

impl<M: Copy + PartialEq> Tutor<M> {
    pub fn new(exercises: impl IntoIterator<Item = Exercise<M>>, plays_on: bool) -> Self {
        Self { exercises: exercises.into_iter().collect(), plays_on, correction: None }
    }

    /// Sets the next exercise, and says whether there is one.
    pub(super) fn instruct(&mut self, console: &mut Console) -> bool {
        let Some(exercise) = self.exercises.front() else { return false };
        let correction = self.correction.take().map(|it| console.style().paint(Ink::Yellow, it));
        let correction = correction.map_or(String::new(), |text| text + "\n");
        console.pin(Some(correction + &exercise.instruction));
        true
    }

    pub(super) fn check(&mut self, mv: M, console: &mut Console) -> Check {
        console.pin(None);
        let is_wrong = |it: &&Exercise<M>| !it.right.is_empty() && !it.right.contains(&mv);
        if let Some(exercise) = self.exercises.front().filter(is_wrong) {
            self.correction = Some((exercise.correction)(mv));
            return Check::Wrong;
        }
        self.exercises.pop_front();
        if self.exercises.is_empty() && !self.plays_on { Check::Done } else { Check::Right }
    }
}
