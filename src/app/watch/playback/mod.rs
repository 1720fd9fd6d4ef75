//! Moving through one search: stepping, running and seeking, a frame of the screen at a time.

mod run;
mod seek;
mod stretch;

use std::rc::Rc;

use super::predict::{self, Prediction, Question, Quiz};
use super::zoom::{MapWindow, SearchToMap, Zoom};
use super::{Breakpoint, Breakpoints, Moment, Speed};
use crate::board::Cell;
use crate::job::{IndexJob, JobEvent, Reply, Request, Slot};
use crate::trace::checkpoints::Checkpoints;
use crate::trace::listing::Edition;
use crate::trace::recorded::Log;
use crate::trace::replay::{
    AnySource, Cursor, Frame, Goal, Line, Recording, Room, Source, Timeline, Tree,
};
use crate::trace::{Event, Search};
use crate::words::page::worker::WorkerFault;
use crate::words::page::{Sentence, lines, own, watch as words};
pub(super) use run::LONGEST_TICK_SECONDS;
use run::{Direction, Run};
pub use seek::{Journey, Skip};
use seek::{Landing, Seek};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Step,
    Back,
    RunOrPause,
    Pause,
    /// Runs backwards.
    Rewind,
    /// Runs flat out until a breakpoint is hit.
    RunToBreakpoint,
    GoTo(Goal),
    Skip(Skip),

    /// Picks a cell, to skip to its next change or to give it a breakpoint.
    Choose(Cell),
    MoveChoice {
        down: isize,
        right: isize,
    },

    Predict(Prediction),
    NextQuestion,

    Zoom(Zoom),
    StopIndexing,
    IndexFurther,
}

/// What the viewer has chosen about moving.
#[derive(Clone, Copy)]
pub struct Stepping<'a> {
    /// `None` to speed up.
    pub speed: Option<Speed>,
    pub is_by_line: bool,
    pub breakpoints: &'a Breakpoints,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    Running(Run),
    Seeking(Seek),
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
    /// The step in view, made once for all the views. During a seek it is the one that was left.
    pub frame: Rc<Frame>,
    /// Which of the frame's lines is in view.
    line: usize,
    /// The breakpoint that has paused the run here.
    pub hit: Option<Breakpoint>,
    cursor: Cursor<AnySource>,
    pub timeline: Rc<Timeline<AnySource>>,
    pub indexing: Indexing,
    index_job: Slot<IndexJob>,
    is_shown: bool,
    pub chosen: Option<Cell>,
    /// Present while the viewer is predicting.
    pub quiz: Option<Quiz>,
    pub map: MapWindow,
    /// The search as `frame` has it, which the cursor leaves during a seek.
    shown_search: Rc<AnySource>,
}

impl Playback {
    pub fn new(start: AnySource) -> Self {
        Self {
            motion: Motion::Still,
            frame: Rc::new(start.frame()),
            line: 0,
            hit: None,
            shown_search: Rc::new(start.clone()),
            cursor: Cursor::new(start),
            timeline: Rc::default(),
            indexing: Indexing::Wanted,
            index_job: Slot::default(),
            is_shown: false,
            chosen: None,
            quiz: None,
            map: MapWindow::default(),
        }
    }

    pub fn of_log(log: Rc<Log>) -> Self {
        let start = Recording::new(log);
        let mut timeline = Timeline::default();
        timeline.extend(start.clone().checkpoints().convert(AnySource::from));
        Self { timeline: Rc::new(timeline), indexing: Indexing::Idle, ..Self::new(start.into()) }
    }

