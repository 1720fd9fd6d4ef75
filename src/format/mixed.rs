//! A text with program literals in it. The lines outside their brackets may hold puzzles too.

use super::error::{Cause, ReadError};
use super::line_reader::{LineReader, Queue};
use super::literal::LiteralReader;
use super::text::TextReader;

pub struct MixedReader {
    lists: LiteralReader,
    text: TextReader,
}

impl MixedReader {
    pub fn new(head: &str) -> Self {
        Self { lists: LiteralReader::default(), text: TextReader::new(head) }
    }
}

impl LineReader for MixedReader {
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        let mut from_text = Queue::new();
        if self.lists.is_in_a_list() || line.contains(['[', '{', '(']) {
            self.text.end_block(&mut from_text);
        } else {
            self.text.take_line(number, line, &mut from_text);
        }
        found.extend(without_code(from_text));
        self.lists.take_line(number, line, found);
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        let mut from_text = Queue::new();
        self.text.end_block(&mut from_text);
        found.extend(without_code(from_text));
        self.lists.finish(found)
    }
}

/// Short lines of code, such as `n = 9`, look like rows of a size that no puzzle has.
fn without_code(mut results: Queue) -> Queue {
    results.retain(|result| !result.as_ref().is_err_and(ReadError::is_of_no_size));
    results
}
