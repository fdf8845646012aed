//! The position in sentences, for a screen reader. Columns and rows count from 1.

use std::collections::VecDeque;

use parlor::{Style, tr};

use crate::{
    rules::{Body, Cell, Direction, Maze, View},
    ui::names,
};

/// Said once, before the first position.
pub fn board(view: &View, style: Style) -> String {
    let (columns, rows) = (view.board.width, view.board.height);
    let size = tr!(
        style,
        "판은 가로 {columns}칸, 세로 {rows}칸입니다. 왼쪽 위가 1열 1행입니다.",
        "The board has {columns} columns and {rows} rows, counted from the top left."
    );
    let Some(goal) = view.goal else { return size };
    size + &tr!(style, " 목표 길이는 {goal}입니다.", " The goal is length {goal}.")
}

/// The head, the food, and what lies each way, a line for each.
pub fn position(view: &View, style: Style) -> Vec<String> {
    let (head, way) = (place(view.head(), style), names::way(view.heading(), style));
    let length = view.snake().len();
    let mut lines = vec![tr!(
        style,
        "머리는 {head}에서 {way}으로 가는 중입니다. 길이는 {length}입니다.",
        "Your head is at {head}, going {way}. Your length is {length}."
    )];
    lines.extend(view.rival().map(|Body { cells, heading, .. }| {
        let (head, way) = (place(cells[0], style), names::way(*heading, style));
        tr!(
            style,
            "상대의 머리는 {head}에서 {way}으로 가는 중입니다.",
            "The other head is at {head}, going {way}."
        )
    }));
    lines.extend(view.food.map(|food| food_from_head(view, food, style)));
    if view.ending.is_none() {
        lines.push(Vec::from_iter(view.directions().map(|way| danger(view, way, style))).join(" "));
    }
    lines
}

/// A maze, row by row.
pub fn maze(maze: &Maze, style: Style) -> String {
    let run = |run: &[Cell]| match (run[0].x + 1, run[run.len() - 1].x + 1) {
        (first, last) if first == last => first.to_string(),
        (first, last) => tr!(style, "{first}~{last}", "{first} to {last}"),
    };
    let row = |walls: &[Cell]| {
        let runs = Vec::from_iter(walls.chunk_by(|a, b| a.x + 1 == b.x).map(run)).join(", ");
        let row = walls[0].y + 1;
        tr!(style, "{row}행의 벽은 {runs}열입니다.", "Walls in row {row}, by column: {runs}.")
    };
    let (size, head) = (names::size(maze.board), place(maze.head, style));
    let way = names::way(maze.heading, style);
    let start = tr!(
        style,
        "{size} 미로. {head}에서 {way}으로 출발합니다.",
        "A {size} maze. You start at {head}, going {way}."
    );
    let rows = maze.walls.chunk_by(|a, b| a.y == b.y).map(row);
    Vec::from_iter([start].into_iter().chain(rows)).join("\n")
}

fn place(cell: Cell, style: Style) -> String {
    let (column, row) = (cell.x + 1, cell.y + 1);
    tr!(style, "{column}열 {row}행", "column {column}, row {row}")
}

fn food_from_head(view: &View, food: Cell, style: Style) -> String {
    let leg = |from: u8, to: u8, [back, forth]: [Direction; 2]| {
        let way = names::way(if to < from { back } else { forth }, style);
        let cells = from.abs_diff(to);
        (cells > 0).then(|| tr!(style, "{way}으로 {cells}칸", "{cells} {way}"))
    };
    let legs = [
        leg(view.head().y, food.y, [Direction::Up, Direction::Down]),
        leg(view.head().x, food.x, [Direction::Left, Direction::Right]),
    ];
    let legs = Vec::from_iter(legs.into_iter().flatten()).join(style.pick(", ", " and "));
    let place = place(food, style);
    tr!(style, "먹이는 {legs} 떨어진 {place}에 있습니다.", "The food is {legs}, at {place}.")
}

/// The first obstacle in a straight line. The tail is none, since it moves on.
fn danger(view: &View, direction: Direction, style: Style) -> String {
    let covers =
        |cells: &VecDeque<Cell>, cell| cells.iter().rev().skip(1).any(|&part| part == cell);
    let (mut cell, mut free) = (view.head(), 0);
    let obstacle = loop {
        match view.board.next(cell, direction).filter(|next| !view.walls.contains(next)) {
            None => break Some(style.pick("벽", "a wall")),
            Some(next) if next == view.head() => break None,
            Some(next) if covers(view.snake(), next) => break Some(style.pick("몸", "your body")),
            Some(next) if view.rival().is_some_and(|rival| covers(&rival.cells, next)) => {
                break Some(style.pick("상대", "the other snake"));
            }
            Some(next) => (cell, free) = (next, free + 1),
        }
    };
    let way = style.pick(names::way(direction, style).to_owned(), format!("{direction:?}"));
    let Some(what) = obstacle else {
        return tr!(style, "{way}은 막힌 곳이 없습니다.", "{way}: clear all the way round.");
    };
    match free {
        0 => tr!(style, "{way}은 위험, 바로 {what}입니다.", "{way}: danger, {what} is next."),
        1 => tr!(style, "{way}은 1칸 지나 {what}입니다.", "{way}: 1 free cell, then {what}."),
        _ => tr!(
            style,
            "{way}은 {free}칸 지나 {what}입니다.",
            "{way}: {free} free cells, then {what}."
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Snake};

    #[test]
    fn the_head_the_food_and_each_danger_are_said() {
        let snake = [[0, 1], [1, 1], [1, 2], [0, 2], [0, 3]];
        let said = |wrap| {
            let game = Snake::arranged(Board { wrap, ..Board::USUAL }, &[&snake], Some([4, 0]));
            position(game.position(), Style::ENGLISH)
        };
        let expected = [
            "Your head is at column 1, row 2, going left. Your length is 5.",
            "The food is 1 up and 4 right, at column 5, row 1.",
            "Up: 1 free cell, then a wall. Down: danger, your body is next. Left: danger, a wall is next.",
        ];
        assert_eq!(said(false), expected);
        assert!(said(true)[2].ends_with("Left: 8 free cells, then your body."));
    }

    #[test]
    fn a_maze_is_said_row_by_row() {
        let drawn = Maze::parse("test", "##.#\n...>\n....\n.#..").unwrap();
        let expected = "A 4x4 maze. You start at column 4, row 2, going right.\n\
            Walls in row 1, by column: 1 to 2, 4.\nWalls in row 4, by column: 2.";
        assert_eq!(maze(&drawn, Style::ENGLISH), expected);
    }
}
