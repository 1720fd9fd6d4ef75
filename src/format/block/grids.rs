//! Reading a run of rows as grids, each whole or refused by itself.

use super::no_grid::{self, Part};
use super::{alignment, filler, labels};
use crate::board::Shape;
use crate::format::assemble::to_puzzle;
use crate::format::error::Cause;
use crate::format::found::{Found, ReadResult, at_line};
use crate::format::row::{Row, Style, WIDEST, usual_width, without_filler};
use crate::format::symbol::Symbol;

/// Sets apart whole grids of another size than most.
pub fn by_size(rows: &[Row]) -> Vec<&[Row]> {
    let usual = usual_width(rows);
    let mut sections = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for run in rows.chunk_by(|a, b| a.width() == b.width()) {
        let width = run[0].width();
        let is_grids = Shape::with_side(width).is_some() && run.len().is_multiple_of(width);
        if is_grids && width != usual {
            sections.extend([&rows[start..end], run]);
            start = end + run.len();
        }
        end += run.len();
    }
    sections.push(&rows[start..]);
    sections
}

/// `None` if the rows do not make whole grids.
pub fn read(rows: &[Row]) -> Option<Vec<Part>> {
    let shape = Shape::with_side(usual_width(rows))?;
    if shape == Shape::Sixteen && is_list_of_small_puzzles(rows) {
        return Some(without_filler(rows).map(|row| Part::Item(row.as_puzzle())).collect());
    }
    let readings = filler::readings(rows, shape.side());
    let read = readings.iter().filter_map(|rows| Some((rows.len(), read_aligned(shape, rows)?)));
    let best = read.min_by_key(|(rows, parts)| rows - sound_rows(shape, parts));
    best.map(|(_, parts)| parts)
}

/// How many rows are a title, or in a grid with no clash.
fn sound_rows(shape: Shape, parts: &[Part]) -> usize {
    let rows_in = |part: &Part| match part {
        Part::Item(Ok(_)) if !part.has_clash() => shape.side(),
        Part::Item(_) => 0,
        Part::Stray(row) => usize::from(!row.looks_like_cells()),
    };
    parts.iter().map(rows_in).sum()
}

/// Whether lines of sixteen cells are each a 4×4, and not the rows of a 16×16.
fn is_list_of_small_puzzles(rows: &[Row]) -> bool {
    let count = without_filler(rows).count();
    let small = rows.iter().filter(|row| row.may_be_small_puzzle()).count();
    let is_spaced_grid = rows.len() == WIDEST && rows[0].style != Style::Compact;
    // A list may have a bad line, unless it could as well be a 16×16.
    let is_list = small == count || small * 2 > count && !rows.len().is_multiple_of(WIDEST);
    is_list && !is_spaced_grid
}

fn read_aligned(shape: Shape, rows: &[&Row]) -> Option<Vec<Part>> {
    let boundaries = alignment::boundaries(rows, shape.side())?;
    let read = |ends: &[usize]| match &rows[ends[0]..ends[1]] {
        [only] => no_grid::stray(only),
        rows if rows.iter().all(|row| row.width() == shape.side()) => {
            Part::Item(read_grid(shape, rows))
        }
        rows => Part::Item(Err(no_grid::fault(shape, rows))),
    };
    let parts: Vec<Part> = boundaries.windows(2).map(read).collect();
    // A row too few in one place and too many in another leave the count right, and splice those between.
    let have_slipped = parts.windows(2).any(|pair| pair.iter().all(Part::has_clash));
    (!have_slipped).then_some(parts)
}

fn read_grid(shape: Shape, rows: &[&Row]) -> ReadResult {
    if rows.iter().any(|row| row.may_have_lost_its_start) {
        return Err(Cause::LostEmptyCells.at_line(rows[0].line));
    }
    let symbols: Vec<Symbol> = rows.iter().flat_map(|row| &row.symbols).copied().collect();
    let found = to_puzzle(shape, &symbols).map_err(|cause| {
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
fn has_tall_boxes(shape: Shape, rows: &[&Row]) -> bool {
    shape.box_width() != shape.box_height() && rows.iter().all(|row| row.boxes == shape.box_width())
}
