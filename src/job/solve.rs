//! The jobs behind the verdict: solving, counting, comparing solutions and finding a typo.

use std::hint::black_box;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::board::Grid;
use crate::diagnose::survey::Survey;
use crate::diagnose::{Diagnosis, diagnose};
use crate::solver::{self, Answer, Count, WrongAnswer};

/// Browsers round their clocks to as much as a millisecond, and most puzzles take microseconds.
const SHORTEST_TIMING_MS: f64 = 3.0;
/// Looking at the clock costs more than finding a solution, so it is done once in this many.
const SOLUTIONS_BETWEEN_LOOKS: u64 = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveJob(pub Grid);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedAnswer {
    pub answer: Answer,
    pub seconds: f64,
}

impl Job for SolveJob {
    const NAME: &str = "solve";
    /// The guesses so far.
    type Progress = u64;
    type Output = Rc<TimedAnswer>;

    /// Solves as many times as it takes for the clock to show it, and gives the mean time.
    fn run(self, reporter: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let start = reporter.now();
        let mut runs = 0.0;
        loop {
            let mut report = |guesses| reporter.report(guesses);
            let answer = black_box(solver::solve_reporting(black_box(&self.0), &mut report));
            runs += 1.0;
            let elapsed = reporter.now() - start;
            if elapsed >= SHORTEST_TIMING_MS {
                answer.check(&self.0)?;
                return Ok(Rc::new(TimedAnswer { answer, seconds: elapsed / runs / 1000.0 }));
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountJob {
    pub grid: Grid,
    pub limit: u64,
}

impl Job for CountJob {
    const NAME: &str = "count";
    /// The solutions so far.
    type Progress = u64;
    type Output = Count;

    fn run(self, reporter: &mut Reporter<Self>) -> Result<Count, WrongAnswer> {
        let mut found = 0_u64;
        Ok(Count::visiting(self.limit, &self.grid, &mut |_| {
            found += 1;
            if found.is_multiple_of(SOLUTIONS_BETWEEN_LOOKS) && reporter.is_report_due() {
                reporter.report(found);
            }
        }))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurveyJob(pub Grid);

impl Job for SurveyJob {
    const NAME: &str = "survey";
    type Progress = ();
    type Output = Rc<Survey>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        Survey::of(&self.0.into()).map(Rc::new)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiagnoseJob(pub Grid);

impl Job for DiagnoseJob {
    const NAME: &str = "diagnose";
    type Progress = ();
    type Output = Rc<Diagnosis>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        Ok(Rc::new(diagnose(&self.0).unwrap_or_default()))
    }
}
