mod mazes;

use std::collections::BTreeMap;

use parlor::{Game, Purpose, Rng, Seat, Seed, Step};
use rand::seq::IteratorRandom;

use super::*;
use crate::rules::{Board, Cell, Options, SIDES, Snake};

fn boards(sides: std::ops::RangeInclusive<u8>) -> impl Iterator<Item = Board> {
    let sizes =
        sides.clone().flat_map(move |width| sides.clone().map(move |height| (width, height)));
    sizes.flat_map(|(width, height)| [false, true].map(|wrap| Board { width, height, wrap }))
}

fn new_game(board: Board, length: u8) -> Snake {
    Snake::new(&Options { length, ..Options::on(board) }, 1).unwrap()
}

fn autopilot_on(board: Board) -> Autopilot {
    Autopilot::new(new_game(board, 1).position())
}

fn rng(seed: u64) -> Rng {
    Seed(seed).rng(Purpose::Chance, 0, 0)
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
            Step::Over => return game.position().is_won(),
            Step::Chance => game.resolve(&food(game), &mut ()).unwrap(),
            Step::Turn(_) if view.hunger > 6 * view.board.area() as u64 => return false,
            Step::Turn(_) => {
                choose(view).into_iter().for_each(|way| game.apply(way, &mut ()).unwrap())
            }
        }
    }
}

fn wins_by_plans(game: &mut Snake, food: impl FnMut(&Snake) -> Cell) -> bool {
    let autopilot = Autopilot::new(game.position());
    wins(game, food, |view| autopilot.plan(view).moves)
}

fn wins_by_hints(game: &mut Snake, food: impl FnMut(&Snake) -> Cell) -> bool {
    let autopilot = Autopilot::new(game.position());
    wins(game, food, |view| vec![autopilot.advise(view).moves[0]])
}

fn fair_food(seed: u64) -> impl FnMut(&Snake) -> Cell {
    let mut rng = rng(seed);
    move |game| game.draw(&mut rng)
}

/// Food in the snake's way, so that its tail hardly ever moves.
fn adversarial_food(seed: u64) -> impl FnMut(&Snake) -> Cell {
    let mut rng = rng(seed);
    move |game| {
        let view = game.position();
        let ahead = view.directions().filter_map(|way| view.board.next(view.head(), way));
        let ahead = ahead.filter(|cell| !view.snake().contains(cell)).choose(&mut rng);
        ahead.unwrap_or_else(|| game.draw(&mut rng))
    }
}

/// The searches move a snake of their own, which must move as the real one does.
#[test]
fn a_body_moves_by_the_rules() {
    for (board, seed) in boards(4..=6).flat_map(|board| (0..20).map(move |seed| (board, seed))) {
        let (graph, mut rng) = (autopilot_on(board).graph, rng(seed));
        let mut game = new_game(board, 1 + seed as u8 % 3);
        while game.step() != Step::Over && game.position().moves < 400 {
            game.feed(&mut rng);
            let (body, food) = (Body::of(&graph, game.position()), game.position().food.unwrap());
            let mut ways = Vec::from_iter(body.steps(EdgeSet::All).map(|edge| edge.direction));
            ways.sort();
            assert_eq!(ways, Vec::from_iter(game.open_moves(Seat(0)).map(|(way, _)| way)));
            let Some(step) = body.steps(EdgeSet::All).choose(&mut rng) else { break };
            game.apply(step.direction, &mut ()).unwrap();
            let moved = body.after(&[step], graph.node(food));
            assert_eq!(moved.nodes, Body::of(&graph, game.position()).nodes);
        }
    }
}

/// Every snake that lies on the lattice, head first.
fn snakes_on_lattice(board: Board, graph: &Graph) -> impl Iterator<Item = Vec<Cell>> {
    let mut stack = Vec::from_iter(board.cells().map(|head| vec![head]));
    std::iter::from_fn(move || {
        let snake = stack.pop()?;
        let tail = snake[snake.len() - 1];
        let edges = graph.incoming(graph.node(tail), EdgeSet::Lattice).iter();
        let behind = edges.map(|edge| board.next(tail, edge.direction.opposite()).unwrap());
        stack
            .extend(behind.filter(|it| !snake.contains(it)).map(|it| [&snake[..], &[it]].concat()));
        Some(snake)
    })
}

