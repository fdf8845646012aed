//! The bands of a screen, which know their height before they are drawn.

use parlor::{Canvas, Ink, Style, hwatu};

use super::strip::Strip;

/// A band's ground and its letters, in the terminal's palette.
const BAND: (u8, u8) = (235, 231);

pub enum Block {
    /// Lines on the terminal's own ground.
    Prose(Vec<String>),
    /// Lines on the blanket.
    Lines(Vec<String>),
    /// A seat's lines, on a dark band across the blanket.
    Band(Vec<String>),
    /// A row of cards on the blanket.
    Strip(Strip),
}

pub fn height(blocks: &[Block]) -> usize {
    blocks.iter().map(Block::height).sum()
}

impl Block {
    fn height(&self) -> usize {
        match self {
            Self::Prose(lines) | Self::Lines(lines) | Self::Band(lines) => lines.len(),
            Self::Strip(strip) => strip.height(),
        }
    }

    /// Draws it under what `canvas` already has.
    pub fn draw(&self, canvas: &mut Canvas, columns: usize, style: Style) {
        let top = canvas.height();
        match self {
            Self::Prose(_) => {}
            Self::Band(_) => canvas.fill(0, top, columns, self.height(), BAND.0),
            _ => hwatu::blanket(canvas, 0, top, columns, self.height()),
        }
        let mut write = |lines: &[String], paint: &dyn Fn(&String) -> String| {
            canvas.lines(0, top, &Vec::from_iter(lines.iter().map(paint)))
        };
        match self {
            Self::Prose(lines) => write(lines, &String::clone),
            Self::Lines(lines) => write(lines, &|line| hwatu::on_blanket(line, style)),
            Self::Band(lines) => write(lines, &|line| style.paint(Ink::Palette(BAND.1), line)),
            Self::Strip(strip) => strip.draw(canvas, top, style),
        }
    }
}
