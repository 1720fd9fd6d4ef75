//! What a reader yields: a puzzle, with whatever was left out of it.

use super::alphabet::{Alphabet, Sheet};
use super::error::{Cause, ReadError};
use crate::board::Grid;

/// A puzzle, or the refusal of something that looked like one.
pub type ReadResult = Result<Found, ReadError>;

/// Gives a puzzle or a refusal its place in the text.
pub fn at_line(line: usize, result: Result<Found, Cause>) -> ReadResult {
    match result {
        Ok(found) => Ok(Found { line, ..found }),
        Err(cause) => Err(cause.at_line(line)),
    }
}

/// A puzzle that was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub(crate) sheet: Sheet,
    pub(super) line: usize,
    pub(super) remarks: Remarks,
    /// Whether it was laid out in rows or under a name, as the grids of a saved game are.
    pub(super) is_laid_out: bool,
}

impl Found {
    /// The reader that knows the line fills it in.
    pub(super) fn new(sheet: Sheet) -> Self {
        Self { sheet, line: 0, remarks: Remarks::default(), is_laid_out: false }
    }

    /// Its clues.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.sheet.grid
    }

    /// How the text wrote its digits.
    #[inline]
    pub fn alphabet(&self) -> Alphabet {
        self.sheet.alphabet
    }

    /// The line that it starts on, counted from 1.
    #[inline]
    pub fn line(&self) -> usize {
        self.line
    }

    /// What a person should be told about how it was read.
    #[inline]
    pub fn remarks(&self) -> impl Iterator<Item = Remark> + use<> {
        let Remarks { entries, pencil_marks, solution, boxes_may_be_turned, by_column } =
            self.remarks;
        [
            entries.then_some(Remark::EntriesLeftOut),
            pencil_marks.then_some(Remark::PencilMarksLeftOut),
            solution.then_some(Remark::SolutionLeftOut),
            boxes_may_be_turned.then_some(Remark::BoxesMayBeTall),
            by_column.then_some(Remark::ReadByColumn),
        ]
        .into_iter()
        .flatten()
    }
}

/// Something to tell a person about how their text was read. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Remark {
    /// The text had a player's entries as well as the clues.
    EntriesLeftOut,
    /// The text had pencil marks. Cells with just one were read as clues.
    PencilMarksLeftOut,
    /// The text had the puzzle's solution too.
    SolutionLeftOut,
    /// The clues clash, and would not if the boxes were higher than they are wide.
    BoxesMayBeTall,
    /// The text is an R matrix that is filled column by column.
    ReadByColumn,
}

/// Which remarks apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    pub entries: bool,
    pub pencil_marks: bool,
    pub solution: bool,
    pub boxes_may_be_turned: bool,
    pub by_column: bool,
}
