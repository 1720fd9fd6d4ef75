//! The board and its rules. Everything else builds on this module, and it builds on nothing.

mod cell;
mod digit;
mod grid;
mod pencilled;
mod rules;
mod shape;
mod solution;

pub use cell::{Cell, CellSet, House, HouseKind, MAX_SIDE};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, GridError};
pub use pencilled::{Candidate, Pencilled};
pub use rules::Clash;
pub use shape::Shape;
