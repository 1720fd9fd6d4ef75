//! A puzzle on one line, which an editor or a mail program has broken into several.

use crate::board::Shape;
use crate::format::assemble::from_cells;
use crate::format::found::Found;
use crate::format::jigsaw_map;
use crate::format::row::{LONG_RUN, Row, WIDEST_WITH_LABEL};
use crate::format::symbol::Symbol;

const USUAL_SIDE: usize = Shape::Nine.side();

/// The parts so far. Each but the last is as wide as the first.
#[derive(Default)]
pub struct WrappedLine {
    first_line: usize,
    next_line: usize,
    width: usize,
    symbols: Vec<Symbol>,
}

impl WrappedLine {
    /// Short parts may be a band each, with empty lines between.
    pub fn take_gap(&mut self, number: usize) {
        if number == self.next_line && self.width < LONG_RUN {
            self.next_line += 1;
        }
    }

    /// Returns the puzzle that the row completes.
    pub fn push(&mut self, row: &Row) -> Option<Found> {
        let goes_on = row.line == self.next_line
            && row.width() <= self.width
            && self.symbols.len() < Shape::Sixteen.cell_count();
        if !goes_on {
            self.symbols.clear();
            self.first_line = row.line;
            self.width = row.width();
        }
        if self.width <= WIDEST_WITH_LABEL || self.width > Shape::Sixteen.cell_count() {
            self.width = 0;
            return None;
        }
        self.symbols.extend(&row.symbols);
        self.next_line = row.line + 1;
        if row.width() < self.width {
            self.width = 0;
        }
        let found =
            from_cells(&self.symbols).ok().filter(is_plausible).or_else(|| self.jigsaw())?;
        self.width = 0;
        Some(Found { line: self.first_line, ..found })
    }

    /// The clues of a 9×9, and then its map.
    fn jigsaw(&self) -> Option<Found> {
        let (cells, labels) = self.symbols.split_at_checked(Shape::Nine.cell_count())?;
        let map = from_cells(labels).ok()?;
        jigsaw_map::below(&from_cells(cells).ok()?, &map)
    }
}

/// Damaged lines can add up to the length of a puzzle too. Then they clash, or lack its highest digits.
fn is_plausible(found: &Found) -> bool {
    let grid = found.grid();
    let has_high_digit = grid.filled().any(|(_, digit)| usize::from(digit.value()) > USUAL_SIDE);
    grid.clashes().next().is_none() && (grid.size() == USUAL_SIDE || has_high_digit)
}
