//! Words for places on the board, and for what breaks its rules.

use std::fmt;

use super::listed;
use crate::board::{CellSet, Clash, GridError, House, HouseKind};
use crate::format::Alphabet;

/// `r1c1, r2c4 and r9c9`.
pub fn cells(cells: &CellSet) -> String {
    listed(cells.iter())
}

pub(super) fn house_kind(kind: HouseKind) -> &'static str {
    match kind {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
        HouseKind::Region => "region",
        HouseKind::Diagonal => "diagonal",
        HouseKind::Window => "window",
        HouseKind::ExtraRegion => "extra region",
        HouseKind::DisjointGroup => "disjoint group",
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind(), self.index()) {
            (HouseKind::Diagonal, 0) => write!(f, "the falling diagonal"),
            (HouseKind::Diagonal, _) => write!(f, "the rising diagonal"),
            (kind, index) => write!(f, "{} {}", house_kind(kind), index + 1),
        }
    }
}

/// `1 is in row 1 twice, at r1c1 and r1c4`.
pub fn clash(clash: Clash, alphabet: Alphabet) -> String {
    let Clash { digit, cell, peer, house } = clash;
    format!("{} is in {house} twice, at {cell} and {peer}", alphabet.symbol(digit))
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&clash(*self, Alphabet::Standard))
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "a grid is a square of 4, 6, 9, 12 or 16 rows"),
            Self::OutOfRange(cell) => write!(f, "the number in {cell} is too high for the board"),
        }
    }
}
