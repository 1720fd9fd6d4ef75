//! What is known about the document's solutions, and the jobs that find it out. Solve, Play and Export
//! all read it.

use std::rc::Rc;

use super::Paper;
use crate::board::{CellSet, Clash, Grid};
use crate::diagnose::Diagnosis;
use crate::diagnose::survey::Survey;
use crate::job::{
    CountJob, DiagnoseJob, Job, JobEvent, RateJob, Reply, Slot, SolveJob, SurveyJob, TimedAnswer,
};
use crate::logic::{Rating, UniqueVariant};
use crate::rules::Puzzle;
use crate::solver::{Answer, Count, Verdict};
use crate::words::page::worker::WorkerFault;
use crate::words::page::{Sentence, solve as words};
use crate::words::{broken_rules, unread_rules};

/// How far the page counts when asked to go on.
const HIGHEST_COUNT: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    puzzle: Puzzle,
    /// A classic puzzle's clashes are found at once, and so are the rules that a variant's clues break,
    /// each with its cells and a phrase. Anything else takes a job.
    pub clash: Option<Clash>,
    pub broken: Rc<[(CellSet, String)]>,
    pub solved: Option<Rc<TimedAnswer>>,
    /// With no solution.
    pub diagnosis: Option<Rc<Diagnosis>>,
    /// With one solution.
    pub rating: Option<Rating>,
    /// With several solutions.
    pub count: Option<Count>,
    pub survey: Option<Rc<Survey>>,
    count_limit: u64,
    pub progress: Progress,
    pub jobs: AnalysisJobs,
}

/// Only one of these is waiting at a time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnalysisJobs {
    pub solve: Slot<SolveJob>,
    pub diagnose: Slot<DiagnoseJob>,
    pub count: Slot<CountJob>,
    pub survey: Slot<SurveyJob>,
    pub rate: Slot<RateJob>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing is being asked, or it was asked so lately that the answer may come before the next frame.
    Quiet,
    Slow,
    Guessing(u64),
    Counting(u64),
    Stopped,
    Failed(WorkerFault),
}

/// What the screen has a use for.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub verdict: bool,
    /// The diagnosis or the count.
    pub details: bool,
    pub survey: bool,
    pub rating: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisAction {
    CountFurther,
    Stop,
    Retry,

    Solved(Reply<SolveJob>),
    Diagnosed(Reply<DiagnoseJob>),
    Counted(Reply<CountJob>),
    Surveyed(Reply<SurveyJob>),
    Rated(Reply<RateJob>),
}

impl Analysis {
    pub fn new(paper: &Paper) -> Self {
        let puzzle = paper.puzzle();
        let (clash, broken) = if puzzle.is_classic() {
            (puzzle.clues().clashes().next(), Vec::new())
        } else {
            (None, broken_rules(puzzle, paper.alphabet()))
        };
        Self {
            puzzle: puzzle.clone(),
            clash,
            broken: broken.into(),
            solved: None,
            diagnosis: None,
            rating: None,
            count: None,
            survey: None,
            count_limit: Count::USUAL_LIMIT,
            progress: Progress::Quiet,
            jobs: AnalysisJobs::default(),
        }
    }

    pub fn breaks_a_rule(&self) -> bool {
        self.clash.is_some() || !self.broken.is_empty()
    }

    /// What must be said with the verdict, if the puzzle may have a rule that has not been applied.
    pub fn warning(&self) -> Option<String> {
        if self.breaks_a_rule() {
            return unread_rules(&self.puzzle, &Answer::nothing());
        }
        unread_rules(&self.puzzle, &self.solved.as_ref()?.answer)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if self.breaks_a_rule() {
            return Some(Verdict::None);
        }
        Some(self.solved.as_ref()?.answer.verdict())
    }

    /// The solution with this index, if it is known.
    pub fn solution(&self, index: usize) -> Option<&Grid> {
        let answer = &self.solved.as_ref()?.answer;
        match (&self.survey, index) {
            (Some(survey), _) => survey.solutions.get(index),
            (None, 0) => answer.first.as_ref(),
            (None, 1) => answer.second.as_ref(),
            (None, _) => None,
        }
    }

    pub fn only_solution(&self) -> Option<&Grid> {
        self.solution(0).filter(|_| self.verdict() == Some(Verdict::Unique))
    }

    /// `None` until the puzzle is known to have exactly one solution. Games, hints and the grade all start
    /// from this.
    pub fn unique_puzzle(&self) -> Option<UniqueVariant> {
        UniqueVariant::from_answer(self.puzzle.clone(), &self.solved.as_ref()?.answer).ok()
    }

    /// The rating, unless the board is full and so has no step to rate.
    pub fn grade_to_show(&self) -> Option<Rating> {
        self.rating.filter(|rating| rating.hardest().is_some())
    }

