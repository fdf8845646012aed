//! The one interface to a game's rules.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::game::{seats::Seat, seed::Rng};

/// Plain data, which makes the round trip through JSON whole, to a file or to another machine.
pub trait Data: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// A table at which rounds are played. It is its options, its chance outcomes and its moves;
/// all else is derived. It does no I/O and knows no language.
///
/// Anything can be played through it, such as a round of first moves:
///
/// ```
/// use parlor::{Game, Illegal, Rng, Step};
///
/// fn play_out<G: Game>(mut game: G, rng: &mut Rng) -> Result<G::Outcome, Illegal> {
///     loop {
///         match game.step() {
///             Step::Chance => game.resolve(&game.draw(rng), &mut ())?,
///             Step::Turn(_) => game.apply(game.legal()[0], &mut ())?,
///             Step::Over => return game.outcome().ok_or(Illegal),
///         }
///     }
/// }
/// ```
pub trait Game: Clone + Send + Sync + 'static {
    /// The program's name, which is also the name of its journals' folder.
    const NAME: &'static str;
    /// How long chance stays secret.
    const SECRECY: Secrecy;
    /// What the value of a [`Score`] means.
    const SCALE: Scale = Scale::Net;

    /// What is fixed for a sitting. Journals store it, so a new field needs a default.
    type Options: Data;
    /// A seat's decision. Its text is its name in journals, lessons and the line protocol.
    type Move: Data + Copy + PartialEq + Display + FromStr;
    /// What chance decided, such as the order of a deck. Journals store it.
    type Chance: Data;
    /// Something that every seat may know. It serialises to an object tagged `event`.
    type Event: Data;
    /// All that anyone may know.
    type Public: Data;
    /// All that one seat may know.
    type View: Data;
    /// How a round ended. Journals store it and check it, so fields may be added but not changed.
    type Outcome: Data;

    /// The table before its first round. A journal may hold any options, so check them here.
    fn new(options: &Self::Options, seats: usize) -> Result<Self, Illegal>;

    /// What the round waits for.
    fn step(&self) -> Step;

    /// The moves offered to the seat whose turn it is.
    fn legal(&self) -> Vec<Self::Move>;

    /// Makes a move for the seat whose turn it is. A refused move changes nothing.
    fn apply(&mut self, mv: Self::Move, events: &mut impl Sink<Self::Event>)
    -> Result<(), Illegal>;

    /// Draws the chance outcome that the round waits for.
    fn draw(&self, rng: &mut Rng) -> Self::Chance;

    /// Takes a chance outcome. A journal may hold an impossible one, so check it here.
    fn resolve(
        &mut self,
        chance: &Self::Chance,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Illegal>;

    /// What anyone knows now.
    fn public(&self) -> Self::Public;

    /// What `seat` knows now.
    fn view(&self, seat: Seat) -> Self::View;

    /// How the round ended, once it has.
    fn outcome(&self) -> Option<Self::Outcome>;

    /// What a round's outcome means for `seat`.
    fn score(outcome: &Self::Outcome, seat: Seat) -> Score;

    /// Clears the table after a finished round.
    fn next_round(&mut self);

    /// A view as the line protocol gives it, where that is not the whole of it.
    fn protocol_view(view: &Self::View) -> impl Serialize {
        view
    }

    /// Whether a move is legal though [`legal`](Self::legal) leaves it out, as it may a bet's size.
    fn allows_unlisted(_view: &Self::View, _mv: Self::Move) -> bool {
        false
    }

    /// Whether the last move is secret until another seat has chosen, in a game that is otherwise
    /// [open](Secrecy::Open).
    fn is_last_move_hidden(&self) -> bool {
        false
    }

    /// Whether the options arrange chance, as `--deck` does. Such rounds count as practice.
    fn is_arranged(_options: &Self::Options) -> bool {
        false
    }

    /// Whether `seat` could play another round after this finished one.
    fn can_play_on(&self, _seat: Seat) -> bool {
        true
    }

    /// Whether another round can be played, in a game whose seats do not need one another.
    /// Otherwise it takes two seats that can play on, and a person among them.
    fn can_go_on(&self) -> Option<bool> {
        None
    }

    /// Whether a person may take `mv` back.
    fn can_undo(&self, _mv: Self::Move) -> bool {
        false
    }
}

/// What a round waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// A shuffle, a lot or the like.
    Chance,
    /// This seat's move.
    Turn(Seat),
    /// Nothing: the round is over.
    Over,
}

impl Step {
    /// The seat to move, if the round waits for one.
    pub fn turn(self) -> Option<Seat> {
        if let Self::Turn(seat) = self { Some(seat) } else { None }
    }
}

/// How long a game's chance outcomes stay secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    /// Nothing is ever hidden.
    Open,
    /// Until their round is over.
    Round,
    /// For ever, since they decide later rounds too, as a shoe does.
    Sitting,
}

/// What the value of a score means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    /// Only winning counts.
    Wins,
    /// Gains and losses, which add up.
    #[default]
    Net,
    /// A mark to beat, such as a length.
    HighScore,
}

/// The rules refuse this move, chance outcome or option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal;

impl Display for Illegal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the rules do not allow it")
    }
}

impl std::error::Error for Illegal {}

/// Where events go. `()` ignores them at no cost, for search and simulation.
pub trait Sink<E> {
    /// Whether events are kept. If not, one that takes work to make need not be made.
    const LISTENS: bool = true;

    /// Takes one event.
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for () {
    const LISTENS: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: E) {}
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// How a round ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It won.
    Win,
    /// It lost.
    Loss,
    /// Neither.
    Draw,
}

/// One seat's result in one round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// Won, lost or drawn.
    pub verdict: Verdict,
    /// Chips, points or length.
    pub value: f64,
}

impl Score {
    /// A gain is a win and a loss a loss.
    pub fn net(value: f64) -> Self {
        let verdict = match value {
            _ if value > 0.0 => Verdict::Win,
            _ if value < 0.0 => Verdict::Loss,
            _ => Verdict::Draw,
        };
        Self { verdict, value }
    }
}
