//! The keys and words that steer.

use parlor::{Answer, Key as Press, Seat};

use crate::rules::Direction::{self, Down, Left, Right, Up};

/// One move, as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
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

fn direction_of(key: char) -> Option<Direction> {
    match key {
        '8' | 'w' | 'k' => Some(Up),
        '2' | 's' | 'j' => Some(Down),
        '4' | 'a' | 'h' => Some(Left),
        '6' | 'd' | 'l' => Some(Right),
        _ => None,
    }
}

/// Every move on a line, or `None` if any part of it is not one.
pub fn read_inputs(answer: &Answer) -> Option<Vec<Input>> {
    if answer.is_empty() {
        return Some(vec![Input::Skip]);
    }
    let mut inputs = Vec::new();
    for word in answer.text().split([' ', ',']).map(Answer::new) {
        if let Some(direction) = direction_named(&word) {
            inputs.push(Input::Go(direction));
            continue;
        }
        // A whole syllable is part of a word, though its keys may spell moves: 아니 is `dksl`.
        if word.text().contains(|letter| ('가'..='힣').contains(&letter)) {
            return None;
        }
        for key in word.latin().chars() {
            inputs.push(if key == '0' { Input::Skip } else { Input::Go(direction_of(key)?) });
        }
    }
    (!inputs.is_empty()).then_some(inputs)
}

fn direction_named(word: &Answer) -> Option<Direction> {
    let korean = |direction| match direction {
        Up => ["위", "위쪽", "위로", "상"],
        Down => ["아래", "아래쪽", "아래로", "하"],
        Left => ["왼", "왼쪽", "왼쪽으로", "좌"],
        Right => ["오른", "오른쪽", "오른쪽으로", "우"],
    };
    word.parse().or_else(|| Direction::ALL.into_iter().find(|&way| word.is(&korean(way))))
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
    match press {
        Press::Escape | Press::Char(CTRL_D) => Some(Key::Quit),
        Press::Char(CTRL_Z) => Some(Key::Suspend),
        Press::Char(CTRL_L) => Some(Key::Redraw),
        Press::ArrowUp => Some(Key::Steer(Direction::Up, Seat(1))),
        Press::ArrowDown => Some(Key::Steer(Direction::Down, Seat(1))),
        Press::ArrowLeft => Some(Key::Steer(Direction::Left, Seat(1))),
        Press::ArrowRight => Some(Key::Steer(Direction::Right, Seat(1))),
        Press::Char(' ') | Press::Enter => Some(Key::Pause),
        Press::Char(typed) => {
            Answer::new(&typed.to_string()).latin().chars().next().and_then(letter)
        }
        _ => None,
    }
}

fn letter(letter: char) -> Option<Key> {
    match letter {
        'p' => Some(Key::Pause),
        'r' => Some(Key::Restart),
        '+' | '=' => Some(Key::Faster),
        '-' => Some(Key::Slower),
        '?' => Some(Key::Help),
        'q' => Some(Key::Quit),
        _ => {
            direction_of(letter).map(|way| Key::Steer(way, Seat((!"wasd".contains(letter)).into())))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Input::*, *};

    fn read(line: &str) -> Option<Vec<Input>> {
        read_inputs(&Answer::new(line))
    }

    #[test]
    fn digits_letters_and_words_all_steer() {
        for line in [
            "84",
            "8 4",
            "8, 4",
            "WA",
            "ㅈㅁ",
            "８４",
            "up left",
            "위 왼쪽",
            "Up a",
            "kh",
            "ㅏㅗ",
            "K 4",
        ] {
            assert_eq!(read(line), Some(vec![Go(Up), Go(Left)]), "{line}");
        }
        assert_eq!(read("602"), Some(vec![Go(Right), Skip, Go(Down)]));
        assert_eq!(read("jl"), Some(vec![Go(Down), Go(Right)]));
        assert_eq!(read(" "), Some(vec![Skip]));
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
