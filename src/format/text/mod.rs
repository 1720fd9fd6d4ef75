//! Puzzles in free text: one on a line, or as a grid of rows among titles, borders and comments.

mod bad_lines;
mod classify;
mod columns;
mod fields;
mod own_blank;
mod pencil_marks;
mod plain_signs;
mod saved_game;
mod split_row;
mod whole;
mod wrapped_line;
mod wrapping;

use super::block::{Block, Part};
use super::error::{Cause, ReadError, Variant};
use super::found::{Found, ReadResult};
use super::line_reader::Queue;
use super::one_line::link_without_puzzle;
use super::row::{LONG_RUN, Row, Style, WIDEST};
use crate::board::{Grid, Shape};
use bad_lines::BadLines;
pub use classify::{LineKind, classify};
use columns::Columns;
pub use fields::{has_unquoted_puzzle, is_meant_as_puzzle};
use saved_game::Section;
use wrapped_line::WrappedLine;
pub use wrapping::without_colours;

pub struct TextReader {
    block: Block,
    /// The comment sign that every line starts with.
    margin: Option<&'static str>,
    section: Section,
    bad_lines: BadLines,
    wrapped_line: WrappedLine,
    /// What a title has said that the next grid is.
    variant: Option<Variant>,
    columns: Option<Columns>,
    if_nothing: Cause,
}

impl TextReader {
    pub fn new(margin: Option<&'static str>) -> Self {
        Self {
            block: Block::default(),
            margin,
            section: Section::None,
            bad_lines: BadLines::default(),
            wrapped_line: WrappedLine::default(),
            variant: None,
            columns: None,
            if_nothing: Cause::Empty,
        }
    }

    /// The common case, a line of 81 figures and dots.
    #[inline]
    pub fn take_clean_line(&mut self, number: usize, grid: &Grid, found: &mut Queue) {
        let puzzle = || Ok(Found { line: number, ..Found::new((*grid).into()) });
        if self.block.is_empty() && self.variant.is_none() {
            self.note_item(number, Some(grid), found);
            found.push_back(puzzle());
        } else {
            self.take_puzzles(number, vec![puzzle()], found);
        }
    }

