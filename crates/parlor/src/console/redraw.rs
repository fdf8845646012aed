//! The codes that turn one canvas on a terminal into the next.

use super::{
    canvas::{Canvas, Pen},
    codes::{ERASE_BELOW, ERASE_TO_END_OF_LINE, move_to},
};

/// These take two columns on a terminal set to CJK widths, so the next word is placed anew.
const UNSURE_WIDTH: [char; 4] = ['♠', '♥', '♣', '▶'];

/// What to send so that a terminal of `rows` that shows `old` shows `new`, with the cursor under it.
pub(super) fn changes(old: Option<&Canvas>, new: &Canvas, rows: usize) -> String {
    let mut pen = Pen::default();
    for y in 0..new.height().min(rows) {
        let before = old.filter(|old| y < old.height()).map(|old| old.row(y));
        let (cells, mut cursor, mut is_adrift) = (new.row(y), None, false);
        for (x, cell) in cells.iter().enumerate() {
            if before.is_some_and(|before| before.get(x) == Some(cell)) && cell.glyph.is_some() {
                continue;
            }
            let starts_a_word = x > 0 && cells[x - 1].glyph == Some(' ');
            if cursor != Some(x) || is_adrift && starts_a_word {
                if cell.glyph.is_none() {
                    continue;
                }
                pen.text += &move_to(x, y);
                is_adrift = false;
            }
            pen.write(cell);
            cursor = Some(x + 1);
            is_adrift |= cell.glyph.is_some_and(|glyph| UNSURE_WIDTH.contains(&glyph));
        }
        if cells.len() < before.map_or(new.columns(), <[_]>::len) {
            pen.lift();
            pen.text += &(move_to(cells.len(), y) + ERASE_TO_END_OF_LINE);
        }
    }
    pen.lift();
    if new.height() < rows {
        pen.text += &(move_to(0, new.height()) + ERASE_BELOW);
    }
    pen.text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::Style;

    fn canvas(lines: &[String]) -> Canvas {
        let mut canvas = Canvas::new(12, Style::KOREAN);
        canvas.lines(0, 0, lines);
        canvas
    }

    #[test]
    fn only_what_changed_is_sent() {
        let [old, new] = ["바닥 3광", "바닥 8광"].map(|line| canvas(&[line.into()]));
        assert_eq!(changes(Some(&old), &new, 1), move_to(5, 0) + "8");
    }

    proptest! {
        #[test]
        fn a_terminal_shows_each_canvas_in_turn(
            frames in prop::collection::vec(prop::collection::vec("[ab 가나♠]{0,14}", 0..5), 1..5),
        ) {
            let side = |cells: u16| cells.try_into().unwrap();
            let (mut terminal, mut old) = (vt100::Parser::new(side(5), side(12), 0), None);
            terminal.process(b"left over\r\nfrom before");
            for frame in frames {
                let new = canvas(&frame);
                terminal.process(changes(old.as_ref(), &new, 5).as_bytes());
                let rows = terminal.screen().rows(0, 12).map(|row| row.trim_end().to_owned());
                let mut expected = new.to_lines();
                expected.resize(5, String::new());
                prop_assert_eq!(Vec::from_iter(rows), expected);
                old = Some(new);
            }
        }
    }
}
