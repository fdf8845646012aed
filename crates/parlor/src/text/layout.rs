//! Text measured in terminal columns: Hangul takes two, and colour none.

pub use ::console::Alignment as Align;

/// The columns that `text` takes.
pub fn width(text: &str) -> usize {
    ::console::measure_text_width(text)
}

/// `text` with spaces added until it takes `columns`.
pub fn pad(text: &str, columns: usize, align: Align) -> String {
    ::console::pad_str(text, columns, align, None).into_owned()
}

/// Rows lined up in columns two spaces apart. The last of `aligns` goes for all further columns.
pub fn columns(rows: &[impl AsRef<[String]>], aligns: &[Align]) -> String {
    line_up(&Vec::from_iter(rows.iter().map(AsRef::as_ref)), aligns)
}

fn line_up(rows: &[&[String]], aligns: &[Align]) -> String {
    let widest = |column: usize| rows.iter().filter_map(|row| Some(width(row.get(column)?))).max();
    let widths = Vec::from_iter((0..).map_while(widest));
    let align = |column: usize| *aligns.get(column).or(aligns.last()).unwrap_or(&Align::Left);
    let lines = rows.iter().map(|row| {
        let cells = row.iter().enumerate();
        let cells = cells.map(|(column, cell)| pad(cell, widths[column], align(column)));
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    });
    Vec::from_iter(lines).join("\n")
}

/// `text` with its long lines broken between words. A broken line keeps its indentation.
pub fn wrap(text: &str, columns: usize) -> String {
    let mut wrapped = Vec::new();
    for line in text.split('\n') {
        let words = line.trim_start_matches(' ');
        let indent = &line[..line.len() - words.len()];
        let mut row = indent.to_owned();
        for word in words.split_inclusive(' ') {
            if row.len() > indent.len() && width(&row) + width(word.trim_end()) > columns {
                wrapped.push(row.trim_end().to_owned());
                row = indent.to_owned();
            }
            row += word;
        }
        wrapped.push(row);
    }
    wrapped.join("\n")
}

/// `pieces`, `gap` apart, in as few lines as hold them whole. The first line starts with the first
/// of `leads`, and the others with the second.
pub fn flow(leads: [&str; 2], pieces: &[String], gap: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if width(line) + width(gap) + width(piece) <= columns => {
                *line += gap;
                *line += piece;
            }
            Some(_) => lines.push(format!("{}{piece}", leads[1])),
            None => lines.push(format!("{}{piece}", leads[0])),
        }
    }
    lines
}

/// Blocks of lines next to one another, each `columns` wide and `gap` apart.
pub fn beside(blocks: &[Vec<String>], columns: usize, gap: usize) -> Vec<String> {
    let line = |row: usize| {
        let cells = blocks.iter().map(|block| block.get(row).map_or("", String::as_str));
        let cells = Vec::from_iter(cells.map(|cell| pad(cell, columns, Align::Left)));
        cells.join(&" ".repeat(gap)).trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// `text` without the characters that could command a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let commands = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(letter, '\u{2066}'..='\u{2069}' | '\u{61c}' | '\u{feff}')
    };
    text.chars().filter(|&letter| !commands(letter)).collect()
}

/// The start of some text from a file or a player, safe to quote.
pub fn excerpt(text: &str) -> String {
    printable(text).chars().take(160).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_under_hangul_and_colour() {
        let rows = [["상대", "승"], ["\x1b[1ma\x1b[0m", "100"]].map(|row| row.map(String::from));
        assert_eq!(
            columns(&rows, &[Align::Left, Align::Right]),
            "상대   승\n\x1b[1ma\x1b[0m     100"
        );
    }

    #[test]
    fn long_lines_break_between_words() {
        assert_eq!(wrap("  가나 다라 마\n\nab", 11), "  가나 다라\n  마\n\nab");
    }

    #[test]
    fn pieces_flow_whole_and_blocks_stand_side_by_side() {
        let lines = flow(["> ", " "], &["가 나", "a", "b c"].map(String::from), ", ", 10);
        assert_eq!(lines, ["> 가 나, a", " b c"]);
        assert_eq!(beside(&[lines, vec!["x".into()]], 10, 1), ["> 가 나, a x", " b c"]);
    }

    #[test]
    fn escape_codes_lose_their_power() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}민\x07"), "a[2J민");
    }
}
