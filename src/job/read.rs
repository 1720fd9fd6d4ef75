//! The job that reads a text, into a form that stays small for half a million puzzles.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::format::{self, Alphabet, Remark};
use crate::rules::Unread;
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
    /// Each puzzle in the text form, with a newline.
    lines: String,
    /// What came with some of the puzzles, in the order of their indexes.
    unread: Vec<(usize, Unread)>,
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
        for read in format::read_puzzles(text) {
            match read {
                Ok(found) => {
                    let puzzle = found.puzzle();
                    if let Some(unread) = puzzle.rules().unread() {
                        contents.unread.push((contents.puzzles.len(), unread.clone()));
                    }
                    contents.puzzles.push(ListedPuzzle {
                        line: found.line() as u32,
                        alphabet: found.alphabet(),
                        offset: contents.lines.len() as u32,
                    });
                    contents.remarks.extend(found.remarks());
                    contents.lines += &puzzle.to_string();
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

    /// What came with those same puzzles, by their places among them.
    pub fn unread(&self, first: usize, count: usize) -> Vec<(usize, Unread)> {
        let start = self.unread.partition_point(|&(index, _)| index < first);
        let own = self.unread[start..].iter().take_while(|&&(index, _)| index < first + count);
        own.map(|(index, unread)| (index - first, unread.clone())).collect()
    }

    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    pub fn puzzle(&self, index: usize) -> Option<(crate::rules::Puzzle, Alphabet)> {
        let alphabet = self.puzzles.get(index)?.alphabet;
        let puzzle = format::read_text_form(self.lines(index, 1).trim_end()).ok()?;
        Some((puzzle.with_unread(self.unread(index, 1).pop().map(|(_, unread)| unread)), alphabet))
    }
}
