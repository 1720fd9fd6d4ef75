//! Text in and out. The reader tells the format of a text by itself.
//!
//! ```
//! let text = "Monday\n......12.1....3.\n\nTuesday\n1 . 4 3\n. . 1 2\n. 1 . .\n. . 3 .\n";
//! let puzzles = clew::format::read(text).collect::<Result<Vec<_>, _>>()?;
//!
//! assert_eq!(puzzles.len(), 2);
//! assert_eq!(puzzles[1].line(), 5);
//! assert_eq!(puzzles[1].grid().to_string(), "1.43..12.1....3.");
//! # Ok::<(), clew::ReadError>(())
//! ```

// `reader` looks at the start of a text and picks one of four readers: `text` for lines and grids,
// `literal` for program code, `ipuz` and `opensudoku`. They find the cells, and `assemble` makes the grid.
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
mod stream;
mod svg;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod write;

use std::io;
use std::str::FromStr;

use crate::board::Grid;
pub use alphabet::Alphabet;
pub(crate) use alphabet::Sheet;
pub(crate) use error::{Cause, Variant};
pub use error::{ReadError, ReadErrorKind};
use found::Read;
pub use found::{Found, Remark};
#[cfg(any(test, feature = "worker"))]
pub(crate) use line::read_line_form;
pub(crate) use literal::DEEPEST;
use reader::Reader;
#[cfg(feature = "page")]
pub(crate) use svg::ruling;
pub(crate) use symbol::Symbol;
pub use write::Format;

/// The most that is held at once: a file in the page, and a line or a structured file in a stream.
pub(crate) const MOST_BYTES: usize = 40_000_000;

/// Every puzzle in a text, and an error for each part that looks like a puzzle and is not one.
/// There is always at least one item.
pub fn read(text: &str) -> impl Iterator<Item = Result<Found, ReadError>> {
    Reader::new(text.lines().map(Ok))
}

/// As [`read`], from a file or any other stream of UTF-8, or of UTF-16 with a byte-order mark. Lists of
/// puzzles are read in constant memory, whatever their length. A failure of the stream is the last item.
///
/// ```
/// let file = "......12.1....3.\n1243431231242431\n................\n".as_bytes();
/// for found in clew::format::read_from(file) {
///     let found = found?;
///     println!("line {}: {}", found.line(), clew::solve(found.grid()).verdict());
/// }
/// # Ok::<(), clew::ReadError>(())
/// ```
pub fn read_from(stream: impl io::Read) -> impl Iterator<Item = Result<Found, ReadError>> {
    Reader::new(stream::lines(stream))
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
