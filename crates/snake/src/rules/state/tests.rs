use parlor::{
    Purpose, Rng, Seed,
    testing::{Audit, check_journal, check_secrecy, play_at_random},
};
use proptest::prelude::*;
use rand::seq::IteratorRandom;

use super::{Direction::*, *};
use crate::rules::{Ending, Maze};

impl Snake {
    /// A game in progress on a board without walls, with each snake head first.
    pub fn arranged<C: Copy + Into<Cell>>(board: Board, snakes: &[&[C]], food: Option<C>) -> Self {
        let body = |cells: &&[C]| {
            let cells = VecDeque::from_iter(cells.iter().map(|&cell| cell.into()));
            let came = cells.get(1).and_then(|&neck| board.direction(neck, cells[0]));
            Body { cells, heading: came.unwrap_or(Right), crash: None }
        };
        let options = if snakes.len() > 1 { Options::duel(board, 2) } else { Options::on(board) };
        let (snakes, food) = (snakes.iter().map(body).collect(), food.map(C::into));
        Self::from_view(&View { snakes, food, ..Self::start(&options).unwrap().position })
    }

    /// If food is due, draws it.
    pub fn feed(&mut self, rng: &mut Rng) {
        if self.step() == Step::Chance {
            self.resolve(&self.draw(rng), &mut ()).unwrap();
        }
    }

    /// If food is due, puts it off the board, where it is in nobody's way.
    pub fn hide_food(&mut self) {
        self.position.food.get_or_insert(Cell { x: u8::MAX, y: u8::MAX });
    }

    pub fn survives(&self, direction: Direction) -> bool {
        self.open_moves(Seat(0)).any(|(way, _)| way == direction)
    }
}

impl Audit for Snake {
    fn check_conservation(&self, start: &Self) {
        let View { snakes, food, board, moves, ending, .. } = &self.position;
        for (Body { cells, .. }, first) in snakes.iter().zip(&start.position.snakes) {
            assert!(cells.iter().all(|&cell| self.content(cell) == Content::Snake));
            for (&cell, &behind) in cells.iter().zip(cells.iter().skip(1)) {
                assert!(board.direction(behind, cell).is_some());
            }
            assert!((cells.len() - first.cells.len()) as u64 <= *moves);
        }
        let holding =
            |content| Vec::from_iter(board.cells().filter(|&cell| self.content(cell) == content));
        let length = snakes.iter().map(|body| body.cells.len()).sum::<usize>();
        // The survivor's head may lie on the tail of a snake that has crashed.
        let overlap = length - holding(Content::Snake).len();
        assert!(overlap <= usize::from(*ending == Some(Ending::Death)));
        assert_eq!(holding(Content::Wall), self.position.walls);
        assert!(food.is_none_or(|food| self.takes_food(food)));
    }

    fn rearrange_hidden(&self, seat: Seat, rng: &mut Rng) -> Self {
        let other = self.directions(Seat(0)).choose(rng).filter(|_| seat == Seat(1));
        Self { pending: self.pending.map(|own| other.unwrap_or(own)), ..self.clone() }
    }

