//! The board as tables, for searches that must not stop to work out where a wall is.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;

use super::streets::Streets;
use crate::rules::{Board, Cell, Direction};

/// A cell's place in reading order. The place after the last cell stands for every wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u16);

impl Spot {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A value for each cell, and one for the wall.
#[derive(Clone)]
pub struct Map<T>(Vec<T>);

impl<T> Index<Spot> for Map<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.index()]
    }
}

impl<T> IndexMut<Spot> for Map<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.index()]
    }
}

/// A step from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Spot,
    pub to: Spot,
    pub direction: Direction,
    pub is_street: bool,
}

/// The steps that a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    Streets,
    Anywhere,
}

/// The links out of a cell, or into it.
#[derive(Clone, Default)]
struct Links {
    /// Streets first.
    all: ArrayVec<Link, 4>,
    streets: u8,
}

impl Links {
    fn add(&mut self, link: Link) {
        self.all.push(link);
        self.streets += u8::from(link.is_street);
    }

    fn get(&self, ways: Ways) -> &[Link] {
        match ways {
            Ways::Streets => &self.all[..self.streets.into()],
            Ways::Anywhere => &self.all,
        }
    }
}

pub struct Grid {
    pub board: Board,
    pub wall: Spot,
    pub twins: Option<[Spot; 2]>,
    exits: Map<Links>,
    entries: Map<Links>,
    /// The eight cells around each, clockwise from the one above.
    rings: Map<[Spot; 8]>,
}

impl Grid {
    pub fn new(board: Board) -> Self {
        use Direction::{Down, Left, Right, Up};

        let wall = Spot(board.area() as u16);
        let spot = |cell: Option<Cell>| cell.map_or(wall, |cell| Spot(board.index(cell) as u16));
        let ring = |cell| {
            let [up, right, down, left] = [Up, Right, Down, Left].map(|way| board.next(cell, way));
            let then = |cell: Option<Cell>, way| board.next(cell?, way);
            [
                up,
                then(up, Right),
                right,
                then(right, Down),
                down,
                then(down, Left),
                left,
                then(left, Up),
            ]
            .map(spot)
        };
        let streets = Streets::of(board);
        let no_links = Map(vec![Links::default(); board.area() + 1]);
        let mut grid = Self {
            board,
            wall,
            twins: streets.twins.map(|twins| twins.map(|twin| spot(Some(twin)))),
            exits: no_links.clone(),
            entries: no_links,
            rings: Map(board.cells().map(ring).collect()),
        };
        for (cell, direction) in streets.stretches {
            grid.link(cell, direction, true);
        }
        for cell in board.cells() {
            Direction::ALL.into_iter().for_each(|direction| grid.link(cell, direction, false));
        }
        grid
    }

    fn link(&mut self, cell: Cell, direction: Direction, is_street: bool) {
        let Some(next) = self.board.next(cell, direction) else { return };
        let (from, to) = (self.spot(cell), self.spot(next));
        if self.between(from, to).is_none() {
            let link = Link { from, to, direction, is_street };
            self.exits[from].add(link);
            self.entries[to].add(link);
        }
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        Spot(self.board.index(cell) as u16)
    }

    pub fn area(&self) -> usize {
        self.wall.index()
    }

    pub fn map<T: Clone>(&self, value: T) -> Map<T> {
        Map(vec![value; self.area() + 1])
    }

    pub fn exits(&self, spot: Spot, ways: Ways) -> &[Link] {
        self.exits[spot].get(ways)
    }

    pub fn entries(&self, spot: Spot, ways: Ways) -> &[Link] {
        self.entries[spot].get(ways)
    }

    pub fn between(&self, from: Spot, to: Spot) -> Option<&Link> {
        self.exits(from, Ways::Anywhere).iter().find(|link| link.to == to)
    }

    pub fn is_by_wall(&self, spot: Spot) -> bool {
        self.exits[spot].all.len() < 4
    }

    /// The five cells that a head sees after this step, from its left round to its right.
    pub fn ahead(&self, link: &Link) -> [Spot; 5] {
        let left = match link.direction {
            Direction::Up => 6,
            Direction::Right => 0,
            Direction::Down => 2,
            Direction::Left => 4,
        };
        let ring = &self.rings[link.to];
        std::array::from_fn(|nth| ring[(left + nth) % 8])
    }
}
