//! A table that stays on a terminal, with notes inside it and the prompt under it.

use anyhow::Result;

use super::{
    Console,
    canvas::Canvas,
    codes::{ERASE_SCROLLBACK, move_to},
    listening::Bulletin,
    redraw, terminal,
};
use crate::text::{Ink, wrap};

/// The rows under a table: one for the prompt, and one for its Enter, which would else scroll.
const PROMPT_ROWS: usize = 2;

/// The room that a table has, and what it must find a place for.
#[derive(Clone, Copy, Debug)]
pub struct Window<'a> {
    /// The terminal's width.
    pub columns: usize,
    /// The rows above the prompt.
    pub rows: usize,
    /// A hint, a refusal or the like, wrapped to the width. Mostly there is none.
    pub note: &'a [String],
}

type Layout = Box<dyn Fn(&Window) -> Canvas + Send + Sync>;

/// What a terminal shows.
#[derive(Default)]
pub(super) struct Screen {
    layout: Option<Layout>,
    /// What the player was told since the last answer.
    pub notes: Vec<String>,
    pub news: Bulletin,
    /// An instruction that every question shows, and whether it has been printed.
    pinned: Option<(String, bool)>,
    /// The canvas last drawn, unless something has been written over it.
    drawn: Option<Drawn>,
    /// How often the program had been stopped when a table took the window. `None` while the
    /// window has other text, which must scroll up before a table is drawn.
    taken: Option<usize>,
    /// Whether some of a table may have reached the scrollback.
    has_spilled: bool,
}

struct Drawn {
    canvas: Canvas,
    size: (usize, usize),
}

impl Screen {
    pub fn has_table(&self) -> bool {
        self.layout.is_some()
    }

    /// Has the next canvas drawn whole.
    pub fn spoil(&mut self) {
        self.has_spilled |= self.drawn.take().is_some();
    }

    /// Notes that other text has come into the window.
    pub fn yield_window(&mut self) {
        self.spoil();
        self.taken = None;
    }

    pub fn drop_table(&mut self) {
        self.layout = None;
        self.yield_window();
    }
}

impl Console {
    /// Draws from the top left of a terminal, and sends only the cells that changed.
    /// Anywhere else it prints the canvas.
    pub fn draw(&mut self, canvas: &Canvas) -> Result<()> {
        if !self.is_terminal() {
            return self.say(canvas.to_lines().join("\n"));
        }
        let (size, suspensions) = (self.size(), self.suspensions());
        let is_taken = self.screen.taken.replace(suspensions) == Some(suspensions);
        if !is_taken || self.screen.drawn.as_ref().is_some_and(|old| old.size != size) {
            self.screen.spoil();
        }
        let scroll = if is_taken || terminal::is_full_screen() { 0 } else { size.1 };
        let old = self.screen.drawn.replace(Drawn { canvas: canvas.clone(), size });
        let changes = redraw::changes(old.as_ref().map(|old| &old.canvas), canvas, size.1);
        terminal::send(&("\n".repeat(scroll) + &changes))
    }

    /// Leaves an empty window. The scrollback is lost only if some of a table may be in it.
    pub(super) fn erase_table(&mut self) -> Result<()> {
        // Row by row, since many terminals keep a screen that is cleared at once.
        let (columns, rows) = self.size();
        let mut blank = Canvas::new(columns, self.style);
        blank.text(0, rows.saturating_sub(1), "");
        self.draw(&blank)?;
        let has_spilled = std::mem::take(&mut self.screen).has_spilled;
        terminal::send(&(move_to(0, 0) + if has_spilled { ERASE_SCROLLBACK } else { "" }))
    }

    /// Keeps a table on a terminal until something is printed. `layout` is called again before
    /// each question, and must draw the window's note too. If its canvas is then too tall, the
    /// note is given to it a page at a time. Anywhere else the table is printed once.
    ///
    /// ```
    /// fn show_pot(console: &mut parlor::Console, pot: u64) -> anyhow::Result<()> {
    ///     let style = console.style();
    ///     console.show(move |window| {
    ///         let mut canvas = parlor::Canvas::new(window.columns, style);
    ///         canvas.text(0, 0, &format!("Pot: {pot}"));
    ///         canvas.lines(0, 2, window.note);
    ///         canvas
    ///     })
    /// }
    /// ```
    pub fn show(
        &mut self,
        layout: impl Fn(&Window) -> Canvas + Send + Sync + 'static,
    ) -> Result<()> {
        if !self.is_terminal() {
            return self.draw(&layout(&self.window(&[])));
        }
        self.screen.layout = Some(Box::new(layout));
        self.draw_table(&self.note_lines(), 0).map(drop)
    }

