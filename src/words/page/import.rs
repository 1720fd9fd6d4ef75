//! Pasting, dropping and the Open dialog.

use std::collections::BTreeSet;
use std::fmt;

use super::common::{clues, puzzles};
use super::{Sentence, Tone, as_sentence};
use crate::format::{Cause, Remark};
use crate::rules::Puzzle;
use crate::words::{counted, reading};

pub const TITLE: &str = "Open a puzzle or a collection";
pub const TEXT: &str = "Puzzle text";
pub const PLACEHOLDER: &str = "Paste a line, a grid, a list from a program, spreadsheet cells or a link. Or drop a file or a picture here.";
pub const TOO_LONG_TO_SHOW: &str = "The text is too long to show.";
pub const NO_PREVIEW: &str = "The puzzle appears here.";
pub const CHOOSE_FILE: &str = "Choose a file";
pub const LAST_COLLECTION: &str = "Last collection";
pub const OPEN_IT: &str = "Open it";

/// Why no text reached the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoText {
    ClipboardBlocked,
    ClipboardEmpty,
    SeveralFiles,
    Pdf,
    UnreadableFile,
    TooLarge,
}

impl fmt::Display for NoText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ClipboardBlocked => f.write_str(
                "the browser did not allow reading the clipboard. Paste into the box under Open instead",
            ),
            Self::ClipboardEmpty => f.write_str("the clipboard has no text and no picture"),
            Self::SeveralFiles => {
                f.write_str("Clew opens one file at a time; the clew command takes several")
            }
            Self::Pdf => f.write_str("Clew cannot read a PDF. Take a screenshot of the puzzle instead"),
            Self::UnreadableFile => f.write_str("the browser could not read the file"),
            Self::TooLarge => {
                let too_large = reading::cause(&Cause::TooLarge);
                write!(f, "{too_large}. The clew command reads files of any size")
            }
        }
    }
}

pub fn reading() -> Sentence {
    Sentence::new(Tone::Plain, "Reading", "This takes a moment.")
}

pub fn refused(was_pasted: bool, why: impl fmt::Display) -> Sentence {
    let lead = if was_pasted { "Not pasted" } else { "Not read" };
    Sentence::new(Tone::Failure, lead, as_sentence(why))
}

pub fn found(first: &Puzzle, count: usize, unread: u64, remarks: &BTreeSet<Remark>) -> Sentence {
    let lead = match count {
        1 => format!("A {} puzzle with {}", first.shape(), clues(first.clues())),
        _ => puzzles(count),
    };
    let mut details = Vec::new();
    if count == 1 {
        details.extend(super::rules::summary(first).map(|rules| format!("Rules: {rules}.")));
    }
    if unread > 0 {
        details.push(format!("{} could not be read.", counted(unread, "other", "others")));
    }
    details.extend(remarks.iter().map(Remark::to_string));
    Sentence::new(Tone::Plain, lead, details.join(" "))
}
