use super::*;
use crate::rules::{BUILT_IN, Maze};

#[test]
fn the_autopilot_and_its_hints_clear_each_stage_of_the_career() {
    for (maze, seed) in BUILT_IN.iter().zip(0..) {
        let mut start = Snake::new(&maze.stage(), 1).unwrap();
        let autopilot = Autopilot::new(start.position());
        for round in 0..5 {
            let playout = Playout::new(&autopilot, &start, Seed(seed), round);
            assert!(playout.finish().is_won(), "{} {round}", maze.name.en);
        }
        assert!(wins_by_hints(&mut start, fair_food(seed)), "{}", maze.name.en);
    }
}

pub const TWO_ROOMS: [&str; 5] = [
    "......####.#......",
    "...>..####.#......",
    "..................",
    "......#.####......",
    "......#.####......",
];

pub fn in_maze(rows: &[&str], goal: Option<usize>) -> Snake {
    let maze = Maze::parse("test", &rows.join("\n")).unwrap();
    Snake::new(&Options { goal, ..Options::in_maze(maze, false) }, 1).unwrap()
}

#[test]
fn the_autopilot_goes_to_and_fro_through_a_corridor_and_keeps_out_of_blind_alleys() {
    for seed in 0..10 {
        let mut game = in_maze(&TWO_ROOMS, Some(16));
        assert!(wins_by_plans(&mut game.clone(), fair_food(seed)), "{seed}");
        assert!(wins_by_hints(&mut game, fair_food(seed)), "{seed}");
    }
}

#[test]
fn a_game_ends_in_a_maze_that_cannot_be_filled() {
    // No cycle passes through both of the long sides and the middle.
    let start = in_maze(&["...>...", ".#####.", ".......", ".#####.", "......."], None);
    let autopilot = Autopilot::new(start.position());
    for round in 0..20 {
        let playout = Playout::new(&autopilot, &start, Seed(1), round);
        assert!((14..25).contains(&playout.finish().snake().len()));
    }
}
