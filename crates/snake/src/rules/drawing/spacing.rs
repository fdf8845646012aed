//! Telling the blanks that only space a drawing out from those that are free cells.

use super::{Mark, MazeError, Row, SIDES, extent, has_dots};

/// The columns from one cell to the next when a single space parts them.
const USUAL_PITCH: usize = 2;

/// Takes out the spaces between the cells, if the drawing has them.
pub fn close_up_cells(rows: &mut [Row]) -> Result<(), MazeError> {
    let (across, down) = extent(rows);
    let off_grid = |pitch: usize, origin: usize| {
        rows.iter().find(|row| row.columns().any(|x| x % pitch != origin % pitch))
    };
    let spaced = rows.iter().filter_map(|row| Some((pitch(row)?, row)));
    let Some((step, spaced)) = spaced.min_by_key(|&(pitch, _)| pitch) else {
        // Too little is drawn to show a pitch, but one would still explain every `# #`.
        let has_pair = |row: &&Row| gaps(row).contains(&USUAL_PITCH) && !has_head(row);
        let pair = rows.iter().find(has_pair);
        let doubtful = pair.filter(|_| off_grid(USUAL_PITCH, across.start).is_none());
        return doubtful.map_or(Ok(()), |row| Err(MazeError::AmbiguousSpaces { line: row.line }));
    };
    if let Some(odd) = off_grid(step, spaced.columns().next().unwrap_or_default()) {
        // Where spaces are the free cells, `# # # #` is a common row, but not as both outer walls.
        let is_spaced = |y: usize| pitch(&rows[y]) == Some(USUAL_PITCH);
        if has_dots(rows) || is_spaced(down.start) && is_spaced(down.end - 1) {
            return Err(MazeError::Misaligned { line: odd.line, spaced_line: spaced.line });
        }
    } else if has_dots(rows) || is_framed(rows, step) {
        for Row { marks, .. } in rows {
            *marks = marks.iter().copied().skip(across.start).step_by(step).collect();
        }
    } else if step == USUAL_PITCH {
        return Err(MazeError::AmbiguousSpaces { line: spaced.line });
    }
    Ok(())
}

/// Takes out the empty lines between the rows, if the drawing has them. One that stays is a row
/// of free cells.
pub fn close_up_rows(rows: &mut Vec<Row>) -> Result<(), MazeError> {
    let (across, down) = extent(rows);
    let drawn = Vec::from_iter(down.filter(|&y| rows[y].is_drawn()));
    let pairs = drawn.windows(2).map(|pair| (pair[0], pair[1]));
    let parted = Vec::from_iter(pairs.filter(|(above, below)| above + 1 < *below));
    let doubt = |above: usize| MazeError::AmbiguousEmptyLine { line: rows[above + 1].line };

    if drawn.len() >= (*SIDES.start()).into() && parted.len() + 1 == drawn.len() {
        if !has_dots(rows) && !is_framed(rows, 1) {
            return Err(doubt(drawn[0]));
        }
        rows.retain(Row::is_drawn);
        return Ok(());
    }
    let is_full = |y: usize| rows[y].marks.len() >= across.end;
    let spells_out_rows = has_dots(rows) && is_most(drawn.iter().map(|&y| is_full(y)));
    let is_doubtful = |&(above, below): &(usize, usize)| {
        let cuts_wall = |x| rows[above].at(x) == Mark::Wall && rows[below].at(x) == Mark::Wall;
        !(above + 1..below).all(is_full)
            && (spells_out_rows || cuts_wall(across.start) || cuts_wall(across.end - 1))
    };
    parted.into_iter().find(is_doubtful).map_or(Ok(()), |(above, _)| Err(doubt(above)))
}

fn has_head(row: &Row) -> bool {
    row.marks.iter().any(|mark| matches!(mark, Mark::Head(_)))
}

/// The columns from each mark of a row to the next.
fn gaps(row: &Row) -> Vec<usize> {
    row.columns().zip(row.columns().skip(1)).map(|(x, next)| next - x).collect()
}

/// The columns from cell to cell, if a row has the least maze's worth of marks evenly spaced out.
fn pitch(row: &Row) -> Option<usize> {
    let gaps = gaps(row);
    let least = gaps.iter().copied().min().filter(|&gap| gap > 1)?;
    let mut runs = gaps.windows(usize::from(*SIDES.start()) - 1);
    runs.any(|run| run.iter().all(|&gap| gap == least)).then_some(least)
}

/// Whether each side is mostly wall, when cells are `pitch` apart and blank rows are passed over.
fn is_framed(rows: &[Row], pitch: usize) -> bool {
    let (across, down) = extent(rows);
    let is_wall = |row: &Row, x| row.at(x) == Mark::Wall;
    let is_walled_row = |y| is_most(across.clone().step_by(pitch).map(|x| is_wall(&rows[y], x)));
    let is_walled_column =
        |x| is_most(rows.iter().filter(|row| row.is_drawn()).map(|row| is_wall(row, x)));
    [down.start, down.end - 1].into_iter().all(is_walled_row)
        && [across.start, across.end - 1].into_iter().all(is_walled_column)
}

fn is_most(facts: impl Iterator<Item = bool>) -> bool {
    facts.map(|fact| if fact { 1 } else { -1 }).sum::<isize>() > 0
}
