//! The whole window as a board in a border, with a line above and two below.

use std::time::Duration;

use anyhow::Result;
use parlor::{Canvas, Console, FullScreen, Ink, Style, text, tr};

use super::picture::{Frame, Zoom};
use crate::{
    rules::{Board, Cell, SIDES, View},
    ui::{
        input::{self, Key},
        names,
    },
};

/// The columns and rows that are not the board's.
const MARGINS: (usize, usize) = (2, 5);

/// The lines above the board, below it, and below that.
pub type Captions = [String; 3];

/// The alternate screen and single keys, for as long as one that was opened lives.
#[derive(Default)]
pub struct Screen {
    suspensions: usize,
    _full: Option<FullScreen>,
}

impl Screen {
    pub fn open(console: &mut Console) -> Result<Self> {
        Ok(Self { suspensions: console.suspensions(), _full: Some(console.full_screen()?) })
    }

    /// Waits at most `patience` for a key. [`Key::Suspend`] says that the program was stopped, by
    /// that key or by a signal, and has gone on.
    pub fn next_key(&mut self, console: &mut Console, patience: Duration) -> Result<Option<Key>> {
        let key = console.key(patience)?.and_then(input::meaning);
        match key {
            Some(Key::Suspend) => console.suspend(),
            // Once anything has been written, the next canvas is drawn whole.
            Some(Key::Redraw) => console.write("")?,
            _ => {}
        }
        let before = std::mem::replace(&mut self.suspensions, console.suspensions());
        Ok(if before == self.suspensions { key } else { Some(Key::Suspend) })
    }
}

/// The columns and rows of a window that a board may take.
fn room((columns, rows): (usize, usize)) -> (usize, usize) {
    (columns.saturating_sub(MARGINS.0), rows.saturating_sub(MARGINS.1))
}

/// The square cells, across and down, that a window holds.
pub fn cells_in(window: (usize, usize)) -> (usize, usize) {
    let (columns, rows) = room(window);
    (columns / Zoom::Wide.columns_per_glyph(), rows)
}

/// The most of `board` that a window can show.
pub fn frame(window: (usize, usize), board: Board, zooms: &[Zoom]) -> Frame {
    Frame::fit(board, Cell { x: board.width / 2, y: board.height / 2 }, zooms, room(window))
}

/// Shows text in place of the board.
pub fn draw_notice(console: &mut Console, notice: &str) -> Result<()> {
    let columns = console.size().0.saturating_sub(1);
    let mut canvas = Canvas::new(columns, console.style());
    text::wrap(notice, columns).lines().enumerate().for_each(|(y, line)| canvas.text(0, y, line));
    console.draw(&canvas)
}

pub fn draw_board(
    console: &mut Console,
    view: &View,
    frame: Frame,
    captions: &Captions,
) -> Result<()> {
    let (style, (columns, rows)) = (console.style(), console.size());
    let left = columns.saturating_sub(frame.columns() + MARGINS.0) / 2;
    let top = rows.saturating_sub(frame.rows() + MARGINS.1) / 2;
    let mut canvas = Canvas::new(columns, style);
    canvas.lines(left, top + 1, &border(frame, view.board, style));
    canvas.paste(left + 1, top + 2, &frame.draw(view, style));
    for (caption, row) in captions.iter().zip([0, frame.rows() + 3, frame.rows() + 4]) {
        // Writing in the bottom right corner would scroll some terminals.
        let wrapped = text::wrap(caption, columns.saturating_sub(1));
        let line = wrapped.lines().next().unwrap_or_default();
        canvas.text(columns.saturating_sub(text::width(line)) / 2, top + row, line);
    }
    console.draw(&canvas)
}

/// Why a live game cannot go on in this window, and what to do.
pub fn too_small(view: &View, window: (usize, usize), style: Style) -> String {
    let board = view.board;
    let (size, (columns, rows)) = (names::size(board), window);
    let (wide, high) =
        (usize::from(board.width) + MARGINS.0, usize::from(board.height) + MARGINS.1);
    let (across, down) = room(window);
    let (width, height) =
        (across.min(board.width.into()) as u8, down.min(board.height.into()) as u8);
    let remedy = match view.walls.is_empty() && SIDES.contains(&width) && SIDES.contains(&height) {
        true => tr!(
            style,
            "창을 키우거나, q로 나가서 --size {width}x{height} 옵션으로 시작하세요.",
            "Enlarge it, or press q and start with --size {width}x{height}."
        ),
        false => tr!(style, "창을 키우거나 q로 나가세요.", "Enlarge it, or press q to quit."),
    };
    tr!(
        style,
        "창이 너무 작아 잠시 멈췄습니다.\n{size} 판에는 {wide}열 {high}행이 필요한데 지금은 {columns}열 {rows}행입니다.\n{remedy}",
        "Paused: the window is too small.\nA {size} board needs {wide} columns and {high} rows, and it has {columns} and {rows}.\n{remedy}"
    )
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
                let _screen = Screen::open(&mut app.console)?;
                draw_notice(&mut app.console, "full screen")?;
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
        assert!(String::from_utf8_lossy(pty.bytes()).contains("full screen"));
        assert!(pty.screen().contains("\non purpose\n") && !pty.screen().contains("full screen"));
    }
}
