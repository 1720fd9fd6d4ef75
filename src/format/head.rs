//! Choosing a reader by the start of a text. Lines are held back only while they leave the choice open.

use super::error::Cause;
use super::found::Found;
use super::line_reader::{LineReader, Queue};
use super::mixed::MixedReader;
use super::structured::StructuredReader;
use super::symbol::Symbol;
use super::text::{LineKind, classify};
use crate::board::Shape;

/// The most that is held back.
const HEAD_BYTES: usize = 64 * 1024;
/// The comment signs that may start every line of a puzzle that was copied from a program.
const MARGINS: [&str; 4] = ["#", "//", ";", "*"];

#[derive(Default)]
pub struct HeadReader {
    head: String,
    first_line: usize,
    opening: Option<Opening>,
    chosen: Option<Box<dyn LineReader>>,
}

/// What the lines so far have been.
#[derive(Clone, Copy)]
enum Opening {
    /// XML or HTML.
    Markup,
    /// JSON, with this many braces open.
    Object(usize),
    /// This many lines, which all start with the sign.
    Margin(&'static str, usize),
    /// Words, which JSON may follow.
    Title,
    Plain,
}

impl Opening {
    /// The state before `line`, if that is the first.
    fn of(line: &str) -> Self {
        if is_tag(line) {
            Self::Markup
        } else if opens_object(line) {
            Self::Object(0)
        } else {
            let margin = MARGINS.into_iter().find(|sign| line.starts_with(sign));
            margin.map_or(Self::Title, |sign| Self::Margin(sign, 0))
        }
    }

    fn after(self, line: &str) -> Self {
        match self {
            Self::Object(open) => {
                let opened = open + line.matches('{').count();
                let closed = line.matches('}').count();
                if closed >= opened.max(1) { Self::Plain } else { Self::Object(opened - closed) }
            }
            Self::Margin(sign, lines) if has_margin(line, sign) => Self::Margin(sign, lines + 1),
            Self::Title | Self::Margin(..) if opens_object(line) => Self::Object(0).after(line),
            Self::Title if is_title(line) => Self::Title,
            Self::Title | Self::Margin(..) | Self::Plain => Self::Plain,
            Self::Markup => Self::Markup,
        }
    }
}

fn opens_object(line: &str) -> bool {
    line.starts_with('{') || line.starts_with("ipuz(")
}

/// Words alone, with nothing in them that could be a puzzle, a code or a list.
fn is_title(line: &str) -> bool {
    const LONGEST_WORD: usize = 15;
    line.split_whitespace().all(|word| word.len() <= LONGEST_WORD)
        && !line.contains(['~', '[', '{', '<'])
        && matches!(classify(0, line), LineKind::Prose)
}

/// Not a link in angle brackets.
fn is_tag(line: &str) -> bool {
    line.strip_prefix('<').is_some_and(|rest| {
        let after_name = rest.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric());
        rest.starts_with(['?', '!'])
            || rest.starts_with(char::is_alphabetic) && !after_name.starts_with([':', '.'])
    })
}

fn has_margin(line: &str, sign: &str) -> bool {
    line.strip_prefix(sign).is_some_and(|rest| {
        // A star may be a blank, unless the grid is framed.
        let may_be_blank = sign == "*" && !rest.trim_start().starts_with(['|', '+']);
        rest.is_empty() || rest.starts_with(' ') && !may_be_blank
    }) && !starts_with_a_blank(line)
}

/// As in `# 4 # 9 # # # # #`.
fn starts_with_a_blank(line: &str) -> bool {
    line.starts_with('#')
        && matches!(classify(0, line), LineKind::Row(row) if row.symbols.first() == Some(&Symbol::Char('#')))
}

/// Files that people take for text. Bytes that are not UTF-8 have been replaced.
fn binary_format(head: &str) -> Option<&'static str> {
    const SIGNATURES: [(&str, &str); 4] = [
        ("%PDF-", "a PDF"),
        ("PK\u{3}\u{4}", "a zip archive or an office document"),
        ("\u{fffd}PNG", "a picture"),
        ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0\u{10}JFIF", "a picture"),
    ];
    SIGNATURES.into_iter().find(|(start, _)| head.starts_with(start)).map(|(_, name)| name)
}

/// Passes over the rest of a file that has been refused.
struct Refused;

impl LineReader for Refused {
    fn take_line(&mut self, _: usize, _: &str, _: &mut Queue) {}

    fn finish(&mut self, _: &mut Queue) -> Cause {
        Cause::NoPuzzle
    }
}

impl HeadReader {
    /// Gives the reader the lines that were held back.
    fn choose(&mut self, found: &mut Queue) -> Box<dyn LineReader> {
        let head = std::mem::take(&mut self.head);
        let margin = match self.opening {
            Some(Opening::Margin(sign, lines)) if lines >= Shape::Four.side() => Some(sign),
            _ => None,
        };
        if let Some(name) = binary_format(&head) {
            found.push_back(Err(Cause::OtherFormat(name).into()));
            return Box::new(Refused);
        }
        // A title above JSON is no part of it.
        let title_lines = match self.opening {
            Some(Opening::Markup) => 0,
            _ => head.lines().position(|line| opens_object(line.trim())).unwrap_or(0),
        };
        let title_bytes = head.split_inclusive('\n').take(title_lines).map(str::len).sum();
        let structured =
            StructuredReader::recognising(&head[title_bytes..], self.first_line + title_lines);
        let (mut reader, skipped): (Box<dyn LineReader>, _) = match structured {
            Some(reader) => (Box::new(reader), title_lines),
            None => (Box::new(MixedReader::new(margin)), 0),
        };
        for (number, line) in (self.first_line..).zip(head.lines()).skip(skipped) {
            reader.take_line(number, line, found);
        }
        reader
    }
}

impl LineReader for HeadReader {
    #[inline]
    fn take_line(&mut self, number: usize, line: &str, found: &mut Queue) {
        if let Some(reader) = &mut self.chosen {
            reader.take_line(number, line, found);
            return;
        }
        if self.head.is_empty() {
            self.first_line = number;
        }
        let line = line.trim_start_matches('\u{feff}');
        self.head.extend([line, "\n"]);
        let line = line.trim();
        if !["", "/*", "/**", "*/"].contains(&line) {
            self.opening = Some(self.opening.unwrap_or_else(|| Opening::of(line)).after(line));
        }
        if matches!(self.opening, Some(Opening::Plain)) || self.head.len() >= HEAD_BYTES {
            self.chosen = Some(self.choose(found));
        }
    }

    fn unfinished_grid(&self) -> Option<Found> {
        self.chosen.as_ref()?.unfinished_grid()
    }

    fn finish(&mut self, found: &mut Queue) -> Cause {
        let mut reader = self.chosen.take().unwrap_or_else(|| self.choose(found));
        reader.finish(found)
    }
}
