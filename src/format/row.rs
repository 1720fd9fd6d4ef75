//! One row of cells, as a reader found it.

use super::assemble::from_cells;
use super::found::{ReadResult, at_line};
use super::symbol::Symbol;
use crate::board::Shape;

/// The cells in a row of the largest board.
pub const WIDEST: usize = Shape::Sixteen.side();
/// The same with a label.
pub const WIDEST_WITH_LABEL: usize = WIDEST + 1;
/// A run of cells this long is meant as a whole puzzle.
pub const LONG_RUN: usize = 30;
/// How many cells a mistyped row may gain or lose, and still be taken for one of its grid.
const MOST_MISCOUNT: usize = 2;

pub struct Row {
    /// Its line in the text, from 1.
    pub line: usize,
    pub symbols: Vec<Symbol>,
    pub style: Style,
    /// How many groups of cells its bars make.
    pub boxes: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// One character a cell, with nothing between them.
    Compact,
    /// Split at tabs. Some programs leave out the empty cells at the end.
    Tabbed,
    Separated,
}

impl Row {
    pub fn new(line: usize, symbols: Vec<Symbol>, style: Style) -> Self {
        Self { line, symbols, style, boxes: 0 }
    }

    /// Sixteen cells may also be a row of a 16×16: only the neighbouring lines can tell.
    pub fn is_whole_puzzle(&self) -> bool {
        self.width() > WIDEST && Shape::with_cell_count(self.width()).is_some() && !self.is_filler()
    }

    pub fn may_be_small_puzzle(&self) -> bool {
        self.width() == WIDEST
            && !self.is_filler()
            && self.symbols.iter().all(|symbol| symbol.fits(Shape::Four))
    }

    /// No row of a grid does.
    pub fn has_a_digit_twice(&self) -> bool {
        let mut rest = &self.symbols[..];
        while let Some((first, others)) = rest.split_first() {
            if !first.is_blank() && others.contains(first) {
                return true;
            }
            rest = others;
        }
        false
    }

    pub fn as_puzzle(&self) -> ReadResult {
        at_line(self.line, from_cells(&self.symbols))
    }

    /// Whether this could be a border or padding as well as a row of blanks.
    pub fn is_filler(&self) -> bool {
        self.symbols.iter().all(|symbol| matches!(symbol, Symbol::Char(' ' | '-' | '_' | '*')))
    }

    pub fn width(&self) -> usize {
        self.symbols.len()
    }

    pub fn is_about_as_wide_as(&self, width: usize) -> bool {
        self.width().abs_diff(width) <= MOST_MISCOUNT
    }
}

pub fn without_filler(rows: &[Row]) -> impl Iterator<Item = &Row> + Clone {
    rows.iter().filter(|row| !row.is_filler())
}

/// The width that most rows have.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = without_filler(rows).map(Row::width).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

/// The rows' symbols, one row after another.
pub fn joined(rows: &[Row]) -> Vec<Symbol> {
    rows.iter().flat_map(|row| row.symbols.iter().copied()).collect()
}