    fn candidate_moves(&self) -> Vec<Direction> {
        Direction::ALL.into()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn random_play_keeps_every_invariant(width in 4..9_u8, height in 4..9_u8, wrap: bool, length in 1..9_u8, seed: u64) {
        let options = Options { length: length.min(width - 1), ..Options::on(Board { width, height, wrap }) };
        play_at_random::<Snake>(&options, 1, seed, 3);
    }

    #[test]
    fn a_random_duel_keeps_every_invariant_and_the_first_move_secret(
        width in 4..9_u8, height in 4..9_u8, wrap: bool, length in 2..9_u8, seed: u64,
    ) {
        let options = Options::duel(Board { width, height, wrap }, length.min(width - 1));
        play_at_random::<Snake>(&options, 2, seed, 5);
        check_secrecy::<Snake>(&options, 2, seed, 5);
    }

    #[test]
    fn random_play_in_a_random_maze_keeps_every_invariant(
        top in "(([#.]\\.|\\.[#.]){3}\n){2}", bottom in "(\n[#.]{6}){2}", wrap: bool, length in 1..4_u8, seed: u64,
    ) {
        let options = Options { length, ..in_maze(&format!("{top}..>...{bottom}"), wrap) };
        prop_assume!(Snake::start(&options).is_ok());
        play_at_random::<Snake>(&options, 1, seed, 3);
    }
}

fn in_maze(drawing: &str, wrap: bool) -> Options {
    Options::in_maze(Maze::parse("test", drawing).unwrap(), wrap)
}

fn game(cells: &[[u8; 2]], food: [u8; 2]) -> Snake {
    Snake::arranged(Board::USUAL, &[cells], Some(food))
}

fn cells(game: &Snake) -> Vec<[u8; 2]> {
    game.position.snake().iter().map(|&cell| cell.into()).collect()
}

#[test]
fn the_head_starts_in_the_middle_unless_the_body_needs_room() {
    let start = |board| cells(&Snake::start(&Options::on(board)).unwrap());
    assert_eq!(start(Board::USUAL), [[5, 5], [4, 5], [3, 5], [2, 5]]);
    for wrap in [false, true] {
        assert_eq!(start(Board { width: 5, height: 7, wrap }), [[3, 3], [2, 3], [1, 3], [0, 3]]);
    }
}

#[test]
fn impossible_options_are_refused() {
    let (usual, duel) = (Options::default, || Options::duel(Board::ROOMY, 4));
    let sized = |width, height| Options { board: Board { width, height, wrap: false }, ..usual() };
    let impossible = [
        Options { length: 0, ..usual() },
        Options { length: 10, ..usual() },
        sized(0, 10),
        sized(10, 3),
        sized(101, 10),
        Options { live: Some(0), ..usual() },
        Options { goal: Some(4), ..usual() },
        Options { goal: Some(101), ..usual() },
        Options { maze: in_maze(RING, false).maze, ..usual() },
        Options { length: 1, ..duel() },
        Options { goal: None, ..duel() },
        Options { duel: true, goal: Some(9), ..in_maze(RING, false) },
    ];
    assert!(impossible.iter().all(|options| Snake::new(options, options.seats()).is_err()));
    assert!(Snake::new(&usual(), 2).is_err() && Snake::new(&duel(), 1).is_err());
}

/// A ring of twelve cells, with a blind alley at the bottom left.
const RING: &str = "...>.\n.###.\n.....\n.####";

#[test]
fn a_snake_needs_room_behind_its_head_and_ahead() {
    let start = |drawing, wrap| Snake::start(&in_maze(drawing, wrap)).map(|game| cells(&game));
    let upward = ".#...\n.^...\n.....\n.....\n";
    assert_eq!(start(upward, false), Err(NoRoom::Behind { fits: 3 }));
    let across = "#....\n.>...\n.....\n.....\n";
    assert_eq!(start(across, true), Ok(vec![[1, 1], [0, 1], [4, 1], [3, 1]]));
    assert_eq!(start("...##\n...>.\n...##\n.....", false), Err(NoRoom::Ahead));
    assert_eq!(start("...>.\n####.\n.....\n.####", false), Err(NoRoom::Ahead));
}

#[test]
fn a_wall_in_a_maze_is_fatal() {
    let mut game = Snake::start(&in_maze(RING, false)).unwrap();
    assert_eq!(game.resolve(&[1, 1].into(), &mut ()), Err(Illegal));
    assert_eq!(game.resolve(&[0, 3].into(), &mut ()), Err(Illegal));
    game.resolve(&[0, 2].into(), &mut ()).unwrap();
    game.apply(Down, &mut ()).unwrap();
    assert_eq!(game.position.ending, Some(Ending::Wall));
}

#[test]
fn a_maze_is_won_at_the_goal_or_when_no_cell_is_left_for_food() {
    for (goal, length, end) in [(None, 12, Ending::Full), (Some(7), 7, Ending::Goal)] {
        let mut game = Snake::start(&Options { goal, ..in_maze(RING, false) }).unwrap();
        let mut rng = Seed(1).rng(Purpose::Chance, 0, 0);
        while game.step() != Step::Over {
            game.feed(&mut rng);
            let keeps_to_ring = |&(_, cell): &(Direction, Cell)| cell != [0, 3].into();
            let (way, _) = game.open_moves(Seat(0)).find(keeps_to_ring).unwrap();
            game.apply(way, &mut ()).unwrap();
        }
        let (won, moves) = (Some(true), game.position.moves);
        assert_eq!(game.outcome(), Some(Outcome::Solo { won, length, moves, ending: end }));
    }
}

#[test]
fn food_grows_the_snake_and_the_tail_stays_put() {
    let mut game = game(&[[1, 0], [0, 0]], [2, 0]);
    game.apply(Right, &mut ()).unwrap();
    assert_eq!((cells(&game), game.step()), (vec![[2, 0], [1, 0], [0, 0]], Step::Chance));
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving_and_no_other() {
    let square = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 2]];
    for (length, end) in [(4, None), (5, Some(Ending::Body))] {
        let mut game = game(&square[..length], [9, 9]);
        game.apply(Down, &mut ()).unwrap();
        assert_eq!(game.position.ending, end);
    }
}

