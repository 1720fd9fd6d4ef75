//! The board and its rules. Everything else builds on this module, and it builds on nothing.

mod cell;
mod digit;
mod grid;
mod pencilled;
mod rules;
mod shape;

pub use cell::{Cell, CellSet, House, HouseKind};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use pencilled::{Candidate, Pencilled};
pub use rules::Clash;
pub use shape::Shape;
