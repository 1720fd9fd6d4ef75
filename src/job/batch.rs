//! Solving a part of a collection.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::format::read_line_form;
use crate::solver::{Verdict, WrongAnswer, solve};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    /// The index of its first puzzle in the collection.
    pub first: usize,
    pub verdicts: Vec<Verdict>,
    /// A line for each puzzle, empty if it has no solution.
    pub solutions: String,
}

impl Batch {
    pub fn solve(first: usize, lines: &str) -> Result<Self, WrongAnswer> {
        let mut batch = Self { first, verdicts: Vec::new(), solutions: String::new() };
        for line in lines.lines() {
            let grid = read_line_form(line).or(Err(WrongAnswer))?;
            let answer = solve(&grid);
            answer.check(&grid)?;
            batch.verdicts.push(answer.verdict());
            let _ = answer.solution().map(|solution| write!(batch.solutions, "{solution}"));
            batch.solutions.push('\n');
        }
        Ok(batch)
    }
}
