//! Text in and out. The format of a text is detected, so there is no need to name it.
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

// Each module imports only from those above it, and from the file that defines a thing.

// What every reader shares. A reader finds the cells' symbols, and `assemble` makes the puzzle.
mod alphabet;
mod limits;
mod symbol;

mod error;

mod found;

mod assemble;
mod line_reader;

mod iss;
mod line;
mod row;

mod text_form;

mod triples;

mod block;

// A reader for each family of formats. `one_line` and `structured` have a table of their formats.
mod one_line;

mod text;

mod literal;
mod structured;

mod mixed;

// `head` chooses among the families.
mod head;
mod lines;
mod related_grids;

mod reader;

// Writing.
mod svg;
mod write;

#[cfg(test)]
mod tests;

use std::io;
use std::str::FromStr;

use crate::board::Grid;
use crate::rules::Puzzle;
pub use alphabet::Alphabet;
#[cfg(any(test, feature = "page"))]
pub(crate) use alphabet::Sheet;
pub(crate) use error::{Cause, Variant};
pub use error::{ReadError, ReadErrorKind};
pub use found::{Found, Remark};
pub(crate) use limits::{
    DEEPEST, MOST_AT_ONCE, MOST_ATTRIBUTES, MOST_BYTES, MOST_UNPACKED_PER_BYTE,
};
#[cfg(any(test, feature = "worker"))]
pub(crate) use line::read_line_form;
use reader::Reader;
#[cfg(feature = "page")]
pub(crate) use svg::{draw_pencilled, ruling};
pub(crate) use symbol::Symbol;
pub(crate) use text_form::read_text_form;
pub use write::Format;

/// Every puzzle in a text, and an error for each part that looks like a puzzle and is not one.
/// There is always at least one item.
pub fn read(text: &str) -> impl Iterator<Item = Result<Found, ReadError>> {
    Reader::new(lines::of_text(text))
}

/// As [`read`], from a file or any other stream of UTF-8, or of UTF-16 with a byte-order mark. Lists of
/// puzzles are read in constant memory, whatever their length. A failure of the stream is the last item.
///
/// A program can converse through a pipe. A puzzle on one line, or the error for a damaged one, is
/// yielded when its line ends, and a grid of rows when an empty line follows it. Only two things wait for
/// more: a solved grid of rows, whose puzzle may follow, and a first 4×4 with no digit twice, which
/// may be a row of a 16×16.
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
    Reader::new(lines::of_stream(stream))
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any form that Clew knows.
    #[inline]
    fn from_str(text: &str) -> Result<Self, ReadError> {
        line::read_clean_nine(text).map_or_else(|| read_only_puzzle(text), Ok)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        if iss::read::recognises(text) {
            read_text_form(text)
        } else {
            text.parse::<Grid>().map(Self::from)
        }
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
