//! Feeding a text to its reader a line at a time, and yielding each item as soon as it is certain.

use std::io::Read;

use super::error::Cause;
use super::found::ReadResult;
use super::head::HeadReader;
use super::line_reader::{LineReader, Queue};
use super::lines::Lines;
use super::related_grids::{self, RelatedGrids};

/// Lines that have already arrived are read until this many items wait, because a later line may
/// add a remark to a puzzle, or turn the refusals of a wrapped line's parts into a puzzle.
const ITEMS_AHEAD: usize = 9;

/// Turns lines into puzzles and refusals, and yields at least one.
pub struct Reader<Stream> {
    lines: Lines<Stream>,
    line_number: usize,
    /// Gone once the text has ended.
    reader: Option<HeadReader>,
    found: Queue,
    related_grids: RelatedGrids,
    has_yielded: bool,
}

impl<Stream: Read> Reader<Stream> {
    pub fn new(lines: Lines<Stream>) -> Self {
        Self {
            lines,
            line_number: 0,
            reader: Some(HeadReader::default()),
            found: Queue::new(),
            related_grids: RelatedGrids::default(),
            has_yielded: false,
        }
    }

    fn wants_a_line(&self) -> bool {
        match (self.found.front(), self.found.len()) {
            (None, _) => true,
            (Some(Ok(only)), 1) if related_grids::may_precede_its_puzzle(only) => true,
            (_, waiting) => waiting < ITEMS_AHEAD && self.lines.is_ready(),
        }
    }

    fn fill(&mut self) {
        while self.wants_a_line() {
            let Some(reader) = &mut self.reader else { return };
            self.line_number += 1;
            match self.lines.next_line() {
                Ok(Some(line)) => reader.take_line(self.line_number, line, &mut self.found),
                Ok(None) => {
                    let if_nothing = reader.finish(&mut self.found);
                    self.reader = None;
                    if self.found.is_empty() && !self.has_yielded {
                        self.found.push_back(Err(if_nothing.into()));
                    }
                }
                Err(Cause::LineTooLarge) => {
                    reader.finish(&mut self.found);
                    *reader = HeadReader::default();
                    self.found.push_back(Err(Cause::LineTooLarge.at_line(self.line_number)));
                }
                Err(failure) => {
                    // The failure explains whatever seems to be missing from the end of the text.
                    let mut last = Queue::new();
                    reader.finish(&mut last);
                    self.found.extend(last.into_iter().filter(Result::is_ok));
                    self.found.push_back(Err(failure.into()));
                    self.reader = None;
                }
            }
        }
    }
}

impl<Stream: Read> Iterator for Reader<Stream> {
    type Item = ReadResult;

    #[inline]
    fn next(&mut self) -> Option<ReadResult> {
        loop {
            self.fill();
            self.has_yielded = true;
            let is_last = self.found.len() == 1;
            let mut waiting = self.found.iter_mut();
            let Some(Ok(first)) = waiting.next() else { break };
            if self.related_grids.belongs_with_last(first) {
                self.found.pop_front();
            } else if let Some(Ok(second)) = waiting.next()
                && self.related_grids.absorb(first, second)
            {
                self.found.remove(1);
            } else {
                self.related_grids.note_yielded(first);
                // Only another read could show that the text has ended, and that might wait.
                if is_last
                    && let Some(next) = self.reader.as_ref().and_then(HeadReader::unfinished_grid)
                {
                    self.related_grids.remark_on(first, &next);
                }
                break;
            }
        }
        self.found.pop_front()
    }
}