#[test]
fn a_new_snake_lies_on_the_lattice() {
    for board in boards(*SIDES.start()..=13).chain(boards(99..=*SIDES.end())) {
        let graph = autopilot_on(board).graph;
        for start in Options::on(board).lengths().map(|length| new_game(board, length)) {
            assert!(Body::of(&graph, start.position()).is_on_lattice(), "{:?}", start.options());
        }
    }
}

/// The moves to the food, each the first of a greedy path. Snakes meet on their way there, so
/// `known` keeps the answers. One that is still being worked out counts as endless.
fn greedy_moves(body: &Body, food: Node, known: &mut BTreeMap<Vec<Node>, usize>) -> usize {
    if let Some(&moves) = known.get(&body.nodes) {
        return moves;
    }
    known.insert(body.nodes.clone(), usize::MAX);
    let path = fallback::greedy_path(body, food).expect("it is never trapped");
    let after = body.after(&path[..1], food);
    assert!(after.is_on_lattice());
    let rest = if after.head() == food { 0 } else { greedy_moves(&after, food, known) };
    known.insert(body.nodes.clone(), rest.saturating_add(1));
    rest.saturating_add(1)
}

/// This is the whole proof for these boards, which have every kind of edge that there is.
#[test]
fn from_every_position_on_the_lattice_the_greedy_path_gets_to_any_food_and_stays_on_it() {
    for board in boards(4..=5) {
        let graph = autopilot_on(board).graph;
        let starts =
            snakes_on_lattice(board, &graph).map(|it| Snake::arranged(board, &[&it], None));
        let bodies = starts.map(|start| Body::of(&graph, start.position()));
        let bodies = Vec::from_iter(bodies.filter(|body| !body.is_stuck_in_twins()));
        for food in board.cells().map(|cell| graph.node(cell)) {
            let mut known = BTreeMap::new();
            for body in bodies.iter().filter(|body| body.free_at[food] == 0) {
                let moves = greedy_moves(body, food, &mut known);
                assert!(moves <= 4 * board.area(), "{board:?} {:?} {food:?}", body.nodes);
            }
        }
    }
}

#[test]
fn the_autopilot_fills_every_board_under_fair_food_and_adversarial() {
    for (board, seed) in boards(4..=12).zip(0..) {
        let (mut short, mut usual) = (new_game(board, 1), new_game(board, board.usual_length()));
        assert!(wins_by_plans(&mut short, fair_food(seed)), "{board:?}");
        assert!(wins_by_plans(&mut usual, adversarial_food(seed)), "{board:?}");
    }
}

/// A search at each move of the wait would make odd boards many times slower than even ones.
#[test]
fn food_in_a_twin_takes_few_searches_however_long_the_wait() {
    let board = Board { width: 5, height: 5, wrap: false };
    let (autopilot, mut waits) = (autopilot_on(board), 0);
    let is_twin =
        |&cell: &Cell| autopilot.graph.twins.unwrap().contains(&autopilot.graph.node(cell));
    for snake in snakes_on_lattice(board, &autopilot.graph) {
        let Some(food) = board.cells().filter(is_twin).find(|cell| !snake.contains(cell)) else {
            continue;
        };
        let mut game = Snake::arranged(board, &[&snake], Some(food));
        let has_eaten = (0..3).any(|_| {
            let plan = autopilot.plan(game.position());
            waits += usize::from(plan.intent == Intent::Wait);
            plan.moves.into_iter().for_each(|way| game.apply(way, &mut ()).unwrap());
            game.position().food.is_none()
        });
        assert!(has_eaten, "{snake:?}");
    }
    assert!(waits > 0);
}

