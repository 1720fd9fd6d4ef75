//! Neighbouring rows are gathered into a block, which is then read as grids.
//!
//! Empty lines and comments break a block into *pieces*. Pieces are joined only to make one whole grid.

mod alignment;
mod filler;
mod grids;
mod labels;
mod no_grid;
mod pieces;
mod solution_beside;
mod tabbed_padding;

use std::mem;

use super::row::{Row, Style, WIDEST};
pub use no_grid::Part;

/// Grids may follow one another with nothing between. Only the count of their rows shows that none is
/// missing, so this many are held before any is read.
const MOST_ROWS: usize = 14_400;
/// More than one grid has, with all its borders and empty lines.
const MOST_ROWS_OF_A_GRID: usize = 80;
/// The most empty lines in a run that are kept, in case they are empty rows.
const MOST_EMPTY_ROWS: usize = 3;

#[derive(Clone, Default)]
pub struct Block {
    rows: Vec<Row>,
    follows_break: bool,
    /// Whether a piece was left over, so that the next may be from the middle of a grid.
    is_adrift: bool,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The width of the row directly above, if there is one.
    pub fn last_width(&self) -> Option<usize> {
        self.rows.last().filter(|_| !self.follows_break).map(Row::width)
    }

    pub fn take_only_row(&mut self) -> Option<Row> {
        if self.rows.len() == 1 { self.rows.pop() } else { None }
    }

    /// Forgets the rows from this line on.
    pub fn forget_from(&mut self, line: usize) {
        self.rows.truncate(self.rows.partition_point(|row| row.line < line));
    }

    /// Returns the earlier rows, if there are too many to hold.
    pub fn push(&mut self, row: Row) -> Vec<Part> {
        let parts = if self.rows.len() >= MOST_ROWS { self.read_most() } else { Vec::new() };
        self.rows.push(Row { follows_break: mem::take(&mut self.follows_break), ..row });
        parts
    }

    /// An empty line may end the grid, or be a spreadsheet's row with nothing in it.
    pub fn push_gap(&mut self, line: usize) -> Vec<Part> {
        let parts = self.end_piece();
        let empty_rows = self.rows.iter().rev().take_while(|row| row.width() == 0).count();
        if parts.is_empty() && empty_rows < MOST_EMPTY_ROWS {
            self.rows.push(Row::new(line, Vec::new(), Style::Separated));
        }
        parts
    }

    /// Reads the rows if there are enough for a grid. Too few are held for the next piece.
    pub fn end_piece(&mut self) -> Vec<Part> {
        let is_held = self.follows_break && !tabbed_padding::may_have_empty_lines(&self.rows);
        self.follows_break = true;
        let mut parts = Vec::new();
        if is_held {
            return parts;
        }
        if let Some(&last) = pieces::starts(&self.rows).last()
            && pieces::are_enough(&self.rows[last..])
        {
            parts.extend(self.read_first(last));
            parts.extend(self.read_first(self.rows.len()));
        }
        while pieces::are_enough(&self.rows) {
            if let Some(joined) = self.joined_pieces() {
                self.rows.clear();
                self.is_adrift = false;
                parts.extend(joined);
            } else {
                parts.extend(self.read_first(pieces::left_over(&self.rows)));
            }
        }
        if self.rows.len() > MOST_ROWS_OF_A_GRID {
            parts.extend(self.read_first(self.rows.len()));
        }
        parts
    }

    pub fn finish(&mut self) -> Vec<Part> {
        if self.rows.is_empty() {
            return Vec::new();
        }
        let mut parts = self.end_piece();
        parts.extend(self.read_first(self.rows.len()));
        self.is_adrift = false;
        parts
    }

    /// The grid that two or more pieces make. Pieces of different grids nearly always clash.
    fn joined_pieces(&self) -> Option<Vec<Part>> {
        pieces::starts(&self.rows).first()?;
        let parts = grids::read(&tidied(self.rows.clone()))?;
        let may_be_spliced = self.is_adrift && parts.iter().any(Part::has_clash);
        (!may_be_spliced).then_some(parts)
    }

    fn read_first(&mut self, count: usize) -> Vec<Part> {
        let rows = tidied(self.rows.drain(..count).collect());
        let parts: Vec<Part> = grids::by_size(&rows)
            .into_iter()
            .flat_map(|rows| grids::read(rows).unwrap_or_else(|| no_grid::explain(rows)))
            .collect();
        self.is_adrift = !parts.iter().any(Part::is_puzzle);
        parts
    }

    /// Reads as far as the end of the last whole grid.
    fn read_most(&mut self) -> Vec<Part> {
        let rows = tidied(mem::take(&mut self.rows));
        for end in (rows.len().saturating_sub(WIDEST)..=rows.len()).rev() {
            if let Some(parts) = grids::read(&rows[..end]) {
                self.rows = rows[end..].to_vec();
                return parts;
            }
        }
        no_grid::explain(&rows)
    }
}

/// Without what is drawn round a grid. Each rule has a file of its own.
fn tidied(mut rows: Vec<Row>) -> Vec<Row> {
    tabbed_padding::restore_empty_ends(&mut rows);
    solution_beside::move_below(&mut rows);
    labels::drop_label_column(&mut rows);
    labels::drop_label_row(&mut rows);
    filler::drop_borders(&mut rows);
    rows
}