    /// Tells the player something: inside the table if one is kept, and else as prose.
    /// A table shows it until the next answer.
    pub fn note(&mut self, text: impl Into<String>) -> Result<()> {
        let text = text.into();
        if !self.screen.has_table() {
            self.explain(&text)?;
        }
        if self.is_terminal() {
            self.screen.notes.push(text);
        }
        Ok(())
    }

    /// Sets the instruction that goes with each question from now on.
    pub(crate) fn pin(&mut self, text: Option<String>) {
        self.screen.pinned = text.map(|text| (text, false));
    }

    /// Where no table shows the instruction, prints it once.
    pub(super) fn print_pinned(&mut self) -> Result<()> {
        let has_table = self.screen.has_table();
        match &mut self.screen.pinned {
            Some((text, is_printed @ false)) if !has_table => {
                *is_printed = true;
                let text = text.clone();
                self.explain(text)
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn drop_notes(&mut self) {
        self.screen.notes.clear();
    }

    /// Shows the notes that wait for a question which is not coming.
    pub(crate) fn flush_notes(&mut self) -> Result<()> {
        self.present_table(&[])?;
        self.screen.notes.clear();
        Ok(())
    }

    /// Shows each page in place of the table until a key is pressed. With no table, it prints them.
    pub fn page(&mut self, pages: impl Fn(&Window) -> Vec<Canvas>) -> Result<()> {
        let pages = pages(&self.window(&[]));
        for (page, number) in pages.iter().zip(1..) {
            if !self.screen.has_table() {
                self.say(page.to_lines().join("\n"))?;
                continue;
            }
            self.draw(page)?;
            if !self.turn_page(number < pages.len())? {
                break;
            }
        }
        Ok(())
    }

    /// Draws any table and then a prompt's `heading`, once the player has paged through a long note.
    pub(super) fn present_table(&mut self, heading: &[String]) -> Result<()> {
        let mut lines = self.note_lines();
        let mut shown = self.draw_table(&lines, heading.len())?;
        while shown < lines.len() {
            match self.turn_page(true)? {
                true => drop(lines.drain(..shown)),
                false => lines.truncate(shown),
            }
            shown = self.draw_table(&lines, heading.len())?;
            // An interrupted question is asked again, and must not turn these pages again.
            self.screen.notes = lines[..shown].to_vec();
        }
        terminal::send(&String::from_iter(heading.iter().map(|line| format!("{line}\n"))))
    }

    /// Waits for a key. If that begins an answer, the player wants no more pages.
    fn turn_page(&mut self, has_more: bool) -> Result<bool> {
        let line = match has_more {
            true => self.style.pick("Enter: 다음 쪽", "Enter: next page"),
            false => self.style.pick("Enter: 돌아가기", "Enter: back to the game"),
        };
        terminal::send(&self.style.paint(Ink::Dim, line))?;
        self.keyboard.wait_for_key()?;
        Ok(!self.keyboard.is_typing())
    }

    /// Draws the table with as many of `lines` as fit, and says how many that is.
    fn draw_table(&mut self, lines: &[String], spare_rows: usize) -> Result<usize> {
        let Some(layout) = &self.screen.layout else { return Ok(lines.len()) };
        let rows = self.window(&[]).rows.saturating_sub(spare_rows);
        let draw = |note: &[String]| layout(&Window { rows, ..self.window(note) });
        let with = |count| (draw(&lines[..count]), count);
        // News never makes a page to turn: the oldest gives way.
        let news = self.screen.news.rows(self.size().0.saturating_sub(1));
        let with_news = |first| (draw(&[&news[first..], lines].concat()), lines.len());
        let counts = (lines.len().min(1)..=lines.len().min(rows.max(1))).rev();
        let mut layouts = (0..news.len()).map(with_news).chain(counts.map(with));
        let fitting = layouts.find(|(canvas, _)| canvas.height() <= rows);
        if let Some((canvas, count)) = fitting {
            return self.draw(&canvas).map(|()| count);
        }
        // The window is too small for the table, which then scrolls like any text.
        let text = with(lines.len()).0.to_lines().join("\n");
        self.screen.yield_window();
        self.screen.has_spilled = true;
        terminal::send(&format!("{text}\n")).map(|()| lines.len())
    }

    fn note_lines(&self) -> Vec<String> {
        let columns = self.size().0.saturating_sub(1);
        let notes = self.screen.notes.iter().chain(self.screen.pinned.iter().map(|(text, _)| text));
        let notes = Vec::from_iter(notes.map(|note| wrap(note, columns)));
        notes.iter().flat_map(|note| note.lines().map(String::from)).collect()
    }

    fn window<'a>(&self, note: &'a [String]) -> Window<'a> {
        let (columns, rows) = self.size();
        Window { columns, rows: rows.saturating_sub(PROMPT_ROWS), note }
    }
}
