//! Choosing a reader for a text, and feeding it a line at a time.

use std::iter::{Chain, Fuse};
use std::vec;

use super::error::Cause;
use super::found::ReadResult;
use super::line_reader::{LineReader, Queue};
use super::literal::LiteralReader;
use super::mixed::MixedReader;
use super::related_grids::RelatedGrids;
use super::structured::StructuredReader;
use super::text::TextReader;

/// How much of a text is looked at to tell what kind it is.
const HEAD_BYTES: usize = 64 * 1024;

/// Turns lines into puzzles and refusals, and yields at least one. Lines, grids and program literals
/// are read in constant memory.
pub struct Reader<Lines: Iterator> {
    lines: Chain<vec::IntoIter<Lines::Item>, Fuse<Lines>>,
    line_number: usize,
    /// Gone once it has finished.
    reader: Option<Box<dyn LineReader>>,
    found: Queue,
    related_grids: RelatedGrids,
    has_yielded: bool,
}

impl<Line: AsRef<str>, Lines: Iterator<Item = Result<Line, Cause>>> Reader<Lines> {
    pub fn new(lines: Lines) -> Self {
        let mut lines = lines.fuse();
        let mut head = Vec::new();
        let mut sample = String::new();
        while sample.len() < HEAD_BYTES
            && !matches!(head.last(), Some(Err(_)))
            && let Some(line) = lines.next()
        {
            if let Ok(line) = &line {
                sample.extend(line.as_ref().chars().take(HEAD_BYTES).chain(['\n']));
            }
            head.push(line);
        }
        Self {
            lines: head.into_iter().chain(lines),
            line_number: 0,
            reader: Some(reader_for(&sample.replace('\r', "\n"))),
            found: Queue::new(),
            related_grids: RelatedGrids::default(),
            has_yielded: false,
        }
    }

    /// Reads on until two items are waiting, or the text ends.
    fn fill(&mut self) {
        while self.found.len() < 2 {
            let Some(reader) = &mut self.reader else { return };
            match self.lines.next() {
                Some(Ok(line)) => {
                    for line in line.as_ref().split('\r') {
                        self.line_number += 1;
                        reader.take_line(self.line_number, line, &mut self.found);
                    }
                }
                Some(Err(failure)) => {
                    // The failure explains whatever seems to be missing from the end of the text.
                    let mut last = Queue::new();
                    reader.finish(&mut last);
                    self.found.extend(last.into_iter().filter(Result::is_ok));
                    self.found.push_back(Err(failure.into()));
                    self.reader = None;
                }
                None => {
                    let if_nothing = reader.finish(&mut self.found);
                    self.reader = None;
                    if self.found.is_empty() && !self.has_yielded {
                        self.found.push_back(Err(if_nothing.into()));
                    }
                }
            }
        }
        self.has_yielded = true;
    }
}

impl<Line: AsRef<str>, Lines: Iterator<Item = Result<Line, Cause>>> Iterator for Reader<Lines> {
    type Item = ReadResult;

    /// An item waits in the queue until the next has been seen, which may belong with it.
    #[inline]
    fn next(&mut self) -> Option<ReadResult> {
        loop {
            self.fill();
            let mut waiting = self.found.iter_mut();
            let Some(Ok(first)) = waiting.next() else { break };
            let Some(Ok(second)) = waiting.next() else { break };
            if !self.related_grids.absorb(first, second) {
                break;
            }
            self.found.remove(1);
        }
        self.found.pop_front()
    }
}

fn reader_for(head: &str) -> Box<dyn LineReader> {
    if let Some(reader) = StructuredReader::recognising(head) {
        Box::new(reader)
    } else if LiteralReader::recognises(head) {
        Box::new(MixedReader::new(head))
    } else {
        Box::new(TextReader::new(head))
    }
}
