//! The cells of a maze that a snake can get into and out of again.
//!
//! The free cells fall into biconnected components, or *blocks*, which hang together at single
//! cells. A snake that leaves the largest block has to turn round in another, and come back the
//! way it went. So a branch is a dead end unless it leads to a block with room for that.

use super::{Board, Cell, Direction};

/// A block has room for a snake to turn round if it has this many cells for each of the snake's.
const ROOM_TO_TURN: usize = 2;
/// A block of two cells is one step of a corridor. Any larger one has a cycle.
const CORRIDOR: usize = 2;

/// For each cell in reading order, the longest snake that can visit it and come back, which is 0
/// for a wall, a blind alley and whatever cannot be reached from `start`.
pub fn longest_visitors(board: Board, is_open: impl Fn(Cell) -> bool, start: Cell) -> Vec<usize> {
    let mut longest = vec![0; board.area()];
    let from_start = Blocks::search(board, &is_open, start);
    let Some(largest) = from_start.largest(|_| true) else { return longest };

    let blocks = Blocks::search(board, &is_open, from_start.visits[largest].cell);
    let room = |&size: &usize| if size > CORRIDOR { size / ROOM_TO_TURN } else { 0 };
    let mut of_block = Vec::from_iter(blocks.sizes.iter().map(room));
    if let Some(main) = blocks.largest(|visit| visit.parent == 0) {
        of_block[main] = usize::MAX;
    }
    // A block on the way to a roomy one is as good as that one.
    for (visit, &block) in blocks.visits.iter().zip(&blocks.block).rev() {
        let above = blocks.block[visit.parent];
        of_block[above] = of_block[above].max(of_block[block]);
    }
    for (visit, &block) in blocks.visits.iter().zip(&blocks.block) {
        longest[board.index(visit.cell)] = of_block[block];
    }
    longest
}

/// The open cells that can be reached from `start`, which comes first.
pub fn reachable(board: Board, is_open: impl Fn(Cell) -> bool, start: Cell) -> Vec<Cell> {
    depth_first(board, is_open, start).into_iter().map(|visit| visit.cell).collect()
}

/// A cell in a depth-first search. Visits are numbered in the order in which they are made.
struct Visit {
    cell: Cell,
    parent: usize,
    /// The earliest visit that this one or a descendant is next to.
    lowpoint: usize,
}

/// Hopcroft and Tarjan's method. A block is numbered by its first visit below the cell that it
/// hangs from.
struct Blocks {
    visits: Vec<Visit>,
    /// The block of each visit. A cell that several share counts in the one nearest to the start.
    block: Vec<usize>,
    sizes: Vec<usize>,
}

impl Blocks {
    fn search(board: Board, is_open: impl Fn(Cell) -> bool, start: Cell) -> Self {
        let mut visits = depth_first(board, is_open, start);
        for nth in (1..visits.len()).rev() {
            let Visit { parent, lowpoint, .. } = visits[nth];
            visits[parent].lowpoint = visits[parent].lowpoint.min(lowpoint);
        }
        let (mut block, mut sizes) = (vec![0; visits.len()], vec![1; visits.len()]);
        for (nth, visit) in visits.iter().enumerate().skip(1) {
            block[nth] = if visit.lowpoint >= visit.parent { nth } else { block[visit.parent] };
            sizes[block[nth]] += 1;
        }
        Self { visits, block, sizes }
    }

    /// The largest block with a cycle, of those whose first visit `qualifies`.
    fn largest(&self, qualifies: impl Fn(&Visit) -> bool) -> Option<usize> {
        let blocks = (0..self.visits.len()).filter(|&block| qualifies(&self.visits[block]));
        blocks.filter(|&block| self.sizes[block] > CORRIDOR).max_by_key(|&block| self.sizes[block])
    }
}

/// Each visit's `lowpoint` covers its own neighbours only.
fn depth_first(board: Board, is_open: impl Fn(Cell) -> bool, start: Cell) -> Vec<Visit> {
    let (mut visits, mut numbers) = (Vec::new(), vec![None; board.area()]);
    let mut stack = vec![(start, 0)];
    while let Some((cell, parent)) = stack.pop() {
        if numbers[board.index(cell)].is_some() {
            continue;
        }
        let number = visits.len();
        numbers[board.index(cell)] = Some(number);
        let mut lowpoint = number;
        for next in Direction::ALL.into_iter().filter_map(|way| board.next(cell, way)) {
            match numbers[board.index(next)] {
                Some(earlier) => lowpoint = lowpoint.min(earlier),
                None if is_open(next) => stack.push((next, number)),
                None => {}
            }
        }
        visits.push(Visit { cell, parent, lowpoint });
    }
    visits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Maze;

    /// The maze with `*` wherever a snake of this length can go and come back.
    fn visitable(rows: &[&str], length: usize, wrap: bool) -> Vec<String> {
        let maze = Maze::parse("test", &rows.join("\n")).unwrap();
        let board = Board { wrap, ..maze.board };
        let longest = longest_visitors(board, |cell| !maze.walls.contains(&cell), maze.head);
        let mark = |(mark, longest): (char, usize)| if longest >= length { '*' } else { mark };
        let marks = Vec::from_iter(rows.concat().chars().zip(longest).map(mark));
        marks.chunks(board.width.into()).map(String::from_iter).collect()
    }

    #[test]
    fn blind_alleys_and_sealed_rooms_are_left_out() {
        let maze = [".>.....#..", "####...#..", "...#.#.###", "...#......"];
        assert_eq!(
            visitable(&maze, 2, false),
            [".>..***#..", "####***#..", "...#*#*###", "...#***..."]
        );
    }

    #[test]
    fn a_room_with_one_door_is_a_dead_end_for_a_snake_too_long_to_turn_in_it() {
        let maze = ["...##.....", ".>........", "...##.....", "...##....."];
        let both = ["***##*****", "**********", "***##*****", "***##*****"];
        let larger = ["...##*****", ".>...*****", "...##*****", "...##*****"];
        assert_eq!(visitable(&maze, 6, false), both);
        assert_eq!(visitable(&maze, 7, false), larger);
        assert_eq!(visitable(&maze, 30, true), both);
    }
}