#[test]
fn following_hints_from_the_start_wins_on_every_board_from_every_length() {
    for (board, seed) in boards(4..=7).zip(0..) {
        for start in Options::on(board).lengths().map(|length| new_game(board, length)) {
            assert!(wins_by_hints(&mut start.clone(), fair_food(seed)), "{start:?}");
            assert!(wins_by_hints(&mut start.clone(), adversarial_food(seed)), "{start:?}");
        }
    }
}

/// Each position of a careless game, up to the one in which every move is fatal. The player goes
/// towards the food if that is not fatal, and now and then anywhere.
fn careless_play(mut game: Snake, seed: u64) -> Vec<Snake> {
    let (board, mut rng, mut positions) = (game.position().board, rng(seed), Vec::new());
    while game.step() != Step::Over && positions.len() < 20 * board.area() {
        game.feed(&mut rng);
        positions.push(game.clone());
        let (view, open) = (game.position(), game.open_moves(Seat(0)));
        let distance = |&(_, cell): &_| Board::USUAL.distance(cell, view.food.unwrap());
        let choice =
            if view.moves % 5 == 4 { open.choose(&mut rng) } else { open.min_by_key(distance) };
        let Some((way, _)) = choice else { break };
        game.apply(way, &mut ()).unwrap();
    }
    positions
}

#[test]
fn a_hint_is_legal_and_is_fatal_only_if_every_move_is() {
    let mut lost = 0;
    let starts = boards(4..=8).map(|board| new_game(board, 1));
    let in_mazes = (0..30).map(|_| mazes::in_maze(&mazes::TWO_ROOMS, None));
    for (start, seed) in starts.chain(in_mazes).zip(0..) {
        let autopilot = Autopilot::new(start.position());
        for game in careless_play(start, seed) {
            let plan = autopilot.advise(game.position());
            let can_survive = Direction::ALL.into_iter().any(|way| game.survives(way));
            assert!(game.legal().contains(&plan.moves[0]));
            assert_eq!(game.survives(plan.moves[0]), can_survive);
            assert_eq!(plan.intent != Intent::Lost, can_survive);
            lost += usize::from(!can_survive);
        }
    }
    assert!(lost > 0);
}

#[test]
fn the_autopilot_is_quick_on_the_usual_board() {
    let start = new_game(Board::USUAL, 1);
    let autopilot = Autopilot::new(start.position());
    let moves = |round| Playout::new(&autopilot, &start, Seed(5), round).finish().moves;
    let mean = (0..50).map(moves).sum::<u64>() / 50;
    assert!(mean < 900, "{mean}");
}

#[test]
fn hints_rescue_a_careless_player_who_can_still_reach_the_tail() {
    let board = Board::USUAL;
    let graph = autopilot_on(board).graph;
    for seed in 0..3 {
        let has_hope = |game: &Snake| survival::can_reach_tail(&Body::of(&graph, game.position()));
        let mut game = careless_play(new_game(board, 1), seed).into_iter().rfind(has_hope).unwrap();
        assert!(!Body::of(&graph, game.position()).is_on_lattice());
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
        Some(_) => game.position().is_won(),
        None => moves == 0 || game.legal().into_iter().any(lasts_after),
    }
}

#[test]
fn a_hint_finds_the_way_out_for_a_snake_that_is_shut_in_if_there_is_one() {
    let board = Board { width: 8, height: 8, wrap: false };
    let (autopilot, mut escapes) = (autopilot_on(board), 0);
    let is_alive = |game: &Snake| can_last(game, game.position().snake().len());
    for mut game in (0..300).flat_map(|seed| careless_play(new_game(board, 1), seed)) {
        if !survival::can_reach_tail(&Body::of(&autopilot.graph, game.position()))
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
    let (autopilot, mut risks) = (autopilot_on(board), 0);
    for (mut game, seed) in
        (0..100).flat_map(|seed| careless_play(new_game(board, 1), seed)).zip(0..)
    {
        wins(&mut game, fair_food(seed), |view| {
            let plan = autopilot.advise(view);
            risks += usize::from(plan.intent == Intent::Risk);
            vec![plan.moves[0]]
        });
        assert_eq!(game.step(), Step::Over, "{:?}", game.position());
    }
    assert!(risks > 0);
}
