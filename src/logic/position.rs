//! A half-solved board, with its candidates by cell and by digit.

use super::{Deduction, Need};
use crate::board::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, MAX_SIDE, Pencilled, Shape,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Pencilled,
    places: [CellSet; MAX_SIDE],
    open: CellSet,
}

impl Position {
    /// A cell's notes are taken as its candidates. A cell without any has all that its peers allow.
    pub fn new(board: Pencilled) -> Self {
        let open = board.grid.empty_cells();
        let board = board.completed();
        let mut places = [CellSet::EMPTY; MAX_SIDE];
        for cell in open.iter() {
            for digit in board.notes(cell).iter() {
                places[digit.index()].insert(cell);
            }
        }
        Self { board, places, open }
    }

    pub fn of_clues(clues: Grid) -> Self {
        Self::new(Pencilled::bare(clues))
    }

    pub fn board(&self) -> &Pencilled {
        &self.board
    }

    pub fn shape(&self) -> Shape {
        self.board.grid.shape()
    }

    pub fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn open_in(&self, house: House) -> CellSet {
        self.open & self.shape().cells_in(house)
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.board.notes(cell)
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index() % MAX_SIDE]
    }

    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.shape().cells_in(house)
    }

    /// The cells that have just this many candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.digits(cell).len() == count).collect()
    }

    /// The candidates for these digits in these cells, in reading order.
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells.iter() {
            found
                .extend((self.digits(cell) & digits).iter().map(|digit| Candidate { cell, digit }));
        }
        found
    }

    pub fn options(&self, need: Need) -> Vec<Candidate> {
        match need {
            Need::Digit(cell) => self.among(CellSet::only(cell), self.shape().digits()),
            Need::Place(house, digit) => {
                self.among(self.places_in(house, digit), DigitSet::only(digit))
            }
        }
    }

    /// Whether the digits on the board alone leave the need one option.
    pub fn is_plain(&self, need: Need) -> bool {
        Self::of_clues(self.board.grid).options(need).len() == 1
    }

    /// The candidates for `digit` that are peers of all of `cells`.
    pub fn seeing(&self, cells: impl IntoIterator<Item = Cell>, digit: Digit) -> Vec<Candidate> {
        let common = |common: CellSet, cell| common & self.shape().peers(cell);
        self.among(cells.into_iter().fold(self.places(digit), common), DigitSet::only(digit))
    }

    pub fn strike(&mut self, candidate: Candidate) {
        self.board.strike(candidate);
        self.places[candidate.digit.index()].remove(candidate.cell);
    }

    pub fn place(&mut self, candidate @ Candidate { cell, digit }: Candidate) {
        for other in self.digits(cell).iter() {
            self.places[other.index()].remove(cell);
        }
        self.places[digit.index()] = self.places(digit) - self.shape().peers(cell);
        self.open.remove(cell);
        self.board.place(candidate);
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        for &candidate in &deduction.remove {
            self.strike(candidate);
        }
        if let Some(candidate) = deduction.place {
            self.place(candidate);
        }
    }
}
