//! Formats that pack a puzzle into one line of a text: links, and the codes of other programs.

mod hodoku;
mod link;
mod solo;
mod sudoku_coach;
mod sudoku_wiki;

use super::error::{Cause, Variant};
use super::found::Found;
pub use link::{NATIVE_SUDOKUPAD, link_without_puzzle, unpack_cells};

/// The first that recognises a word reads it.
const FORMATS: &[OneWordFormat] = &[solo::read, sudoku_coach::read, link::read];

/// Returns `None` for a word that is not in its format.
type OneWordFormat = fn(&str) -> Option<Result<Found, Cause>>;

/// Empty if the line has none of the formats in it.
pub fn read(line: &str) -> Vec<Result<Found, Cause>> {
    let words = line.split([' ', '\t', '<', '>', '(', ')', '[', ']']);
    // What follows a link may be the sentence's.
    let words = words.map(|word| word.trim_end_matches(['!', '?', ';', ':', ',']));
    let mut results: Vec<_> =
        words.filter_map(|word| FORMATS.iter().find_map(|read| read(word))).collect();
    // Markdown may show a link as its own text.
    results.dedup();
    if results.is_empty() {
        results.extend(hodoku::read(line));
    }
    results
}

/// Whether the word starts as one of the formats does for a killer or a jigsaw.
pub fn starts_variant(word: &str) -> bool {
    word.contains("bd=") && Variant::named_in(word).is_some() || solo::starts_variant(word)
}
