//! Places on the board: cells, sets of cells, and houses.

use std::array;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// The rows, the columns and the digits of the largest board.
pub const MAX_SIDE: usize = 16;

/// One square of a board. Cells sort in reading order, and display as `r4c7`, counted from 1.
// Packed as `row * 16 + column`, which is the same at every size, and indexes a table of
// `Cell::SLOTS` without a bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell(u8);

impl Cell {
    pub(crate) const SLOTS: usize = MAX_SIDE * MAX_SIDE;
    pub(crate) const FIRST: Self = Self(0);

    /// Rows and columns count from 0 in code, and from 1 wherever a person sees them.
    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self((row * MAX_SIDE + column) as u8)
    }

    /// The cell at a row and column, both counted from 0. `None` past the largest board.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < MAX_SIDE && column < MAX_SIDE).then(|| Self::new(row, column))
    }

    pub(crate) const fn from_slot(slot: usize) -> Self {
        Self(slot as u8)
    }

    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }

    /// Counted from 0.
    pub const fn row(self) -> usize {
        self.slot() / MAX_SIDE
    }

    /// Counted from 0.
    pub const fn column(self) -> usize {
        self.slot() % MAX_SIDE
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct CellSet([u64; 4]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; 4]);

    pub(crate) fn only(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// Whether it has no cell.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// The members, if there are just `N`.
    pub(crate) fn exactly<const N: usize>(&self) -> Option<[Cell; N]> {
        let mut cells = self.iter();
        (self.len() == N).then(|| array::from_fn(|_| cells.next().unwrap_or(Cell::FIRST)))
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| combine(self.0[word], other.0[word])))
    }

    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] |= 1 << (cell.slot() % 64);
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] &= !(1 << (cell.slot() % 64));
    }

    /// Whether it has this cell.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.slot() / 64] & 1 << (cell.slot() % 64) != 0
    }

    pub(crate) fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(Cell::from_slot(word * 64 + self.0[word].trailing_zeros() as usize))
    }

    /// Its cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let [mut bits, later @ ..] = self.0;
        let mut word = 0;
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *later.get(word)?;
                word += 1;
            }
            let cell = Cell::from_slot(word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
            Some(cell)
        })
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

/// What sort of house a [`House`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum HouseKind {
    /// A line across the board.
    Row,
    /// A line down the board.
    Column,
    /// One of the blocks with a thick border.
    Box,
    /// One of a jigsaw's pieces. They are in the reading order of their first cells.
    Region,
    /// A marked diagonal: first the one from the top left, then the one from the bottom left.
    Diagonal,
    /// One of a windoku's windows.
    Window,
    /// An extra region with a cell for every digit.
    ExtraRegion,
    /// The cells at one place in each box, under the rule of disjoint groups.
    DisjointGroup,
}

impl HouseKind {
    /// Those of a classic puzzle.
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];
}

/// A row, a column, a box, or a house of a variant. It displays as `box 4`, counted from 1; boxes are in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    pub(crate) const SLOTS: usize = HouseKind::ALL.len() * MAX_SIDE;

    pub(crate) const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    /// Whether it is a row, a column, a box or something else.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, counted from 0.
    pub const fn index(self) -> usize {
        self.index as usize % MAX_SIDE
    }

    /// Below [`Self::SLOTS`] for a house of a classic puzzle.
    pub(crate) const fn slot(self) -> usize {
        self.kind as usize * MAX_SIDE + self.index()
    }
}
