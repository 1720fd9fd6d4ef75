//! Formats with a syntax of their own, such as JSON or XML, which are parsed as a whole.

mod ipuz;
mod opensudoku;

use super::error::Cause;
use super::found::ReadResult;
use super::limits::MOST_BYTES;
use super::line_reader::{LineReader, Queue};

/// The first that recognises a text reads it.
const FORMATS: &[StructuredFormat] = &[
    StructuredFormat { recognises: opensudoku::recognises, read: opensudoku::read },
    StructuredFormat { recognises: ipuz::recognises, read: ipuz::read },
];

struct StructuredFormat {
    /// It is given the start of the text.
    recognises: fn(&str) -> bool,
    /// It is given the whole text.
    read: fn(&str) -> Vec<ReadResult>,
}

/// Gathers the lines of a text, and parses them at the end.
pub struct StructuredReader {
    format: &'static StructuredFormat,
    /// Gone if it grew past the limit.
    text: Option<String>,
}

impl StructuredReader {
    /// `None` if the text that starts with `head` is in none of the formats.
    pub fn recognising(head: &str) -> Option<Self> {
        let format = FORMATS.iter().find(|format| (format.recognises)(head))?;
        Some(Self { format, text: Some(String::new()) })
    }
}

impl LineReader for StructuredReader {
    fn take_line(&mut self, _: usize, line: &str, found: &mut Queue) {
        let Some(text) = &mut self.text else { return };
        if text.len() + line.len() > MOST_BYTES {
            self.text = None;
            found.push_back(Err(Cause::TooLarge.into()));
        } else {
            text.extend([line.trim_start_matches('\u{feff}'), "\n"]);
        }
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        if let Some(text) = self.text.take() {
            found.extend((self.format.read)(&text));
        }
        Cause::NoPuzzle
    }
}
