//! The whole window as a board in a border, with a line above and two below.
//! Only what differs from the last picture is sent, in one write, so nothing flickers.

use std::fmt::Write;

use anyhow::Result;
use crossterm::terminal;
use parlor::{Console, FullScreen, Ink, Style, text};

use super::picture::{Frame, Glyph, Zoom};
use crate::rules::{Board, Cell, View};

/// The columns and rows that are not the board's.
pub const MARGINS: (usize, usize) = (2, 5);

/// The lines above the board, below it, and below that.
pub type Captions = [String; 3];

pub struct Stage {
    window: (usize, usize),
    shown: Shown,
    _screen: FullScreen,
}

enum Shown {
    Nothing,
    Notice(String),
    Board { glyphs: Vec<Vec<Glyph>>, captions: Captions },
}

impl Stage {
    pub fn open(console: &mut Console) -> Result<Self> {
        let stage =
            Self { window: console.size(), shown: Shown::Nothing, _screen: console.full_screen()? };
        terminal::enable_raw_mode()?;
        Ok(stage)
    }

    /// Has the next picture drawn afresh.
    pub fn forget(&mut self) {
        self.shown = Shown::Nothing;
    }

    /// Call this before each picture: no event tells of a resize before the first key is awaited.
    pub fn measure(&mut self, console: &Console) {
        let window = console.size();
        if std::mem::replace(&mut self.window, window) != window {
            self.forget();
        }
    }

    pub fn window(&self) -> (usize, usize) {
        self.window
    }

    /// The columns and rows that a board may take.
    pub fn room(&self) -> (usize, usize) {
        (self.window.0.saturating_sub(MARGINS.0), self.window.1.saturating_sub(MARGINS.1))
    }

    /// The most of `board` that the window can show.
    pub fn frame(&self, board: Board, zooms: &[Zoom]) -> Frame {
        Frame::fit(board, Cell { x: board.width / 2, y: board.height / 2 }, zooms, self.room())
    }

    /// Shows text in place of the board.
    pub fn notice(&mut self, console: &mut Console, notice: String) -> Result<()> {
        if matches!(&self.shown, Shown::Notice(shown) if *shown == notice) {
            return Ok(());
        }
        let wrapped = text::wrap(&notice, self.window.0.saturating_sub(1));
        let lines = Vec::from_iter(wrapped.lines().take(self.window.1));
        self.shown = Shown::Notice(notice);
        console.write(&format!("\x1b[2J\x1b[H{}", lines.join("\r\n")))
    }

    /// `frame` must be the same from one call to the next, unless the window has been resized.
    pub fn draw(
        &mut self,
        console: &mut Console,
        view: &View,
        frame: Frame,
        captions: Captions,
    ) -> Result<()> {
        let (style, glyphs) = (console.style(), frame.glyphs(view));
        let left = self.window.0.saturating_sub(frame.columns() + MARGINS.0) / 2;
        let top = self.window.1.saturating_sub(frame.rows() + MARGINS.1) / 2;
        let mut output = String::new();
        let mut put = |column: usize, row: usize, text: &str| {
            let _ = write!(output, "\x1b[{};{}H{text}", top + row + 1, column + 1);
        };
        let (old_glyphs, old_captions) = match &self.shown {
            Shown::Board { glyphs, captions } => (&glyphs[..], &captions[..]),
            Shown::Nothing | Shown::Notice(_) => {
                put(0, 0, "\x1b[2J");
                for (row, line) in border(frame, view.board, style).iter().enumerate() {
                    put(left, row + 1, line);
                }
                (&[][..], &[][..])
            }
        };
        for (y, row) in glyphs.iter().enumerate() {
            let has_changed =
                |&(x, glyph): &(usize, &Glyph)| old_glyphs.get(y).map(|old| &old[x]) != Some(glyph);
            for (x, glyph) in row.iter().enumerate().filter(has_changed) {
                put(
                    left + 1 + x * frame.zoom.columns_per_glyph(),
                    y + 2,
                    &glyph.paint(frame.zoom, style),
                );
            }
        }
        for (nth, row) in [0, frame.rows() + 3, frame.rows() + 4].into_iter().enumerate() {
            if old_captions.get(nth) != Some(&captions[nth]) {
                put(0, row, &self.centred(&captions[nth]));
            }
        }
        self.shown = Shown::Board { glyphs, captions };
        if output.is_empty() { Ok(()) } else { console.write(&output) }
    }

    /// A whole row with as much of `caption` as fits.
    fn centred(&self, caption: &str) -> String {
        let columns = self.window.0.saturating_sub(1);
        let wrapped = text::wrap(caption, columns);
        let line =
            wrapped.lines().next().filter(|line| text::width(line) <= columns).unwrap_or_default();
        let reset = if line.contains('\x1b') { "\x1b[0m" } else { "" };
        format!("{}{line}{reset}\x1b[K", " ".repeat((self.window.0 - text::width(line)) / 2))
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

/// The rows of the border, which is dotted where it is no wall.
fn border(frame: Frame, board: Board, style: Style) -> Vec<String> {
    let [across, down] = match board.wrap || !frame.shows_all(board) {
        true => style.symbol(["╌", "╎"], [".", ":"]),
        false => style.symbol(["─", "│"], ["-", "|"]),
    };
    let [top_left, top_right, bottom_left, bottom_right] =
        style.symbol(["┌", "┐", "└", "┘"], ["+"; 4]);
    let row = |[first, middle, last]: [&str; 3]| {
        style.paint(Ink::Dim, format!("{first}{}{last}", middle.repeat(frame.columns())))
    };
    let mut rows = vec![row([down, " ", down]); frame.rows()];
    rows.insert(0, row([top_left, across, top_right]));
    rows.push(row([bottom_left, across, bottom_right]));
    rows
}

#[cfg(all(test, unix))]
mod tests {
    use parlor::{Lang, testing::Pty};

    use super::*;

    #[derive(clap::Parser)]
    #[command(version)]
    struct AnyArguments {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    }

    /// No input makes the game panic, so this test starts itself on a terminal and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_and_can_be_read() {
        const IS_CHILD: &str = "SNAKE_TEST_PANICS";
        if std::env::var_os(IS_CHILD).is_some() {
            parlor::run(Lang::En, &[], |_: AnyArguments, mut app| {
                let mut stage = Stage::open(&mut app.console)?;
                stage.notice(&mut app.console, "on stage".to_owned())?;
                panic!("on purpose");
            });
            return;
        }
        let mut pty = Pty::start(
            &std::env::current_exe().unwrap(),
            "a_panic_gives_the_terminal_back --nocapture",
            &[(IS_CHILD, "1"), ("RUST_BACKTRACE", "0")],
        );
        assert_eq!(pty.finish(), 101);
        assert!(String::from_utf8_lossy(pty.bytes()).contains("on stage"));
        assert!(pty.screen().contains("\non purpose\n") && !pty.screen().contains("on stage"));
    }
}
