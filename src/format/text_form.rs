//! The text form of a puzzle, as links and saves hold it: the line form if it is classic, or else ISS's notation.

use std::fmt;

use super::iss;
#[cfg(feature = "worker")]
use super::{error::ReadError, line::read_line_form};
use crate::rules::Puzzle;

/// Reads the text form and nothing else.
#[cfg(feature = "worker")]
pub fn read_text_form(text: &str) -> Result<Puzzle, ReadError> {
    if iss::read::recognises(text) {
        Ok(iss::read::read(text)?)
    } else {
        read_line_form(text).map(Puzzle::from)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_classic() { self.clues().fmt(f) } else { iss::write::write(self, f) }
    }
}
