//! A puzzle as it stands on someone's paper: the printed clues, and the digits written among them.

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::format::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paper {
    puzzle: Sheet,
    /// The clues and the entries together.
    board: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitKind {
    Clue,
    Entry,
}

impl From<Sheet> for Paper {
    fn from(puzzle: Sheet) -> Self {
        Self { puzzle, board: puzzle.grid }
    }
}

impl From<Grid> for Paper {
    fn from(clues: Grid) -> Self {
        Sheet::from(clues).into()
    }
}

impl Paper {
    /// The entries are the digits that `written` has where the puzzle has no clue. A grid of another
    /// size gives none.
    pub fn new(puzzle: Sheet, written: &Grid) -> Self {
        let mut board = puzzle.grid;
        if written.shape() == board.shape() {
            for cell in puzzle.grid.empty_cells().iter() {
                board.set(cell, written.digit(cell));
            }
        }
        Self { puzzle, board }
    }

    pub fn puzzle(&self) -> &Sheet {
        &self.puzzle
    }

    pub fn clues(&self) -> &Grid {
        &self.puzzle.grid
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn entries(&self) -> CellSet {
        self.clues().empty_cells() - self.board.empty_cells()
    }

    pub fn has_entries(&self) -> bool {
        self.board != *self.clues()
    }

    pub fn wrong_entries(&self, solution: &Grid) -> CellSet {
        self.entries() & self.board.differences(solution).collect()
    }

    /// `None` for an empty cell.
    pub fn kind(&self, cell: Cell) -> Option<DigitKind> {
        let is_clue = self.clues().digit(cell).is_some();
        self.board.digit(cell).map(|_| if is_clue { DigitKind::Clue } else { DigitKind::Entry })
    }

    /// The digit, or the blank, takes the place of whatever the cell has.
    pub fn with(mut self, cell: Cell, digit: Option<Digit>, kind: DigitKind) -> Self {
        self.puzzle.grid.set(cell, digit.filter(|_| kind == DigitKind::Clue));
        self.board.set(cell, digit);
        self
    }

    pub fn without(self, cell: Cell) -> Self {
        self.with(cell, None, DigitKind::Clue)
    }

    /// A clue becomes an entry, and an entry a clue.
    pub fn with_kind_swapped(self, cell: Cell) -> Self {
        let is_clue = self.kind(cell) == Some(DigitKind::Clue);
        let other = if is_clue { DigitKind::Entry } else { DigitKind::Clue };
        self.with(cell, self.board.digit(cell), other)
    }

    /// The entries stay, except where there is now a clue.
    pub fn with_clues(self, clues: &Grid) -> Self {
        let changed = self.clues().differences(clues);
        changed.fold(self, |paper, cell| paper.with(cell, clues.digit(cell), DigitKind::Clue))
    }
}
