//! Cells, and the board that they lie on.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Direction;

pub const SIDES: RangeInclusive<u8> = 4..=100;
const USUAL_LENGTH: u8 = 4;

/// A place on the board, from the top left. It is written `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl From<[u8; 2]> for Cell {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(Cell { x, y }: Cell) -> Self {
        [x, y]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub width: u8,
    pub height: u8,
    /// Whether opposite edges join.
    pub wrap: bool,
}

impl Board {
    /// The original's board.
    pub const USUAL: Self = Self { width: 10, height: 10, wrap: false };
    /// The usual board of a live game and of a duel.
    pub const ROOMY: Self = Self { width: 20, height: 14, wrap: false };

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { x, y }))
    }

    /// A cell's place in reading order.
    pub fn index(self, Cell { x, y }: Cell) -> usize {
        usize::from(y) * usize::from(self.width) + usize::from(x)
    }

    pub fn contains(self, Cell { x, y }: Cell) -> bool {
        x < self.width && y < self.height
    }

    /// The next cell that way, unless the board ends there.
    pub fn next(self, Cell { x, y }: Cell, direction: Direction) -> Option<Cell> {
        let back = |at: u8, side: u8| at.checked_sub(1).or(self.wrap.then_some(side - 1));
        let on =
            |at: u8, side: u8| if at + 1 < side { Some(at + 1) } else { self.wrap.then_some(0) };
        Some(match direction {
            Direction::Up => Cell { x, y: back(y, self.height)? },
            Direction::Down => Cell { x, y: on(y, self.height)? },
            Direction::Left => Cell { x: back(x, self.width)?, y },
            Direction::Right => Cell { x: on(x, self.width)?, y },
        })
    }

    /// The way from a cell to one beside it.
    pub fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.next(from, direction) == Some(to))
    }

    /// The moves from one cell to another, if nothing is in the way.
    pub fn distance(self, from: Cell, to: Cell) -> u8 {
        let along = |gap: u8, side: u8| if self.wrap { gap.min(side - gap) } else { gap };
        along(from.x.abs_diff(to.x), self.width) + along(from.y.abs_diff(to.y), self.height)
    }

    pub fn usual_length(self) -> u8 {
        USUAL_LENGTH.min(self.width - 1)
    }
}
