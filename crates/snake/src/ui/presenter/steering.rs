//! The turns that a player has asked for and the snake has not made yet.

use std::collections::VecDeque;

use crate::rules::{Direction, View};

/// Enough for a U-turn and a step aside. More would have the snake lag behind the keys.
const MAX_QUEUED: usize = 3;

#[derive(Default)]
pub struct Steering(VecDeque<Direction>);

impl Steering {
    /// Queues a turn, judged by the way the snake will be going once those before it are made.
    /// A key that is held down fills nothing up, since going straight on is no turn.
    pub fn turn(&mut self, direction: Direction, view: &View) {
        let heading = self.0.back().copied().unwrap_or(view.heading());
        if direction != heading && view.may_turn(heading, direction) && self.0.len() < MAX_QUEUED {
            self.0.push_back(direction);
        }
    }

    /// The next move. A lone head may have eaten since it was told to turn back, and cannot now.
    pub fn next(&mut self, view: &View) -> Direction {
        view.steered(self.0.pop_front())
    }
}

#[cfg(test)]
mod tests {
    use parlor::Game;

    use super::*;
    use crate::rules::{Board, Direction::*, Snake};

    /// The moves made when all of `keys` come within one tick.
    fn moves(snake: &[[u8; 2]], food: [u8; 2], keys: &[Direction]) -> [Direction; 4] {
        let mut game = Snake::arranged(Board::USUAL, &[snake], Some(food));
        let mut steering = Steering::default();
        keys.iter().for_each(|&key| steering.turn(key, game.position()));
        std::array::from_fn(|_| {
            let direction = steering.next(game.position());
            game.apply(direction, &mut ()).unwrap();
            let _ = game.resolve(&[0, 0].into(), &mut ());
            direction
        })
    }

    #[test]
    fn two_quick_turns_take_a_tick_each_and_held_keys_none() {
        let moves = |keys: &[_]| moves(&[[5, 5], [4, 5], [3, 5]], [9, 9], keys);
        assert_eq!(moves(&[Up, Left]), [Up, Left, Left, Left]);
        assert_eq!(moves(&[Right, Right, Left, Up, Up, Down, Right]), [Up, Right, Right, Right]);
        assert_eq!(moves(&[Up, Right, Up, Left]), [Up, Right, Up, Up]);
    }

    #[test]
    fn a_lone_head_turns_back_unless_it_has_grown_meanwhile() {
        assert_eq!(moves(&[[5, 5]], [9, 9], &[Up, Down]), [Up, Down, Down, Down]);
        assert_eq!(moves(&[[5, 5]], [5, 4], &[Up, Down]), [Up; 4]);
    }
}
