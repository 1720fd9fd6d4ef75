//! What is known of the solutions of the grid on the board, and what to ask the worker next.

use std::rc::Rc;

use crate::board::{Clash, Grid};
use crate::diagnose::{Diagnosis, survey::Survey};
use crate::job::{Reply, Report, Request};
use crate::logic::Rating;
use crate::solver::{Count, Verdict};

/// The page counts this many solutions unasked, and the second number when asked to go on.
const COUNT_LIMITS: [u64; 2] = [Count::USUAL_LIMIT, 10_000_000];

/// News of a request to the worker.
#[derive(Clone, Debug, PartialEq)]
pub enum JobEvent {
    Reply(Reply),
    /// The request has run for long enough that a person would notice.
    Slow,
    Failed(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Progress {
    /// Nothing is being asked, or it was asked so lately that the answer may come before the next frame.
    #[default]
    Quiet,
    Slow,
    Guessing(u64),
    Counting(u64),
    Stopped,
    Failed(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    pub clash: Option<Clash>,
    pub report: Option<Box<Report>>,
    /// These follow the report: the first if there is no solution, the others if there are several.
    pub diagnosis: Option<Rc<Diagnosis>>,
    pub count: Option<Count>,
    pub survey: Option<Rc<Survey>>,
    /// This follows a report of one solution.
    pub rating: Option<Rating>,
    counts_further: bool,
    pub progress: Progress,
}

impl Finding {
    /// Clashes are found here and now; anything else takes a search.
    pub fn at_first_sight(grid: &Grid) -> Self {
        Self { clash: grid.clashes().next(), ..Self::default() }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let reported = self.report.as_ref().map(|report| {
            crate::Answer { first: report.solution, second: report.second, guesses: 0 }.verdict()
        });
        self.clash.map(|_| Verdict::None).or(reported)
    }

    pub fn is_halted(&self) -> bool {
        matches!(self.progress, Progress::Stopped | Progress::Failed(_))
    }

    pub fn can_count_further(&self) -> bool {
        !self.counts_further && self.count.is_some_and(|count| !count.complete)
    }

    pub fn request(&self, grid: Grid, answer_wanted: bool) -> Option<Request> {
        let limit = COUNT_LIMITS[usize::from(self.counts_further)];
        match self.verdict() {
            _ if self.is_halted() => None,
            None => Some(Request::Solve(grid)),
            Some(Verdict::None) => self.diagnosis.is_none().then_some(Request::Diagnose(grid)),
            Some(Verdict::Unique) => None,
            Some(Verdict::Multiple)
                if self.count.is_none_or(|count| !count.complete && count.solutions < limit) =>
            {
                Some(Request::Count { grid, limit })
            }
            Some(Verdict::Multiple) => {
                (answer_wanted && self.survey.is_none()).then_some(Request::Survey(grid))
            }
        }
    }

    pub fn learn(&mut self, event: JobEvent) {
        self.progress = match event {
            _ if self.is_halted() => return,
            JobEvent::Slow if self.progress == Progress::Quiet => Progress::Slow,
            JobEvent::Failed(why) => Progress::Failed(why),
            JobEvent::Reply(Reply::Counting(so_far)) => Progress::Counting(so_far),
            JobEvent::Reply(Reply::Guessing(so_far)) => Progress::Guessing(so_far),
            JobEvent::Slow => return,
            JobEvent::Reply(reply) => {
                match reply {
                    Reply::Solved(report) => self.report = Some(report),
                    Reply::Diagnosed(diagnosis) => self.diagnosis = Some(diagnosis),
                    Reply::Counted(count) => self.count = Some(count),
                    Reply::Surveyed(survey) => self.survey = Some(survey),
                    _ => {}
                }
                Progress::Quiet
            }
        };
    }

    pub fn count_further(&mut self) {
        (self.counts_further, self.progress) = (true, Progress::Counting(0));
    }

    pub fn stop(&mut self) {
        self.progress = match self.progress {
            // What was counted stays as a lower bound, and the rest of the tab goes on working.
            Progress::Counting(so_far) if self.counts_further => {
                let solutions = so_far.saturating_sub(1).max(COUNT_LIMITS[0]);
                (self.count, self.counts_further) =
                    (Some(Count { solutions, complete: false }), false);
                Progress::Quiet
            }
            _ => Progress::Stopped,
        };
    }
}
