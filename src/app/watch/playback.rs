//! Moving through one search: stepping, running at a speed, and seeking, a frame at a time.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::Speed;
use super::predict::{self, Prediction, Quiz};
use crate::board::Cell;
use crate::job::{IndexJob, JobEvent, Reply, Request, Slot};
use crate::trace::replay::{Cursor, Frame, Goal, Source, Timeline, Tree};
use crate::trace::{Search, Step};
use crate::words::page::watch::BadStretch;
use crate::words::page::worker::WorkerFault;

const LONGEST_DOWNLOAD: u64 = 50_000;
const USUAL_DOWNLOAD: u64 = 1000;
/// A tab that was hidden goes on from where it was, without a leap.
pub(super) const LONGEST_TICK_SECONDS: f64 = 0.1;
/// Running backwards may always cover this many steps in a frame.
const SHORTEST_REWIND: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Step,
    Back,
    RunOrPause,
    Pause,
    /// Runs backwards.
    Rewind,
    GoTo(Goal),
    Skip(Skip),

    /// Picks the cell whose next change can be skipped to.
    Choose(Cell),
    MoveChoice {
        down: isize,
        right: isize,
    },

    SetPredicting(bool),
    Predict(Prediction),
    NextQuestion,

    StopIndexing,
    IndexFurther,
}

/// A goal, as seen from the present step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    NextGuess,
    NextUndo,
    OutOfSubtree,
    NextChange(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    /// `owed` is the part of a step that earlier frames have earned.
    Running {
        backwards: bool,
        owed: f64,
    },
    Seeking(Goal),
}

/// The worker's part in filling the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indexing {
    Wanted,
    Idle,
    Failed(WorkerFault),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    motion: Motion,
    /// The cursor's moment, made once for all the views.
    pub frame: Rc<Frame>,
    cursor: Cursor<Search>,
    pub timeline: Rc<Timeline<Search>>,
    pub indexing: Indexing,
    index_job: Slot<IndexJob>,
    is_shown: bool,
    pub chosen: Option<Cell>,
    /// Present while the viewer is predicting.
    pub quiz: Option<Quiz>,
}

impl Playback {
    pub fn new(start: Search) -> Self {
        Self {
            motion: Motion::Still,
            frame: Rc::new(start.frame()),
            cursor: Cursor::new(start),
            timeline: Rc::default(),
            indexing: Indexing::Wanted,
            index_job: Slot::default(),
            is_shown: false,
            chosen: None,
            quiz: None,
        }
    }

