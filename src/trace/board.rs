//! The board during a search, and the questions that strategies ask of it.

use super::DeadEnd;
use super::search::Move;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "worker", serde(from = "Grid", into = "Grid"))]
pub struct SearchBoard {
    grid: Grid,
    empty: CellSet,
    /// The digits that each house lacks. A cell's candidates are those that all three of its houses lack.
    lacking: [DigitSet; House::SLOTS],
}

impl From<SearchBoard> for Grid {
    fn from(board: SearchBoard) -> Self {
        board.grid
    }
}

impl From<Grid> for SearchBoard {
    fn from(grid: Grid) -> Self {
        let lacking = grid.digits_by_house().map(|held| grid.shape().digits() - held);
        Self { grid, empty: grid.empty_cells(), lacking }
    }
}

impl SearchBoard {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline(always)]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        self.toggle(cell, digit);
    }

    #[inline(always)]
    pub fn lift(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, None);
        self.empty.insert(cell);
        self.toggle(cell, digit);
    }

    /// A digit is only placed where all three houses lack it, and only lifted where none does.
    #[inline(always)]
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        let [row, column, box_] = self.grid.shape().houses_of(cell);
        self.lacking[row.slot()].toggle(digit);
        self.lacking[column.slot()].toggle(digit);
        self.lacking[box_.slot()].toggle(digit);
    }

    /// Only meaningful for an empty cell.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, box_] = self.grid.shape().houses_of(cell);
        self.lacking[row.slot()] & self.lacking[column.slot()] & self.lacking[box_.slot()]
    }

    #[inline(always)]
    pub fn first_empty(&self) -> Option<Cell> {
        self.empty.first()
    }

    pub fn fewest_candidates(&self) -> Option<Cell> {
        self.empty.iter().min_by_key(|&cell| self.candidates(cell).len())
    }

    pub fn stuck_cell(&self) -> Option<Cell> {
        self.empty.iter().find(|&cell| self.candidates(cell).is_empty())
    }

    /// A digit with no place in a house; else the first naked single; else the first hidden single.
    pub(super) fn stuck_digit_or_single(&self) -> Option<Move> {
        let shape = self.grid.shape();
        let (mut once, mut twice) =
            ([DigitSet::EMPTY; House::SLOTS], [DigitSet::EMPTY; House::SLOTS]);
        let mut naked = None;
        for cell in self.empty.iter() {
            let candidates = self.candidates(cell);
            for slot in shape.houses_of(cell).map(House::slot) {
                twice[slot] = twice[slot] | once[slot] & candidates;
                once[slot] = once[slot] | candidates;
            }
            if naked.is_none() && candidates.len() == 1 {
                naked =
                    candidates.first().map(|digit| Move::Forced { cell, digit, hidden_in: None });
            }
        }

        let stuck = shape.houses().find_map(|house| {
            let digit = (self.lacking[house.slot()] - once[house.slot()]).first()?;
            Some(Move::DeadEnd(DeadEnd::NoPlace(digit, house)))
        });
        stuck.or(naked).or_else(|| {
            shape.houses().find_map(|house| {
                let digit = (once[house.slot()] - twice[house.slot()]).first()?;
                let fits =
                    |cell| self.empty.contains(cell) && self.candidates(cell).contains(digit);
                let cell = shape.cells_of(house).find(|&cell| fits(cell))?;
                Some(Move::Forced { cell, digit, hidden_in: Some(house) })
            })
        })
    }
}
