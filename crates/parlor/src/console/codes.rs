//! The ANSI codes that move the cursor and erase.

pub const ERASE_TO_END_OF_LINE: &str = "\x1b[K";
pub const ERASE_BELOW: &str = "\x1b[J";
pub const ERASE_SCROLLBACK: &str = "\x1b[3J";
/// Shows an empty alternate screen with no cursor.
pub const ENTER_FULL_SCREEN: &str = "\x1b[?1049h\x1b[?25l\x1b[2J";
pub const LEAVE_FULL_SCREEN: &str = "\x1b[?25h\x1b[?1049l";

/// Columns and rows count from 0.
pub fn move_to(x: usize, y: usize) -> String {
    format!("\x1b[{};{}H", y + 1, x + 1)
}
