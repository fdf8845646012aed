//! All that one client may know of a sitting.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Seat, Seats, Step, Tally},
    journal::Progress,
    text::Style,
};

/// The rounds played from start to quit, as one keyboard knows them. It holds no game, and no
/// card that is hidden from that keyboard's seats.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Sitting<G: Game> {
    /// Its options. Those of a resumed sitting come from its journal.
    pub options: G::Options,
    /// Who sits where.
    pub seats: Seats,
    /// What it is played for.
    pub kind: Kind,
    /// Whether it was taken up in the middle, as by `--resume` or a quiz.
    pub is_resumed: bool,
    /// The number of this round, from 1.
    pub round: u64,
    /// The events of this round, up to the one being told. Those before a resume are not told.
    pub story: Vec<G::Event>,
    /// Whether this round counts as practice.
    pub is_practice: bool,
    /// After a round, whether enough seats, and a person among them, are able to play another.
    pub can_go_on: bool,
    /// How many more rounds `--rounds` asks for, if it was given.
    pub rounds_left: Option<u64>,
    pub(crate) nicknames: Vec<Option<String>>,
    pub(crate) tallies: Vec<Tally>,
    pub(crate) progress: Option<Progress>,
    pub(crate) position: Position<G>,
}

/// What a sitting is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// For itself.
    Ordinary,
    /// As a stage of a career, which decides by itself when the sitting ends.
    Career,
    /// As a lesson or a quiz, which ends by itself and is not saved.
    Exercise,
    /// With people at other machines. They all have hints, or nobody has.
    Together {
        /// Whether `--hints` was given.
        has_hints: bool,
    },
}

/// A game at one moment, as one keyboard may know it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Position<G: Game> {
    pub step: Step,
    pub public: G::Public,
    /// By seat: only those at the keyboard have one.
    pub views: Vec<Option<G::View>>,
    /// Whether the seat at the keyboard may take its last move back.
    pub can_undo: bool,
}

impl<G: Game> Sitting<G> {
    /// What anyone knows, after the latest move and all of its events.
    pub fn public(&self) -> &G::Public {
        &self.position.public
    }

    /// What `seat` knows at that moment, if it is at this keyboard.
    pub fn view(&self, seat: Seat) -> Option<&G::View> {
        self.position.views.get(seat.index())?.as_ref()
    }

    /// Whose move it is at that moment.
    pub fn turn(&self) -> Option<Seat> {
        self.position.step.turn()
    }

    /// Whether the round is over at that moment.
    pub fn is_over(&self) -> bool {
        self.position.step == Step::Over
    }

    /// Whether this is a stage of a career.
    pub fn is_career(&self) -> bool {
        self.kind == Kind::Career
    }

    /// Whether this is a lesson or a quiz.
    pub fn is_exercise(&self) -> bool {
        self.kind == Kind::Exercise
    }

    /// Whether other seats are at other machines.
    pub fn is_together(&self) -> bool {
        matches!(self.kind, Kind::Together { .. })
    }

    /// Whether `hint` and the like are allowed.
    pub fn has_hints(&self) -> bool {
        !matches!(self.kind, Kind::Career | Kind::Together { has_hints: false })
    }

    /// What to call each seat. Names change during play, so ask each time.
    pub fn names(&self, style: Style) -> Vec<String> {
        self.seats.names(&self.nicknames, style)
    }

    /// Whether `seat` has been given a nickname.
    pub fn has_nickname(&self, seat: Seat) -> bool {
        self.nicknames[seat.index()].is_some()
    }

    /// `seat`'s record in the rounds that have been closed, the one being closed included.
    pub fn tally(&self, seat: Seat) -> Tally {
        self.tallies[seat.index()]
    }
}
