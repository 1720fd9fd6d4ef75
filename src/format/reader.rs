//! Choosing a reader for a text, and feeding it a line at a time.

use std::collections::VecDeque;
use std::iter::{Chain, Fuse};
use std::vec;

use super::companions::Companions;
use super::error::Cause;
use super::literal::LiteralReader;
use super::text::TextReader;
use super::{MOST_BYTES, Read, ReadError, ipuz, opensudoku};

/// How much of a text is looked at to tell what kind it is.
const HEAD_BYTES: usize = 64 * 1024;

pub type Queue = VecDeque<Read>;

/// A reader for one family of formats.
pub trait LineReader: Send {
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue);

    /// Returns the refusal to give if the whole text has yielded nothing.
    fn finish(&mut self, found: &mut Queue) -> Cause;
}

/// Turns lines into puzzles and refusals, and yields at least one. Lines, grids and program literals
/// are read in constant memory.
pub struct Reader<Lines: Iterator> {
    lines: Chain<vec::IntoIter<Lines::Item>, Fuse<Lines>>,
    line_number: usize,
    /// Gone once it has finished.
    reader: Option<Box<dyn LineReader>>,
    found: Queue,
    companions: Companions,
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
            companions: Companions::default(),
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
    type Item = Read;

    /// An item waits in the queue until the next has been seen, which may belong with it.
    #[inline]
    fn next(&mut self) -> Option<Read> {
        loop {
            self.fill();
            let mut waiting = self.found.iter_mut();
            let (Some(Ok(first)), Some(Ok(second))) = (waiting.next(), waiting.next()) else {
                break;
            };
            if !self.companions.absorb(first, second) {
                break;
            }
            self.found.remove(1);
        }
        self.found.pop_front()
    }
}

fn reader_for(head: &str) -> Box<dyn LineReader> {
    let whole = |read| Box::new(Document { text: Some(String::new()), read });
    if opensudoku::recognises(head) {
        whole(opensudoku::read)
    } else if ipuz::recognises(head) {
        whole(ipuz::read)
    } else if LiteralReader::recognises(head) {
        Box::new(Mixed { lists: LiteralReader::default(), text: TextReader::new(head) })
    } else {
        Box::new(TextReader::new(head))
    }
}

/// A text with lists in it. The lines outside them may hold puzzles too.
struct Mixed {
    lists: LiteralReader,
    text: TextReader,
}

impl Mixed {
    fn read_text(&mut self, found: &mut Queue, read: impl FnOnce(&mut TextReader, &mut Queue)) {
        let mut from_text = Queue::new();
        read(&mut self.text, &mut from_text);
        // Short lines of code, such as `n = 9`, look like rows.
        found.extend(
            from_text
                .into_iter()
                .filter(|read| !read.as_ref().is_err_and(ReadError::is_of_no_size)),
        );
    }
}

impl LineReader for Mixed {
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        let is_list = self.lists.is_in_a_list() || line.contains(['[', '{', '(']);
        self.read_text(found, |text, found| {
            if is_list { text.end_block(found) } else { text.take_line(number, line, found) }
        });
        self.lists.take_line(number, line, found);
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        self.read_text(found, TextReader::end_block);
        self.lists.finish(found)
    }
}

/// Gathers a text for a reader that needs all of it.
struct Document {
    /// Gone if it grew past the limit.
    text: Option<String>,
    read: fn(&str) -> Vec<Read>,
}

impl LineReader for Document {
    fn take_line(&mut self, _: usize, line: &str, found: &mut Queue) {
        if self.text.take_if(|text| text.len() + line.len() > MOST_BYTES).is_some() {
            found.push_back(Err(Cause::TooLarge.into()));
        }
        if let Some(text) = &mut self.text {
            text.extend([line.trim_start_matches('\u{feff}'), "\n"]);
        }
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        found.extend(self.text.take().iter().flat_map(|text| (self.read)(text)));
        Cause::NoPuzzle
    }
}
