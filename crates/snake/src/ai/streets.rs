//! A plan of one-way streets on which a snake can never be trapped.
//!
//! Rows run left and right by turns, and columns down and up, so a cell has two exits. The cell
//! diagonally across from it has the same two, and no third cell leads to either:
//!
//! ```text
//! A → x
//! ↓   ↑
//! y ← B
//! ```
//!
//! Let the head be at A. Each cell of the body but the tail was entered from the cell behind it,
//! and only one of x and y can have been entered from B. So the other is free, or is the tail,
//! which is leaving. Along a wall A has one exit and there is no B, which comes to the same.
//! This holds at any length and wherever food falls: to keep to the streets is to stay alive.
//!
//! An odd side leaves a line of cells over. They are paired into *lay-bys*, each a detour from one
//! stretch of the outermost street. Two odd sides leave a corner over as well, which becomes the
//! *twin* of the cell diagonally inside it: the street passes through either.

use crate::rules::{
    Board, Cell,
    Direction::{self, Down, Left, Right, Up},
};

pub struct Streets {
    /// Each stretch of street, as a cell and the way out of it.
    pub stretches: Vec<(Cell, Direction)>,
    pub twins: Option<[Cell; 2]>,
}

impl Streets {
    /// The plan in which a new snake lies along a street.
    pub fn of(board: Board) -> Self {
        let streets = Self::with_odd_rows_rightward(board);
        if board.height / 2 % 2 == 1 { streets } else { streets.mirrored(board) }
    }

    fn with_odd_rows_rightward(board: Board) -> Self {
        let (width, height) = (board.width / 2 * 2, board.height / 2 * 2);
        let even_part = Board { width, height, ..board };
        let mut stretches = Vec::new();
        for cell in even_part.cells() {
            let ways =
                [[Left, Right][usize::from(cell.y % 2)], [Down, Up][usize::from(cell.x % 2)]];
            let stays =
                |&way: &Direction| board.next(cell, way).is_some_and(|to| even_part.contains(to));
            stretches.extend(ways.into_iter().filter(stays).map(|way| (cell, way)));
        }
        let mut streets = Self { stretches, twins: None };
        let inner = Cell { x: width - 1, y: height - 1 };
        let has_corner = width < board.width && height < board.height;
        if height < board.height {
            for x in (0..width).step_by(2) {
                let at_corner = has_corner && x + 1 == inner.x;
                streets.add_lay_by(board, Cell { x, ..inner }, [Down, Right], at_corner);
            }
        }
        if width < board.width {
            for y in (1..height).step_by(2) {
                let at_corner = has_corner && y == inner.y;
                streets.add_lay_by(board, Cell { y, ..inner }, [Right, Up], at_corner);
            }
        }
        if has_corner {
            let corner = Cell { x: width, y: height };
            streets.stretches.extend([(Cell { x: inner.x, ..corner }, Right), (corner, Up)]);
            streets.twins = Some([inner, corner]);
        }
        streets
    }

    /// Adds a detour to the stretch from `start`: one step `out`, one `along`, and one back.
    fn add_lay_by(
        &mut self,
        board: Board,
        start: Cell,
        [out, along]: [Direction; 2],
        at_corner: bool,
    ) {
        let next = |cell, way| board.next(cell, way).expect("a lay-by lies on the board");
        let first = next(start, out);
        let second = next(first, along);
        self.stretches.extend([(start, out), (first, along), (second, out.opposite())]);
        if at_corner {
            // With no way round these two lay-bys, the twins act as one cell of one street.
            self.stretches.retain(|&stretch| stretch != (start, along));
        } else if board.wrap {
            let across_the_edge = [(first, out), (next(second, out), out.opposite())];
            self.stretches.extend(across_the_edge);
            self.stretches.push((second, along.opposite()));
        }
    }

    fn mirrored(self, board: Board) -> Self {
        let mirror = |cell: Cell| Cell { x: board.width - 1 - cell.x, ..cell };
        let turn = |way: Direction| if matches!(way, Left | Right) { way.opposite() } else { way };
        Self {
            stretches: self
                .stretches
                .into_iter()
                .map(|(at, way)| (mirror(at), turn(way)))
                .collect(),
            twins: self.twins.map(|twins| twins.map(mirror)),
        }
    }
}
