//! What a reader yields: a puzzle, with whatever was left out of it.

use super::alphabet::{Alphabet, Sheet};
use super::error::{Cause, ReadError, Variant};
use crate::board::Grid;
use crate::rules::{Puzzle, Rules};

/// A puzzle, or the refusal of something that looked like one.
pub type ReadResult = Result<Found, ReadError>;

/// Gives a puzzle or a refusal its place in the text.
pub fn at_line(line: usize, result: Result<Found, Cause>) -> ReadResult {
    match result {
        Ok(found) => Ok(Found { line, ..found }),
        Err(cause) => Err(cause.at_line(line)),
    }
}

/// Refuses a puzzle that is more than its grid, for a caller who will take only that.
#[inline]
pub fn only_classic(item: ReadResult) -> ReadResult {
    if let Ok(Found { with_rules: Some(puzzle), line, may_pass_as_grid: false, .. }) = &item
        && let Some(variant) = Variant::of(puzzle.rules())
    {
        return Err(Cause::Variant(variant).at_line(*line));
    }
    item
}

/// A puzzle that was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub(crate) sheet: Sheet,
    /// The whole puzzle, if there is more to it than the sheet's grid.
    pub(super) with_rules: Option<Box<Puzzle>>,
    /// Whether a reader of grids yields it though it came with drawings.
    pub(super) may_pass_as_grid: bool,
    pub(super) line: usize,
    pub(super) remarks: Remarks,
    /// Whether it was laid out in rows or under a name, as the grids of a saved game are.
    pub(super) is_laid_out: bool,
}

impl Found {
    /// The reader that knows the line fills it in.
    pub(super) fn new(sheet: Sheet) -> Self {
        Self {
            sheet,
            with_rules: None,
            may_pass_as_grid: false,
            line: 0,
            remarks: Remarks::default(),
            is_laid_out: false,
        }
    }

    pub(super) fn of(puzzle: Puzzle) -> Self {
        let mut found = Self::new((*puzzle.clues()).into());
        found.with_rules = (*puzzle.rules() != Rules::CLASSIC).then(|| Box::new(puzzle));
        found
    }

    /// The same clues under these rules, if they are well formed.
    pub(super) fn with_rules(mut self, rules: Rules) -> Result<Self, Cause> {
        self.remarks.boxes_may_be_turned &= rules.is_classic();
        let puzzle = Puzzle::new(self.sheet.grid, rules).map_err(Cause::Rules)?;
        Ok(Self { with_rules: Self::of(puzzle).with_rules, ..self })
    }

    /// Its clues, with its rules.
    #[inline]
    pub fn puzzle(&self) -> Puzzle {
        let rules =
            self.with_rules.as_ref().map_or(Rules::CLASSIC, |puzzle| puzzle.rules().clone());
        Puzzle::with_valid_rules(self.sheet.grid, rules)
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
