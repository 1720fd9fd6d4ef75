//! Puzzles in free text: one on a line, or as a grid of rows among titles, borders and comments.

mod bad_lines;
mod classify;
mod fields;
mod pencil_marks;
mod plain_signs;
mod split_row;
mod whole;
mod wrapped_line;

use super::block::Block;
use super::error::{Cause, Variant};
use super::found::{Found, ReadResult};
use super::line_reader::Queue;
use super::one_line::has_link;
use super::row::{LONG_RUN, Row, Style};
use crate::board::Grid;
use bad_lines::BadLines;
pub use classify::{LineKind, classify};
pub use fields::has_unquoted_puzzle;
use wrapped_line::WrappedLine;

pub struct TextReader {
    block: Block,
    /// The comment or quotation sign that every line starts with.
    margin: Option<&'static str>,
    section: Section,
    bad_lines: BadLines,
    wrapped_line: WrappedLine,
    /// The line after the last one-line 4×4.
    after_small_puzzle: Option<usize>,
    /// What a title has said that the next grid is.
    variant: Option<Variant>,
    /// Whether a header has named a column of solutions.
    has_solution_column: bool,
    if_nothing: Cause,
}

/// The parts of a `.sdk` file.
#[derive(PartialEq)]
enum Section {
    None,
    Puzzle,
    Other,
}

impl TextReader {
    pub fn new(margin: Option<&'static str>) -> Self {
        Self {
            block: Block::default(),
            margin,
            wrapped_line: WrappedLine::default(),
            after_small_puzzle: None,
            section: Section::None,
            bad_lines: BadLines::default(),
            variant: None,
            has_solution_column: false,
            if_nothing: Cause::Empty,
        }
    }

    /// The text has ended, or something else stands in it.
    pub fn interrupt(&mut self, found: &mut Queue) {
        self.end_block(found);
    }

    /// The refusal to give if the whole text has yielded nothing.
    pub fn if_nothing(&self) -> Cause {
        self.if_nothing.clone()
    }

    fn end_block(&mut self, found: &mut Queue) {
        let grids = self.block.finish();
        self.deliver(grids, found);
    }

    fn deliver(&mut self, results: Vec<ReadResult>, found: &mut Queue) {
        if results.is_empty() {
            return;
        }
        let variant = self.variant.take();
        found.extend(results.into_iter().map(|result| match (result, variant) {
            (Ok(puzzle), Some(variant)) => Err(Cause::Variant(variant).at_line(puzzle.line)),
            (result, _) => result,
        }));
    }

    fn take_puzzles(&mut self, number: usize, mut results: Vec<ReadResult>, found: &mut Queue) {
        let before = found.len();
        self.end_block(found);
        let is_line_above_explained = found.len() > before;
        if let Some(Ok(first)) = results.first()
            && let Some(refusal) = self.bad_lines.note_puzzle(number, first.grid())
            && !is_line_above_explained
        {
            found.push_back(Err(refusal));
        }
        if let [Ok(only)] = &results[..]
            && self.has_solution_column
            && only.grid().is_full()
        {
            results = vec![Err(Cause::OnlySolution.at_line(number))];
        }
        self.deliver(results, found);
    }

    fn take_prose(&mut self, number: usize, line: &str, found: &mut Queue) {
        self.bad_lines.note_other_line(number, line);
        self.end_block(found);
        self.has_solution_column |= names_solution_column(line);
        if has_link(line) {
            self.if_nothing = Cause::LinkWithoutPuzzle;
        } else {
            self.variant = self.variant.or(Variant::in_title(line));
        }
    }

    fn take_row(&mut self, mut row: Row, line: &str, found: &mut Queue) {
        let number = row.line;
        if let Some(puzzle) = self.wrapped_line.push(&row) {
            let is_part = |result: &ReadResult| {
                result.as_ref().is_err_and(|refusal| refusal.line() >= Some(puzzle.line))
            };
            while found.back().is_some_and(is_part) {
                found.pop_back();
            }
            self.block.forget_from(puzzle.line);
            self.deliver(vec![Ok(puzzle)], found);
            return;
        }
        let is_in_small_list = self.after_small_puzzle == Some(number)
            && row.style == Style::Compact
            && row.width() > 12;
        let is_small = row.may_be_small_puzzle()
            && row.has_a_digit_twice()
            && self.block.has_only_small_puzzles();
        if !row.is_filler() && (row.width() >= LONG_RUN || is_small || is_in_small_list) {
            if is_small || is_in_small_list {
                self.after_small_puzzle = Some(number + 1);
            }
            self.take_puzzles(number, vec![row.as_puzzle()], found);
            return;
        }
        self.bad_lines.note_other_line(row.line, line);
        if self.section == Section::Puzzle {
            row.style = Style::Separated;
        }
        let grids = self.block.push(row);
        self.deliver(grids, found);
    }

    /// Notes where a saved game's own record begins, and returns whether the line is part of that.
    fn take_if_progress(&mut self, line: &str, found: &mut Queue) -> bool {
        let line = line.trim();
        let heading = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            .filter(|name| name.chars().all(char::is_alphabetic));
        match heading.map(str::to_ascii_lowercase).as_deref() {
            Some("puzzle") => self.section = Section::Puzzle,
            Some(name) if name == "state" || self.section != Section::None => {
                self.section = Section::Other;
            }
            _ => {}
        }
        let is_progress = is_move(line) && self.block.usual_width() != line.len()
            || self.section == Section::Other;
        if is_progress {
            self.end_block(found);
            if let Some(Ok(puzzle)) = found.back_mut() {
                puzzle.remarks.entries = true;
            }
        }
        is_progress
    }

    /// The common case, a line of 81 figures and dots.
    #[inline]
    pub fn take_clean_line(&mut self, number: usize, grid: Grid, found: &mut Queue) {
        let puzzle = Found { line: number, ..Found::new(grid.into()) };
        if !self.block.is_empty() || self.variant.is_some() {
            self.take_puzzles(number, vec![Ok(puzzle)], found);
            return;
        }
        if let Some(refusal) = self.bad_lines.note_puzzle(number, &grid) {
            found.push_back(Err(refusal));
        }
        found.push_back(Ok(puzzle));
    }

    pub fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        let line =
            self.margin.and_then(|sign| line.trim_start().strip_prefix(sign)).unwrap_or(line);
        if self.if_nothing == Cause::Empty && !line.trim().is_empty() {
            self.if_nothing = Cause::NoPuzzle;
        }
        if self.take_if_progress(line, found) {
            return;
        }
        match classify(number, line) {
            LineKind::Puzzles(results) => self.take_puzzles(number, results, found),
            LineKind::Row(row) => self.take_row(row, line, found),
            LineKind::Prose => self.take_prose(number, line, found),
            LineKind::Gap => {
                let grids = self.block.push_gap(number);
                self.deliver(grids, found);
            }
            LineKind::Decoration => {}
        }
    }
}

/// Simple Sudoku lists entries as `I067`, and removed candidates as `E00001`.
fn is_move(line: &str) -> bool {
    match line.as_bytes() {
        [b'I', figures @ ..] => figures.len() == 3 && figures.iter().all(u8::is_ascii_digit),
        [b'E', figures @ ..] => figures.len() == 5 && figures.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

fn names_solution_column(header: &str) -> bool {
    let is_solutions = |name: &str| {
        name.trim_matches([' ', '"']).to_lowercase().trim_end_matches('s') == "solution"
    };
    header.contains([',', ';', '\t']) && header.split([',', ';', '\t']).any(is_solutions)
}
