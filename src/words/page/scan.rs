//! Reading a picture, and reviewing what was read.

use std::fmt;

use super::common::clues;
use super::{Sentence, Tone, as_sentence};
use crate::board::{Cell, Grid};
use crate::solver::Verdict;

pub const TITLE: &str = "Read a picture";
pub const PHOTO: &str = "Photo";
pub const PHOTO_IN_FULL: &str = "Photo or screenshot of a puzzle";
pub const ANOTHER: &str = "Another picture";
pub const TURN: &str = "Turn";
pub const ADJUST: &str = "Adjust corners";
pub const ACCEPT: &str = "Accept";
pub const READ: &str = "Read it";
pub const BACK: &str = "Back";

pub const WHOLE_PICTURE: &str = "Your picture";
pub const STRAIGHTENED: &str = "The grid in your picture, straightened";
pub const CROP: &str = "The selected cell in your picture";
pub const SELECT_A_CELL: &str = "Select a cell to see it enlarged, and to correct it.";
pub const KIND: &str = "Whose digit it is";
pub const CLUE: &str = "Clue";
pub const ENTRY: &str = "My digit";
pub const EMPTY: &str = "Empty";
pub const LOOKS_RIGHT: &str = "It is right";
pub const NEXT_MARKED: &str = "Next mark";

/// What a screen reader says of a cell, and what is drawn in its corner.
pub const DOUBTFUL: (&str, &str) = ("doubtful", "?");
pub const MENDED: (&str, &str) = ("mended by the rules", "!");

pub const CORNERS: [&str; 4] =
    ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
pub const CORNER_KEYS: &str = "The arrow keys move it; with Shift, further";

/// The selected cell's place, and why it is marked.
pub fn cell_caption(cell: Cell, is_doubtful: bool, is_mended: bool) -> String {
    let place = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
    if is_mended {
        format!("{place}: {}", MENDED.0)
    } else if is_doubtful {
        format!("{place}: hard to read")
    } else {
        place
    }
}

pub fn reading() -> Sentence {
    Sentence::new(Tone::Plain, "Reading the picture", "It stays on this device.")
}

pub fn refused(why: impl fmt::Display) -> Sentence {
    Sentence::new(Tone::Failure, "Not read", as_sentence(why))
}

pub fn not_fetched() -> Sentence {
    refused("the picture reader could not be fetched. It needs a connection the first time")
}

pub fn crashed() -> Sentence {
    refused("the picture reader stopped. The device may be short of memory")
}

pub fn how_to_adjust() -> Sentence {
    Sentence::new(Tone::Plain, "Place the corners", "Drag each ring to a corner of the grid.")
}

pub enum ToCheck {
    /// The mended are among the marked.
    Cells { marked: usize, mended: usize },
    /// No cell is marked. The verdict is on the clues as they stand.
    Everything(Option<Verdict>),
}

pub fn found(printed: &Grid, entries: usize, to_check: ToCheck) -> Sentence {
    let lead = match entries {
        0 => clues(printed),
        _ => format!("{} and {entries} of your digits", clues(printed)),
    };
    let detail = match to_check {
        ToCheck::Cells { marked, mended } => check_cells(marked, mended),
        ToCheck::Everything(Some(Verdict::None)) => {
            "The clues have no solution. One may be misread, or be your own digit.".into()
        }
        ToCheck::Everything(Some(Verdict::Multiple)) => {
            "The clues have several solutions. One may be missing, or taken for yours.".into()
        }
        ToCheck::Everything(_) => {
            return Sentence::new(
                Tone::Plain,
                lead,
                "Compare the board with the picture, then accept it.",
            );
        }
    };
    Sentence::new(Tone::Caution, lead, detail)
}

fn check_cells(marked: usize, mended: usize) -> String {
    let cells = if marked == 1 { "marked cell".into() } else { format!("{marked} marked cells") };
    match mended {
        0 => format!("Check the {cells} against the picture."),
        _ => format!("Check the {cells}. The rules mended {mended}, marked “{}”.", MENDED.1),
    }
}
