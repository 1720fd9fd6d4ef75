//! Formats that pack a puzzle into one line of a text: links, and the codes of other programs.

mod hodoku;
mod link;
mod solo;

use super::error::Cause;
use super::found::Found;
pub use link::has_link;

/// The first that recognises a line reads it.
const FORMATS: &[OneLineFormat] = &[solo::read, link::read, hodoku::read];

/// Returns `None` for a line that is not in its format.
type OneLineFormat = fn(&str) -> Option<Result<Found, Cause>>;

/// `None` if the line is in none of the formats.
pub fn read(line: &str) -> Option<Result<Found, Cause>> {
    FORMATS.iter().find_map(|read| read(line))
}
