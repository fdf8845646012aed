//! The cells that each head of a duel reaches first: a Voronoi partition.
//!
//! Both regions grow a step at a time, as a bit for each cell and a word for each row. A cell of
//! a body opens on the step on which its tail leaves it, and a tie goes to the longer snake.

use num_traits::PrimInt;

use crate::rules::{Board, Cell, View};

/// Rows are padded to a multiple of this, so that a loop over them is all vector instructions.
const LANES: usize = 8;

/// One snake's part of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub cells: usize,
    /// The moves to the food, if it gets there first.
    pub food: Option<usize>,
    /// Whether its cells run out before a tail opens another.
    pub is_trap: bool,
}

pub struct Territory {
    pub own: Region,
    pub rival: Region,
    /// What it took to work out: the rows times the steps.
    pub work: usize,
}

impl Territory {
    /// The partition as the view's seat sees it.
    pub fn of(view: &View) -> Self {
        if u32::from(view.board.width) <= u32::BITS {
            partition::<u32>(view)
        } else {
            partition::<u128>(view)
        }
    }
}

/// A set of cells. It has a spare row above the board and some below.
#[derive(Clone)]
struct Cells<Row>(Vec<Row>);

impl<Row: PrimInt> Cells<Row> {
    fn place(Cell { x, y }: Cell) -> (usize, Row) {
        (usize::from(y) + 1, Row::one() << x.into())
    }

    fn flip(&mut self, cell: Cell) {
        let (y, bit) = Self::place(cell);
        self.0[y] = self.0[y] ^ bit;
    }

    fn contains(&self, cell: Cell) -> bool {
        let (y, bit) = Self::place(cell);
        !(self.0[y] & bit).is_zero()
    }

    fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Makes `next` the cells beside these, and some that are off the board.
    fn spread(&self, board: Board, next: &mut Self) {
        let (rows, next) = (&self.0[..], &mut next.0[1..]);
        for (((next, &above), &row), &below) in
            next.iter_mut().zip(rows).zip(&rows[1..]).zip(&rows[2..])
        {
            *next = above | below | row << 1 | row >> 1;
        }
        if board.wrap {
            let (last, height) = (usize::from(board.width) - 1, usize::from(board.height));
            next.iter_mut()
                .zip(&rows[1..])
                .for_each(|(next, &row)| *next = *next | row << last | row >> last);
            next[0] = next[0] | rows[height];
            next[height - 1] = next[height - 1] | rows[1];
        }
    }

    /// Takes those cells of `beside` that are `open` and not `lost`, and says whether there were any.
    fn claim(&mut self, beside: &Self, open: &Self, lost: &Self) -> bool {
        let gains = beside.0[1..].iter().zip(&open.0[1..]).zip(&lost.0[1..self.0.len() - 1]);
        let mut any = Row::zero();
        for (row, ((&beside, &open), &lost)) in self.0[1..].iter_mut().zip(gains) {
            let gain = beside & open & !lost;
            (*row, any) = (*row | gain, any | gain);
        }
        !any.is_zero()
    }
}

fn partition<Row: PrimInt>(view: &View) -> Territory {
    let (board, height) = (view.board, usize::from(view.board.height));
    let snakes = [view.seat, view.seat.next(2)].map(|seat| &view.snakes[seat.index()].cells);
    let none = Cells(vec![Row::zero(); height.next_multiple_of(LANES) + 2]);
    let mut open = none.clone();
    open.0[1..=height].fill(!(Row::max_value() << (usize::from(board.width) - 1) << 1));
    snakes.iter().copied().flatten().for_each(|&cell| open.flip(cell));
    let [mut claimed, mut beside] = [(); 2].map(|()| [none.clone(), none.clone()]);
    (0..2).for_each(|side| claimed[side].flip(snakes[side][0]));

    let (mut regions, mut step) = ([Region::default(); 2], 0);
    loop {
        step += 1;
        let vacated = snakes.iter().filter_map(|cells| cells.get(cells.len().checked_sub(step)?));
        vacated.for_each(|&cell| open.flip(cell));
        for side in (0..2).filter(|&side| !regions[side].is_trap) {
            claimed[side].spread(board, &mut beside[side]);
        }
        let mut has_grown = false;
        for (side, other) in [(0, 1), (1, 0)] {
            let wins_ties = snakes[side].len() > snakes[other].len();
            let lost = if wins_ties { &none } else { &beside[other] };
            let (region, claimed) = (&mut regions[side], &mut claimed[side]);
            if claimed.claim(&beside[side], &open, lost) {
                has_grown = true;
                region.food =
                    region.food.or(view.food.filter(|&food| claimed.contains(food)).map(|_| step));
            } else if step <= snakes[side].len() && claimed.count() <= step {
                // It has to spend a cell on each move for which it waits.
                region.is_trap = true;
                beside[side].0.fill(Row::zero());
            }
        }
        for (open, (&own, &rival)) in open.0.iter_mut().zip(beside[0].0.iter().zip(&beside[1].0)) {
            *open = *open & !(own | rival);
        }
        if !has_grown && step >= view.longest() {
            break;
        }
    }
    let [own, rival] = [0, 1].map(|side| Region { cells: claimed[side].count(), ..regions[side] });
    Territory { own, rival, work: step * none.0.len() * size_of::<Row>() / size_of::<u32>() }
}
