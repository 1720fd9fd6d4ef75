//! The kernel's state.

use fearless_simd::u32x4;

use super::boxes::{Boxes, FIELD, FIELD_BITS};
use super::vector::{Vector, VectorOf, array};

/// As many boards as the vector has room for, side by side. A method that is about one of them takes
/// its `index`, which wraps round.
#[derive(Clone, Copy)]
pub struct Boards<V> {
    /// The candidates of the cells at each position.
    pub cells: [Boxes<V>; 9],
    /// The digits that have their cell in each box. They are no longer candidates of its open cells.
    pub placed: Boxes<V>,
}

/// Just one board, whose index is 0.
pub type Board<S> = Boards<u32x4<S>>;

/// Where a cell is in a board.
#[derive(Clone, Copy, Default)]
pub struct CellIndex {
    pub band: u8,
    pub stack: u8,
    pub position: u8,
}

impl<V: Vector> Boards<V> {
    /// Boards with no candidate at all.
    #[inline(always)]
    pub fn unused(simd: V::Simd) -> Self {
        let none = Boxes::each(simd, 0);
        Self { cells: [none; 9], placed: none }
    }

    #[inline(always)]
    pub fn simd(&self) -> V::Simd {
        self.placed.simd()
    }

    #[inline(always)]
    pub fn board(&self, index: usize) -> Board<V::Simd> {
        Boards {
            cells: array!(9, |position| self.cells[position].board(index)),
            placed: self.placed.board(index),
        }
    }

    /// A vector at a time: a wider load would have to wait for the stores that it spans.
    #[inline(always)]
    pub fn copy_board(
        &mut self,
        index: usize,
        from: &Boards<impl VectorOf<V::Simd>>,
        from_index: usize,
    ) {
        array!(9, |position| self.cells[position]
            .set_board(index, from.cells[position].board(from_index)));
        self.placed.set_board(index, from.placed.board(from_index));
    }

    /// With digit 1 in bit 0.
    #[inline(always)]
    pub fn candidates(&self, index: usize, cell: CellIndex) -> u32 {
        let band = self.cells[usize::from(cell.position)].band(index, usize::from(cell.band));
        band >> (usize::from(cell.stack) * FIELD_BITS) & FIELD
    }
}
