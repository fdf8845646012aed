use parlor::{Game, Purpose, Rng, Seed, Step};
use rand::seq::IteratorRandom;

use super::*;
use crate::rules::{Cell, Options, SIDES, Snake};

fn boards(sides: std::ops::RangeInclusive<u8>) -> impl Iterator<Item = Board> {
    let sizes =
        sides.clone().flat_map(move |width| sides.clone().map(move |height| (width, height)));
    sizes.flat_map(|(width, height)| [false, true].map(|wrap| Board { width, height, wrap }))
}

fn new_game(board: Board, length: u8) -> Snake {
    Snake::new(&Options { board, length, live: None }, 1).unwrap()
}

fn rng(seed: u64) -> Rng {
    Seed(seed).rng(Purpose::Chance, 0, 0)
}

fn free_cells(view: &View) -> impl Iterator<Item = Cell> {
    view.board.cells().filter(|cell| !view.snake.contains(cell))
}

/// Plays to the end, or until the snake has gone hungry for longer than is ever needed.
fn wins(
    game: &mut Snake,
    mut food: impl FnMut(&Snake) -> Cell,
    mut choose: impl FnMut(&View) -> Vec<Direction>,
) -> bool {
    loop {
        let view = game.position();
        match game.step() {
            Step::Over => return game.outcome().unwrap().won,
            Step::Chance => game.resolve(&food(game), &mut ()).unwrap(),
            Step::Turn(_) if view.hunger > 6 * view.board.area() as u64 => return false,
            Step::Turn(_) => {
                choose(view).into_iter().for_each(|way| game.apply(way, &mut ()).unwrap())
            }
        }
    }
}

fn wins_by_hints(game: &mut Snake, food: impl FnMut(&Snake) -> Cell) -> bool {
    let autopilot = Autopilot::new(game.position().board);
    wins(game, food, |view| vec![autopilot.advise(view).moves[0]])
}

fn fair_food(seed: u64) -> impl FnMut(&Snake) -> Cell {
    let mut rng = rng(seed);
    move |game| game.draw(&mut rng)
}

/// Food in the snake's way, so that its tail hardly ever moves.
fn spiteful_food(seed: u64) -> impl FnMut(&Snake) -> Cell {
    let mut rng = rng(seed);
    move |game| {
        let view = game.position();
        let ahead = view.directions().filter_map(|way| view.board.next(view.head(), way));
        let ahead = ahead.filter(|cell| !view.snake.contains(cell)).choose(&mut rng);
        ahead.unwrap_or_else(|| game.draw(&mut rng))
    }
}

/// The searches move a snake of their own, which must move as the real one does.
#[test]
fn a_body_moves_by_the_rules() {
    for (board, seed) in boards(4..=6).flat_map(|board| (0..20).map(move |seed| (board, seed))) {
        let (grid, mut rng) = (Grid::new(board), rng(seed));
        let mut game = new_game(board, 1 + seed as u8 % 3);
        while game.step() != Step::Over && game.position().moves < 400 {
            if game.step() == Step::Chance {
                game.resolve(&game.draw(&mut rng), &mut ()).unwrap();
            }
            let (body, food) = (Body::seen(&grid, game.position()), game.position().food.unwrap());
            let safe = Vec::from_iter(game.legal().into_iter().filter(|&way| game.survives(way)));
            let steps = Vec::from_iter(body.steps(Ways::Anywhere));
            assert!(
                steps.len() == safe.len() && steps.iter().all(|to| safe.contains(&to.direction))
            );
            let Some(step) = steps.into_iter().choose(&mut rng) else { break };
            game.apply(step.direction, &mut ()).unwrap();
            let moved = body.after(&[step], grid.spot(food));
            assert_eq!(moved.spots, Body::seen(&grid, game.position()).spots);
        }
    }
}

/// Every snake that lies along the streets, head first.
fn each_snake_at_home(grid: &Grid, snake: &mut Vec<Cell>, check: &mut impl FnMut(&[Cell])) {
    check(snake);
    let tail = snake[snake.len() - 1];
    for link in grid.entries(grid.spot(tail), Ways::Streets) {
        let behind = grid.board.next(tail, link.direction.opposite()).unwrap();
        if !snake.contains(&behind) {
            snake.push(behind);
            each_snake_at_home(grid, snake, check);
            snake.pop();
        }
    }
}

#[test]
fn a_new_snake_lies_along_a_street() {
    for board in boards(*SIDES.start()..=13).chain(boards(99..=*SIDES.end())) {
        let grid = Grid::new(board);
        for length in board.lengths() {
            assert!(
                Body::seen(&grid, new_game(board, length).position()).is_home(),
                "{board:?} {length}"
            );
        }
    }
}

/// This is the whole proof for these boards, which have every kind of street that there is.
#[test]
fn from_every_position_on_the_streets_plodding_gets_to_any_food_and_stays_home() {
    for board in boards(4..=5) {
        let grid = Grid::new(board);
        let mut check = |snake: &[Cell]| {
            let start = Snake::arranged(board, snake, None);
            if Body::seen(&grid, start.position()).is_cornered() {
                return;
            }
            for food in free_cells(start.position()) {
                let (mut body, food) = (Body::seen(&grid, start.position()), grid.spot(food));
                let has_eaten = (0..4 * board.area()).any(|_| {
                    let way = caution::plod(&body, food)
                        .unwrap_or_else(|| panic!("trapped: {board:?} {snake:?}"));
                    body = body.after(&way[..1], food);
                    assert!(body.is_home());
                    body.head() == food
                });
                assert!(has_eaten, "starved: {board:?} {snake:?} {food:?}");
            }
        };
        board.cells().for_each(|head| each_snake_at_home(&grid, &mut vec![head], &mut check));
    }
}

