//! The one rule of Sudoku: no digit twice in a house.

use super::{Cell, Digit, DigitSet, Grid, House};

/// Two cells of one house that hold, or would hold, the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clash {
    /// The digit that is there twice.
    pub digit: Digit,
    /// One of the two cells.
    pub cell: Cell,
    /// The other.
    pub peer: Cell,
    /// The first of the row, column and box that they share.
    pub house: House,
}

impl std::error::Error for Clash {}

impl Grid {
    /// The clash that `digit` would make in `cell`, looking along the row, then the column, then the box.
    pub(crate) fn clash_at(&self, cell: Cell, digit: Digit) -> Option<Clash> {
        self.shape().houses_of(cell).into_iter().find_map(|house| {
            let mut cells = self.shape().cells_of(house);
            let peer = cells.find(|&peer| peer != cell && self.digit(peer) == Some(digit))?;
            Some(Clash { digit, cell, peer, house })
        })
    }

    /// One clash for each cell whose digit is also in a peer, in reading order.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        self.filled().filter_map(|(cell, digit)| self.clash_at(cell, digit))
    }

    /// The digits in each house, indexed by [`House::slot`].
    pub(crate) fn digits_by_house(&self) -> [DigitSet; House::SLOTS] {
        let mut held = [DigitSet::EMPTY; House::SLOTS];
        for (cell, digit) in self.filled() {
            for house in self.shape().houses_of(cell) {
                held[house.slot()] = held[house.slot()] | DigitSet::only(digit);
            }
        }
        held
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::grid;

    #[test]
    fn both_cells_of_each_clash_are_found() {
        let cells =
            |line| grid(line).clashes().map(|clash| clash.cell.to_string()).collect::<Vec<_>>();
        assert_eq!(cells("1..1 2... ..2. ..3."), ["r1c1", "r1c4"]);
        assert_eq!(cells("1... .1.. .... ...."), ["r1c1", "r2c2"]);
        assert_eq!(cells("1... .... 1... ...."), ["r1c1", "r3c1"]);
    }
}
