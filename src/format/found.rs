//! What a reader yields: a puzzle, with whatever was left out of it.

use serde::{Deserialize, Serialize};

use super::{ReadError, Sheet};

pub type Read = Result<Found, ReadError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub sheet: Sheet,
    /// The line that it starts on, from 1.
    pub line: usize,
    pub remarks: Remarks,
    /// Whether it was laid out in rows or under a name, as the grids of a saved game are.
    pub(super) is_laid_out: bool,
}

impl Found {
    /// The reader that knows the line fills it in.
    pub(super) fn new(sheet: Sheet) -> Self {
        Self { sheet, line: 0, remarks: Remarks::default(), is_laid_out: false }
    }
}

/// What a person should be told about how their text was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks {
    pub entries: bool,
    pub pencil_marks: bool,
    pub solution: bool,
    pub boxes_may_be_turned: bool,
}

impl Remarks {
    pub fn sentences(self) -> impl Iterator<Item = &'static str> {
        [
            (self.entries, "A player's entries were left out; only the clues were read."),
            (self.pencil_marks, "Cells with one digit were read as clues, and the other pencil marks were left out."),
            (self.solution, "The solution that came with it was left out."),
            (self.boxes_may_be_turned, "The clues clash only because Clew's boxes are wider than they are high. If yours are tall, enter the columns as rows."),
        ]
        .into_iter()
        .filter_map(|(applies, sentence)| applies.then_some(sentence))
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            entries: self.entries || other.entries,
            pencil_marks: self.pencil_marks || other.pencil_marks,
            solution: self.solution || other.solution,
            boxes_may_be_turned: self.boxes_may_be_turned || other.boxes_may_be_turned,
        }
    }
}
