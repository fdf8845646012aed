//! The board as a graph, in tables that the searches can index directly.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;

use super::lattice::Lattice;
use crate::rules::{Cell, Direction, View};

/// A cell's place in reading order. The place after the last cell stands for every wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u16);

impl Node {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A value for each cell, and one for the wall.
#[derive(Clone)]
pub struct NodeMap<T>(Vec<T>);

impl<T> Index<Node> for NodeMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, node: Node) -> &T {
        &self.0[node.index()]
    }
}

impl<T> IndexMut<Node> for NodeMap<T> {
    #[inline]
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self.0[node.index()]
    }
}

/// A step from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub direction: Direction,
    pub on_lattice: bool,
    /// Whether it passes by a detour of the lattice, and so shuts that detour in.
    pub skips_detour: bool,
}

/// The edges that a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeSet {
    Lattice,
    All,
}

/// The edges out of a cell, or into it.
#[derive(Clone, Default)]
struct Adjacency {
    /// Those of the lattice come first.
    all: ArrayVec<Edge, 4>,
    lattice: u8,
}

impl Adjacency {
    fn add(&mut self, edge: Edge) {
        self.all.push(edge);
        self.lattice += u8::from(edge.on_lattice);
    }

    #[inline]
    fn get(&self, edge_set: EdgeSet) -> &[Edge] {
        match edge_set {
            EdgeSet::Lattice => &self.all[..self.lattice as usize],
            EdgeSet::All => &self.all,
        }
    }
}

pub struct Graph {
    pub wall: Node,
    /// The cells that are not walls.
    pub open_cells: usize,
    /// The length that wins.
    pub goal: usize,
    width: u16,
    pub twins: Option<[Node; 2]>,
    outgoing: NodeMap<Adjacency>,
    incoming: NodeMap<Adjacency>,
    /// By the direction in which each cell is entered.
    ahead: NodeMap<[[Node; 5]; 4]>,
}

impl Graph {
    pub fn new(view: &View) -> Self {
        let (board, wall) = (view.board, Node(view.board.area() as u16));
        let mut nodes = Vec::from_iter((0..wall.0).map(Node));
        view.walls.iter().for_each(|&cell| nodes[board.index(cell)] = wall);
        let node = |cell: Option<Cell>| cell.map_or(wall, |cell| nodes[board.index(cell)]);
        let ahead = |cell, way: Direction| {
            let [left, right] = [way.left(), way.left().opposite()].map(|to| board.next(cell, to));
            let before = |cell: Option<Cell>| board.next(cell?, way);
            [left, before(left), before(Some(cell)), before(right), right].map(node)
        };
        let ahead = board.cells().map(|cell| Direction::ALL.map(|way| ahead(cell, way)));
        let lattice = match view.walls[..] {
            [] => Lattice::of(board),
            _ => Lattice::keeping_right(board, |cell| node(cell) != wall),
        };
        let no_edges = NodeMap(vec![Adjacency::default(); board.area() + 1]);
        let open_cells = board.area() - view.walls.len();
        let mut graph = Self {
            wall,
            open_cells,
            goal: view.goal.unwrap_or(open_cells),
            width: board.width.into(),
            twins: lattice.twins.map(|twins| twins.map(|twin| node(Some(twin)))),
            outgoing: no_edges.clone(),
            incoming: no_edges,
            ahead: NodeMap(ahead.collect()),
        };
        let mut add = |(cell, direction), on_lattice| {
            let (from, to) = (node(Some(cell)), node(board.next(cell, direction)));
            if from != wall && to != wall && graph.outgoing[from].all.iter().all(|old| old.to != to)
            {
                let skips_detour = on_lattice && lattice.bypasses.contains(&(cell, direction));
                let edge = Edge { from, to, direction, on_lattice, skips_detour };
                graph.outgoing[from].add(edge);
                graph.incoming[to].add(edge);
            }
        };
        lattice.edges.iter().for_each(|&edge| add(edge, true));
        for cell in board.cells() {
            Direction::ALL.into_iter().for_each(|direction| add((cell, direction), false));
        }
        graph
    }

    pub fn node(&self, Cell { x, y }: Cell) -> Node {
        Node(u16::from(y) * self.width + u16::from(x))
    }

    pub fn has_walls(&self) -> bool {
        self.open_cells < self.area()
    }

    pub fn area(&self) -> usize {
        self.wall.index()
    }

    pub fn map<T: Clone>(&self, value: T) -> NodeMap<T> {
        NodeMap(vec![value; self.area() + 1])
    }

    #[inline]
    pub fn outgoing(&self, node: Node, edge_set: EdgeSet) -> &[Edge] {
        self.outgoing[node].get(edge_set)
    }

    #[inline]
    pub fn incoming(&self, node: Node, edge_set: EdgeSet) -> &[Edge] {
        self.incoming[node].get(edge_set)
    }

    #[inline]
    pub fn is_by_wall(&self, node: Node) -> bool {
        self.outgoing[node].all.len() < Direction::ALL.len()
    }

    /// The five cells that a head sees after this step, from its left round to its right.
    #[inline]
    pub fn ahead(&self, edge: &Edge) -> [Node; 5] {
        self.ahead[edge.to][edge.direction as usize]
    }
}
