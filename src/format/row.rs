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

/// A number with more figures than this is more likely the start of a puzzle.
const LONGEST_NUMBER: usize = 5;

#[derive(Clone)]
pub struct Row {
    /// Its line in the text, from 1.
    pub line: usize,
    pub symbols: Vec<Symbol>,
    pub style: Style,
    /// How many groups of cells its bars make.
    pub boxes: usize,
    /// Whether an empty line or a comment stands above it.
    pub follows_break: bool,
    /// Whether it was padded at its end, when the missing cells may have been at its start.
    pub may_have_lost_its_start: bool,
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
        Self {
            line,
            symbols,
            style,
            boxes: 0,
            follows_break: false,
            may_have_lost_its_start: false,
        }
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
        self.symbols.iter().all(|symbol| symbol.is_filler())
    }

    /// Whether it reads as a number, a date or a time: a few short groups of figures.
    pub fn is_number(&self) -> bool {
        let is_figure = |symbol: &Symbol| symbol.is_char(char::is_ascii_digit);
        let symbols = self.symbols.strip_suffix(&[Symbol::BLANK]).unwrap_or(&self.symbols);
        let mut groups = symbols.split(|symbol| !is_figure(symbol));
        groups.clone().count() <= 3
            && groups.clone().all(|group| !group.is_empty())
            && groups.next().is_some_and(|first| first.len() <= LONGEST_NUMBER)
            && groups.all(|group| group.len() <= 2 * Shape::Four.side())
    }

    /// Whether it is plainly a scrap of a puzzle, and no title.
    pub fn looks_like_cells(&self) -> bool {
        let count = |test: fn(&&Symbol) -> bool| self.symbols.iter().filter(test).count();
        let figures = count(|symbol| symbol.is_char(char::is_ascii_digit));
        let zeros = count(|&&symbol| symbol == Symbol::ZERO);
        let other_blanks = count(|symbol| symbol.is_blank()) - zeros;
        let is_mostly_cells = (figures + other_blanks) * 3 >= self.width() * 2;
        let has_blanks = other_blanks >= 2 || zeros * 2 >= self.width() || self.width() > WIDEST;
        // Three dots are an ellipsis.
        let is_long_enough = figures > 0 || self.width() > 3;
        self.style == Style::Compact
            && is_mostly_cells
            && has_blanks
            && is_long_enough
            && !self.is_number()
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
