//! Free text, which may have program literals in it. Each line goes to the codes, the lists or the text.

use super::codes::{Gatherer, Taken};
use super::error::{Cause, ReadError};
use super::found::Found;
use super::line::read_clean_nine;
use super::line_reader::{LineReader, Queue};
use super::literal::LiteralReader;
use super::structured::StructuredReader;
use super::text::{TextReader, has_unquoted_puzzle, without_colours};

pub struct MixedReader {
    codes: Gatherer,
    lists: LiteralReader,
    text: TextReader,
    /// An HTML table in the text, until it closes.
    table: Option<StructuredReader>,
    /// Whether a list has had cells in it.
    is_code: bool,
}

impl MixedReader {
    /// `margin` is a comment sign that every line starts with.
    pub fn new(margin: Option<&'static str>) -> Self {
        Self {
            codes: Gatherer::default(),
            lists: LiteralReader::default(),
            text: TextReader::new(margin),
            table: None,
            is_code: false,
        }
    }

    /// Returns whether the line was part of a variant's code.
    fn offer_to_codes(&mut self, number: usize, line: &str, found: &mut Queue) -> bool {
        let Taken { was_part_of_a_code, finished } = self.codes.take_line(number, line, found);
        if was_part_of_a_code {
            self.lists.finish(found);
            self.end_text(found);
        }
        for (last_line, result) in finished {
            self.text.take_code(last_line, result, found);
        }
        was_part_of_a_code
    }

    /// Returns whether the line was part of an HTML table.
    fn offer_to_table(&mut self, number: usize, line: &str, found: &mut Queue) -> bool {
        if self.table.is_none() && line.trim_start().starts_with("<table") {
            self.finish(found);
            self.table = StructuredReader::recognising(line, number);
        }
        let Some(table) = &mut self.table else { return false };
        table.take_line(number, line, found);
        if line.contains("</table") {
            self.finish(found);
        }
        true
    }

    /// Returns whether the line was part of a list.
    fn offer_to_lists(&mut self, number: usize, line: &str, found: &mut Queue) -> bool {
        let has_bracket = ['[', '{', '('].into_iter().any(|bracket| line.contains(bracket));
        let is_latex = line.trim_start().starts_with('\\');
        if (!has_bracket || is_latex) && !self.lists.is_in_a_list() {
            return false;
        }
        if has_unquoted_puzzle(line) {
            self.lists.finish(found);
            return false;
        }
        let mut from_lists = Queue::new();
        if !self.lists.take_line(number, line, &mut from_lists) {
            return false;
        }
        self.is_code = true;
        self.end_text(found);
        found.append(&mut from_lists);
        true
    }

    fn end_text(&mut self, found: &mut Queue) {
        let before = found.len();
        self.text.end_block(found);
        let from_text = found.split_off(before);
        self.keep(from_text, found);
    }

    /// Short lines of code look like rows of a size that no puzzle has.
    fn keep(&self, mut from_text: Queue, found: &mut Queue) {
        if self.is_code || self.lists.is_in_a_list() {
            from_text.retain(|result| !result.as_ref().is_err_and(ReadError::is_of_no_size));
        }
        found.append(&mut from_text);
    }
}

impl LineReader for MixedReader {
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        if self.table.is_none()
            && self.codes.is_idle()
            && let Some(grid) = &read_clean_nine(line)
        {
            self.lists.finish(found);
            self.text.take_clean_line(number, grid, found);
            return;
        }
        let line = &*without_colours(line);
        if self.table.is_none() && self.offer_to_codes(number, line, found)
            || self.offer_to_table(number, line, found)
        {
            return;
        }
        if line.trim().is_empty() {
            self.lists.take_gap(found);
        } else if self.offer_to_lists(number, line, found) {
            return;
        }
        let before = found.len();
        self.text.take_line(number, line, found);
        if found.len() > before && (self.is_code || self.lists.is_in_a_list()) {
            // Whatever the lists still hold came first in the text.
            let from_text = found.split_off(before);
            if from_text.iter().any(Result::is_ok) {
                self.lists.finish(found);
            }
            self.keep(from_text, found);
        }
    }

    fn unfinished_grid(&self) -> Option<Found> {
        self.text.unfinished_grid()
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        if let Some((last_line, result)) = self.codes.finish() {
            self.text.take_code(last_line, result, found);
        }
        if let Some(mut table) = self.table.take() {
            table.finish(found);
        }
        self.lists.finish(found);
        self.end_text(found);
        self.text.if_nothing()
    }
}
