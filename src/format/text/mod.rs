//! Puzzles in free text: one on a line, or as a grid of rows among titles, borders and comments.

mod bad_lines;
mod classify;
mod fields;
mod pencil_marks;
mod plain_signs;
mod split_row;
mod whole;

use super::block::Block;
use super::error::{Cause, Variant};
use super::found::{Found, ReadResult};
use super::line::read_clean_nine;
use super::line_reader::{LineReader, Queue};
use super::one_line::has_link;
use super::row::{Row, Style};
use crate::board::Shape;
use bad_lines::BadLines;
pub use classify::{LineKind, classify};

pub struct TextReader {
    block: Block,
    /// The comment or quotation sign that every line starts with.
    margin: Option<&'static str>,
    section: Section,
    bad_lines: BadLines,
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
    pub fn new(head: &str) -> Self {
        Self {
            block: Block::default(),
            margin: margin(head),
            section: Section::None,
            bad_lines: BadLines::default(),
            variant: None,
            has_solution_column: false,
            if_nothing: Cause::Empty,
        }
    }

    pub fn end_block(&mut self, found: &mut Queue) {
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
}

impl LineReader for TextReader {
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        if self.block.is_empty()
            && self.variant.is_none()
            && let Some(grid) = read_clean_nine(line)
        {
            if let Some(refusal) = self.bad_lines.note_puzzle(number, &grid) {
                found.push_back(Err(refusal));
            }
            found.push_back(Ok(Found { line: number, ..Found::new(grid.into()) }));
            return;
        }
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
            // The grid stays open, in case a saved game's moves follow.
            LineKind::Gap => self.block.push_gap(number),
            LineKind::Decoration => {}
        }
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        self.end_block(found);
        self.if_nothing.clone()
    }
}

/// The comment or quotation sign that every line starts with, if there is one.
fn margin(head: &str) -> Option<&'static str> {
    let lines =
        || head.lines().map(str::trim).filter(|line| !["", "/*", "/**", "*/"].contains(line));
    if lines().count() < Shape::Four.side() {
        return None;
    }
    ["#", "//", ";", ">", "*"].into_iter().find(|&sign| {
        let is_margin = |rest: &str| {
            // A star may be a blank, unless the grid is framed.
            let may_be_blank = sign == "*" && !rest.trim_start().starts_with(['|', '+']);
            rest.is_empty() || rest.starts_with(' ') && !may_be_blank
        };
        lines().all(|line| line.strip_prefix(sign).is_some_and(is_margin))
    })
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
