//! `snake career`: the built-in mazes as a ladder.

use anyhow::Result;
use parlor::{App, Career, Stage, Style, tr};

use crate::{
    rules::{BUILT_IN, BuiltIn, Snake},
    ui::{self, words},
};

pub fn run(career: &Career, app: App) -> Result<()> {
    let style = app.console.style();
    career.run(app, BUILT_IN.iter().map(|maze| stage(maze, style)).collect(), ui::play)
}

fn stage(maze: &'static BuiltIn, style: Style) -> Stage<Snake> {
    let (goal, about) = (maze.goal, style.pick(maze.korean_description, maze.description));
    Stage {
        title: words::maze_title(maze, style),
        description: tr!(style, "목표 길이 {goal}, {about}", "reach length {goal}; {about}"),
        options: Box::new(|_| maze.stage()),
        stakes: None,
        rivals: Vec::new(),
    }
}
