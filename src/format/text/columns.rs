//! A table of puzzles whose header names its columns, so that each row must have a puzzle in its place.

use super::classify::LineKind;
use crate::board::Cell;
use crate::format::assemble::from_cells;
use crate::format::error::Cause;
use crate::format::found::{Found, ReadResult, at_line};
use crate::format::row::Style;
use crate::format::symbol::chars;

/// The verdict in the page's results for a line that held no puzzle.
const UNREADABLE: &str = "unreadable";

pub struct Columns {
    separator: char,
    count: usize,
    puzzle: Option<usize>,
    solution: Option<usize>,
}

impl Columns {
    /// `None` if the line names no column of puzzles or solutions.
    pub fn of_header(line: &str) -> Option<Self> {
        let separator = ['\t', ';', ','].into_iter().find(|&sign| line.contains(sign))?;
        let column = |names: &[&str]| {
            cells(line, separator)
                .position(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
        };
        let puzzle = column(&["puzzle", "puzzles", "quiz", "quizzes"]);
        let solution = column(&["solution", "solutions"]);
        puzzle.or(solution)?;
        Some(Self { separator, count: cells(line, separator).count(), puzzle, solution })
    }

    /// What a line of the table is, where `kind` is what it would be without the header.
    pub fn correct(&self, number: usize, line: &str, kind: LineKind) -> LineKind {
        let is_full =
            |result: &ReadResult| result.as_ref().is_ok_and(|found| found.grid().is_full());
        let is_in_doubt = match &kind {
            LineKind::Puzzles(results) => results.iter().all(|it| it.is_err() || is_full(it)),
            LineKind::Row(row) => row.style == Style::Compact,
            LineKind::Prose => Self::of_header(line).is_none(),
            LineKind::Gap | LineKind::Comment | LineKind::Border => false,
        };
        if !is_in_doubt {
            return kind;
        }
        let cell = |column: Option<usize>| cells(line, self.separator).nth(column?);
        let puzzle = cell(self.puzzle).unwrap_or_default();
        let has_solution = cell(self.solution).is_some_and(|cell| !cell.is_empty());
        if puzzle.is_empty() && cells(line, self.separator).any(|cell| cell == UNREADABLE) {
            return LineKind::Comment;
        }
        let is_table_row = cells(line, self.separator).count() >= self.count;
        let is_short = puzzle.len() <= Cell::SLOTS;
        if is_table_row
            && is_short
            && let Ok(mut found) = from_cells(&chars(puzzle))
        {
            found.remarks.solution = has_solution;
            return LineKind::Puzzles(vec![Ok(Found { line: number, ..found })]);
        }
        let cause = match &kind {
            LineKind::Puzzles(results)
                if self.solution.is_some() && results.iter().all(is_full) =>
            {
                Cause::OnlySolution
            }
            LineKind::Row(_) | LineKind::Prose if is_table_row => Cause::BadLine,
            _ => return kind,
        };
        LineKind::Puzzles(vec![at_line(number, Err(cause))])
    }
}

/// A spreadsheet keeps `="0123"` as text.
fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    line.split(separator).map(|cell| cell.trim_matches([' ', '"', '=']))
}
