//! Neighbouring rows are gathered into a block, which is then read as grids.
//!
//! [`Block::finish`] applies the rules in order. Each has a file of its own.

mod filler;
mod grids;
mod labels;
mod no_grid;
mod solution_beside;
mod tabbed_padding;

use std::mem;

use super::found::ReadResult;
use super::row::{LONG_RUN, Row, Style, usual_width, without_filler};

/// Grids may follow one another with nothing between. This many rows are whole grids at every size.
const MOST_ROWS: usize = 144;
/// The most empty lines in a run that are kept, in case they are empty rows.
const MOST_EMPTY_ROWS: usize = 3;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn usual_width(&self) -> usize {
        usual_width(&self.rows)
    }

    /// An empty line may end the grid, or be a spreadsheet's row with nothing in it.
    pub fn push_gap(&mut self, line: usize) -> Vec<ReadResult> {
        if self.is_whole() {
            return self.finish();
        }
        if self.rows.iter().rev().take_while(|row| row.width() == 0).count() < MOST_EMPTY_ROWS {
            self.rows.push(Row::new(line, Vec::new(), Style::Separated));
        }
        Vec::new()
    }

    pub fn finish_if_whole(&mut self) -> Vec<ReadResult> {
        if self.is_whole() { self.finish() } else { Vec::new() }
    }

    /// Whether it has no rows but those that could each be a 4×4.
    pub fn has_only_small_puzzles(&self) -> bool {
        self.rows.iter().all(|row| row.width() == 0 || row.may_be_small_puzzle())
    }

    /// Forgets the rows from this line on.
    pub fn forget_from(&mut self, line: usize) {
        self.rows.retain(|row| row.line < line);
    }

    pub fn take_only_row(&mut self) -> Option<Row> {
        if self.rows.len() == 1 { self.rows.pop() } else { None }
    }

    /// Returns the grids that the row is not part of.
    pub fn push(&mut self, row: Row) -> Vec<ReadResult> {
        let is_full = self.rows.len() >= 2 * MOST_ROWS
            || self.rows.len() >= MOST_ROWS && without_filler(&self.rows).count() >= MOST_ROWS;
        let read = if is_full { self.finish() } else { Vec::new() };
        self.rows.push(row);
        read
    }

    /// Whether there are rows enough that an empty line is the end, not a gap between bands.
    fn is_whole(&self) -> bool {
        let width = usual_width(&self.rows);
        let is_row = |row: &&Row| {
            if row.is_filler() { row.width() == width } else { row.is_about_as_wide_as(width) }
        };
        let mut rows = self.rows.iter().filter(is_row).peekable();
        rows.next_if(|row| labels::are_labels(&row.symbols));
        width >= LONG_RUN || width > 0 && rows.count() >= width
    }

    pub fn finish(&mut self) -> Vec<ReadResult> {
        let mut rows = mem::take(&mut self.rows);
        if rows.is_empty() {
            return Vec::new();
        }
        tabbed_padding::restore_empty_ends(&mut rows);
        solution_beside::move_below(&mut rows);
        labels::drop_label_column(&mut rows);
        labels::drop_label_row(&mut rows);
        filler::drop_borders(&mut rows);
        filler::drop_padding(&mut rows);
        read_rows(&rows)
    }
}

/// Reads each run of equally wide rows as grids, and explains the rows between those runs.
fn read_rows(rows: &[Row]) -> Vec<ReadResult> {
    let mut results = Vec::new();
    let mut first_unread = 0;
    let mut start = 0;
    for run in rows.chunk_by(|a, b| a.width() == b.width()) {
        if let Some(grids) = grids::read(run) {
            results.extend(no_grid::explain(&rows[first_unread..start]));
            results.extend(grids);
            first_unread = start + run.len();
        }
        start += run.len();
    }
    results.extend(no_grid::explain(&rows[first_unread..]));
    results
}