#[test]
fn the_autopilot_fills_every_board_under_fair_food_and_spiteful() {
    for (board, seed) in boards(4..=12).zip(0..) {
        let autopilot = Autopilot::new(board);
        let plan = |view: &View| autopilot.plan(view).moves;
        assert!(wins(&mut new_game(board, 1), fair_food(seed), plan), "{board:?}");
        assert!(
            wins(&mut new_game(board, board.usual_length()), spiteful_food(seed), plan),
            "{board:?}"
        );
    }
}

#[test]
fn following_hints_from_the_start_wins_on_every_board_from_every_length() {
    for (board, seed) in boards(4..=7).zip(0..) {
        for length in board.lengths() {
            assert!(
                wins_by_hints(&mut new_game(board, length), fair_food(seed)),
                "{board:?} {length}"
            );
            assert!(
                wins_by_hints(&mut new_game(board, length), spiteful_food(seed)),
                "{board:?} {length}"
            );
        }
    }
}

/// A careless player: towards the food if that is not fatal, and now and then anywhere.
fn blunder(game: &Snake, rng: &mut Rng) -> Option<Direction> {
    let view = game.position();
    let distance = |&way: &Direction| {
        let (cell, food) = (view.board.next(view.head(), way)?, view.food?);
        Some(cell.x.abs_diff(food.x) + cell.y.abs_diff(food.y))
    };
    let ways = || view.directions().filter(|&way| game.survives(way));
    if view.moves % 5 == 4 { ways().choose(rng) } else { ways().min_by_key(distance) }
}

/// Each position of a careless game, up to the one in which every move is fatal.
fn careless_game(board: Board, seed: u64) -> Vec<Snake> {
    let (mut game, mut rng, mut positions) = (new_game(board, 1), rng(seed), Vec::new());
    while game.step() != Step::Over && positions.len() < 20 * board.area() {
        if game.step() == Step::Chance {
            game.resolve(&game.draw(&mut rng), &mut ()).unwrap();
        }
        positions.push(game.clone());
        let Some(way) = blunder(&game, &mut rng) else { break };
        game.apply(way, &mut ()).unwrap();
    }
    positions
}

#[test]
fn a_hint_is_legal_and_is_fatal_only_if_every_move_is() {
    let mut lost = 0;
    for (board, seed) in boards(4..=8).zip(0..) {
        let autopilot = Autopilot::new(board);
        for game in careless_game(board, seed) {
            let plan = autopilot.advise(game.position());
            let can_survive = Direction::ALL.into_iter().any(|way| game.survives(way));
            assert!(game.legal().contains(&plan.moves[0]));
            assert_eq!(
                (game.survives(plan.moves[0]), plan.aim != Aim::Lost),
                (can_survive, can_survive)
            );
            lost += usize::from(!can_survive);
        }
    }
    assert!(lost > 0);
}

#[test]
fn the_autopilot_is_quick_on_the_usual_board() {
    let options = Options { length: 1, ..Options::default() };
    let autopilot = Autopilot::new(options.board);
    let moves =
        |round| Flight::new(&autopilot, &options, Seed(5), round).unwrap().finish().unwrap().moves;
    let mean = (0..50).map(moves).sum::<u64>() / 50;
    assert!(mean < 900, "{mean}");
}

#[test]
fn hints_rescue_a_careless_player_who_can_still_reach_the_tail() {
    let board = Board::default();
    let grid = Grid::new(board);
    for seed in 0..3 {
        let has_hope = |game: &Snake| rescue::can_follow_tail(&Body::seen(&grid, game.position()));
        let mut game = careless_game(board, seed).into_iter().rfind(has_hope).unwrap();
        assert!(!Body::seen(&grid, game.position()).is_home());
        assert!(wins_by_hints(&mut game, fair_food(seed)), "{seed}");
    }
}

/// By trying everything: whether the snake can make so many `moves`, if no more food gets in its way.
fn can_last(game: &Snake, moves: usize) -> bool {
    let lasts_after = |way| {
        let mut game = game.clone();
        game.apply(way, &mut ()).unwrap();
        game.hide_food();
        can_last(&game, moves - 1)
    };
    match game.outcome() {
        Some(outcome) => outcome.won,
        None => moves == 0 || game.legal().into_iter().any(lasts_after),
    }
}

#[test]
fn a_hint_finds_the_way_out_for_a_snake_that_is_shut_in_if_there_is_one() {
    let board = Board { width: 8, height: 8, wrap: false };
    let (autopilot, mut escapes) = (Autopilot::new(board), 0);
    let is_alive = |game: &Snake| can_last(game, game.position().snake.len());
    for mut game in (0..300).flat_map(|seed| careless_game(board, seed)) {
        if !rescue::can_follow_tail(&Body::seen(&autopilot.grid, game.position()))
            && is_alive(&game)
        {
            game.apply(autopilot.advise(game.position()).moves[0], &mut ()).unwrap();
            game.hide_food();
            assert!(is_alive(&game), "{:?}", game.position());
            escapes += 1;
        }
    }
    assert!(escapes > 100, "{escapes}");
}

#[test]
fn hints_end_a_game_that_is_too_tangled_to_win_and_do_not_circle_for_ever() {
    let board = Board { width: 4, height: 4, wrap: false };
    let (autopilot, mut gambles) = (Autopilot::new(board), 0);
    for (mut game, seed) in (0..100).flat_map(|seed| careless_game(board, seed)).zip(0..) {
        wins(&mut game, fair_food(seed), |view| {
            let plan = autopilot.advise(view);
            gambles += usize::from(plan.aim == Aim::Gamble);
            vec![plan.moves[0]]
        });
        assert_eq!(game.step(), Step::Over, "{:?}", game.position());
    }
    assert!(gambles > 0);
}
