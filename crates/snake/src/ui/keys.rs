//! Keys as they are pressed, with no Enter after them.

use parlor::{Answer, Key as Press};

use super::answers::direction_of;
use crate::rules::Direction;

const CTRL_D: char = '\u{4}';
const CTRL_L: char = '\u{c}';
const CTRL_Z: char = '\u{1a}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Steer(Direction),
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
        Press::ArrowUp => Some(Key::Steer(Direction::Up)),
        Press::ArrowDown => Some(Key::Steer(Direction::Down)),
        Press::ArrowLeft => Some(Key::Steer(Direction::Left)),
        Press::ArrowRight => Some(Key::Steer(Direction::Right)),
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
        _ => direction_of(letter).map(Key::Steer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_work_in_any_case_and_on_the_korean_keyboard() {
        let read = |typed| meaning(Press::Char(typed));
        assert_eq!(['w', 'W', 'ㅈ', '8', 'k'].map(read), [Some(Key::Steer(Direction::Up)); 5]);
        assert_eq!(['ㄱ', 'ㅂ', 'x'].map(read), [Some(Key::Restart), Some(Key::Quit), None]);
    }
}
