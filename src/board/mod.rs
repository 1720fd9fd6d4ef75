//! The board and the classic rules. Everything else builds on this module, and it builds on nothing.

mod cell;
mod clash;
mod digit;
mod grid;
mod pencilled;
mod shape;
mod solution;

pub use cell::{Cell, CellSet, House, HouseKind, MAX_SIDE};
pub use clash::Clash;
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use pencilled::{Candidate, Pencilled};
pub use shape::Shape;
