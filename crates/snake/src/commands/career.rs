//! `snake career`: the built-in mazes as a ladder.

use parlor::{Ladder, Level, Opponents, Rng, Stage, Style, Text, tr};

use crate::{
    rules::{BUILT_IN, BuiltIn, Direction, Options, Snake, View},
    ui::names,
};

impl Ladder for Snake {
    type Table = BuiltIn;
    type Strategy = Level;

    fn stages() -> Vec<Stage<Self>> {
        let stage = |maze: &BuiltIn| {
            let [ko, en] = [Style::KOREAN, Style::ENGLISH].map(|it| names::maze_title(maze, it));
            Stage { title: Text { ko, en }, table: maze.clone(), stakes: None, rivals: Vec::new() }
        };
        BUILT_IN.iter().map(stage).collect()
    }

    fn options(stage: &Stage<Self>, _: u64) -> Options {
        stage.table.stage()
    }

    fn describe(stage: &Stage<Self>, style: Style) -> String {
        let (goal, about) = (stage.table.goal, stage.table.about.get(style));
        tr!(style, "목표 길이 {goal}, {about}", "reach length {goal}; {about}")
    }

    fn choose_as(level: Level, view: &View, rng: &mut Rng) -> Direction {
        Self::choose(level, view, rng)
    }
}