#[test]
fn only_a_lone_head_may_turn_back() {
    assert_eq!(game(&[[5, 5]], [0, 0]).apply(Left, &mut ()), Ok(()));
    assert_eq!(game(&[[5, 5], [4, 5]], [0, 0]).apply(Left, &mut ()), Err(Illegal));
}

#[test]
fn every_wall_is_fatal_at_once_unless_the_edges_join() {
    let crossings = [(Up, [3, 0], [3, 9]), (Left, [0, 3], [9, 3])];
    let back = crossings.map(|(way, from, to)| (way.opposite(), to, from));
    for (direction, from, to) in crossings.into_iter().chain(back) {
        let mut walled = game(&[from], [5, 5]);
        walled.apply(direction, &mut ()).unwrap();
        assert_eq!((walled.position.ending, walled.position.moves), (Some(Ending::Wall), 1));
        let joined = Board { wrap: true, ..Board::USUAL };
        assert_eq!(joined.next(from.into(), direction), Some(to.into()));
    }
}

#[test]
fn food_on_the_snake_or_off_the_board_is_refused() {
    let mut game = Snake::start(&Options::default()).unwrap();
    for cell in [[5, 5], [2, 5], [10, 0], [0, 10], [255, 255]] {
        assert_eq!(game.resolve(&cell.into(), &mut ()), Err(Illegal));
    }
    assert_eq!(game.resolve(&[0, 0].into(), &mut ()), Ok(()));
    assert_eq!(game.resolve(&[1, 0].into(), &mut ()), Err(Illegal));
}

#[test]
fn food_falls_evenly_on_the_free_cells_and_never_on_the_snake() {
    const EXPECTED: u64 = 1_000;
    /// Chi-squared with 95 degrees of freedom lies here 998 times in 1,000.
    const PLAUSIBLE: std::ops::Range<f64> = 58.0..143.3;
    let (game, board) = (Snake::start(&Options::default()).unwrap(), Board::USUAL);
    let mut counts = [0.0; 100];
    for nth in 0..96 * EXPECTED {
        counts[board.index(game.draw(&mut Seed(1).rng(Purpose::Chance, 0, nth)))] += 1.0;
    }
    assert!(game.position.snake().iter().all(|&cell| counts[board.index(cell)] == 0.0));
    let free = board.cells().filter(|&cell| game.is_free(cell));
    let errors = free.map(|cell| counts[board.index(cell)] - EXPECTED as f64);
    let chi_squared = errors.map(|error| error * error / EXPECTED as f64).sum::<f64>();
    assert!(PLAUSIBLE.contains(&chi_squared), "{chi_squared}");
}

#[test]
fn a_seed_gives_the_same_food_for_ever() {
    let game = Snake::start(&Options::default()).unwrap();
    let first_food = |seed| game.draw(&mut Seed(seed).rng(Purpose::Chance, 0, 0));
    assert_eq!([1, 2, 3].map(first_food), [[2, 3], [4, 9], [2, 4]].map(Cell::from));
}

#[test]
fn the_first_journal_format_still_reads() {
    check_journal::<Snake>(include_str!("../../../tests/journals/v1.jsonl"));
    check_journal::<Snake>(include_str!("../../../tests/journals/v1-maze.jsonl"));
    check_journal::<Snake>(include_str!("../../../tests/journals/v1-short-of-goal.jsonl"));
    check_journal::<Snake>(include_str!("../../../tests/journals/v1-duel.jsonl"));
}
