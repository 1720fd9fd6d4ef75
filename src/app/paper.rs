//! A puzzle as it stands on someone's paper: its rules, the printed clues, and the digits written among them.

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::format::{Alphabet, Sheet};
use crate::rules::{Puzzle, RuleKind, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paper {
    puzzle: Puzzle,
    alphabet: Alphabet,
    /// The clues and the entries together.
    board: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitKind {
    Clue,
    Entry,
}

impl From<Puzzle> for Paper {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle, Alphabet::Standard)
    }
}

impl From<Sheet> for Paper {
    fn from(sheet: Sheet) -> Self {
        Self::new(sheet.grid.into(), sheet.alphabet)
    }
}

impl From<Grid> for Paper {
    fn from(clues: Grid) -> Self {
        Puzzle::from(clues).into()
    }
}

impl Paper {
    pub fn new(puzzle: Puzzle, alphabet: Alphabet) -> Self {
        Self { board: *puzzle.clues(), puzzle, alphabet }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The clues without the rules. That is the puzzle only if it [is plain](Self::is_plain).
    pub fn sheet(&self) -> Sheet {
        Sheet { grid: *self.clues(), alphabet: self.alphabet }
    }

    pub fn clues(&self) -> &Grid {
        self.puzzle.clues()
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// Whether it is a classic puzzle with nothing unread.
    pub fn is_plain(&self) -> bool {
        *self.rules() == Rules::CLASSIC
    }

    pub fn is_blank(&self) -> bool {
        self.is_plain() && self.board.is_blank()
    }

    /// Whether it has no digit, and no cage, line or mark that could stand in for clues.
    pub fn awaits_clues(&self) -> bool {
        let is_general =
            |kind: &RuleKind| *kind == RuleKind::Jigsaw || kind.whole_board().is_some();
        self.board.is_blank()
            && self.rules().unread().is_none()
            && self.rules().kinds(self.puzzle.shape()).iter().all(is_general)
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
    pub fn with(&self, cell: Cell, digit: Option<Digit>, kind: DigitKind) -> Self {
        let clues = self.clues().with(cell, digit.filter(|_| kind == DigitKind::Clue));
        Self { puzzle: self.puzzle.with_clues(clues), board: self.board.with(cell, digit), ..*self }
    }

    pub fn without(&self, cell: Cell) -> Self {
        self.with(cell, None, DigitKind::Clue)
    }

    /// A clue becomes an entry, and an entry a clue.
    pub fn with_kind_swapped(&self, cell: Cell) -> Self {
        let is_clue = self.kind(cell) == Some(DigitKind::Clue);
        let other = if is_clue { DigitKind::Entry } else { DigitKind::Clue };
        self.with(cell, self.board.digit(cell), other)
    }

    /// The entries stay, except where there is now a clue.
    pub fn with_puzzle(&self, puzzle: Puzzle) -> Self {
        let entries =
            self.clues().filled().fold(self.board, |rest, (cell, _)| rest.with(cell, None));
        Self::new(puzzle, self.alphabet).with_entries(&entries)
    }

    /// The entries are the digits that `written` has where the puzzle has no clue. A grid of another
    /// size gives none.
    pub fn with_entries(mut self, written: &Grid) -> Self {
        if written.shape() == self.board.shape() {
            for cell in self.puzzle.clues().empty_cells().iter() {
                self.board.set(cell, written.digit(cell));
            }
        }
        self
    }

    pub fn without_entries(&self) -> Self {
        Self::new(self.puzzle.clone(), self.alphabet)
    }
}
