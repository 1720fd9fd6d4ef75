//! The cells that the rules of variants speak of: neighbours, diagonals, windows and chess moves.

use std::iter::successors;

use crate::board::{Cell, CellSet, HouseKind, Shape};

/// A way to go along a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Slant {
    DownRight,
    DownLeft,
    UpLeft,
    UpRight,
}

impl Slant {
    pub const ALL: [Self; 4] = [Self::DownRight, Self::DownLeft, Self::UpLeft, Self::UpRight];

    /// Rows down, and columns to the right.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::DownRight => (1, 1),
            Self::DownLeft => (1, -1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
        }
    }

    /// From `first` to the board's edge.
    pub fn cells_from(self, first: Cell, shape: Shape) -> impl Iterator<Item = Cell> {
        successors(Some(first), move |&cell| stepped(cell, self.step(), shape))
    }

    /// Whether a diagonal that goes this way comes onto the board at `cell`.
    pub fn starts_at(self, cell: Cell, shape: Shape) -> bool {
        let (down, right) = self.step();
        stepped(cell, (-down, -right), shape).is_none()
    }
}

// Each has half of its moves, so that a pair of cells is met once.
pub const KNIGHT_MOVES: &[(isize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
pub const KING_MOVES: &[(isize, isize)] = &[(0, 1), (1, -1), (1, 0), (1, 1)];
const EDGE_MOVES: &[(isize, isize)] = &[(0, 1), (1, 0)];

/// `None` off the board.
fn stepped(cell: Cell, (down, right): (isize, isize), shape: Shape) -> Option<Cell> {
    let row = cell.row().checked_add_signed(down)?;
    let column = cell.column().checked_add_signed(right)?;
    Cell::at(row, column).filter(|&cell| shape.has(cell))
}

/// Every two cells that are one of these moves apart, each pair in reading order.
pub fn pairs_apart(moves: &[(isize, isize)], shape: Shape) -> impl Iterator<Item = [Cell; 2]> {
    shape.cells().flat_map(move |cell| {
        moves.iter().filter_map(move |&step| Some([cell, stepped(cell, step, shape)?]))
    })
}

/// Every two cells that share an edge, each pair in reading order.
pub fn edges(shape: Shape) -> impl Iterator<Item = [Cell; 2]> {
    pairs_apart(EDGE_MOVES, shape)
}

/// The cells that share an edge with this one.
pub fn neighbours(cell: Cell, shape: Shape) -> CellSet {
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
    steps.into_iter().filter_map(|step| stepped(cell, step, shape)).collect()
}

/// Whether each cell can be reached from the others through shared edges.
pub fn is_in_one_piece(cells: CellSet, shape: Shape) -> bool {
    let mut unreached = cells;
    let mut due: CellSet = cells.first().into_iter().collect();
    while let Some(cell) = due.first() {
        unreached.remove(cell);
        due = (due | neighbours(cell, shape)) & unreached;
    }
    unreached.is_empty()
}

/// The rectangle with this top left cell, as far as it fits on the largest board.
pub fn block_at(corner: Cell, height: usize, width: usize) -> CellSet {
    let row_of = |down| {
        (0..width).filter_map(move |right| Cell::at(corner.row() + down, corner.column() + right))
    };
    (0..height).flat_map(row_of).collect()
}

/// A windoku's windows: each is the size of a box, one cell in from the edge and one from the next.
pub fn windows(shape: Shape) -> Vec<CellSet> {
    let (height, width) = (shape.box_height(), shape.box_width());
    let starts = |length: usize| (1..shape.side() - length).step_by(length + 1);
    let corners =
        starts(height).flat_map(|row| starts(width).map(move |column| Cell::new(row, column)));
    corners.map(|corner| block_at(corner, height, width)).collect()
}

/// For each place in a box, the cells that have that place.
pub fn disjoint_groups(shape: Shape) -> Vec<CellSet> {
    let mut groups = vec![CellSet::EMPTY; shape.side()];
    for house in shape.houses_of_kind(HouseKind::Box) {
        for (group, cell) in groups.iter_mut().zip(shape.cells_of(house)) {
            group.insert(cell);
        }
    }
    groups
}
