//! One step of reasoning, with the position that it is taken from.

use super::{Deduction, Evidence, Need, Position, Score, Technique};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, House};

/// One step of reasoning. It places a digit or removes candidates, and displays as its reason.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    pub(super) deduction: Deduction,
    pub(crate) position: Position,
}

impl Hint {
    /// The technique that finds it.
    pub fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// Why it holds.
    pub fn evidence(&self) -> &Evidence {
        &self.deduction.evidence
    }

    /// The digit that it places, if it places one.
    pub fn placement(&self) -> Option<Candidate> {
        self.deduction.place
    }

    /// The candidates that it removes, if it places no digit.
    pub fn removals(&self) -> &[Candidate] {
        &self.deduction.remove
    }

    /// How hard it is to see and to follow.
    pub fn score(&self) -> Score {
        self.deduction.score()
    }

    /// The board before the step.
    pub fn grid(&self) -> &Grid {
        &self.position.board().grid
    }

    /// A cell's candidates before the step, without those that earlier hints removed.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.digits(cell)
    }

    /// The cells of one of the puzzle's houses, of any kind.
    pub fn cells_in(&self, house: House) -> CellSet {
        self.position.cells_in(house)
    }

    /// The houses to look in: a nudge that does not give the step away.
    pub fn where_to_look(&self) -> Vec<House> {
        let box_of = |cell: Cell| self.position.region_of(cell);
        match self.evidence() {
            Evidence::Single { need: Need::Place(house, _) } | Evidence::Subset { house, .. } => {
                vec![*house]
            }
            Evidence::Rule(evidence) if evidence.houses().is_empty() => {
                evidence.cells().first().map(box_of).into_iter().collect()
            }
            Evidence::Rule(evidence) => evidence.houses(),
            Evidence::Locked { bases, .. } => bases.clone(),
            Evidence::Single { need: Need::Digit(cell) }
            | Evidence::Wing { pivot: cell, .. }
            | Evidence::Revealed { cell } => vec![box_of(*cell)],
            Evidence::Rectangle { corners, .. } => {
                let opposite_corners = [corners.first(), corners.iter().last()];
                opposite_corners.into_iter().flatten().map(box_of).collect()
            }
            Evidence::BugPlusOne { spare } => vec![box_of(spare.cell)],
            Evidence::Chain { chain } => vec![box_of(chain[0].cell)],
            Evidence::Contradiction { .. } => vec![box_of(self.removals()[0].cell)],
        }
    }
}

/// The index of the hardest hint, or of the first if several tie. `None` if there are no hints.
pub fn hardest(hints: &[Hint]) -> Option<usize> {
    (0..hints.len()).rev().max_by_key(|&index| hints[index].score())
}
