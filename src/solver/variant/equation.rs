//! Sums of cells.

use crate::board::{Cell, CellSet};

/// The cells' digits, each times its coefficient, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    /// The cells whose coefficient is 1.
    pub added: CellSet,
    /// Those whose coefficient is -1.
    pub taken: CellSet,
    /// Those with any other.
    pub scaled: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Equation {
    pub fn sum(added: CellSet, total: i32) -> Self {
        Self { added, taken: CellSet::EMPTY, scaled: Vec::new(), total }
    }

    /// A cell may be in several terms.
    pub fn of(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut terms: Vec<(Cell, i32)> = terms.into_iter().collect();
        terms.sort_unstable();
        let mut equation = Self::sum(CellSet::EMPTY, total);
        for same_cell in terms.chunk_by(|a, b| a.0 == b.0) {
            let cell = same_cell[0].0;
            match same_cell.iter().map(|&(_, coefficient)| coefficient).sum() {
                0 => {}
                1 => equation.added.insert(cell),
                -1 => equation.taken.insert(cell),
                other => equation.scaled.push((cell, other)),
            }
        }
        equation
    }

    pub fn negated(&self) -> Self {
        let scaled = self.scaled.iter().map(|&(cell, coefficient)| (cell, -coefficient)).collect();
        Self { added: self.taken, taken: self.added, scaled, total: -self.total }
    }

    pub fn cells(&self) -> CellSet {
        self.added | self.taken | self.scaled.iter().map(|&(cell, _)| cell).collect()
    }
}
