//! The keys and words that steer.

use parlor::Answer;

use crate::rules::Direction::{self, Down, Left, Right, Up};

/// One move, as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Go(Direction),
    Skip,
}

/// The key that the prompt gives for a direction.
pub fn digit(direction: Direction) -> char {
    match direction {
        Up => '8',
        Down => '2',
        Left => '4',
        Right => '6',
    }
}

pub fn direction_of(key: char) -> Option<Direction> {
    match key {
        '8' | 'w' => Some(Up),
        '2' | 's' => Some(Down),
        '4' | 'a' => Some(Left),
        '6' | 'd' => Some(Right),
        _ => None,
    }
}

/// Every move on a line, or `None` if any part of it is not one.
pub fn read_orders(answer: &Answer) -> Option<Vec<Order>> {
    if answer.is_empty() {
        return Some(vec![Order::Skip]);
    }
    let mut orders = Vec::new();
    for word in answer.text().split([' ', ',']).map(Answer::new) {
        if let Some(direction) = direction_named(&word) {
            orders.push(Order::Go(direction));
            continue;
        }
        for key in word.latin().chars() {
            orders.push(if key == '0' { Order::Skip } else { Order::Go(direction_of(key)?) });
        }
    }
    (!orders.is_empty()).then_some(orders)
}

fn direction_named(word: &Answer) -> Option<Direction> {
    let korean = |direction| match direction {
        Up => ["위", "위쪽", "상"],
        Down => ["아래", "아래쪽", "하"],
        Left => ["왼", "왼쪽", "좌"],
        Right => ["오른", "오른쪽", "우"],
    };
    word.parse().or_else(|| Direction::ALL.into_iter().find(|&way| word.is(&korean(way))))
}

#[cfg(test)]
mod tests {
    use super::{Order::*, *};

    fn read(line: &str) -> Option<Vec<Order>> {
        read_orders(&Answer::new(line))
    }

    #[test]
    fn digits_letters_and_words_all_steer() {
        for line in ["84", "8 4", "8, 4", "WA", "ㅈㅁ", "８４", "up left", "위 왼쪽", "Up a"]
        {
            assert_eq!(read(line), Some(vec![Go(Up), Go(Left)]), "{line}");
        }
        assert_eq!(read("602"), Some(vec![Go(Right), Skip, Go(Down)]));
        assert_eq!(read(" "), Some(vec![Skip]));
    }

    #[test]
    fn one_bad_move_spoils_the_line() {
        assert_eq!(["5", "8854", "up lef", "-4", ",", "u"].map(read), [const { None }; 6]);
    }
}
