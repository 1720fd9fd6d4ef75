//! A board's contents, right or wrong.

use std::fmt;

use super::{Cell, CellSet, Digit, Shape};

/// A 4×4, 6×6, 9×9, 12×12 or 16×16 board whose cells hold a digit or are empty. Its digits may clash.
///
/// Make one with [`str::parse`], from a line, a text grid, a program literal or a file's contents.
/// It displays in the line form: cells row by row, `.` for an empty one, `1`-`9` and then `A`-`G`.
///
/// ```
/// let grid: clew::Grid = "
///     . . | 3 .
///     3 1 | . 4
///     ----+----
///     2 4 | . .
///     . . | . ."
///     .parse()?;
/// assert_eq!(grid.size(), 4);
/// assert_eq!(grid.get(1, 3), Some(4));
/// assert_eq!(grid.to_string(), "..3.31.424......");
/// # Ok::<(), clew::ReadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    /// Each digit's value, or 0. Slots outside the shape stay 0.
    values: [u8; Cell::SLOTS],
    shape: Shape,
}

impl Grid {
    /// The number of rows, which is also the number of columns and the highest digit.
    pub fn size(&self) -> usize {
        self.shape.side()
    }

    /// The digit at a row and column, both counted from 0. `None` if that cell is empty or off the board.
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        let on_board = row < self.size() && column < self.size();
        on_board.then(|| self.digit(Cell::new(row, column)))?.map(Digit::value)
    }

    pub(crate) fn empty(shape: Shape) -> Self {
        Self { values: [0; Cell::SLOTS], shape }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.slot()])
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.slot()] = digit.map_or(0, Digit::value);
    }

    /// A row's values, with 0 for an empty cell, for code that works on many cells at once.
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[u8; 16] {
        &self.values.as_chunks().0[row]
    }

    /// The caller keeps the values within the shape.
    #[inline(always)]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u8; 16] {
        &mut self.values.as_chunks_mut().0[row]
    }

    /// The cells that hold a digit, in reading order.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.digit(cell)?)))
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.shape.cells().filter(|&cell| self.digit(cell).is_none()).collect()
    }

    /// A copy with one cell changed.
    pub(crate) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    pub(crate) fn is_full(&self) -> bool {
        (0..self.size()).all(|row| !self.row(row)[..self.size()].contains(&0))
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The cells where the two grids disagree, in reading order.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.digit(cell) != other.digit(cell))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
