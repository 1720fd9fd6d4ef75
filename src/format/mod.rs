//! Text in and out. `docs/formats.md` shows each form.

mod error;
mod line;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod write;

use std::str::FromStr;

use crate::board::Grid;
use error::Cause;
pub use error::ReadError;
pub use line::read_line_form;
pub use text::TextReader;
pub use write::Layout;

/// A puzzle found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub grid: Grid,
    /// The line that it starts on, from 1.
    pub line: usize,
}

/// Every puzzle in the text, and a refusal for each part that looks like a puzzle and is not one.
/// There is always at least one item.
pub fn read(text: &str) -> impl Iterator<Item = Result<Found, ReadError>> {
    TextReader::new(text.lines())
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(grid) = line::read_clean_nine(text) {
            return Ok(grid);
        }
        let mut only = None;
        for found in read(text) {
            let Found { grid, line } = found?;
            if only.replace(grid).is_some() {
                return Err(Cause::SecondPuzzle.at_line(line));
            }
        }
        only.ok_or(Cause::Empty.into())
    }
}
