//! The length to beat. It takes reading every journal, so the game starts without it.

use std::sync::{Arc, OnceLock};

use parlor::{Client, Sitting};

use crate::rules::Snake;

pub struct HighScore {
    on_record: Arc<OnceLock<Option<usize>>>,
    this_sitting: Option<usize>,
}

impl HighScore {
    /// Only a terminal shows it, so that a transcript does not depend on earlier games.
    /// A career or a duel has its goal instead.
    pub fn look_up(Client { console, sitting, .. }: &Client<Snake>) -> Self {
        let on_record = Arc::new(OnceLock::new());
        if console.is_terminal() && !sitting.is_career() && !sitting.options.duel {
            let (found, options, seats) =
                (on_record.clone(), sitting.options.clone(), sitting.seats.clone());
            let look = move || {
                found.set(parlor::high_score::<Snake>(&options, &seats).map(|best| best as usize))
            };
            // With no thread to be had, the game goes on without a high score.
            let _ = std::thread::Builder::new().spawn(look);
        }
        Self { on_record, this_sitting: None }
    }

    /// The best so far, once the record has been read.
    pub fn best(&self) -> Option<usize> {
        self.on_record.get().and_then(|&on_record| on_record.max(self.this_sitting))
    }

    /// Counts a finished round unless it was practice, and says whether it beat an earlier best.
    pub fn count(&mut self, sitting: &Sitting<Snake>) -> bool {
        if sitting.is_practice || sitting.options.duel {
            return false;
        }
        let length = sitting.public().longest();
        let is_beaten = self.best().is_some_and(|best| length > best);
        self.this_sitting = self.this_sitting.max(Some(length));
        is_beaten
    }
}
