//! The job behind the finding on a student's program, a trace, or a deliberate bug.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::review::python::{self, Origin};
use crate::review::{Evidence, Outcome, Review, broken, read_trace};
use crate::solver::WrongAnswer;
use crate::trace::recorded::{Ending, Limit, Log};
use crate::trace::{Bug, Search, Step, StepKind, Strategy};
use crate::words::{Sentence, report as words, review};

/// A built-in strategy is followed for so long, to compare its guesses.
const MOST_STEPS_COMPARED: u64 = 1_000_000;
const MOST_PLAIN_STEPS_COMPARED: u64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewJob {
    /// `if_cut` is why the tracer's messages stop, should they have no end.
    Python {
        puzzle: Grid,
        messages: Vec<Rc<str>>,
        if_cut: Limit,
    },
    Trace {
        puzzle: Grid,
        text: Rc<str>,
    },
    Bug {
        puzzle: Grid,
        bug: Bug,
    },
}

/// All that the page shows of a review. Its sentences are made here, to keep the page's download small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub finding: Sentence,
    /// To follow the finding. Code is between backticks.
    pub remarks: Vec<String>,
    pub wrong_step: Option<WrongStep>,
    /// Names and guesses, the program's first.
    pub comparison: Vec<(String, String)>,
    pub has_own_puzzle: bool,
    /// Present if there is a run to watch.
    pub log: Option<Rc<Log>>,
    /// The lines that the run's steps are on; or the line that kept it from running.
    pub lines: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongStep {
    pub number: u64,
    /// The digit that should have been tried.
    pub missed: Option<Candidate>,
    /// The cell whose digit should not be there.
    pub culprit: Option<Cell>,
}

impl Job for ReviewJob {
    const NAME: &str = "review";
    type Progress = ();
    type Output = Report;

    fn run(self, _: &mut Reporter<Self>) -> Result<Report, WrongAnswer> {
        Ok(match self {
            Self::Python { puzzle, messages, if_cut } => {
                match python::read(&puzzle, messages.iter().map(|message| &**message), if_cut) {
                    Ok(run) => of_python(run, &puzzle),
                    Err(why) => Report::refusal(words::refusal(&why), why.line()),
                }
            }
            Self::Trace { puzzle, text } => match read_trace(&puzzle, &text) {
                Ok(log) => Report::of(log),
                Err(error) => {
                    Report::refusal(words::bad_trace(error), error.line().map(|line| line as u32))
                }
            },
            Self::Bug { puzzle, bug } => of_bug(&puzzle, bug),
        })
    }
}

impl Report {
    fn refusal(finding: Sentence, line: Option<u32>) -> Self {
        Self {
            finding,
            remarks: Vec::new(),
            wrong_step: None,
            comparison: Vec::new(),
            has_own_puzzle: false,
            log: None,
            lines: Vec::from_iter(line),
        }
    }

    fn of(log: Log) -> Self {
        let review = Review::of(&log);
        let cause = review::usual_cause(&review).map(String::from);
        let limit = match log.ending {
            Ending::CutShort(limit) => words::about_limit(limit),
            _ => None,
        };
        let is_compared = matches!(review.outcome, Outcome::Solves { .. }) && review.guesses > 0;
        Self {
            remarks: cause.into_iter().chain(limit).collect(),
            wrong_step: wrong_step(&review),
            comparison: if is_compared {
                comparison(&log.clues, review.guesses)
            } else {
                Vec::new()
            },
            log: Some(Rc::new(log)),
            ..Self::refusal(review::finding(&review), None)
        }
    }
}

fn of_python(run: python::Run, puzzle: &Grid) -> Report {
    let lines: BTreeSet<u32> = run.log.records.iter().map(|record| record.line).collect();
    let has_own_puzzle = run.origin == Origin::Own && run.log.clues != *puzzle;
    let mut report = Report::of(run.log);
    report.remarks.extend(words::about_origin(&run.origin, has_own_puzzle));
    report.remarks.extend(run.is_output_cut.then(|| words::OUTPUT_IS_CUT.into()));
    Report { has_own_puzzle, lines: lines.into_iter().filter(|&line| line > 0).collect(), ..report }
}

fn of_bug(puzzle: &Grid, bug: Bug) -> Report {
    let judged = Search::broken(puzzle, bug).ok().and_then(|search| {
        let (log, numbers) = broken::log(search.clone());
        let review = Review::of(&log);
        let step = wrong_step(&review)?;
        let mut number = *numbers.get(step.number as usize - 1)?;
        // These two reject a digit that fits, and that step shows why.
        if let (Bug::NoUndo | Bug::WrongBoxCorner, Some(missed)) = (bug, step.missed) {
            let rejects_it = |step: &Step| {
                step.kind() == StepKind::Reject
                    && (step.cell(), step.digit()) == (Some(missed.cell), Some(missed.digit))
            };
            let reject = search.take(number as usize).filter(rejects_it).last();
            number = reject.map_or(number, |step| step.number());
        }
        Some((review::finding(&review), WrongStep { number, ..step }))
    });
    match judged {
        Some((finding, step)) => {
            Report { wrong_step: Some(step), ..Report::refusal(finding, None) }
        }
        None => Report::refusal(words::bug_does_not_show(), None),
    }
}

fn wrong_step(review: &Review) -> Option<WrongStep> {
    let Outcome::Wrong(finding) = &review.outcome else { return None };
    let missed = |cell: Cell, digit: Digit| Some(Candidate::new(cell, digit));
    let (missed, culprit) = match finding.evidence {
        Evidence::Clash(clash) => (None, Some(clash.peer)),
        Evidence::ClueOverwritten { cell, clue, .. } => (missed(cell, clue), None),
        Evidence::LeftoverBlocks { skipped, leftover } => (Some(skipped), Some(leftover)),
        Evidence::LeftoverKept(leftover) => (None, Some(leftover.cell)),
        Evidence::DigitSkipped(skipped)
        | Evidence::DigitLeftOut(skipped)
        | Evidence::NeverDeeper(skipped) => (Some(skipped), None),
        Evidence::GaveUp { untried } => (untried, None),
        _ => (None, None),
    };
    Some(WrongStep { number: finding.step as u64, missed, culprit })
}

fn comparison(clues: &Grid, guesses: u64) -> Vec<(String, String)> {
    let built_in = Strategy::all().filter_map(|strategy| {
        let mut search = Search::new(clues, strategy).ok()?;
        search.skip_to(match strategy {
            Strategy::Plain => MOST_PLAIN_STEPS_COMPARED,
            _ => MOST_STEPS_COMPARED,
        });
        let guesses = words::guesses(search.counts().guesses, search.is_finished());
        Some((crate::words::strategy(strategy).into(), guesses))
    });
    [(words::YOURS.into(), words::guesses(guesses, true))].into_iter().chain(built_in).collect()
}