    pub fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        let line =
            self.margin.and_then(|sign| line.trim_start().strip_prefix(sign)).unwrap_or(line);
        if self.if_nothing == Cause::Empty && !line.trim().is_empty() {
            self.if_nothing = Cause::NoPuzzle;
        }
        if self.take_if_progress(line.trim_start_matches('>').trim(), found) {
            return;
        }
        let mut kind = classify(number, line);
        if let Some(columns) = &self.columns {
            kind = columns.correct(number, line, kind);
        }
        match kind {
            LineKind::Puzzles(results) => self.take_puzzles(number, results, found),
            LineKind::Row(row) => self.take_row(row, found),
            LineKind::Prose => self.take_prose(number, line, found),
            LineKind::Gap => {
                self.wrapped_line.take_gap(number);
                let parts = self.block.push_gap(number);
                self.deliver(parts, found);
            }
            LineKind::Comment => {
                let parts = self.block.end_piece();
                self.deliver(parts, found);
            }
            LineKind::Border => {}
        }
    }

    /// What a variant's code has given. It may have started on an earlier line.
    pub fn take_code(&mut self, last_line: usize, result: ReadResult, found: &mut Queue) {
        let first_line = result.as_ref().map_or_else(ReadError::line, |puzzle| Some(puzzle.line));
        self.note_item(first_line.unwrap_or(last_line), None, found);
        self.bad_lines.note_item_goes_on(last_line);
        found.push_back(result);
        self.refuse_if_variant(found.len() - 1, found);
    }

    pub fn end_block(&mut self, found: &mut Queue) {
        let parts = self.block.finish();
        self.deliver(parts, found);
    }

    /// The grid that would be next if the text ended here.
    pub fn unfinished_grid(&self) -> Option<Found> {
        self.block.clone().finish().into_iter().find_map(Part::into_item)?.ok()
    }

    /// The refusal to give if the whole text has yielded nothing.
    pub fn if_nothing(&self) -> Cause {
        self.if_nothing.clone()
    }

    fn deliver(&mut self, parts: Vec<Part>, found: &mut Queue) {
        let before = found.len();
        for part in parts {
            match part {
                Part::Item(Ok(puzzle)) if !puzzle.is_laid_out => {
                    self.push_one_line(puzzle.line, Ok(puzzle), found);
                }
                Part::Item(item) => {
                    if item.is_ok() {
                        self.bad_lines = BadLines::default();
                    }
                    found.push_back(item);
                }
                Part::Stray(row) if self.is_fault(&row) => {
                    self.push_one_line(row.line, Err(Cause::BadLine.at_line(row.line)), found);
                }
                Part::Stray(row) => self.bad_lines.note_words(row.line, ""),
            }
        }
        self.refuse_if_variant(before, found);
    }

    fn is_fault(&self, stray: &Row) -> bool {
        stray.looks_like_cells() || self.bad_lines.expects_only_puzzles()
    }

    /// Refuses the puzzles that have been added to `found`, if their title named a variant and they lack its rules.
    fn refuse_if_variant(&mut self, first: usize, found: &mut Queue) {
        let Some(variant) = self.variant.take_if(|_| found.len() > first) else { return };
        for item in found.range_mut(first..) {
            if let Ok(puzzle) = item
                && puzzle.with_rules.is_none()
            {
                *item = Err(Cause::RulesMissing(variant).at_line(puzzle.line));
            }
        }
    }

    fn take_puzzles(&mut self, number: usize, results: Vec<ReadResult>, found: &mut Queue) {
        self.end_block(found);
        let before = found.len();
        for result in results {
            self.push_one_line(number, result, found);
        }
        self.refuse_if_variant(before, found);
    }

    fn push_one_line(&mut self, number: usize, result: ReadResult, found: &mut Queue) {
        let result = result.and_then(|puzzle| {
            // A table's cell shows where its puzzle ends.
            let shape = self.bad_lines.shape_before_damage(puzzle.grid());
            let Some(shape) =
                shape.filter(|_| self.columns.is_none() && puzzle.with_rules.is_none())
            else {
                return Ok(puzzle);
            };
            let found = puzzle.grid().shape().cell_count();
            Err(Cause::CellCount { found, shape }.at_line(number))
        });
        self.note_item(number, result.as_ref().ok().map(Found::grid), found);
        found.push_back(result);
    }

    #[inline]
    fn note_item(&mut self, number: usize, grid: Option<&Grid>, found: &mut Queue) {
        for line in self.bad_lines.note_item(number, grid) {
            found.push_back(Err(Cause::BadLine.at_line(line)));
        }
    }

    fn take_prose(&mut self, number: usize, line: &str, found: &mut Queue) {
        self.end_block(found);
        let is_alone = !line.trim().contains(' ');
        if let Some(cause) = link_without_puzzle(line) {
            if is_alone && self.bad_lines.expects_only_puzzles() {
                self.push_one_line(number, Err(cause.at_line(number)), found);
                return;
            }
            self.if_nothing = cause;
        } else if is_alone && self.is_garbled(line.trim()) {
            self.push_one_line(number, Err(Cause::BadLine.at_line(number)), found);
            return;
        } else {
            self.variant = self.variant.or(Variant::in_title(line));
            self.columns = Columns::of_header(line).or(self.columns.take());
        }
        self.bad_lines.note_words(number, line);
    }

    /// A word as long as a puzzle is no title, nor is any long one in a list without titles.
    fn is_garbled(&self, word: &str) -> bool {
        let is_long = word.len() == Shape::Nine.cell_count()
            || word.len() >= LONG_RUN && self.bad_lines.expects_only_puzzles();
        is_long && word.chars().all(|sign| sign.is_alphanumeric() || sign == '.')
    }

    fn take_row(&mut self, mut row: Row, found: &mut Queue) {
        if row.is_filler() {
            if row.symbols.iter().all(|symbol| symbol.is_blank()) {
                self.bad_lines.note_words(row.line, "");
            }
            if row.width() > 2 * WIDEST {
                return;
            }
        } else if self.take_if_wrapped(&row, found) {
            return;
        } else if self.stands_alone(&row) {
            let is_stump = row.width() < WIDEST - 1;
            let result =
                if is_stump { Err(Cause::BadLine.at_line(row.line)) } else { row.as_puzzle() };
            self.take_puzzles(row.line, vec![result], found);
            return;
        }
        if self.section == Section::Puzzle {
            row.style = Style::Separated;
        }
        let parts = self.block.push(row);
        self.deliver(parts, found);
    }

    /// Whether the row is a one-line puzzle or a damaged one, whatever lines follow it.
    fn stands_alone(&self, row: &Row) -> bool {
        let width = row.width();
        if row.may_be_small_puzzle() && row.has_a_digit_twice() {
            return true;
        }
        if let Some(above) = self.block.last_width() {
            return width >= LONG_RUN.max(2 * above + 1);
        }
        if width >= LONG_RUN {
            return true;
        }
        if row.style != Style::Compact || self.section == Section::Puzzle {
            return false;
        }
        let follows_item = self.bad_lines.follows_item(row.line);
        if follows_item && self.bad_lines.last_shape() == Some(Shape::Four) && width >= WIDEST {
            return true;
        }
        // The first row of a grid may have a label, or be joined to the second.
        let may_start_a_grid = Shape::ALL.into_iter().map(Shape::side).any(|side| {
            [side, side + 1, 2 * side].contains(&width)
                && (side > Shape::Six.side() || width == side)
        });
        let is_too_wide = width > 2 * Shape::Nine.side() + 2;
        !may_start_a_grid && (is_too_wide || follows_item) && self.is_fault(row)
    }

    /// Returns whether the row completes a wrapped line. The refusals of its earlier parts are taken
    /// back, unless they have been yielded.
    fn take_if_wrapped(&mut self, row: &Row, found: &mut Queue) -> bool {
        // Whatever wrapped this line would have wrapped the others.
        if self.bad_lines.last_shape().is_some() {
            return false;
        }
        let Some(puzzle) = self.wrapped_line.push(row) else { return false };
        let is_part = |result: &ReadResult| {
            result.as_ref().is_err_and(|refusal| refusal.line() >= Some(puzzle.line))
        };
        while found.back().is_some_and(is_part) {
            found.pop_back();
        }
        self.block.forget_from(puzzle.line);
        self.end_block(found);
        self.bad_lines = BadLines::default();
        found.push_back(Ok(puzzle));
        self.refuse_if_variant(found.len() - 1, found);
        true
    }

    /// Returns whether the line is part of a saved game's own record.
    fn take_if_progress(&mut self, line: &str, found: &mut Queue) -> bool {
        self.section = self.section.of_next(line);
        let is_move = saved_game::is_move(line) && self.block.last_width() != Some(line.len());
        let is_progress = is_move || self.section == Section::Other;
        if is_progress {
            self.end_block(found);
            if let Some(Ok(puzzle)) = found.back_mut() {
                puzzle.remarks.entries = true;
            }
        }
        is_progress
    }
}
