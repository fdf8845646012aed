//! Keys as they are pressed, with no Enter after them.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use parlor::{Answer, Interrupted, Quit};

use super::answers::direction_of;
use crate::rules::Direction;

/// The bytes of one key can be this far apart, as over ssh.
const WITHIN_A_KEY: Duration = Duration::from_millis(300);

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

/// Waits at most `patience` for something to happen. Ctrl-C is an error, as it is at a prompt.
pub fn next(patience: Duration) -> Result<Option<Key>> {
    match next_event(patience)? {
        Some(Event::Key(press)) if press.code == KeyCode::Esc => after_escape(),
        Some(Event::Key(press)) => Ok(meaning(press)?),
        Some(Event::Resize(..)) => Ok(Some(Key::Redraw)),
        _ => Ok(None),
    }
}

fn next_event(patience: Duration) -> Result<Option<Event>, Quit> {
    let event = event::poll(patience).and_then(|is_ready| is_ready.then(event::read).transpose());
    // A terminal that cannot be read has gone away, like input that has ended.
    Ok(event.or(Err(Quit))?.filter(|event| !event.is_key_release()))
}

/// Esc quits, unless it turns out to begin a key whose other bytes come late, as letters.
fn after_escape() -> Result<Option<Key>> {
    let next_letter = || {
        let press = next_event(WITHIN_A_KEY)?.and_then(|event| event.as_key_event());
        Ok::<_, Quit>(press.and_then(|press| press.code.as_char()))
    };
    if !matches!(next_letter()?, Some('[' | 'O')) {
        return Ok(Some(Key::Quit));
    }
    loop {
        let direction = match next_letter()? {
            Some('0'..='9' | ';') => continue,
            Some('A') => Direction::Up,
            Some('B') => Direction::Down,
            Some('C') => Direction::Right,
            Some('D') => Direction::Left,
            _ => return Ok(None),
        };
        return Ok(Some(Key::Steer(direction)));
    }
}

fn meaning(KeyEvent { code, modifiers, .. }: KeyEvent) -> Result<Option<Key>, Interrupted> {
    let is_control = modifiers.contains(KeyModifiers::CONTROL);
    Ok(match code {
        KeyCode::Char('c') if is_control => return Err(Interrupted),
        KeyCode::Char('d') if is_control => Some(Key::Quit),
        KeyCode::Char('z') if is_control => Some(Key::Suspend),
        KeyCode::Char('l') if is_control => Some(Key::Redraw),
        KeyCode::Char(_) if is_control => None,
        KeyCode::Up => Some(Key::Steer(Direction::Up)),
        KeyCode::Down => Some(Key::Steer(Direction::Down)),
        KeyCode::Left => Some(Key::Steer(Direction::Left)),
        KeyCode::Right => Some(Key::Steer(Direction::Right)),
        KeyCode::Char(' ') | KeyCode::Enter => Some(Key::Pause),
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
        assert_eq!(['w', 'W', 'ㅈ', '8', 'k'].map(read), [Some(Key::Steer(Direction::Up)); 5]);
        assert_eq!(['ㄱ', 'ㅂ', 'x'].map(read), [Some(Key::Restart), Some(Key::Quit), None]);
    }
}
