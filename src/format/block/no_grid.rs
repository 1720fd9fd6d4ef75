//! Rows that make no grid. They are a wrapped line, a mistake to report, or a date or a number to pass over.

use crate::board::Shape;
use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::{Found, ReadResult};
use crate::format::row::{Row, WIDEST, WIDEST_WITH_LABEL, joined, usual_width, without_filler};

const USUAL_SIDE: usize = Shape::Nine.side();
/// Anything narrower or shorter is more likely a number than a broken grid.
const SMALLEST_BROKEN_GRID: usize = 3;
/// A line on its own needs this many blanks to look like part of a puzzle.
const FEWEST_BLANKS_ALONE: usize = 3;

pub fn explain(rows: &[Row]) -> Vec<ReadResult> {
    let width = usual_width(rows);
    let is_long = |row: &&Row| row.width() > WIDEST_WITH_LABEL;
    if rows.iter().any(|row| is_long(&row)) {
        if let Some(found) = wrapped_line(rows) {
            return vec![Ok(found)];
        }
        let are_mostly_rows = rows.len() >= SMALLEST_BROKEN_GRID && width <= WIDEST_WITH_LABEL;
        if !are_mostly_rows {
            return rows.iter().filter(is_long).map(Row::as_puzzle).collect();
        }
    }
    let result = match without_numbers_nearby(rows, width) {
        [] => None,
        [only] => lone_row(only, width),
        rows => broken_grid(rows, width),
    };
    result.into_iter().collect()
}

/// A puzzle on one line, which an editor or a mail program has broken into several.
fn wrapped_line(rows: &[Row]) -> Option<Found> {
    let first = rows.first()?;
    if rows.len() >= USUAL_SIDE || rows.iter().any(|row| row.width() > first.width()) {
        return None;
    }
    let found = from_cells(&joined(rows)).ok()?;
    // Two damaged 9×9 lines can add up to the length of a 12×12.
    let is_plausible = found.grid().size() == USUAL_SIDE
        || found.grid().filled().any(|(_, digit)| usize::from(digit.value()) > USUAL_SIDE);
    is_plausible.then_some(Found { line: first.line, ..found })
}

/// A number or a date above or below the grid is not one of its rows.
fn without_numbers_nearby(rows: &[Row], width: usize) -> &[Row] {
    let is_row = |row: &Row| row.is_about_as_wide_as(width);
    let Some(first) = rows.iter().position(is_row) else { return &[] };
    let last = rows.iter().rposition(is_row).unwrap_or(first);
    let is_square = rows.len() == width && Shape::with_side(width).is_some();
    if is_square { rows } else { &rows[first..=last] }
}

/// One row of a grid whose others are missing, or a 4×4 on one line with a cell too few or too many.
fn lone_row(row: &Row, width: usize) -> Option<ReadResult> {
    let blanks = row.symbols.iter().filter(|symbol| symbol.is_blank()).count();
    if !has_only_cells(row) || width < USUAL_SIDE || blanks < FEWEST_BLANKS_ALONE {
        return None;
    }
    if width >= WIDEST - 1 {
        return Some(row.as_puzzle());
    }
    let shape = Shape::with_side(width)?;
    Some(Err(Cause::RowCount { found: 1, shape }.at_line(row.line)))
}

/// Says what is wrong with two or more rows, if they look like a grid at all.
fn broken_grid(rows: &[Row], width: usize) -> Option<ReadResult> {
    let are_neat = rows.iter().all(|row| row.width() == width && has_only_cells(row));
    if width < SMALLEST_BROKEN_GRID || rows.len() < SMALLEST_BROKEN_GRID && !are_neat {
        return None;
    }
    let Some(shape) = Shape::with_side(width).or(Shape::with_side(rows.len())) else {
        return Some(Err(Cause::Size(width).at_line(rows[0].line)));
    };
    if let Some(index) = rows.iter().position(|row| row.width() != shape.side()) {
        let row = index % shape.side() + 1;
        let cause = Cause::RowLength { row, found: rows[index].width(), shape };
        return Some(Err(cause.at_line(rows[index].line)));
    }
    let cause = if has_filler_at_both_ends(rows, shape) {
        Cause::EmptyRowsAtBothEnds
    } else {
        Cause::RowCount { found: rows.len(), shape }
    };
    Some(Err(cause.at_line(rows[0].line)))
}

/// Whether the grid needs some of the filler above and below it, but not all.
fn has_filler_at_both_ends(rows: &[Row], shape: Shape) -> bool {
    rows.len() > shape.side()
        && without_filler(rows).count() < shape.side()
        && rows[0].is_filler()
        && rows[rows.len() - 1].is_filler()
}

fn has_only_cells(row: &Row) -> bool {
    row.symbols.iter().all(|symbol| symbol.value().is_some())
}
