//! Reading a text in the worker, into a form that stays small for half a million puzzles.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::format::{self, Alphabet, Remark};

/// Refusals past this many are only counted.
const MOST_REFUSALS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Its line in the text.
    pub line: u32,
    pub alphabet: Alphabet,
    /// Where it starts in [`Contents::lines`].
    offset: u32,
}

/// All that a text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// Each puzzle in the line form, with a newline.
    lines: String,
    pub entries: Vec<Entry>,
    pub remarks: std::collections::BTreeSet<Remark>,
    pub refusals: Vec<String>,
    pub refusal_count: u64,
}

impl Contents {
    pub fn of(text: &str) -> Self {
        let mut contents = Self::default();
        for read in format::read(text) {
            match read {
                Ok(found) => {
                    let (line, offset) = (found.line() as u32, contents.lines.len() as u32);
                    contents.entries.push(Entry { line, alphabet: found.sheet.alphabet, offset });
                    contents.remarks.extend(found.remarks());
                    let _ = writeln!(contents.lines, "{}", found.sheet.grid);
                }
                Err(refusal) => {
                    contents.refusal_count += 1;
                    if contents.refusals.len() < MOST_REFUSALS {
                        contents.refusals.push(refusal.to_string());
                    }
                }
            }
        }
        contents
    }

    #[cfg(feature = "page")]
    pub fn refusal(why: String) -> Self {
        Self { refusals: vec![why], refusal_count: 1, ..Self::default() }
    }

    /// The lines of up to `count` puzzles, from the one at index `first`.
    #[cfg(feature = "page")]
    pub fn lines(&self, first: usize, count: usize) -> &str {
        let offset = |index: usize| {
            self.entries.get(index).map_or(self.lines.len(), |entry| entry.offset as usize)
        };
        &self.lines[offset(first)..offset(first + count)]
    }

    #[cfg(feature = "page")]
    pub fn sheet(&self, index: usize) -> Option<format::Sheet> {
        let alphabet = self.entries.get(index)?.alphabet;
        Some(format::Sheet {
            grid: format::read_line_form(self.lines(index, 1).trim_end()).ok()?,
            alphabet,
        })
    }
}
