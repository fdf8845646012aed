//! A file for each subcommand, and the flags that they share.

pub mod auto;
mod board;
mod career;
mod maze_file;
pub mod mazes;
pub mod play;
