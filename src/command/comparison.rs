//! The table of `clew steps --summary` with several strategies: a row of guesses for each puzzle, then
//! the totals. Its columns have a fixed width, so that each row can be printed as soon as it is known.

use std::fmt::Display;

use clew::trace::{Counts, Strategy};

use crate::output::Output;
use crate::words;

const LABEL_WIDTH: usize = 7;
const COLUMN_WIDTH: usize = 11;

pub struct Comparison {
    strategies: Vec<Strategy>,
    totals: Vec<Counts>,
    /// The total, if the searches seek every solution.
    solutions: Option<u64>,
    has_rows: bool,
}

impl Comparison {
    pub fn new(strategies: &[Strategy], counts_solutions: bool) -> Self {
        Self {
            strategies: strategies.to_vec(),
            totals: vec![Counts::default(); strategies.len()],
            solutions: counts_solutions.then_some(0),
            has_rows: false,
        }
    }

    /// Adds the puzzle that starts on this line of the input, with its counts under each strategy.
    pub fn add(
        &mut self,
        line: usize,
        counts: impl Iterator<Item = Counts> + Clone,
        solutions: Option<u64>,
        output: &mut Output,
    ) {
        if !self.has_rows {
            output.line(words::GUESSES_FOR_EACH_PUZZLE);
            let names = self.strategies.iter().map(|strategy| strategy.name());
            output.line(row(words::LINE, names.chain(solutions.map(|_| words::SOLUTIONS))));
        }
        self.has_rows = true;
        output.line(row(line, counts.clone().map(|counts| counts.guesses).chain(solutions)));
        for (total, counts) in self.totals.iter_mut().zip(counts) {
            total.steps += counts.steps;
            total.guesses += counts.guesses;
            total.undos += counts.undos;
        }
        self.solutions = self.solutions.zip(solutions).map(|(total, more)| total + more);
    }

    pub fn finish(&self, output: &mut Output) {
        if !self.has_rows {
            return;
        }
        let totals = || self.totals.iter();
        output.line(format!("\n{}", words::IN_ALL));
        output.line(row(words::GUESSES, totals().map(|total| total.guesses).chain(self.solutions)));
        output.line(row(words::UNDOS, totals().map(|total| total.undos)));
        output.line(row(words::STEPS, totals().map(|total| total.steps)));
    }
}

fn row(label: impl Display, columns: impl Iterator<Item: Display>) -> String {
    let columns: String = columns.map(|column| format!(" {column:>COLUMN_WIDTH$}")).collect();
    format!("{label:<LABEL_WIDTH$}{columns}")
}