    /// Whether [`Self::tick`] has anything to do.
    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Still
    }

    /// The step that the viewer is at, or has asked for and is on the way to.
    pub fn position(&self) -> u64 {
        match self.motion {
            Motion::Seeking(goal @ Goal::Step(number)) if goal != Goal::END => number,
            _ => self.here(),
        }
    }

    /// The steps that the timeline's slider covers.
    pub fn span(&self) -> u64 {
        self.timeline.span().max(self.here())
    }

    pub fn tree(&self) -> Tree {
        Tree::around(self.cursor.now())
    }

    /// The cell that the viewer is being asked about.
    pub fn question(&self) -> Option<Cell> {
        let is_asking = self.quiz.as_ref()?.feedback.is_none() && !self.is_moving();
        if is_asking { predict::question(self.cursor.now()) } else { None }
    }

    pub fn index_request(&self) -> Option<&Request<IndexJob>> {
        self.index_job.request()
    }

    pub(super) fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub(super) fn set_shown(&mut self, is_shown: bool) {
        self.is_shown = is_shown;
        if !is_shown && matches!(self.motion, Motion::Running { .. }) {
            self.motion = Motion::Still;
        }
        self.set_indexing(self.indexing);
    }

    pub(super) fn take_reply(&mut self, reply: Reply<IndexJob>) {
        match self.index_job.accept(reply) {
            Some(JobEvent::Progress(part)) => Rc::make_mut(&mut self.timeline).extend(part),
            Some(JobEvent::Done(part)) => {
                Rc::make_mut(&mut self.timeline).extend(part);
                self.set_indexing(Indexing::Idle);
            }
            Some(JobEvent::Failed(fault)) => self.set_indexing(Indexing::Failed(fault)),
            Some(JobEvent::Slow) | None => {}
        }
    }

    pub(super) fn control(&mut self, control: Control) {
        match control {
            Control::RunOrPause => self.run_or_pause(),
            Control::Rewind if matches!(self.motion, Motion::Running { backwards: true, .. }) => {
                self.start(Motion::Still);
            }
            Control::Rewind => self.run(true),
            Control::Pause => self.motion = Motion::Still,
            Control::Step => self.seek(self.here() + 1),
            Control::Back => self.seek(self.here().saturating_sub(1)),
            Control::GoTo(goal) => self.start(Motion::Seeking(goal)),
            Control::Skip(skip) => self.start(Motion::Seeking(match skip {
                Skip::NextGuess => Goal::next_guess(&self.frame),
                Skip::NextUndo => Goal::next_undo(&self.frame),
                Skip::OutOfSubtree => Goal::out_of_subtree(&self.frame),
                Skip::NextChange(cell) => Goal::next_change(&self.frame, cell),
            })),

            Control::Choose(cell) if self.chosen == Some(cell) => self.chosen = None,
            Control::Choose(cell) => self.chosen = Some(cell),
            Control::MoveChoice { down, right } => {
                let moved = |cell| self.frame.grid().shape().moved(cell, down, right);
                self.chosen = Some(self.chosen.map_or(Cell::FIRST, moved));
            }

            Control::SetPredicting(false) => self.quiz = None,
            Control::SetPredicting(true) => {
                self.quiz = Some(Quiz::default());
                self.control(Control::NextQuestion);
            }
            Control::NextQuestion => {
                self.seek(predict::next_question(self.cursor.now(), self.here()));
            }
            Control::Predict(prediction) => {
                if let (Some(cell), Some(quiz)) = (self.question(), &mut self.quiz) {
                    let answer = quiz.mark(self.cursor.now(), cell, prediction);
                    self.jump_to(answer);
                }
            }

            Control::StopIndexing => {
                self.set_indexing(Indexing::Idle);
                if matches!(self.motion, Motion::Seeking(_)) {
                    self.start(Motion::Still);
                }
            }
            Control::IndexFurther => self.set_indexing(Indexing::Wanted),
        }
        self.refresh_frame();
    }

    /// Moves on by `seconds` of the viewer's time, for as long as `has_time` allows.
    pub(super) fn tick(&mut self, seconds: f64, speed: Speed, has_time: impl Fn() -> bool) {
        let has_stopped = match &mut self.motion {
            Motion::Still => true,
            Motion::Seeking(goal) => approach(&mut self.cursor, *goal, &self.timeline, has_time),
            Motion::Running { backwards, owed } => {
                let mut steps = u64::MAX;
                if let Some(rate) = speed.steps_a_second() {
                    let due = *owed + seconds.min(LONGEST_TICK_SECONDS) * f64::from(rate);
                    *owed = due.fract();
                    steps = due as u64;
                }
                if *backwards { self.go_back(steps) } else { self.go_forward(steps, has_time) }
            }
        };
        if has_stopped {
            self.motion = Motion::Still;
        }
        self.refresh_frame();
    }

    /// Returns whether the run is over.
    fn go_back(&mut self, steps: u64) -> bool {
        // Never past the checkpoint before, so that a frame replays one interval at most.
        let interval = self.timeline.interval().max(SHORTEST_REWIND);
        let checkpoint = self.here().saturating_sub(1) / interval * interval;
        self.jump_to(self.here().saturating_sub(steps).max(checkpoint));
        self.here() == 0
    }

    /// Returns whether the run is over.
    fn go_forward(&mut self, steps: u64, has_time: impl Fn() -> bool) -> bool {
        let pause_at = match self.quiz {
            Some(_) => predict::next_question(self.cursor.now(), self.here() + 1),
            None => u64::MAX,
        };
        let goal = Goal::Step(self.here().saturating_add(steps).min(pause_at));
        // With no timeline to leap along, so that flat out shows the search and not just its end.
        approach(&mut self.cursor, goal, &Timeline::default(), has_time);
        self.cursor.now().is_finished() || self.here() == pause_at
    }

    /// The stretch to offer for download, which is round the present step.
    pub fn usual_stretch(&self) -> RangeInclusive<u64> {
        let first = self.here().saturating_sub(USUAL_DOWNLOAD / 2).max(1);
        let end = if self.timeline.is_complete() { self.timeline.length() } else { u64::MAX };
        first..=end.min(first + USUAL_DOWNLOAD - 1)
    }

    pub fn steps(&self, stretch: RangeInclusive<u64>) -> Result<Vec<Step>, BadStretch> {
        let first = *stretch.start().max(&1);
        let last = *stretch.end();
        let indexed = self.timeline.length();
        if last < first {
            return Err(BadStretch::Backwards);
        }
        if last - first >= LONGEST_DOWNLOAD {
            return Err(BadStretch::LongerThan(LONGEST_DOWNLOAD));
        }
        if first > indexed && first.abs_diff(self.here()) > USUAL_DOWNLOAD {
            return Err(BadStretch::PastTimeline(indexed));
        }
        let mut cursor = self.cursor.clone();
        cursor.go_to(Goal::Step(first - 1), &self.timeline);
        Ok(cursor.now().clone().take_while(|step| step.number() <= last).collect())
    }

    fn here(&self) -> u64 {
        self.cursor.now().number()
    }

    fn run_or_pause(&mut self) {
        if self.quiz.as_ref().is_some_and(|quiz| quiz.feedback.is_some()) {
            self.control(Control::NextQuestion);
        } else if self.is_moving() {
            self.start(Motion::Still);
        } else {
            if self.cursor.now().is_finished() {
                self.jump_to(0);
            }
            self.run(false);
        }
    }

    fn run(&mut self, backwards: bool) {
        // The first step comes at once, so that the button is seen to work.
        self.start(Motion::Running { backwards, owed: 1.0 });
    }

    fn seek(&mut self, number: u64) {
        self.start(Motion::Seeking(Goal::Step(number)));
    }

    fn start(&mut self, motion: Motion) {
        self.motion = motion;
        if let Some(quiz) = &mut self.quiz {
            quiz.feedback = None;
        }
    }

    /// For short moves only: it keeps to no time budget.
    fn jump_to(&mut self, number: u64) {
        self.cursor.go_to(Goal::Step(number), &self.timeline);
    }

    fn refresh_frame(&mut self) {
        if self.frame.step.number() != self.here() {
            self.frame = Rc::new(self.cursor.now().frame());
        }
    }

    fn set_indexing(&mut self, indexing: Indexing) {
        self.indexing = indexing;
        if indexing != Indexing::Wanted || !self.is_shown {
            self.index_job.want(None);
        } else if !self.index_job.is_waiting() {
            self.index_job.want(Some(IndexJob(self.timeline.indexer(self.cursor.start()))));
        }
    }
}

/// Returns whether the cursor has arrived.
fn approach(
    cursor: &mut Cursor<Search>,
    goal: Goal,
    timeline: &Timeline<Search>,
    has_time: impl Fn() -> bool,
) -> bool {
    while !cursor.approach(goal, timeline) {
        if !has_time() {
            return false;
        }
    }
    true
}
