//! The arithmetic that a player of a variant would do in the margin.

use super::Game;
use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::logic::fitting_combinations;
use crate::rules::Constraint;

/// What some selected cells add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SelectionSum {
    pub cells: usize,
    /// The digits, and the sums of the cages that are wholly selected.
    pub total: i32,
    /// The empty cells that this leaves out.
    pub unknown: usize,
}

/// The ways left to fill a cage, by the digits on the board. Notes play no part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageChoices {
    pub sum: u16,
    /// What its empty cells must add up to.
    pub rest: i32,
    pub empty: usize,
    pub combinations: Vec<DigitSet>,
}

impl Game {
    /// `None` for fewer than two cells.
    pub fn selection_sum(&self, selected: CellSet) -> Option<SelectionSum> {
        let grid = self.board().grid();
        let mut loose = selected;
        let mut total = 0;
        for (cells, sum) in self.cages() {
            if (cells - loose).is_empty() && !(cells & grid.empty_cells()).is_empty() {
                loose = loose - cells;
                total += i32::from(sum);
            }
        }
        (selected.len() > 1).then(|| SelectionSum {
            cells: selected.len(),
            total: total + total_of(loose, grid),
            unknown: (loose & grid.empty_cells()).len(),
        })
    }

    /// For the smallest cage that has all the selected cells, unless it is full.
    pub fn cage_choices(&self, selected: CellSet) -> Option<CageChoices> {
        let around = self
            .cages()
            .filter(|&(cells, _)| !selected.is_empty() && (selected - cells).is_empty());
        let (cells, sum) = around.min_by_key(|(cells, _)| cells.len())?;
        let grid = self.board().grid();
        let empty = cells & grid.empty_cells();
        let rest = i32::from(sum) - total_of(cells, grid);
        let candidates = self.board().candidates(grid);
        let combinations = fitting_combinations(empty, rest, |cell| candidates.notes(cell));
        (!empty.is_empty()).then(|| CageChoices { sum, rest, empty: empty.len(), combinations })
    }

    fn cages(&self) -> impl Iterator<Item = (CellSet, u16)> {
        self.puzzle.rules().constraints().iter().filter_map(|constraint| match *constraint {
            Constraint::Cage { cells, sum } => Some((cells, sum?)),
            _ => None,
        })
    }
}

fn total_of(cells: CellSet, grid: &Grid) -> i32 {
    let value = |cell: Cell| grid.digit(cell).map_or(0, |digit| i32::from(digit.value()));
    cells.iter().map(value).sum()
}
