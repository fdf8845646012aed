//! A game's part in the loop of a sitting.

use anyhow::Result;

use super::Client;
use crate::{game::Seat, play::Playable};

/// Shows a game and asks for its moves. The driver calls it, and it goes by the state of the
/// sitting and not by what it has seen, so it also serves a resumed sitting, a lesson and a quiz.
///
/// ```
/// use anyhow::Result;
/// use parlor::{Client, Playable, Presenter, Question, Refusal, Seat};
///
/// struct Bare;
///
/// impl<G: Playable> Presenter<G> for Bare {
///     fn tell(&mut self, client: &mut Client<G>, event: &G::Event) -> Result<()> {
///         client.say(format!("{event:?}"))
///     }
///
///     fn ask(&mut self, client: &mut Client<G>, _: Seat, _: &G::View) -> Result<G::Move> {
///         client.ask_move(&Question::new("Move : ", "Type a move."), |_| Err(Refusal::Unknown))
///     }
///
///     fn close_round(&mut self, client: &mut Client<G>, outcome: &G::Outcome) -> Result<()> {
///         client.say(format!("{outcome:?}"))
///     }
/// }
/// ```
pub trait Presenter<G: Playable> {
    /// Shows the sitting as it stands, which may be in the middle of a round.
    fn open(&mut self, _client: &mut Client<G>) -> Result<()> {
        Ok(())
    }

    /// Marks the start of a later round, or of the first after starting over.
    fn open_round(&mut self, _client: &mut Client<G>) -> Result<()> {
        Ok(())
    }

    /// Tells the last event of the story.
    fn tell(&mut self, client: &mut Client<G>, event: &G::Event) -> Result<()>;

    /// Gets a legal move from the person in `seat`.
    fn ask(&mut self, client: &mut Client<G>, seat: Seat, view: &G::View) -> Result<G::Move>;

    /// Shows the table while a person at another machine thinks, if `tell` may not have.
    fn wait(&mut self, _client: &mut Client<G>) -> Result<()> {
        Ok(())
    }

    /// Says that a move was taken back.
    fn undone(&mut self, _client: &mut Client<G>) -> Result<()> {
        Ok(())
    }

    /// Shows how the round ended.
    fn close_round(&mut self, client: &mut Client<G>, outcome: &G::Outcome) -> Result<()>;

    /// Whether to play another round, where that is for the player to say.
    fn ask_again(&mut self, client: &mut Client<G>) -> Result<bool> {
        client.ask_again()
    }

    /// Says that the chips have run out, and finds out whether to start over with new ones.
    fn ask_start_over(&mut self, _client: &mut Client<G>) -> Result<bool> {
        Ok(false)
    }

    /// Has the last word, when the sitting ends or the player quits.
    fn close(&mut self, _client: &mut Client<G>) -> Result<()> {
        Ok(())
    }
}

/// Chooses a game's presenter for a sitting and its console.
pub type NewPresenter<'a, G> = &'a dyn Fn(&Client<G>) -> Box<dyn Presenter<G>>;
