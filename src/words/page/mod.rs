//! The page's words.

mod numbers;

use std::fmt;

pub use super::numbers::{counted, grouped};
pub use super::sentence::{Sentence, Tone};
pub use super::steps::narration;
pub use super::strategies::idea;
pub use super::*;
use crate::board::DigitSet;
use crate::format::{Alphabet, Cause, Format};
use crate::trace::listing::Language;
pub use numbers::{clock, duration, rounded};

/// An error's message, which is written to follow a colon, made to stand alone.
pub fn as_sentence(message: impl fmt::Display) -> String {
    let mut sentence = format!("{message}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// `2 5 7`.
pub fn spaced(digits: DigitSet, alphabet: Alphabet) -> String {
    digits.iter().map(|digit| alphabet.symbol(digit)).collect::<Vec<_>>().join(" ")
}

pub fn too_large() -> String {
    format!("{}. The clew command reads files of any size", super::reading::cause(&Cause::TooLarge))
}

pub fn format(format: Format) -> &'static str {
    match format {
        Format::Line => "One line",
        Format::Grid => "Grid with separators",
        Format::Rows => "Rows",
        Format::Csv => "CSV",
        Format::Python => "Python list",
        Format::Json => "JSON list",
        Format::Sdk => "SadMan .sdk",
        Format::Ipuz => "ipuz",
        Format::Svg => "SVG picture",
    }
}

pub fn language(language: Language) -> &'static str {
    match language {
        Language::Pseudocode => "Pseudocode",
        Language::Python => "Python",
        Language::Rust => "Rust",
    }
}
