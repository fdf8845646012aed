//! A file for each subcommand, and the flags that they share.

pub mod auto;
mod board;
pub mod career;
mod maze_file;
pub mod mazes;
pub mod play;
