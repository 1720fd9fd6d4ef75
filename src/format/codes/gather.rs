//! Gathering a code from the lines that it has been broken over.

use super::code::{CodeFormat, Gathered};
use super::{arrows, iss_text, jsudoku, packed, sumocue};
use crate::format::error::Cause;
use crate::format::found::{ReadResult, at_line};
use crate::format::limits::MOST_DOCUMENT_BYTES;
use crate::format::line_reader::Queue;

/// The first that finds a code in a line reads it.
const FORMATS: &[&CodeFormat] = &[
    &iss_text::TEXT,
    &iss_text::LINK,
    &packed::JSON,
    &packed::LINK,
    &packed::OTHER_WRAPPED,
    &jsudoku::FORMAT,
    &sumocue::FORMAT,
    &arrows::FORMAT,
];

/// What came of offering a line.
#[derive(Default)]
pub struct Taken {
    pub was_part_of_a_code: bool,
    /// The codes that are now complete, each with its last line.
    pub finished: Vec<(usize, ReadResult)>,
}

#[derive(Default)]
pub struct Gatherer {
    open: Option<Open>,
}

/// The code that the last line was part of.
struct Open {
    format: &'static CodeFormat,
    gathered: Gathered,
    first_line: usize,
    /// Whether its first line was given out as a puzzle, so that a pipe need not wait for the next.
    is_given_out: bool,
    /// Whether that proved wrong, too late to take it back.
    is_spoilt: bool,
}

impl Gatherer {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    /// If the line goes on with a puzzle that is still waiting in `found`, that is taken back.
    pub fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) -> Taken {
        let line = content(line);
        if let Some(open) = &mut self.open
            && !line.is_empty()
            && (open.format.goes_on)(&open.gathered, line)
        {
            open.push(line, found);
            return Taken { was_part_of_a_code: true, finished: Vec::new() };
        }
        let mut finished = Vec::from_iter(self.finish());
        // Most lines of a large file have only figures and signs, and no code is like that.
        let may_have_code = line.bytes().any(|sign| sign.is_ascii_alphabetic() || sign == b'<');
        let formats = if may_have_code { FORMATS } else { &[] };
        let start = formats.iter().find_map(|&format| Some((format, (format.find)(line)?)));
        if let Some((format, code)) = start {
            let gathered = Gathered { text: code.into(), last_start: 0, lines: 1, width: 0 };
            let mut open = Open {
                format,
                gathered,
                first_line: number,
                is_given_out: false,
                is_spoilt: false,
            };
            let (_, result) = open.read();
            let is_cut = result.as_ref().is_err_and(|error| error.cause.may_be_cut_short());
            open.is_given_out = !is_cut && (format.looks_whole)(code);
            if open.is_given_out {
                finished.push((number, result));
            }
            self.open = Some(open);
        }
        Taken { was_part_of_a_code: start.is_some(), finished }
    }

    /// The code that was waiting for more, with its last line.
    pub fn finish(&mut self) -> Option<(usize, ReadResult)> {
        self.open.take().filter(|open| !open.is_given_out).map(|open| open.read())
    }
}

impl Open {
    fn push(&mut self, line: &str, found: &mut Queue) {
        if self.is_given_out {
            self.is_given_out = false;
            let line_of =
                |item: &ReadResult| item.as_ref().map_or_else(|e| e.line(), |f| Some(f.line));
            if found.back().and_then(line_of) == Some(self.first_line) {
                found.pop_back();
            } else {
                self.is_spoilt = true;
            }
        }
        let gathered = &mut self.gathered;
        if gathered.last_start > MOST_DOCUMENT_BYTES {
            // It will be refused, so only its last line is still needed.
            gathered.text.truncate(gathered.last_start);
        }
        gathered.last_start = gathered.text.len();
        gathered.text.push_str(line);
        gathered.lines += 1;
        gathered.width = gathered.width.max(line.len());
    }

    fn read(&self) -> (usize, ReadResult) {
        let Gathered { text, lines, .. } = &self.gathered;
        let result = if self.is_spoilt {
            Err(Cause::RestCameLate)
        } else if text.len() > MOST_DOCUMENT_BYTES {
            Err(Cause::CodeTooLarge)
        } else {
            (self.format.read)(text)
        };
        (self.first_line + lines - 1, at_line(self.first_line, result))
    }
}

/// A line without its comment, or a mail's sign of quotation.
fn content(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    let line = line.strip_prefix("> ").map_or(line, str::trim_start);
    if line.starts_with('{') {
        return line;
    }
    let starts_comment = |&(place, _): &(usize, &str)| {
        (line[place..].starts_with('#') || line[place..].starts_with("//"))
            && (place == 0 || line[..place].ends_with([' ', '\t']))
    };
    let comment = line.match_indices(['#', '/']).find(starts_comment);
    line[..comment.map_or(line.len(), |(place, _)| place)].trim_end()
}
