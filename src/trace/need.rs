//! What a search branches on.

use crate::board::{Cell, Digit, House};

/// Something that a solution has exactly once. In exact cover it is a column of the matrix, and the
/// digits in cells that would meet it are its options. The other strategies branch on cells alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Need {
    /// A digit for this cell.
    Cell(Cell),
    /// A place for this digit in this house.
    Place(Digit, House),
}

impl Need {
    /// The need that a guess was made to meet: its digit's in `house`, or else its cell's.
    pub fn behind(cell: Cell, digit: Digit, house: Option<House>) -> Self {
        house.map_or(Self::Cell(cell), |house| Self::Place(digit, house))
    }

    pub fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::Place(_, house) => Some(house),
        }
    }
}
