//! Telling a bad line in a list of puzzles from a title or a note, which are passed over in silence.

use crate::board::Grid;
use crate::format::error::{Cause, ReadError};

/// A line is bad when it stands directly between two one-line puzzles, in a list without titles.
#[derive(Default)]
pub struct BadLines {
    last_puzzle: Option<usize>,
    last_other: Option<usize>,
    /// Whether a line is to be expected after the last puzzle: it had a title itself, or was a solution.
    expects_words: bool,
    is_other_a_header: bool,
}

impl BadLines {
    pub fn note_other_line(&mut self, number: usize, line: &str) {
        self.last_other = Some(number);
        self.is_other_a_header = line.contains([',', ';', '\t']);
    }

    /// Returns the refusal of the line before, if that was bad.
    #[inline]
    pub fn note_puzzle(&mut self, number: usize, grid: &Grid) -> Option<ReadError> {
        let follows_other = self.last_other.is_some_and(|other| other + 1 == number);
        let is_between = follows_other && self.last_puzzle.is_some_and(|last| last + 2 == number);
        let is_bad = is_between && !self.expects_words;
        self.expects_words = follows_other && !is_bad && !self.is_other_a_header || grid.is_full();
        self.last_puzzle = Some(number);
        is_bad.then(|| Cause::BadLine.at_line(number - 1))
    }
}
