//! Telling a title, a header or a legend from the drawing that it stands above or below.

use super::{Line, Mark, MazeError, SIDES, WALL};

/// What people underline a title with.
const UNDERLINES: [char; 2] = ['-', '='];

/// The lines of the drawing, with any blank lines around it that may be rows.
pub fn strip(lines: &[Line]) -> Result<&[Line], MazeError> {
    let drawn = Vec::from_iter((0..lines.len()).filter(|&nth| is_drawn(lines, nth)));
    let (Some(&first), Some(&last)) = (drawn.first(), drawn.last()) else {
        // The fault is better shown in a row than in the title.
        let row = lines.iter().find(|line| is_mostly_cells(&line.text));
        return row.map(Line::row).transpose().map(|_| lines);
    };
    let above = lines[..first].iter().rposition(is_written);
    let below = (last + 1..lines.len()).find(|&nth| is_written(&lines[nth]));

    // A first or last row with a slip in it must not pass for a caption.
    let pitch = drawn.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
    let width = drawn.iter().map(|&nth| width(&lines[nth].text)).max().unwrap_or_default();
    for (caption, row) in [(above, first), (below, last)] {
        let beside = caption.filter(|nth| nth.abs_diff(row) <= pitch).map(|nth| &lines[nth]);
        beside.filter(|line| resembles_row(&line.text, width)).map(Line::row).transpose()?;
    }

    let is_kept = |nth: &usize| !lines[*nth].text.is_empty();
    let top = above.map_or(0, |title| (title + 1..first).find(is_kept).unwrap_or(first));
    let bottom = below.map_or(lines.len() - 1, |end| (last..end).rfind(is_kept).unwrap_or(last));
    Ok(&lines[top..=bottom])
}

fn is_written(line: &Line) -> bool {
    !line.text.trim().is_empty()
}

/// Whether a line has marks and nothing else. A lone `#` beside a `# comment` is part of that.
fn is_drawn(lines: &[Line], nth: usize) -> bool {
    let is_comment = |line: &Line| line.text.starts_with(WALL) && line.row().is_err();
    let around = &lines[nth.saturating_sub(1)..lines.len().min(nth + 2)];
    let is_in_comment = lines[nth].text.trim().chars().eq([WALL]) && around.iter().any(is_comment);
    !is_in_comment && lines[nth].row().is_ok_and(|row| row.is_drawn())
}

fn width(text: &str) -> usize {
    text.trim().chars().count()
}

fn is_cell(letter: char) -> bool {
    matches!(Mark::of(letter), Some(Mark::Wall | Mark::Free))
}

fn is_mostly_cells(text: &str) -> bool {
    let cells = text.matches(is_cell).count();
    cells > 2 && 2 * cells > text.matches(|letter: char| !letter.is_whitespace()).count()
}

/// Whether text with other characters in it could be meant as a row of a drawing this wide.
fn resembles_row(text: &str, drawing_width: usize) -> bool {
    let text = text.trim();
    let is_other = |letter: char| Mark::of(letter).is_none();
    let start = text.split(is_other).next().unwrap_or_default();
    let starts_as_row =
        start.matches(is_cell).count() >= (*SIDES.start()).into() || width(start) == drawing_width;

    let is_enclosed = text.starts_with(is_cell) && text.ends_with(is_cell);
    let mut others = text.chars().filter(|&letter| is_other(letter));
    let has_own_mark = (others.next())
        .is_some_and(|mark| !UNDERLINES.contains(&mark) && others.all(|other| other == mark));
    is_mostly_cells(text)
        || starts_as_row
        || width(text) == drawing_width && (is_enclosed || has_own_mark)
}
