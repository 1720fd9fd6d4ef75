//! What a format must say of itself for its codes to be gathered from lines.

use crate::format::error::Cause;
use crate::format::found::Found;

pub struct CodeFormat {
    /// The start of a code in this line, if there is one.
    pub find: fn(&str) -> Option<&str>,
    /// Whether a line goes on with what has been gathered.
    pub goes_on: fn(&Gathered, &str) -> bool,
    /// Whether the first line, which reads as a puzzle, is likely to be all of it.
    pub looks_whole: fn(&str) -> bool,
    pub read: fn(&str) -> Result<Found, Cause>,
}

/// The lines of a code so far.
pub struct Gathered {
    pub text: String,
    /// Where the last line starts in the text.
    pub last_start: usize,
    pub lines: usize,
    /// The length of the longest line.
    pub width: usize,
}

impl Gathered {
    pub fn last_line(&self) -> &str {
        &self.text[self.last_start..]
    }

    /// Whether the last line was as long as any, as is each but the last of a line that was wrapped.
    pub fn is_cut_at_margin(&self) -> bool {
        self.lines == 1 || self.last_line().len() == self.width
    }
}

/// The first word that passes the test, without the brackets or quotes round it.
pub fn word_where(line: &str, test: impl Fn(&str) -> bool) -> Option<&str> {
    line.split([' ', '\t', '<', '>', '(', ')', '[', ']', '"']).find(|word| test(word))
}

pub fn without_whitespace(text: &str) -> String {
    text.split_whitespace().collect()
}
