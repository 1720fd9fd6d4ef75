//! Places on the board: cells, sets of cells, and houses.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell, packed as `row * 16 + column`. It means the same at every size, sorts in reading order,
/// and indexes a table of [`Cell::SLOTS`] without a bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    pub const SLOTS: usize = 256;
    pub const FIRST: Self = Self(0);

    /// Rows and columns count from 0 in code, and from 1 wherever a person sees them.
    pub const fn new(row: usize, column: usize) -> Self {
        Self((row * 16 + column) as u8)
    }

    pub const fn from_slot(slot: usize) -> Self {
        Self(slot as u8)
    }

    pub const fn slot(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.slot() / 16
    }

    pub const fn column(self) -> usize {
        self.slot() % 16
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellSet([u64; 4]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] |= 1 << (cell.slot() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] &= !(1 << (cell.slot() % 64));
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.slot() / 64] & 1 << (cell.slot() % 64) != 0
    }

    pub fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(Cell::from_slot(word * 64 + self.0[word].trailing_zeros() as usize))
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut rest = *self;
        std::iter::from_fn(move || rest.first().inspect(|&cell| rest.remove(cell)))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];
}

/// A row, column or box. Boxes are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    pub const SLOTS: usize = 48;

    pub const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    pub const fn index(self) -> usize {
        self.index as usize % 16
    }

    pub const fn slot(self) -> usize {
        self.kind as usize * 16 + self.index()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(f, "{kind} {}", self.index() + 1)
    }
}
