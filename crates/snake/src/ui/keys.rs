//! Keys as they are pressed, with no Enter after them.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use parlor::{Answer, Interrupted, Quit};

use super::answers::direction_of;
use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Steer(Direction),
    Pause,
    Restart,
    Faster,
    Slower,
    Help,
    Quit,
    /// The screen may have been spoilt.
    Redraw,
}

/// Waits at most `patience` for something to happen. Ctrl-C is an error, as it is at a prompt.
pub fn next(patience: Duration) -> Result<Option<Key>> {
    // A terminal that cannot be read has gone away, like input that has ended.
    if !event::poll(patience).map_err(|_| Quit)? {
        return Ok(None);
    }
    match event::read().map_err(|_| Quit)? {
        Event::Key(press) if press.kind != KeyEventKind::Release => Ok(meaning(press)?),
        Event::Resize(..) => Ok(Some(Key::Redraw)),
        _ => Ok(None),
    }
}

fn meaning(KeyEvent { code, modifiers, .. }: KeyEvent) -> Result<Option<Key>, Interrupted> {
    let is_control = modifiers.contains(KeyModifiers::CONTROL);
    Ok(match code {
        KeyCode::Char('c') if is_control => return Err(Interrupted),
        KeyCode::Char('d') if is_control => Some(Key::Quit),
        KeyCode::Char('l') if is_control => Some(Key::Redraw),
        KeyCode::Char(_) if is_control => None,
        KeyCode::Up => Some(Key::Steer(Direction::Up)),
        KeyCode::Down => Some(Key::Steer(Direction::Down)),
        KeyCode::Left => Some(Key::Steer(Direction::Left)),
        KeyCode::Right => Some(Key::Steer(Direction::Right)),
        KeyCode::Char(' ') | KeyCode::Enter => Some(Key::Pause),
        KeyCode::Esc => Some(Key::Quit),
        KeyCode::Char(typed) => {
            Answer::new(&typed.to_string()).latin().chars().next().and_then(letter)
        }
        _ => None,
    })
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
        let read = |typed| meaning(KeyCode::Char(typed).into()).unwrap();
        assert_eq!(['w', 'W', 'ㅈ', '8'].map(read), [Some(Key::Steer(Direction::Up)); 4]);
        assert_eq!(['ㄱ', 'ㅂ', 'x'].map(read), [Some(Key::Restart), Some(Key::Quit), None]);
    }
}