    /// Whether the verdict, or what follows it, is being worked out. The grade does not count.
    pub fn is_busy(&self) -> bool {
        let AnalysisJobs { solve, diagnose, count, survey, .. } = &self.jobs;
        solve.is_waiting() || diagnose.is_waiting() || count.is_waiting() || survey.is_waiting()
    }

    pub fn is_halted(&self) -> bool {
        matches!(self.progress, Progress::Stopped | Progress::Failed(_))
    }

    /// For a puzzle with no verdict. `None` while the search goes on.
    pub fn why_no_verdict(&self) -> Option<Sentence> {
        match self.progress {
            Progress::Stopped => Some(words::stopped()),
            Progress::Failed(fault) => Some(words::no_verdict(fault)),
            _ => None,
        }
    }

    pub fn can_count_further(&self) -> bool {
        self.count_limit < HIGHEST_COUNT && self.count.is_some_and(|count| !count.is_complete())
    }

    /// Asks for the next thing that is wanted and not yet known.
    pub fn request_jobs(&mut self, wanted: Wanted) {
        if self.is_halted() {
            self.jobs = AnalysisJobs::default();
            return;
        }
        let puzzle = || self.puzzle.clone();
        let limit = self.count_limit;
        let verdict = self.verdict();
        let has_several = verdict == Some(Verdict::Multiple);
        let is_counted =
            self.count.is_some_and(|count| count.is_complete() || count.solutions() >= limit);

        let solve = wanted.verdict && verdict.is_none();
        let diagnose = wanted.details && verdict == Some(Verdict::None) && self.diagnosis.is_none();
        let count = wanted.details && has_several && !is_counted;
        let survey = wanted.survey && has_several && is_counted && self.survey.is_none();
        let to_rate =
            if wanted.rating && self.rating.is_none() { self.unique_puzzle() } else { None };
        self.jobs.solve.want(solve.then(|| SolveJob(puzzle())));
        self.jobs.diagnose.want(diagnose.then(|| DiagnoseJob(puzzle())));
        self.jobs.count.want(count.then(|| CountJob { puzzle: puzzle(), limit }));
        self.jobs.survey.want(survey.then(|| SurveyJob(puzzle())));
        self.jobs.rate.want(to_rate.map(RateJob));
    }

    pub fn apply(&mut self, action: AnalysisAction) {
        let Self { jobs, progress, .. } = self;
        match action {
            AnalysisAction::CountFurther => {
                self.count_limit = HIGHEST_COUNT;
                self.progress = Progress::Counting(0);
            }
            AnalysisAction::Stop => self.stop(),
            AnalysisAction::Retry => self.progress = Progress::Quiet,

            AnalysisAction::Solved(reply) => {
                progress.follow(jobs.solve.accept(reply), Progress::Guessing, &mut self.solved);
            }
            AnalysisAction::Counted(reply) => {
                progress.follow(jobs.count.accept(reply), Progress::Counting, &mut self.count);
            }
            AnalysisAction::Diagnosed(reply) => {
                let event = jobs.diagnose.accept(reply);
                progress.follow(event, |()| Progress::Slow, &mut self.diagnosis);
            }
            AnalysisAction::Surveyed(reply) => {
                progress.follow(jobs.survey.accept(reply), |()| Progress::Slow, &mut self.survey);
            }
            // Nobody waits for the grade, so it shows no progress.
            AnalysisAction::Rated(reply) => match jobs.rate.accept(reply) {
                Some(JobEvent::Done(rating)) => self.rating = Some(rating),
                Some(JobEvent::Failed(fault)) => self.progress = Progress::Failed(fault),
                _ => {}
            },
        }
    }

    fn stop(&mut self) {
        if !self.is_busy() {
            return;
        }
        if let Progress::Counting(so_far) = self.progress
            && self.count_limit == HIGHEST_COUNT
        {
            // What was counted stays as a lower bound, and the rest of the tab goes on working.
            let solutions = so_far.saturating_sub(1).max(Count::USUAL_LIMIT);
            self.count = Some(Count { solutions, complete: false });
            self.count_limit = Count::USUAL_LIMIT;
            self.progress = Progress::Quiet;
        } else {
            self.progress = Progress::Stopped;
        }
    }
}

impl Progress {
    /// Follows a job's event, and keeps its output once it is done.
    fn follow<J: Job>(
        &mut self,
        event: Option<JobEvent<J>>,
        so_far: fn(J::Progress) -> Self,
        output: &mut Option<J::Output>,
    ) {
        match event {
            Some(JobEvent::Slow) if *self == Self::Quiet => *self = Self::Slow,
            Some(JobEvent::Slow) | None => {}
            Some(JobEvent::Progress(progress)) => *self = so_far(progress),
            Some(JobEvent::Failed(fault)) => *self = Self::Failed(fault),
            Some(JobEvent::Done(done)) => {
                *self = Self::Quiet;
                *output = Some(done);
            }
        }
    }
}
