//! The JSON of f-puzzles, which travels in its own links and in SudokuPad's.

mod fields;

mod constraints;
mod named_lines;

mod unread;

pub mod read;
pub mod write;

pub use fields::NAME;
