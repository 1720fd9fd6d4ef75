//! A half-solved board, with its candidates by cell and by digit.

use std::sync::Arc;

use super::variant::Variant;
use super::{Deduction, Need};
use crate::board::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, MAX_SIDE, Pencilled, Shape,
};
use crate::rules::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Pencilled,
    places: [CellSet; MAX_SIDE],
    open: CellSet,
    /// `None` under the classic rules.
    variant: Option<Arc<Variant>>,
}

impl Position {
    /// A cell's notes are taken as its candidates. A cell without any has all that its peers allow.
    pub fn new(board: Pencilled) -> Self {
        Self::of_candidates(board.completed(), None)
    }

    /// As [`Self::new`], under a puzzle's rules.
    pub fn under(puzzle: &Puzzle, board: Pencilled) -> Self {
        if puzzle.is_classic() {
            Self::new(board)
        } else {
            Self::in_variant(board, Arc::new(Variant::new(puzzle)))
        }
    }

    fn in_variant(board: Pencilled, variant: Arc<Variant>) -> Self {
        Self::of_candidates(variant.layout.completed(board), Some(variant))
    }

    fn of_candidates(board: Pencilled, variant: Option<Arc<Variant>>) -> Self {
        let open = board.grid.empty_cells();
        let mut places = [CellSet::EMPTY; MAX_SIDE];
        for cell in open.iter() {
            for digit in board.notes(cell).iter() {
                places[digit.index()].insert(cell);
            }
        }
        Self { board, places, open, variant }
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

    pub(super) fn variant(&self) -> Option<&Variant> {
        self.variant.as_deref()
    }

    pub fn is_classic(&self) -> bool {
        self.variant.is_none()
    }

    /// Rows, then columns, then boxes or regions, then any others.
    #[inline]
    pub fn houses_with_cells(&self) -> impl Iterator<Item = (House, CellSet)> {
        let shape = self.shape();
        let own = self.variant().map(|variant| variant.layout.houses());
        let count = own.map_or(HouseKind::ALL.len() * shape.side(), <[_]>::len);
        (0..count).map(move |index| match own {
            Some(houses) => houses[index],
            None => {
                let house = House::new(HouseKind::ALL[index / shape.side()], index % shape.side());
                (house, shape.cells_in(house))
            }
        })
    }

    #[inline]
    pub fn houses(&self) -> impl Iterator<Item = House> {
        self.houses_with_cells().map(|(house, _)| house)
    }

    /// The houses that a cell is in, in the same order.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> {
        let classic = self.is_classic().then(|| self.shape().houses_of(cell));
        let own = self.variant().map_or(&[][..], |variant| variant.layout.houses());
        let own =
            own.iter().filter(move |(_, cells)| cells.contains(cell)).map(|&(house, _)| house);
        classic.into_iter().flatten().chain(own)
    }

    /// The cell's box or region, or its row if it has neither.
    pub fn region_of(&self, cell: Cell) -> House {
        let is_region = |house: &House| matches!(house.kind(), HouseKind::Box | HouseKind::Region);
        self.houses_of(cell).find(is_region).unwrap_or(House::new(HouseKind::Row, cell.row()))
    }

    #[inline]
    pub fn cells_in(&self, house: House) -> CellSet {
        match self.variant() {
            Some(variant) if house.slot() >= House::SLOTS => variant.layout.cells_in(house),
            _ => self.shape().cells_in(house),
        }
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.variant().map_or_else(|| self.shape().peers(cell), |own| own.layout.peers(cell))
    }

    pub fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn open_in(&self, house: House) -> CellSet {
        self.open & self.cells_in(house)
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.board.notes(cell)
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index() % MAX_SIDE]
    }

    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.cells_in(house)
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
        let bare = Pencilled::bare(self.board.grid);
        let plain = match &self.variant {
            Some(variant) => Self::in_variant(bare, variant.clone()),
            None => Self::new(bare),
        };
        plain.options(need).len() == 1
    }

    /// The candidates for `digit` that are peers of all of `cells`.
    pub fn seeing(&self, cells: impl IntoIterator<Item = Cell>, digit: Digit) -> Vec<Candidate> {
        let common = |common: CellSet, cell| common & self.peers(cell);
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
        self.places[digit.index()] = self.places(digit) - self.peers(cell);
        self.open.remove(cell);
        let peers = self.peers(cell);
        self.board.place(candidate, peers);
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
