//! A file for each subcommand, and the flags that they share.

pub mod arena;
pub mod auto;
mod board;
mod career;
mod maze_file;
pub mod mazes;
pub mod play;

/// The seats that `--seats` may list.
const SEATS: std::ops::RangeInclusive<usize> = 2..=2;
