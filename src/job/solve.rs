//! The jobs behind the verdict: solving, counting, comparing solutions and finding a typo.

use std::hint::black_box;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::diagnose::Diagnosis;
use crate::diagnose::survey::Survey;
use crate::rules::Puzzle;
use crate::solver::{Answer, Count, WrongAnswer};

/// Browsers round their clocks to as much as a millisecond, and most puzzles take microseconds.
const SHORTEST_TIMING_MS: f64 = 3.0;
/// Looking at the clock costs more than finding a solution, so it is done once in this many.
const SOLUTIONS_BETWEEN_LOOKS: u64 = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveJob(pub Puzzle);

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
            let answer = black_box(black_box(&self.0).solve_reporting(&mut report));
            runs += 1.0;
            let elapsed = reporter.now() - start;
            if elapsed >= SHORTEST_TIMING_MS {
                answer.check_against(&self.0)?;
                return Ok(Rc::new(TimedAnswer { answer, seconds: elapsed / runs / 1000.0 }));
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountJob {
    pub puzzle: Puzzle,
    pub limit: u64,
}

impl Job for CountJob {
    const NAME: &str = "count";
    /// The solutions so far.
    type Progress = u64;
    type Output = Count;

    fn run(self, reporter: &mut Reporter<Self>) -> Result<Count, WrongAnswer> {
        let mut found = 0_u64;
        // The usual count is part of the verdict, and has no figure of its own on the screen.
        let is_long = self.limit > Count::USUAL_LIMIT;
        let count = self.puzzle.count_visiting(
            self.limit,
            Some(&mut |_| {
                found += 1;
                if is_long
                    && found.is_multiple_of(SOLUTIONS_BETWEEN_LOOKS)
                    && reporter.is_report_due()
                {
                    reporter.report(found);
                }
            }),
            &mut |_| {},
        );
        Ok(count)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurveyJob(pub Puzzle);

impl Job for SurveyJob {
    const NAME: &str = "survey";
    type Progress = ();
    type Output = Rc<Survey>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        Survey::of(&self.0).map(Rc::new)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiagnoseJob(pub Puzzle);

impl Job for DiagnoseJob {
    const NAME: &str = "diagnose";
    type Progress = ();
    type Output = Rc<Diagnosis>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        Ok(Rc::new(self.0.diagnose().unwrap_or_default()))
    }
}
