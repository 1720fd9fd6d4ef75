//! Rows that make no grid: a broken grid, a list of triples, or lines that each stand alone.

use crate::board::Shape;
use crate::format::error::{Cause, ReadError};
use crate::format::found::ReadResult;
use crate::format::row::{Row, WIDEST, WIDEST_WITH_LABEL, usual_width, without_filler};
use crate::format::triples;

const USUAL_SIDE: usize = Shape::Nine.side();
/// Anything narrower or shorter is more likely a number than a broken grid.
const SMALLEST_BROKEN_GRID: usize = 3;
/// A line on its own needs this many blanks to look like part of a puzzle.
const FEWEST_BLANKS_ALONE: usize = 3;

/// What some of a block's rows turned out to be.
pub enum Part {
    Item(ReadResult),
    /// A row that is part of nothing. What stands round it tells whether it is a title or a fault.
    Stray(Row),
}

impl Part {
    pub fn into_item(self) -> Option<ReadResult> {
        match self {
            Self::Item(item) => Some(item),
            Self::Stray(_) => None,
        }
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Item(Ok(_)))
    }

    pub fn has_clash(&self) -> bool {
        matches!(self, Self::Item(Ok(found)) if found.grid().clashes().next().is_some())
    }
}

pub fn explain(rows: &[Row]) -> Vec<Part> {
    if let Some(item) = triples::read(rows) {
        return vec![Part::Item(item)];
    }
    let width = usual_width(rows);
    let (above, body, below) = split_off_titles(rows, width);
    let Some(fault) = broken_grid(body, width) else {
        return without_filler(rows).map(stray).collect();
    };
    let strays = |rows| without_filler(rows).map(stray);
    strays(above).chain([Part::Item(Err(fault))]).chain(strays(below)).collect()
}

/// One row of a grid whose others are missing, or a puzzle on one line with cells too few or too many.
pub fn stray(row: &Row) -> Part {
    let blanks = row.symbols.iter().filter(|symbol| symbol.is_blank()).count();
    let is_cells = has_only_cells(row) && blanks >= FEWEST_BLANKS_ALONE && !row.is_number();
    if is_cells && row.width() >= WIDEST - 1 {
        return Part::Item(row.as_puzzle());
    }
    match Shape::with_side(row.width()) {
        Some(shape) if is_cells && row.width() >= USUAL_SIDE => {
            Part::Item(Err(Cause::RowCount { found: 1, shape }.at_line(row.line)))
        }
        _ => Part::Stray(row.clone()),
    }
}

/// A number or a date above or below the grid is not one of its rows.
fn split_off_titles(rows: &[Row], width: usize) -> (&[Row], &[Row], &[Row]) {
    let is_square = rows.len() == width && Shape::with_side(width).is_some();
    let is_row = |row: &Row| is_square || row.is_about_as_wide_as(width);
    let start = rows.iter().position(is_row).unwrap_or(0);
    let end = rows.iter().rposition(is_row).map_or(0, |last| last + 1);
    (&rows[..start], &rows[start..end], &rows[end..])
}

/// What is wrong with the rows, if they look like a grid and not like damaged lines of a list.
fn broken_grid(rows: &[Row], width: usize) -> Option<ReadError> {
    let shape = Shape::with_side(width).or(Shape::with_side(rows.len()));
    let usual = rows.iter().filter(|row| row.width() == width).count();
    let are_neat = rows.len() > 1 && usual == rows.len() && rows.iter().all(has_only_cells);
    let is_grid = match Shape::with_side(width) {
        Some(_) => usual >= SMALLEST_BROKEN_GRID || are_neat && width < WIDEST,
        None => usual > SMALLEST_BROKEN_GRID,
    };
    if !is_grid || !(SMALLEST_BROKEN_GRID..=WIDEST_WITH_LABEL).contains(&width) {
        return None;
    }
    Some(match shape {
        Some(shape) => fault(shape, &rows.iter().collect::<Vec<_>>()),
        None => Cause::Size(width).at_line(rows[0].line),
    })
}

/// Why the rows are no grid of this shape. There is at least one.
pub fn fault(shape: Shape, rows: &[&Row]) -> ReadError {
    let side = shape.side();
    let first = rows[0];
    let last = rows[rows.len() - 1];
    let certain_rows = rows.iter().filter(|row| !row.is_filler()).count();
    if certain_rows > side + side / 2 {
        return Cause::UnevenGrids { last_line: last.line, shape }.at_line(first.line);
    }
    if let Some(index) = rows.iter().position(|row| row.width() != side) {
        let cause = Cause::RowLength { row: index % side + 1, found: rows[index].width(), shape };
        return cause.at_line(rows[index].line);
    }
    // The grid needs some of the filler above and below it, but not all.
    if rows.len() > side && certain_rows < side && first.is_filler() && last.is_filler() {
        return Cause::EmptyRowsAtBothEnds.at_line(first.line);
    }
    Cause::RowCount { found: rows.len(), shape }.at_line(first.line)
}

fn has_only_cells(row: &Row) -> bool {
    row.symbols.iter().all(|symbol| symbol.value().is_some())
}
