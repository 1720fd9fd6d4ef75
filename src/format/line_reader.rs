//! What the reader of each family of formats must do.

use std::collections::VecDeque;

use super::error::Cause;
use super::found::{Found, ReadResult};

/// The puzzles and refusals that are ready, in the order of the text.
pub type Queue = VecDeque<ReadResult>;

/// A reader for one family of formats. It is given a text one line at a time.
pub trait LineReader: Send {
    /// `number` counts from 1.
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue);

    /// The grid that would be next if the text ended here.
    fn unfinished_grid(&self) -> Option<Found> {
        None
    }

    /// Returns the refusal to give if the whole text has yielded nothing.
    fn finish(&mut self, found: &mut Queue) -> Cause;
}
