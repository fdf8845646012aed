//! The keys and words that steer.

use std::collections::VecDeque;

use parlor::{Answer, Key as Press, Refusal, Seat};

use crate::rules::Direction::{self, Down, Left, Right, Up};

/// One move, as it was asked for. Without a direction the snake goes straight on.
pub type Input = Option<Direction>;

/// The keys for a direction, the digit first, and its Korean words.
fn spellings(direction: Direction) -> ([char; 3], [&'static str; 4]) {
    match direction {
        Up => (['8', 'w', 'k'], ["위", "위쪽", "위로", "상"]),
        Down => (['2', 's', 'j'], ["아래", "아래쪽", "아래로", "하"]),
        Left => (['4', 'a', 'h'], ["왼", "왼쪽", "왼쪽으로", "좌"]),
        Right => (['6', 'd', 'l'], ["오른", "오른쪽", "오른쪽으로", "우"]),
    }
}

/// The key that the prompt gives for a direction.
pub fn digit(direction: Direction) -> char {
    spellings(direction).0[0]
}

fn direction_of(key: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| spellings(way).0.contains(&key))
}

/// Every move on a line, unless any part of it is not one.
pub fn read_inputs(answer: &Answer) -> Result<VecDeque<Input>, Refusal> {
    let mut inputs = VecDeque::from_iter(answer.is_empty().then_some(None));
    for word in answer.text().split([' ', ',']).map(Answer::new) {
        let korean = || Direction::ALL.into_iter().find(|&way| word.is(&spellings(way).1));
        if let Some(direction) = word.parse().or_else(korean) {
            inputs.push_back(Some(direction));
            continue;
        }
        // A whole syllable is part of a word, though its keys may spell moves: 아니 is `dksl`.
        if word.text().contains(|letter| ('가'..='힣').contains(&letter)) {
            return Err(Refusal::Unknown);
        }
        for key in word.latin().chars() {
            inputs.push_back(match key {
                '0' => None,
                _ => Some(direction_of(key).ok_or(Refusal::Unknown)?),
            });
        }
    }
    if inputs.is_empty() { Err(Refusal::Unknown) } else { Ok(inputs) }
}

const CTRL_D: char = '\u{4}';
const CTRL_L: char = '\u{c}';
const CTRL_Z: char = '\u{1a}';

/// A key as it is pressed, with no Enter after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// With the seat whose key it is when two people play: `wasd` are the first's.
    Steer(Direction, Seat),
    Pause,
    Restart,
    Faster,
    Slower,
    Help,
    Quit,
    Suspend,
    /// The screen may have been spoilt.
    Redraw,
}

pub fn meaning(press: Press) -> Option<Key> {
    Some(match press {
        Press::Escape | Press::Char(CTRL_D) => Key::Quit,
        Press::Char(CTRL_Z) => Key::Suspend,
        Press::Char(CTRL_L) => Key::Redraw,
        Press::ArrowUp => Key::Steer(Up, Seat(1)),
        Press::ArrowDown => Key::Steer(Down, Seat(1)),
        Press::ArrowLeft => Key::Steer(Left, Seat(1)),
        Press::ArrowRight => Key::Steer(Right, Seat(1)),
        Press::Char(' ') | Press::Enter => Key::Pause,
        Press::Char(typed) => match Answer::new(&typed.to_string()).latin().chars().next()? {
            'p' => Key::Pause,
            'r' => Key::Restart,
            '+' | '=' => Key::Faster,
            '-' => Key::Slower,
            '?' => Key::Help,
            'q' => Key::Quit,
            letter => Key::Steer(direction_of(letter)?, Seat((!"wasd".contains(letter)).into())),
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Option<Vec<Input>> {
        read_inputs(&Answer::new(line)).ok().map(Vec::from)
    }

    #[test]
    fn digits_letters_and_words_all_steer() {
        let digits = ["84", "8 4", "8, 4", "８４"];
        let letters = ["WA", "ㅈㅁ", "kh", "ㅏㅗ"];
        let words = ["up left", "위 왼쪽", "Up a", "K 4"];
        for line in [digits, letters, words].concat() {
            assert_eq!(read(line), Some(vec![Some(Up), Some(Left)]), "{line}");
        }
        assert_eq!(read("602"), Some(vec![Some(Right), None, Some(Down)]));
        assert_eq!(read("jl"), Some(vec![Some(Down), Some(Right)]));
        assert_eq!(read(" "), Some(vec![None]));
    }

    #[test]
    fn one_bad_move_spoils_the_line() {
        assert_eq!(["5", "8854", "up lef", "-4", ",", "u", "아니"].map(read), [const { None }; 7]);
    }

    #[test]
    fn letters_work_in_any_case_and_on_the_korean_keyboard() {
        let read = |typed| meaning(Press::Char(typed));
        let up = |seat| Some(Key::Steer(Up, Seat(seat)));
        assert_eq!(['w', 'W', 'ㅈ', '8', 'k'].map(read), [0, 0, 0, 1, 1].map(up));
        assert_eq!(['ㄱ', 'ㅂ', 'x'].map(read), [Some(Key::Restart), Some(Key::Quit), None]);
    }
}
