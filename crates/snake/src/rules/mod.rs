//! One snake or two, the food, and the ways in which a round ends.

mod board;
mod built_in;
mod dead_ends;
mod drawing;
mod event;
mod maze;
mod moves;
mod options;
mod state;
mod view;

pub use board::{Board, Cell, SIDES};
pub use built_in::{BUILT_IN, BuiltIn};
pub use drawing::{Drawing, MazeError};
pub use event::{Crash, Ending, Event, Outcome};
pub use maze::Maze;
pub use moves::Direction;
pub use options::{Options, SPEEDS, USUAL_SPEED};
pub use state::{NoRoom, Snake};
pub use view::{Body, View};
