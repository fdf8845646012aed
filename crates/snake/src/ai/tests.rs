use parlor::{Game, Level, Opponents, Purpose, Rng, Seat, Seed};

use super::territory::{Region, Territory};
use crate::rules::{Board, Direction, Ending, Options, Snake, View};

fn rng(seed: u64) -> Rng {
    Seed(seed).rng(Purpose::Decision, 0, 0)
}

/// The start of a duel to the usual goal, or to this one.
fn duel(board: Board, goal: Option<usize>) -> Snake {
    let usual = Options::duel(board, board.usual_length());
    Snake::new(&Options { goal: goal.or(usual.goal), ..usual }, 2).unwrap()
}

/// The last position of a duel between two levels.
fn between(levels: [Level; 2], mut game: Snake, seed: u64) -> View {
    let mut rng = rng(seed);
    loop {
        game.feed(&mut rng);
        let Some(seat) = game.step().turn() else { return game.public() };
        let way = Snake::choose(levels[seat.index()], &game.view(seat), &mut rng);
        game.apply(way, &mut ()).unwrap();
    }
}

fn arranged(board: Board, snakes: [&[[u8; 2]]; 2], food: [u8; 2]) -> View {
    Snake::arranged(board, &snakes, Some(food)).public()
}

#[test]
fn each_level_beats_the_one_below_from_either_seat() {
    use Level::*;
    for (upper, lower, games) in [(Easy, Random, 20), (Normal, Easy, 20), (Hard, Normal, 4)] {
        let wins = (0..games).filter(|&seed| {
            let seat = Seat(seed as u8 % 2);
            let levels = if seat == Seat(0) { [upper, lower] } else { [lower, upper] };
            between(levels, duel(Board::ROOMY, None), seed).winner() == Some(seat)
        });
        assert!(4 * wins.count() as u64 >= 3 * games, "{upper}");
    }
}

#[test]
fn no_level_stalls_for_the_no_meal_limit() {
    use Level::*;
    let open = |goal| duel(Board { width: 12, height: 10, wrap: false }, goal);
    // Food in the very centre is as near to one snake as to the other.
    let mut standoff = duel(Board { width: 9, height: 7, wrap: false }, Some(6));
    standoff.resolve(&[4, 3].into(), &mut ()).unwrap();
    for (level, start, games) in [
        (Easy, open(None), 20),
        (Normal, open(None), 20),
        (Normal, standoff.clone(), 20),
        (Hard, open(Some(8)), 2),
        (Hard, standoff, 1),
    ] {
        for seed in 0..games {
            let end = between([level; 2], start.clone(), seed);
            assert_ne!(end.ending, Some(Ending::Hunger), "{level} {seed}");
        }
    }
}

#[test]
fn hard_plays_on_boards_of_every_shape() {
    for (width, height, wrap) in
        [(4, 4, false), (4, 9, true), (32, 4, true), (33, 5, false), (100, 4, true)]
    {
        let start = duel(Board { width, height, wrap }, None);
        let end = between([Level::Random, Level::Hard], start, 1);
        assert_eq!(end.winner(), Some(Seat(1)), "{width}x{height}");
    }
}

#[test]
fn only_easy_takes_food_that_a_longer_head_can_meet_it_on() {
    let snakes: [&[_]; 2] = [&[[4, 4], [3, 4], [2, 4]], &[[6, 4], [7, 4], [8, 4], [9, 4]]];
    let view = arranged(Board::USUAL, snakes, [5, 4]);
    for seed in 0..5 {
        let eats = |level| Snake::choose(level, &view, &mut rng(seed)) == Direction::Right;
        assert_eq!([Level::Easy, Level::Normal, Level::Hard].map(eats), [true, false, false]);
    }
}

#[test]
fn hard_leaves_the_food_to_shut_the_other_snake_in() {
    let snakes: [&[_]; 2] =
        [&[[8, 1], [7, 1], [6, 1], [5, 1], [4, 1]], &[[6, 0], [5, 0], [4, 0], [3, 0], [2, 0]]];
    let choice = super::search::best(&arranged(Board::USUAL, snakes, [8, 2]), &mut rng(1));
    assert!(choice.wins() && choice.direction != Direction::Down);
}

#[test]
fn a_tie_goes_to_the_longer_snake_and_joined_edges_are_a_short_cut() {
    let food = |wrap, rival: &[[u8; 2]], food| {
        let view = arranged(Board { wrap, ..Board::USUAL }, [&[[1, 4], [1, 5]], rival], food);
        let Territory { own, rival, .. } = Territory::of(&view);
        (own.food, rival.food)
    };
    let rival = [[5, 4], [5, 5], [5, 6]];
    assert_eq!(food(false, &rival[..2], [3, 4]), (None, None));
    assert_eq!(food(false, &rival, [3, 4]), (None, Some(2)));
    assert_eq!(
        [false, true].map(|wrap| food(wrap, &rival, [9, 4])),
        [(None, Some(4)), (Some(2), None)]
    );
    assert_eq!(food(true, &rival, [3, 9]).0, None);
}

#[test]
fn a_pocket_is_a_trap_unless_a_tail_opens_it_in_time() {
    let coil = [[1, 0], [2, 0], [2, 1], [1, 1], [0, 1], [0, 2], [0, 3]];
    let region = |length: usize| {
        Territory::of(&arranged(Board::USUAL, [&coil[..length], &[[9, 9], [8, 9]]], [5, 5])).own
    };
    assert_eq!(region(7), Region { cells: 2, food: None, is_trap: true });
    assert!(!region(6).is_trap);
}
