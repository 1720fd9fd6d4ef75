//! What is known of the solutions of the grid on the board, and how the page says it.

use crate::board::{Clash, Grid, Puzzle};
use crate::job::{Reply, Report};
use crate::solver::{Count, WrongAnswer};
use crate::words::{self, Sentence, Tone, counted, duration};

/// News of a request to the worker.
#[derive(Clone, Debug, PartialEq)]
pub enum JobEvent {
    Reply(Reply),
    /// The request has run for long enough that a person would notice.
    Slow,
    Failed(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// Just asked. Most answers come before the next frame.
    Asked,
    Searching,
    Clash(Clash),
    /// With several solutions, their count follows later.
    Solved {
        report: Box<Report>,
        count: Option<Count>,
    },
    Stopped,
    Failed(String),
}

impl Finding {
    /// Clashes are found here and now; anything else takes a search.
    pub fn at_first_sight(grid: &Grid) -> Self {
        Puzzle::new(*grid).map_or_else(Self::Clash, |_| Self::Asked)
    }

    pub fn needs_worker(&self) -> bool {
        match self {
            Self::Asked | Self::Searching => true,
            Self::Solved { report, count } => report.second.is_some() && count.is_none(),
            Self::Clash(_) | Self::Stopped | Self::Failed(_) => false,
        }
    }

    pub fn learn(&mut self, event: JobEvent) {
        match (event, &mut *self) {
            (JobEvent::Reply(Reply::Counted(total)), Self::Solved { count, .. }) => {
                *count = Some(total)
            }
            (JobEvent::Slow, Self::Asked) => *self = Self::Searching,
            (event, Self::Asked | Self::Searching) => match event {
                JobEvent::Reply(Reply::Solved(Ok(report))) => {
                    *self = Self::Solved { report, count: None }
                }
                JobEvent::Reply(Reply::Solved(Err(WrongAnswer))) => {
                    *self = Self::Failed(WrongAnswer.to_string())
                }
                JobEvent::Failed(why) => *self = Self::Failed(why.into()),
                _ => {}
            },
            _ => {}
        }
    }

    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Solved { report, .. } => Some(report),
            _ => None,
        }
    }

    /// `None` while it is too soon to say anything.
    pub fn sentence(&self, grid: &Grid, answer_wanted: bool) -> Option<Sentence> {
        Some(match self {
            Self::Asked => return None,
            Self::Searching => {
                Sentence::new(Tone::Plain, "Searching", "This one is taking a while.")
            }
            Self::Stopped => {
                Sentence::new(Tone::Plain, "Stopped", "The search ended before it had a verdict.")
            }
            Self::Failed(why) => {
                Sentence::new(Tone::Failure, "No verdict", words::as_sentence(why))
            }
            Self::Clash(clash) => {
                Sentence::new(Tone::Failure, "No solution", format!("{}.", words::clash(*clash)))
            }
            Self::Solved { report, count } => verdict(grid, report, *count, answer_wanted),
        })
    }
}

fn verdict(grid: &Grid, report: &Report, count: Option<Count>, answer_wanted: bool) -> Sentence {
    let effort = || {
        let guesses = match report.guesses {
            0 => "no guesses".into(),
            guesses => counted(guesses, "guess", "guesses"),
        };
        format!("{}, with {guesses}", duration(report.nanoseconds))
    };
    match (&report.solution, &report.second) {
        (None, _) => Sentence::new(
            Tone::Failure,
            "No solution",
            "No two clues clash, yet they cannot be completed. Compare them with your source: one may be mistyped.",
        ),
        (Some(solution), None) => {
            let detail = match answer_wanted {
                _ if solution == grid => "The board is full and breaks no rule.".into(),
                true => format!("Found, and proved the only one, in {}.", effort()),
                false => "Press Solve to see it.".into(),
            };
            Sentence::new(Tone::Success, "One solution", detail)
        }
        (Some(_), Some(_)) => {
            let lead = count.map_or("Several solutions".into(), words::count);
            let is_near = count.is_some_and(|count| count.complete);
            let (tone, detail) = match answer_wanted {
                true => (
                    Tone::Caution,
                    format!(
                        "This is one, found in {}. A second differs in the marked cells.",
                        effort()
                    ),
                ),
                false if grid.is_blank() => (
                    Tone::Plain,
                    "The board is empty. Enter the clues row by row, or paste a puzzle.".into(),
                ),
                false if is_near => (
                    Tone::Caution,
                    "If that is every clue entered, look for one that was missed.".into(),
                ),
                false => (Tone::Plain, "Keep entering clues: a proper puzzle has just one.".into()),
            };
            Sentence::new(tone, lead, detail)
        }
    }
}