    /// Present if this is a student's program.
    pub fn log(&self) -> Option<&Log> {
        match self.cursor.start() {
            AnySource::Recorded(recording) => Some(recording.log()),
            AnySource::BuiltIn(_) => None,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Still
    }

    /// Whether [`Self::tick`] has anything to do.
    pub(super) fn has_work(&self) -> bool {
        self.is_moving() || self.map.has_work()
    }

    pub fn in_view(&self) -> Moment {
        Moment { step: self.frame.step.number(), line: self.line }
    }

    /// Where the viewer is, or has asked to be.
    pub fn position(&self) -> Moment {
        self.destination().unwrap_or(self.in_view())
    }

    pub fn line(&self) -> Line {
        self.frame.lines[self.line]
    }

    /// What is happening, in words.
    pub fn sentence(&self, edition: Edition) -> Sentence {
        if let Some(Journey { destination, reached }) = self.journey() {
            return words::journey(destination, reached);
        }
        if let Event::Recorded(step) = &self.frame.step.event {
            return own::narration(step, self.frame.step.number(), self.log());
        }
        let narration =
            if self.quiz.is_some() { words::narration_for_quiz } else { words::narration };
        lines::narration(&self.line(), edition).unwrap_or_else(|| narration(&self.frame.step))
    }

    /// Whether nothing is left to step to, not even a return.
    pub fn is_at_end(&self) -> bool {
        self.frame.is_last && self.line + 1 == self.frame.lines.len()
    }

    /// The steps that the timeline's slider covers.
    pub fn span(&self) -> u64 {
        self.timeline.span().max(self.frame.step.number())
    }

    pub fn tree(&self, room: Room) -> Tree {
        Tree::around(&*self.shown_search, room)
    }

    pub fn question(&self) -> Option<Question> {
        let is_asking =
            self.quiz.as_ref()?.feedback.is_none() && !self.is_moving() && self.line == 0;
        if is_asking { predict::question(&*self.shown_search) } else { None }
    }

    pub fn has_question_ahead(&self) -> bool {
        predict::next_question(&*self.shown_search, self.first_step_to_ask()).is_some()
    }

    pub fn index_request(&self) -> Option<&Request<IndexJob>> {
        self.index_job.request()
    }

    pub(super) fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub(super) fn set_shown(&mut self, is_shown: bool) {
        self.is_shown = is_shown;
        if !is_shown && self.is_running() {
            self.motion = Motion::Still;
        }
        self.set_indexing(self.indexing);
    }

    pub(super) fn take_reply(&mut self, reply: Reply<IndexJob>) {
        match self.index_job.accept(reply) {
            Some(JobEvent::Progress(part)) => {
                self.extend_timeline(part);
            }
            Some(JobEvent::Done(part)) => {
                self.extend_timeline(part);
                self.set_indexing(Indexing::Idle);
            }
            Some(JobEvent::Failed(fault)) => self.set_indexing(Indexing::Failed(fault)),
            Some(JobEvent::Slow) | None => {}
        }
    }

    fn extend_timeline(&mut self, part: Checkpoints<Search>) {
        if let AnySource::BuiltIn(start) = self.cursor.start() {
            let part = part.convert(|copy| copy.with_rules_of(start).into());
            Rc::make_mut(&mut self.timeline).extend(part);
        }
    }

    pub(super) fn control(&mut self, control: Control, stepping: Stepping) {
        let is_seeking = matches!(self.motion, Motion::Seeking(_));
        match control {
            // A stray key must not lose the step that a link has asked for.
            Control::Step | Control::Back if self.journey().is_some() => {}
            Control::RunOrPause if self.destination().is_some() => {}
            Control::Step => self.step(stepping.is_by_line),
            Control::Back => self.back(stepping.is_by_line),
            Control::Pause => self.stop(),
            Control::GoTo(goal) => self.seek(goal, Landing::Line(0)),
            Control::RunOrPause => self.run_or_pause(stepping),
            // These start from the step in view, which the cursor has left.
            Control::Rewind
            | Control::RunToBreakpoint
            | Control::Skip(_)
            | Control::NextQuestion
                if is_seeking => {}
            Control::Rewind if self.is_rewinding() => self.stop(),
            Control::Rewind => self.run(Direction::Backwards),
            Control::RunToBreakpoint if stepping.breakpoints.0.is_empty() => {}
            Control::RunToBreakpoint => self.run(Direction::ToBreakpoint),
            Control::Skip(skip) => self.skip(skip, stepping.is_by_line),

            Control::Choose(cell) if self.chosen == Some(cell) => self.chosen = None,
            Control::Choose(cell) => self.chosen = Some(cell),
            Control::MoveChoice { down, right } => {
                let moved = |cell| self.frame.grid().shape().moved(cell, down, right);
                self.chosen = Some(self.chosen.map_or(Cell::FIRST, moved));
            }

            Control::NextQuestion => {
                if let Some(number) =
                    predict::next_question(self.cursor.now(), self.first_step_to_ask())
                {
                    self.go_to(Moment::at(number));
                }
            }
            Control::Predict(prediction) => {
                if let (Some(question), Some(quiz)) = (self.question(), &mut self.quiz) {
                    let answer = quiz.mark(self.cursor.now(), question, prediction);
                    self.jump_to(answer);
                }
            }

            Control::Zoom(zoom) => self.change_map(|map, search| map.zoom(zoom, search)),
            Control::StopIndexing => {
                self.set_indexing(Indexing::Idle);
                if is_seeking {
                    self.stop();
                }
            }
            Control::IndexFurther => self.set_indexing(Indexing::Wanted),
        }
        self.refresh_frame();
    }

    /// Moves on by `seconds` of the viewer's time, for as long as `has_time` allows.
    pub(super) fn tick(&mut self, seconds: f64, stepping: Stepping, has_time: impl Fn() -> bool) {
        self.motion = match self.motion {
            Motion::Still => Motion::Still,
            Motion::Running(run) => self.go_on_running(run, seconds, stepping, &has_time),
            Motion::Seeking(seek) => self.go_on_seeking(seek, seconds, &has_time),
        };
        self.refresh_frame();
        self.map.work(&self.timeline, has_time);
    }

    fn here(&self) -> u64 {
        self.cursor.now().number()
    }

    /// A step's question comes before its lines.
    fn first_step_to_ask(&self) -> u64 {
        self.frame.step.number() + u64::from(self.line > 0)
    }

    fn start(&mut self, motion: Motion) {
        self.motion = motion;
        self.hit = None;
        if let Some(quiz) = &mut self.quiz {
            quiz.feedback = None;
        }
    }

    fn stop(&mut self) {
        if matches!(self.motion, Motion::Seeking(_)) {
            self.line = 0;
        }
        self.motion = Motion::Still;
    }

    /// For short moves only: it keeps to no time budget.
    fn jump_to(&mut self, number: u64) {
        self.cursor.go_to(Goal::Step(number), &self.timeline);
        self.line = 0;
    }

    fn refresh_frame(&mut self) {
        if self.frame.step.number() != self.here() && !matches!(self.motion, Motion::Seeking(_)) {
            self.shown_search = Rc::new(self.cursor.now().clone());
            self.frame = Rc::new(self.shown_search.frame());
            self.change_map(MapWindow::follow);
        }
    }

    fn change_map(&mut self, change: impl FnOnce(&mut MapWindow, &SearchToMap)) {
        let span = self.span();
        let here = self.frame.step.number();
        change(
            &mut self.map,
            &SearchToMap { start: self.cursor.start(), timeline: &self.timeline, span, here },
        );
    }

    fn set_indexing(&mut self, indexing: Indexing) {
        self.indexing = indexing;
        if indexing != Indexing::Wanted || !self.is_shown {
            self.index_job.want(None);
        } else if !self.index_job.is_waiting()
            && let AnySource::BuiltIn(furthest) =
                self.timeline.furthest().unwrap_or(self.cursor.start())
        {
            self.index_job.want(Some(IndexJob(self.timeline.indexer(furthest))));
        }
    }
}

/// Returns whether the cursor has arrived.
fn approach(
    cursor: &mut Cursor<AnySource>,
    goal: Goal,
    timeline: &Timeline<AnySource>,
    has_time: impl Fn() -> bool,
) -> bool {
    while !cursor.approach(goal, timeline) {
        if !has_time() {
            return false;
        }
    }
    true
}
