//! Words that several screens use.

use crate::board::{DigitSet, Grid, Shape};
use crate::format::Alphabet;
use crate::words::counted;

pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const STOP: &str = "Stop";
pub const TRY_AGAIN: &str = "Try again";
pub const CLOSE: &str = "Close";
pub const DOWNLOAD: &str = "Download";
pub const COPIED: &str = "Copied";
pub const COPY_REFUSED: &str = "Not allowed";
pub const BACKSPACE: &str = "Backspace";
pub const KEYPAD: &str = "Keypad";

/// For a key of the keypad: how many of its digit the board still lacks.
pub fn left_to_place(count: usize) -> String {
    format!("{count} left")
}

pub fn board(shape: Shape) -> String {
    format!("{shape} Sudoku")
}

pub fn size_and_clues(grid: &Grid) -> String {
    format!("{}, {}", grid.shape(), clues(grid))
}

pub(super) fn clues(grid: &Grid) -> String {
    counted(grid.filled().count() as u64, "clue", "clues")
}

pub fn puzzles(count: usize) -> String {
    counted(count as u64, "puzzle", "puzzles")
}

/// `2 5 7`.
pub(super) fn spaced(digits: DigitSet, alphabet: Alphabet) -> String {
    digits.iter().map(|digit| alphabet.symbol(digit)).collect::<Vec<_>>().join(" ")
}
