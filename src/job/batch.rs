//! The job behind Solve all: one part of a collection.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::format::read_text_form;
use crate::rules::Unread;
use crate::solver::{Verdict, WrongAnswer};
use crate::words::unread_rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BatchJob {
    /// Its place among the collection's batches.
    pub index: usize,
    /// Puzzles in the text form, one to a line.
    pub lines: String,
    /// What came with some of them, by their places in the batch.
    pub unread: Vec<(usize, Unread)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BatchResults {
    pub index: usize,
    pub verdicts: Vec<Verdict>,
    /// A line for each puzzle, empty if it has no solution.
    pub solutions: String,
    /// What must be shown with the verdicts of partly read puzzles, by their places in the batch.
    pub warnings: Vec<(usize, String)>,
}

impl Job for BatchJob {
    const NAME: &str = "batch";
    type Progress = ();
    type Output = Rc<BatchResults>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let mut verdicts = Vec::new();
        let mut solutions = String::new();
        let mut warnings = Vec::new();
        let mut unread = self.unread.into_iter().peekable();
        for (place, line) in self.lines.lines().enumerate() {
            let mut puzzle = read_text_form(line).or(Err(WrongAnswer))?;
            if let Some((_, own)) = unread.next_if(|(at, _)| *at == place) {
                puzzle = puzzle.with_unread(Some(own));
            }
            let answer = puzzle.solve();
            answer.check_against(&puzzle)?;
            warnings.extend(unread_rules(&puzzle, &answer).map(|warning| (place, warning)));
            verdicts.push(answer.verdict());
            if let Some(solution) = answer.solution() {
                solutions += &solution.to_string();
            }
            solutions.push('\n');
        }
        Ok(Rc::new(BatchResults { index: self.index, verdicts, solutions, warnings }))
    }
}
