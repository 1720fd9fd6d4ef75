//! Reading a run of equally wide rows as grids.

use super::labels;
use crate::board::Shape;
use crate::format::assemble::to_puzzle;
use crate::format::error::Cause;
use crate::format::found::{Found, ReadResult, at_line};
use crate::format::row::{Row, Style, WIDEST, joined};

/// `None` if the rows do not make whole grids. `run` is not empty.
pub fn read(run: &[Row]) -> Option<Vec<ReadResult>> {
    let shape = Shape::with_side(run[0].width())?;
    if shape == Shape::Sixteen && is_list_of_small_puzzles(run) {
        return Some(run.iter().map(Row::as_puzzle).collect());
    }
    if !run.len().is_multiple_of(shape.side()) {
        return None;
    }
    Some(run.chunks(shape.side()).map(|rows| read_grid(shape, rows)).collect())
}

/// Whether lines of sixteen cells are each a 4×4, and not the rows of a 16×16.
fn is_list_of_small_puzzles(run: &[Row]) -> bool {
    let is_small = |row: &&Row| row.symbols.iter().all(|symbol| symbol.fits(Shape::Four));
    let small = run.iter().filter(is_small).count();
    let is_spaced_grid = run.len() == WIDEST && run[0].style != Style::Compact;
    // A list may have a bad line, unless it could as well be a 16×16.
    let is_list = small == run.len() || small * 2 > run.len() && !run.len().is_multiple_of(WIDEST);
    is_list && !is_spaced_grid
}

fn read_grid(shape: Shape, rows: &[Row]) -> ReadResult {
    let found = to_puzzle(shape, &joined(rows)).map_err(|cause| {
        let row = cause.cell().map_or(0, |cell| cell.row());
        cause.at_line(rows[row].line)
    })?;
    let result = if has_tall_boxes(shape, rows) {
        Err(Cause::OtherBoxes { height: shape.box_width(), width: shape.box_height(), shape })
    } else if labels::were_read_as_clues(rows, found.grid()) {
        Err(Cause::LabelsInGrid)
    } else {
        Ok(Found { is_laid_out: true, ..found })
    };
    at_line(rows[0].line, result)
}

/// Whether the bars mark off boxes that are higher than they are wide.
fn has_tall_boxes(shape: Shape, rows: &[Row]) -> bool {
    shape.box_width() != shape.box_height() && rows.iter().all(|row| row.boxes == shape.box_width())
}
