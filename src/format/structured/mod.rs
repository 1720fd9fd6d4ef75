//! Formats with a syntax of their own, such as JSON or XML, which are parsed as a whole.

mod fpuzzles_file;
mod html;
mod ipuz;
mod ipuz_rules;
mod json_documents;
mod line_counter;
mod opensudoku;

use super::error::Cause;
use super::found::ReadResult;
use super::limits::{MOST_BYTES, MOST_MARKUP_BYTES};
use super::line_reader::{LineReader, Queue};

/// The first that recognises a text reads it.
const FORMATS: &[StructuredFormat] = &[
    StructuredFormat {
        name: "OpenSudoku",
        most_bytes: MOST_MARKUP_BYTES,
        recognises: opensudoku::recognises,
        read: opensudoku::read,
    },
    StructuredFormat {
        name: "HTML",
        most_bytes: MOST_MARKUP_BYTES,
        recognises: html::recognises,
        read: html::read,
    },
    StructuredFormat {
        name: "ipuz",
        most_bytes: MOST_BYTES,
        recognises: ipuz::recognises,
        read: ipuz::read,
    },
    StructuredFormat {
        name: "f-puzzles",
        most_bytes: MOST_BYTES,
        recognises: fpuzzles_file::recognises,
        read: fpuzzles_file::read,
    },
];

struct StructuredFormat {
    name: &'static str,
    most_bytes: usize,
    /// It is given the start of the text.
    recognises: fn(&str) -> bool,
    /// It is given the whole text, and the number of its first line.
    read: fn(&str, usize) -> Vec<ReadResult>,
}

/// Gathers the lines of a text, and parses them at the end.
pub struct StructuredReader {
    format: &'static StructuredFormat,
    first_line: usize,
    /// Gone if it grew past the limit.
    text: Option<String>,
}

impl StructuredReader {
    /// `None` if the text that starts with `head` is in none of the formats.
    pub fn recognising(head: &str, first_line: usize) -> Option<Self> {
        let format = FORMATS.iter().find(|format| (format.recognises)(head))?;
        Some(Self { format, first_line, text: Some(String::new()) })
    }
}

impl LineReader for StructuredReader {
    fn take_line(&mut self, _: usize, line: &str, found: &mut Queue) {
        let Some(text) = &mut self.text else { return };
        let StructuredFormat { name, most_bytes, .. } = *self.format;
        if text.len() + line.len() > most_bytes {
            self.text = None;
            found.push_back(Err(Cause::FormatTooLarge { name, most_bytes }.into()));
        } else {
            text.extend([line.trim_start_matches('\u{feff}'), "\n"]);
        }
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        if let Some(text) = self.text.take() {
            found.extend((self.format.read)(&text, self.first_line));
        }
        Cause::NoPuzzle
    }
}
