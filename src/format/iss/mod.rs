//! The notation of Interactive Sudoku Solver (ISS), which is Clew's text form of a variant.
//!
//! A text is a list of items such as `.Cage~7~R1C2~R1C3`. Where ISS has no type for one of Clew's rules,
//! [`write`] says the same thing with types that it has, and [`read`] knows that form again.

mod arguments;
mod pair_table;

mod fold;

pub mod read;
pub mod write;
