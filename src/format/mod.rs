//! Text in and out. `docs/formats.md` shows each form.
//!
//! `reader` looks at the start of a text and picks one of four readers: `text` for lines and grids,
//! `literal` for program code, `ipuz` and `opensudoku`. They find the cells, and `assemble` makes the grid.

mod alphabet;
mod assemble;
mod block;
mod companions;
mod error;
mod found;
mod ipuz;
mod line;
mod literal;
mod opensudoku;
mod reader;
mod svg;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod write;

use std::str::FromStr;

use crate::board::Grid;
pub use alphabet::{Alphabet, Sheet};
use error::Cause;
pub use error::ReadError;
pub use found::{Found, Read, Remarks};
pub use line::read_line_form;
pub use reader::Reader;
pub use svg::{draw, ruling};
pub use write::Layout;

/// The most that is held at once: a file in the page, and a line or a structured file in the command.
pub const MOST_BYTES: usize = 40_000_000;

/// Every puzzle in the text, and a refusal for each part that looks like a puzzle and is not one.
/// There is always at least one item.
pub fn read(text: &str) -> impl Iterator<Item = Read> {
    Reader::new(text.lines())
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any form that Clew knows.
    #[inline]
    fn from_str(text: &str) -> Result<Self, ReadError> {
        line::read_clean_nine(text).map_or_else(|| read_only_puzzle(text), Ok)
    }
}

fn read_only_puzzle(text: &str) -> Result<Grid, ReadError> {
    let mut only = None;
    for found in read(text) {
        let Found { sheet, line, .. } = found?;
        if only.replace(sheet.grid).is_some() {
            return Err(Cause::SecondPuzzle.at_line(line));
        }
    }
    only.ok_or(Cause::Empty.into())
}
