//! The job that reads a text, into a form that stays small for half a million puzzles.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::format::{self, Alphabet, Remark};
use crate::solver::WrongAnswer;

/// Refusals past this many are listed without their reasons.
const MOST_REFUSALS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadJob {
    pub text: Rc<str>,
    /// The same as an HTML table, which is preferred if it reads without a fault.
    pub table: Option<Rc<str>>,
}

/// All that a text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// Each puzzle in the line form, with a newline.
    lines: String,
    pub puzzles: Vec<ListedPuzzle>,
    pub remarks: BTreeSet<Remark>,
    /// The first of the reasons for `refused_lines`.
    pub refusals: Vec<String>,
    /// In order. A refusal of the whole text is at line 1.
    pub refused_lines: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedPuzzle {
    /// Its line in the text.
    pub line: u32,
    pub alphabet: Alphabet,
    /// Where it starts in [`Contents::lines`].
    offset: u32,
}

impl Job for ReadJob {
    const NAME: &str = "read";
    type Progress = ();
    type Output = Rc<Contents>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let from_table = self.table.map(|table| Contents::of(&table));
        let faultless = from_table.filter(|contents| contents.refused_lines.is_empty());
        Ok(Rc::new(faultless.unwrap_or_else(|| Contents::of(&self.text))))
    }
}

impl Contents {
    fn of(text: &str) -> Self {
        let mut contents = Self::default();
        for read in format::read(text) {
            match read {
                Ok(found) => {
                    contents.puzzles.push(ListedPuzzle {
                        line: found.line() as u32,
                        alphabet: found.alphabet(),
                        offset: contents.lines.len() as u32,
                    });
                    contents.remarks.extend(found.remarks());
                    contents.lines += &found.grid().to_string();
                    contents.lines.push('\n');
                }
                Err(refusal) => {
                    contents.refused_lines.push(refusal.line().unwrap_or(1) as u32);
                    if contents.refusals.len() < MOST_REFUSALS {
                        contents.refusals.push(refusal.to_string());
                    }
                }
            }
        }
        contents.refused_lines.sort_unstable();
        contents
    }
}

#[cfg(feature = "page")]
impl Contents {
    /// The lines of up to `count` puzzles, from the one at index `first`.
    pub fn lines(&self, first: usize, count: usize) -> &str {
        let offset = |index: usize| {
            self.puzzles.get(index).map_or(self.lines.len(), |puzzle| puzzle.offset as usize)
        };
        &self.lines[offset(first)..offset(first + count)]
    }

    pub fn sheet(&self, index: usize) -> Option<format::Sheet> {
        let alphabet = self.puzzles.get(index)?.alphabet;
        let grid = format::read_line_form(self.lines(index, 1).trim_end()).ok()?;
        Some(format::Sheet { grid, alphabet })
    }
}
