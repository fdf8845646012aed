//! The mazes that come with the game, which are also the stages of its career.

use std::sync::LazyLock;

use parlor::{Text, content};
use serde::Deserialize;

use super::{maze::Maze, options::Options};

pub static BUILT_IN: LazyLock<Vec<BuiltIn>> =
    LazyLock::new(|| content(include_str!("../../content/mazes.toml")));

/// An entry of the content file, which explains the fields.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuiltIn {
    pub name: Text,
    pub about: Text,
    pub goal: usize,
    pub speed: u8,
    #[serde(default)]
    pub wrap: bool,
    pub drawing: String,
}

impl BuiltIn {
    /// The entry that `maze` came from, if any.
    pub fn of(maze: &Maze) -> Option<&'static Self> {
        BUILT_IN.iter().find(|entry| entry.name.en == maze.name && entry.maze() == *maze)
    }

    pub fn maze(&self) -> Maze {
        Maze::parse(&self.name.en, &self.drawing).expect("a test reads each built-in maze")
    }

    /// Its stage of the career. That names no speed, so it can go on with a terminal or without.
    pub fn stage(&self) -> Options {
        Options { goal: Some(self.goal), ..Options::in_maze(self.maze(), self.wrap) }
    }
}
