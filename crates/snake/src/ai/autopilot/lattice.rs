//! The Manhattan lattice: a direction for each edge, such that a snake can never be trapped.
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
//! which is leaving. Along the border A has one exit and there is no B, which comes to the same.
//! This holds at any length and wherever food falls, on a board with no walls inside.
//!
//! An odd side leaves a line of cells over. They are paired into *detours*, each beside one edge
//! of the outermost row or column. Two odd sides leave a corner over as well. It and the cell
//! diagonally inside it are *twins*: they have the same entry and the same exit.

use crate::rules::{
    Board, Cell,
    Direction::{self, Down, Left, Right, Up},
};

pub struct Lattice {
    /// Each edge, as a cell and the direction out of it.
    pub edges: Vec<(Cell, Direction)>,
    /// The edges that have a detour beside them.
    pub bypasses: Vec<(Cell, Direction)>,
    pub twins: Option<[Cell; 2]>,
}

impl Lattice {
    /// Of the two mirror images, the one on which a new snake lies.
    pub fn of(board: Board) -> Self {
        let lattice = Self::with_odd_rows_rightward(board);
        if board.height / 2 % 2 == 1 { lattice } else { lattice.mirrored(board) }
    }

    /// Walls break the lattice, so a maze gets its weaker rule of the road: keep to the right.
    /// A path with no wall on its left leaves a lane there, by which the head can reach the tail.
    pub fn keeping_right(board: Board, is_open: impl Fn(Option<Cell>) -> bool) -> Self {
        let has_a_lane = |&(cell, way): &(Cell, Direction)| {
            let ends = [Some(cell), board.next(cell, way)];
            ends.into_iter().all(|end| is_open(end.and_then(|end| board.next(end, way.left()))))
        };
        let edges = board.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        Self { edges: edges.filter(has_a_lane).collect(), bypasses: Vec::new(), twins: None }
    }

    fn with_odd_rows_rightward(board: Board) -> Self {
        let (width, height) = (board.width / 2 * 2, board.height / 2 * 2);
        let even_part = Board { width, height, ..board };
        let mut edges = Vec::new();
        for cell in even_part.cells() {
            let ways =
                [[Left, Right][usize::from(cell.y % 2)], [Down, Up][usize::from(cell.x % 2)]];
            let stays =
                |&way: &Direction| board.next(cell, way).is_some_and(|to| even_part.contains(to));
            edges.extend(ways.into_iter().filter(stays).map(|way| (cell, way)));
        }
        let (mut bypasses, mut twins) = (Vec::new(), None);
        // A detour to the edge from `start` goes one step `out`, one `along`, and one back.
        let mut add_detour = |start: Cell, [out, along]: [Direction; 2], at_corner: bool| {
            let next = |cell, way| board.next(cell, way).expect("a detour lies on the board");
            let first = next(start, out);
            let second = next(first, along);
            edges.extend([(start, out), (first, along), (second, out.opposite())]);
            if at_corner {
                // These two detours cannot be skipped, so the twins act as one cell.
                edges.retain(|&edge| edge != (start, along));
                return;
            }
            bypasses.push((start, along));
            if board.wrap {
                let across_the_edge = [(first, out), (next(second, out), out.opposite())];
                edges.extend(across_the_edge);
                edges.push((second, along.opposite()));
            }
        };
        let inner = Cell { x: width - 1, y: height - 1 };
        let has_corner = width < board.width && height < board.height;
        for x in (0..width).step_by(2).filter(|_| height < board.height) {
            add_detour(Cell { x, ..inner }, [Down, Right], has_corner && x + 1 == inner.x);
        }
        for y in (1..height).step_by(2).filter(|_| width < board.width) {
            add_detour(Cell { y, ..inner }, [Right, Up], has_corner && y == inner.y);
        }
        if has_corner {
            let corner = Cell { x: width, y: height };
            edges.extend([(Cell { x: inner.x, ..corner }, Right), (corner, Up)]);
            twins = Some([inner, corner]);
        }
        Self { edges, bypasses, twins }
    }

    fn mirrored(self, board: Board) -> Self {
        let mirror = |cell: Cell| Cell { x: board.width - 1 - cell.x, ..cell };
        let turn = |way: Direction| if matches!(way, Left | Right) { way.opposite() } else { way };
        let mirror_all = |edges: Vec<(Cell, Direction)>| {
            edges.into_iter().map(|(at, way)| (mirror(at), turn(way))).collect()
        };
        Self {
            edges: mirror_all(self.edges),
            bypasses: mirror_all(self.bypasses),
            twins: self.twins.map(|twins| twins.map(mirror)),
        }
    }
}
