//! A board's contents, right or wrong.

use std::fmt;

use super::{Cell, CellSet, Digit, MAX_SIDE, Shape};

/// A 4×4, 6×6, 9×9, 12×12 or 16×16 board whose cells hold a digit or are empty. Its digits may clash.
///
/// Make one with [`Grid::from_rows`], or with [`str::parse`] from a line, a text grid, a program
/// literal or a file's contents.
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Each digit's value, or 0. Slots outside the shape stay 0.
    values: [u8; Cell::SLOTS],
    shape: Shape,
}

/// Why numbers do not make a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridError {
    /// No board has this many cells, or the rows do not make a square.
    Size,
    /// The number in this cell is higher than the board's highest digit.
    OutOfRange(Cell),
}

impl std::error::Error for GridError {}

impl Grid {
    /// A grid from its cells in reading order, with 0 for an empty one.
    ///
    /// ```
    /// let grid = clew::Grid::from_numbers(&[0, 0, 0, 0, 0, 0, 1, 2, 0, 1, 0, 0, 0, 0, 3, 0])?;
    /// assert_eq!(grid.to_string(), "......12.1....3.");
    /// assert_eq!(clew::Grid::from_numbers(&[0; 80]), Err(clew::GridError::Size));
    /// # Ok::<(), clew::GridError>(())
    /// ```
    pub fn from_numbers(numbers: &[u8]) -> Result<Self, GridError> {
        let shape = Shape::with_cell_count(numbers.len()).ok_or(GridError::Size)?;
        let mut grid = Self::empty(shape);
        for (cell, &number) in shape.cells().zip(numbers) {
            if usize::from(number) > shape.side() {
                return Err(GridError::OutOfRange(cell));
            }
            grid.set(cell, Digit::new(number));
        }
        Ok(grid)
    }

    /// A grid from its rows, with 0 for an empty cell.
    ///
    /// ```
    /// let rows = [[0, 0, 0, 0], [0, 0, 1, 2], [0, 1, 0, 0], [0, 0, 3, 0]];
    /// let grid = clew::Grid::from_rows(&rows)?;
    /// assert_eq!(grid.get(3, 2), Some(3));
    /// assert_eq!(grid.to_rows(), rows);
    /// # Ok::<(), clew::GridError>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, GridError> {
        if rows.iter().any(|row| row.as_ref().len() != rows.len()) {
            return Err(GridError::Size);
        }
        let numbers: Vec<u8> = rows.iter().flat_map(AsRef::as_ref).copied().collect();
        Self::from_numbers(&numbers)
    }

    /// Its rows, with 0 for an empty cell.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        (0..self.size()).map(|row| self.row(row)[..self.size()].to_vec()).collect()
    }

    /// The number of rows, which is also the number of columns and the highest digit.
    pub fn size(&self) -> usize {
        self.shape.side()
    }

    /// The digit at a row and column, both counted from 0. `None` if that cell is empty or off the board.
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        self.digit(Cell::at(row, column)?).map(Digit::value)
    }

    /// A board with no digit on it.
    pub fn empty(shape: Shape) -> Self {
        Self { values: [0; Cell::SLOTS], shape }
    }

    /// Its size, and that of its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The digit in a cell. `None` if the cell is empty or off the board.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.slot()])
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.slot()] = digit.map_or(0, Digit::value);
    }

    /// A row's values, with 0 for an empty cell, for code that works on many cells at once.
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[u8; MAX_SIDE] {
        &self.values.as_chunks().0[row]
    }

    /// The caller keeps the values within the shape.
    #[inline(always)]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u8; MAX_SIDE] {
        &mut self.values.as_chunks_mut().0[row]
    }

    /// The cells that hold a digit, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.digit(cell)?)))
    }

    /// The cells that hold no digit.
    pub fn empty_cells(&self) -> CellSet {
        self.shape.cells().filter(|&cell| self.digit(cell).is_none()).collect()
    }

    /// A copy with one cell changed.
    pub(crate) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// Whether every cell holds a digit.
    pub fn is_full(&self) -> bool {
        (0..self.size()).all(|row| !self.row(row)[..self.size()].contains(&0))
    }

    /// Whether every cell is empty.
    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// The cells where the two grids disagree, in reading order.
    #[cfg(feature = "page")]
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.digit(cell) != other.digit(cell))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_that_make_no_grid_are_refused_with_the_reason() {
        let mut rows = vec![vec![0; 4]; 4];
        rows[2][1] = 5;
        assert_eq!(Grid::from_rows(&rows), Err(GridError::OutOfRange(Cell::new(2, 1))));
        assert_eq!(Grid::from_rows(&[[0; 8]; 2]), Err(GridError::Size));
        assert_eq!(Grid::from_rows(&[[0; 5]; 5]), Err(GridError::Size));
    }
}
