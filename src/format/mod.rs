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
mod write_error;

mod found;

mod assemble;
mod layout;
mod line_reader;
mod lz_string;

mod fpuzzles;
mod iss;
mod jigsaw_map;
mod line;
mod row;

mod text_form;

mod triples;

mod block;

// A reader for each family of formats. `one_line`, `codes` and `structured` have a table of their formats.
mod one_line;

mod codes;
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
    DEEPEST, MOST_AT_ONCE, MOST_ATTRIBUTES, MOST_BYTES, MOST_DOCUMENT_BYTES, MOST_UNPACKED_PER_BYTE,
};
#[cfg(any(test, feature = "page"))]
pub(crate) use line::read_line_form;
use reader::Reader;
#[cfg(feature = "page")]
pub(crate) use svg::{
    RulesDrawing, draw_pencilled, draw_puzzle, draw_rules, needs_margin, outline, ruling,
};
pub(crate) use symbol::Symbol;
#[cfg(feature = "worker")]
pub(crate) use text_form::read_text_form;
pub use write::Format;
pub(crate) use write_error::Loss;
pub use write_error::WriteError;

/// Every puzzle in a text, and an error for each part that looks like a puzzle and is not one.
/// There is always at least one item.
///
/// A variant is an error, since its grid alone would get a false verdict. [`read_puzzles`] reads those too.
pub fn read(text: &str) -> impl Iterator<Item = Result<Found, ReadError>> {
    read_puzzles(text).map(found::only_classic)
}

/// As [`read`], with variants. Take each one's [`Found::puzzle`], since its grid lacks the rules.
///
/// ```
/// let text = "Monday\n......12.1....3.\n\nTuesday\n.Shape~4x4.Cage~3~R1C1~R1C2.Diagonal~1\n";
/// let found = clew::format::read_puzzles(text).collect::<Result<Vec<_>, _>>()?;
///
/// assert!(found[0].puzzle().is_classic());
/// assert!(!found[1].puzzle().is_classic());
/// # Ok::<(), clew::ReadError>(())
/// ```
pub fn read_puzzles(text: &str) -> impl Iterator<Item = Result<Found, ReadError>> {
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
    read_puzzles_from(stream).map(found::only_classic)
}

/// As [`read_from`], with variants. Take each one's [`Found::puzzle`], since its grid lacks the rules.
pub fn read_puzzles_from(stream: impl io::Read) -> impl Iterator<Item = Result<Found, ReadError>> {
    Reader::new(lines::of_stream(stream))
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a text that holds exactly one classic puzzle, in any form that Clew knows.
    #[inline]
    fn from_str(text: &str) -> Result<Self, ReadError> {
        match line::read_clean_nine(text) {
            Some(grid) => Ok(grid),
            None => only_grid(text),
        }
    }
}

#[inline(never)]
fn only_grid(text: &str) -> Result<Grid, ReadError> {
    Ok(*only(read(text))?.grid())
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any form that Clew knows.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        only(read_puzzles(text)).map(|found| found.puzzle())
    }
}

fn only(items: impl Iterator<Item = Result<Found, ReadError>>) -> Result<Found, ReadError> {
    let mut only = None;
    for found in items {
        let found = found?;
        let line = found.line;
        if only.replace(found).is_some() {
            return Err(Cause::SecondPuzzle.at_line(line));
        }
    }
    only.ok_or(Cause::Empty.into())
}
