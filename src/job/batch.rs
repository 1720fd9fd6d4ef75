//! The job behind Solve all: one part of a collection.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::format::read_line_form;
use crate::solver::{Verdict, WrongAnswer, solve};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BatchJob {
    /// Its place among the collection's batches.
    pub index: usize,
    /// Puzzles in the line form, one to a line.
    pub lines: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BatchResults {
    pub index: usize,
    pub verdicts: Vec<Verdict>,
    /// A line for each puzzle, empty if it has no solution.
    pub solutions: String,
}

impl Job for BatchJob {
    const NAME: &str = "batch";
    type Progress = ();
    type Output = Rc<BatchResults>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let mut verdicts = Vec::new();
        let mut solutions = String::new();
        for line in self.lines.lines() {
            let grid = read_line_form(line).or(Err(WrongAnswer))?;
            let answer = solve(&grid);
            answer.check(&grid)?;
            verdicts.push(answer.verdict());
            if let Some(solution) = answer.solution() {
                solutions += &solution.to_string();
            }
            solutions.push('\n');
        }
        Ok(Rc::new(BatchResults { index: self.index, verdicts, solutions }))
    }
}
