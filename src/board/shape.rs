//! The five sizes of board, and their geometry.

use std::fmt;

use super::{Cell, CellSet, DigitSet, House, HouseKind};

/// The size of a board and of its boxes. It displays as `9×9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Shape {
    /// Boxes of 2 by 2.
    Four,
    /// Boxes 2 high and 3 wide.
    Six,
    /// Boxes of 3 by 3.
    Nine,
    /// Boxes 3 high and 4 wide.
    Twelve,
    /// Boxes of 4 by 4.
    Sixteen,
}

/// For each shape and cell, its box. A table, because searches ask this in their inner loops.
static BOX_OF: [[u8; Cell::SLOTS]; Shape::ALL.len()] = {
    let mut table = [[0; Cell::SLOTS]; Shape::ALL.len()];
    let mut i = 0;
    while i < Shape::ALL.len() * Cell::SLOTS {
        let shape = Shape::ALL[i / Cell::SLOTS];
        let cell = Cell::from_slot(i % Cell::SLOTS);
        let band = cell.row() / shape.box_height();
        let stack = cell.column() / shape.box_width();
        table[shape as usize][cell.slot()] = (band * shape.box_height() + stack) as u8;
        i += 1;
    }
    table
};

/// For each shape and house, its cells.
static CELLS_IN: [[CellSet; House::SLOTS]; Shape::ALL.len()] = {
    let mut table = [[CellSet::EMPTY; House::SLOTS]; Shape::ALL.len()];
    let mut i = 0;
    while i < Shape::ALL.len() * Cell::SLOTS {
        let shape = Shape::ALL[i / Cell::SLOTS];
        let cell = Cell::from_slot(i % Cell::SLOTS);
        if shape.has(cell) {
            let [row, column, box_] = shape.houses_of(cell);
            table[shape as usize][row.slot()].insert(cell);
            table[shape as usize][column.slot()].insert(cell);
            table[shape as usize][box_.slot()].insert(cell);
        }
        i += 1;
    }
    table
};

impl Shape {
    pub(crate) const ALL: [Self; 5] =
        [Self::Four, Self::Six, Self::Nine, Self::Twelve, Self::Sixteen];

    /// The shape with this many rows, if there is one.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.side() == side)
    }

    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.cell_count() == count)
    }

    /// Rows in a box, which is also the number of boxes across the board.
    pub const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six => 2,
            Self::Nine | Self::Twelve => 3,
            Self::Sixteen => 4,
        }
    }

    /// Columns in a box.
    pub const fn box_width(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
            Self::Twelve | Self::Sixteen => 4,
        }
    }

    /// The number of rows, which is also the number of columns and the highest digit.
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    pub(crate) const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    pub(crate) fn odd_digits(self) -> DigitSet {
        self.digits().iter().step_by(2).collect()
    }

    pub(crate) fn even_digits(self) -> DigitSet {
        self.digits() - self.odd_digits()
    }

    pub(crate) const fn has(self, cell: Cell) -> bool {
        cell.row() < self.side() && cell.column() < self.side()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell::new(row, column)))
    }

    /// Every house: rows, then columns, then boxes.
    pub(crate) fn houses(self) -> impl Iterator<Item = House> {
        HouseKind::ALL.into_iter().flat_map(move |kind| self.houses_of_kind(kind))
    }

    pub(crate) fn houses_of_kind(self, kind: HouseKind) -> impl Iterator<Item = House> {
        (0..self.side()).map(move |index| House::new(kind, index))
    }

    #[inline]
    pub(crate) const fn box_of(self, cell: Cell) -> House {
        House::new(HouseKind::Box, BOX_OF[self as usize][cell.slot()] as usize)
    }

    /// The cell's row, column and box.
    #[inline(always)]
    pub(crate) const fn houses_of(self, cell: Cell) -> [House; 3] {
        [
            House::new(HouseKind::Row, cell.row()),
            House::new(HouseKind::Column, cell.column()),
            self.box_of(cell),
        ]
    }

    /// The cells of a row, a column or a box. For another house see [`Hint::cells_in`](crate::logic::Hint::cells_in).
    #[inline]
    pub fn cells_in(self, house: House) -> CellSet {
        CELLS_IN[self as usize].get(house.slot()).copied().unwrap_or_default()
    }

    /// The house's cells, in reading order.
    pub(crate) fn cells_of(self, house: House) -> impl Iterator<Item = Cell> {
        self.cells_in(house).iter()
    }

    #[inline]
    pub(crate) fn peers(self, cell: Cell) -> CellSet {
        let [row, column, box_] = self.houses_of(cell).map(|house| self.cells_in(house));
        let mut peers = row | column | box_;
        peers.remove(cell);
        peers
    }

    /// The cell so many rows down and columns to the right, stopping at the edge.
    #[cfg(any(test, feature = "page"))]
    pub(crate) fn moved(self, cell: Cell, down: isize, right: isize) -> Cell {
        let moved = |from: usize, by| from.saturating_add_signed(by).min(self.side() - 1);
        Cell::new(moved(cell.row(), down), moved(cell.column(), right))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_lists_exactly_the_cells_that_name_it() {
        for shape in Shape::ALL {
            for house in shape.houses() {
                let naming = shape.cells().filter(|&cell| shape.houses_of(cell).contains(&house));
                assert!(shape.cells_of(house).eq(naming), "{house} of {shape}");
            }
        }
    }

    #[test]
    fn oblong_boxes_are_wider_than_they_are_high() {
        let last_of_first_box = |shape: Shape| shape.cells_of(House::new(HouseKind::Box, 0)).last();
        assert_eq!(last_of_first_box(Shape::Six), Some(Cell::new(1, 2)));
        assert_eq!(last_of_first_box(Shape::Twelve), Some(Cell::new(2, 3)));
    }
}
