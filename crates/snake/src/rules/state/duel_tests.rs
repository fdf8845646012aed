use serde::Deserialize;

use super::*;
use crate::rules::{Crash, Ending};

#[derive(Deserialize)]
struct Case {
    name: String,
    #[serde(flatten)]
    board: Board,
    goal: Option<usize>,
    hunger: u64,
    snakes: [Vec<Cell>; 2],
    food: Option<Cell>,
    moves: [Direction; 2],
    ending: Option<Ending>,
    winner: Option<Seat>,
    deaths: [Option<Crash>; 2],
    after: Option<[VecDeque<Cell>; 2]>,
}

#[test]
fn every_case_of_a_turn_is_judged_alike_from_either_seat() {
    let lines = include_str!("../../../tests/cases/duel_turns.jsonl").lines();
    for (line, is_swapped) in lines.flat_map(|line| [(line, false), (line, true)]) {
        let mut case: Case = serde_json::from_str(line).unwrap();
        if is_swapped {
            case.snakes.reverse();
            case.moves.reverse();
            case.deaths.reverse();
            case.after.iter_mut().for_each(|after| after.reverse());
            case.winner = case.winner.map(|seat| seat.next(2));
        }
        let Case { name, board, snakes: [first, second], .. } = &case;
        let mut game = Snake::arranged(*board, &[first, second], case.food);
        (game.position.goal, game.position.hunger) = (case.goal, case.hunger);
        case.moves.iter().for_each(|&way| game.apply(way, &mut ()).unwrap());
        let verdict = match game.outcome() {
            Some(Outcome::Duel { ending, winner, deaths, .. }) => (Some(ending), winner, deaths),
            _ => (None, None, [None; 2]),
        };
        assert_eq!(verdict, (case.ending, case.winner, case.deaths), "{name}");
        let after = [0, 1].map(|seat| game.position.snakes[seat].cells.clone());
        assert!(case.after.as_ref().is_none_or(|expected| after == *expected), "{name}");
    }
}

#[test]
fn the_second_snake_starts_as_the_first_turned_half_round() {
    let view = Snake::new(&Options::duel(Board::ROOMY, 4), 2).unwrap().public();
    assert_eq!(view.snakes[0].cells, [[3, 4], [2, 4], [1, 4], [0, 4]].map(Cell::from));
    assert_eq!(view.snakes[1].cells, [[16, 9], [17, 9], [18, 9], [19, 9]].map(Cell::from));
    assert_eq!(view.goal, Some(25));
}
