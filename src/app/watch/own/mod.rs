//! A student's own program: its text, its run in Python, and the report on that run or on a trace.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::Serialize;

use crate::app::import::Incoming;
use crate::board::Grid;
use crate::job::{JobEvent, Reply, Report, Request, ReviewJob, Slot};
use crate::review::is_trace;
use crate::trace::recorded::{Limit, Log};
use crate::words::page::Sentence;
use crate::words::page::own::{self as words, PythonFault};

const STARTER: &str = include_str!("../../../../site/python/starter.py");
const MOST_PROGRAM_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnProgram {
    /// What is in the editor, which may be a trace.
    pub text: Rc<str>,
    /// Goes up when the text is replaced from outside the editor.
    pub revision: u32,
    /// The latest text that is the person's own and short enough to save.
    pub to_save: Option<Rc<str>>,
    /// Python is fetched only once this is true.
    pub has_been_opened: bool,
    wants_editor: bool,
    /// In per cent, until Python is ready.
    pub download: Option<u8>,
    activity: Activity,
    runs: u32,
    review: Slot<ReviewJob>,
    pub reviewed: Option<Rc<Reviewed>>,
    trouble: Option<Sentence>,
}

#[derive(Clone, Debug, PartialEq)]
enum Activity {
    Idle,
    InPython {
        run: PythonRun,
        source: Rc<str>,
        puzzle: Grid,
        messages: Vec<Rc<str>>,
        has_begun: bool,
    },
    Reviewing {
        source: Rc<str>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PythonRun {
    pub number: u32,
    /// For the tracer.
    pub request: Rc<str>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Reviewed {
    /// The program or the trace, as it was then.
    pub source: Rc<str>,
    pub is_trace: bool,
    pub report: Rc<Report>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OwnAction {
    Type(Rc<str>),
    UseStarter,
    /// A file or a text that has come from outside the editor.
    Receive(Incoming),
    Run,
    /// Even if the program has a puzzle of its own.
    RunOnClewsPuzzle,
    Stop,
    ShowEditor(bool),

    Downloaded(u8),
    PythonIsReady,
    PythonHasFailed,
    /// Of the run with this number.
    Heard(u32, PythonNews),
    Reviewed(Reply<ReviewJob>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PythonNews {
    Begun,
    Message(Rc<str>),
    /// The limit is the reason, should the tracer have given none.
    Ended(Limit),
    Failed(PythonFault),
}

impl OwnProgram {
    pub fn new(saved: Option<Rc<str>>) -> Self {
        Self {
            text: saved.clone().unwrap_or_else(|| STARTER.into()),
            revision: 0,
            to_save: saved,
            has_been_opened: false,
            wants_editor: true,
            download: Some(0),
            activity: Activity::Idle,
            runs: 0,
            review: Slot::default(),
            reviewed: None,
            trouble: None,
        }
    }

    /// Whether a text is for here, and is not a puzzle.
    pub fn takes(incoming: &Incoming) -> bool {
        let is_python_file = incoming.file_name.as_ref().is_some_and(|name| name.ends_with(".py"));
        let is_ours = |text: &Rc<str>| is_python_file || text.contains("def ") || is_trace(text);
        incoming.opens_at_once && incoming.text.as_ref().is_ok_and(is_ours)
    }

    pub fn log(&self) -> Option<&Rc<Log>> {
        self.reviewed.as_ref()?.report.log.as_ref()
    }

    pub fn is_editing(&self) -> bool {
        self.wants_editor || self.log().is_none()
    }

    pub fn is_busy(&self) -> bool {
        self.activity != Activity::Idle
    }

    pub fn is_starter(&self) -> bool {
        &*self.text == STARTER
    }

    pub fn python_run(&self) -> Option<&PythonRun> {
        match &self.activity {
            Activity::InPython { run, .. } => Some(run),
            _ => None,
        }
    }

    pub fn review_request(&self) -> Option<&Request<ReviewJob>> {
        self.review.request()
    }

    /// The last report, unless there is later news.
    pub fn shown_report(&self) -> Option<&Report> {
        let reviewed = self.reviewed.as_ref().filter(|_| !self.is_busy() && self.trouble.is_none());
        Some(&reviewed?.report)
    }

    pub fn is_report_stale(&self) -> bool {
        let is_of_another = |reviewed: &Rc<Reviewed>| reviewed.source != self.text;
        self.shown_report().is_some() && self.reviewed.as_ref().is_some_and(is_of_another)
    }

    /// What the editor's screen says.
    pub fn status(&self) -> Sentence {
        match &self.activity {
            Activity::InPython { has_begun: false, .. } => words::waiting_for_python(),
            Activity::InPython { .. } => words::running(),
            Activity::Reviewing { .. } => words::reviewing(),
            Activity::Idle => {
                let finding = self.shown_report().map(|report| &report.finding);
                self.trouble.as_ref().or(finding).cloned().unwrap_or_else(words::invitation)
            }
        }
    }

    /// The line that kept the text in the editor from running.
    pub fn refused_line(&self) -> Option<u32> {
        let reviewed = self.reviewed.as_ref().filter(|reviewed| reviewed.source == self.text)?;
        reviewed.report.lines.first().copied().filter(|_| reviewed.report.log.is_none())
    }

    /// The last run was on another puzzle.
    pub(super) fn forget_run(&mut self) {
        self.cancel();
        self.reviewed = None;
    }

    pub(super) fn cancel(&mut self) {
        self.start(Activity::Idle, None);
    }

    pub fn replace_text(&mut self, text: Rc<str>) {
        self.revision += 1;
        self.set_text(text);
    }

    pub(super) fn apply(&mut self, action: OwnAction, puzzle: &Grid) {
        match action {
            OwnAction::Type(text) => self.set_text(text),
            OwnAction::UseStarter => self.replace_text(STARTER.into()),
            OwnAction::Receive(Incoming { text: Ok(text), .. }) if is_trace(&text) => {
                self.review_trace(text, puzzle);
            }
            OwnAction::Receive(Incoming { text: Ok(text), .. }) => {
                self.forget_run();
                self.replace_text(text);
            }
            OwnAction::Receive(_) => {}
            OwnAction::Run | OwnAction::RunOnClewsPuzzle if self.is_busy() => {}
            OwnAction::Run => self.run(puzzle, false),
            OwnAction::RunOnClewsPuzzle => self.run(puzzle, true),
            OwnAction::Stop => self.end_run(Limit::Stopped),
            OwnAction::ShowEditor(is_shown) => self.wants_editor = is_shown,

            OwnAction::Downloaded(percent) => self.download = Some(percent),
            OwnAction::PythonIsReady | OwnAction::PythonHasFailed => self.download = None,
            OwnAction::Heard(number, news) => self.hear(number, news),
            OwnAction::Reviewed(reply) => self.take_reply(reply),
        }
    }

    fn set_text(&mut self, text: Rc<str>) {
        // These are soon had again, and must not push the person's program out of the save.
        let is_throwaway = text.trim().is_empty() || &*text == STARTER || is_trace(&text);
        if text.len() <= MOST_PROGRAM_BYTES && !is_throwaway {
            self.to_save = Some(text.clone());
        }
        self.text = text;
    }

    fn start(&mut self, activity: Activity, review: Option<ReviewJob>) {
        self.activity = activity;
        self.review.want(review);
        self.trouble = None;
        self.wants_editor = true;
    }

    fn refuse(&mut self, why: Sentence) {
        self.cancel();
        self.trouble = Some(why);
    }

    fn run(&mut self, puzzle: &Grid, insist: bool) {
        #[derive(Serialize)]
        struct TracerRequest<'a> {
            source: &'a str,
            puzzle: Vec<u8>,
            insist: bool,
        }
        let source = self.text.clone();
        if is_trace(&source) {
            return self.review_trace(source, puzzle);
        }
        if source.trim().is_empty() {
            return self.refuse(words::nothing_to_run());
        }
        if source.len() > MOST_PROGRAM_BYTES {
            return self.refuse(words::too_long(MOST_PROGRAM_BYTES));
        }
        let request = TracerRequest { source: &source, puzzle: puzzle.to_rows().concat(), insist };
        let request = serde_json::to_string(&request).expect("a request is plain data").into();
        self.runs += 1;
        let run = PythonRun { number: self.runs, request };
        self.start(
            Activity::InPython {
                run,
                source,
                puzzle: *puzzle,
                messages: Vec::new(),
                has_begun: false,
            },
            None,
        );
    }

    fn review_trace(&mut self, text: Rc<str>, puzzle: &Grid) {
        let job = ReviewJob::Trace { puzzle: *puzzle, text: text.clone() };
        self.start(Activity::Reviewing { source: text }, Some(job));
    }

    fn hear(&mut self, number: u32, news: PythonNews) {
        let Activity::InPython { run, messages, has_begun, .. } = &mut self.activity else {
            return;
        };
        if run.number != number {
            return;
        }
        match news {
            PythonNews::Begun => {
                *has_begun = true;
                self.download = None;
            }
            PythonNews::Message(message) => messages.push(message),
            PythonNews::Ended(limit) => self.end_run(limit),
            PythonNews::Failed(fault) => self.refuse(words::python_failed(fault)),
        }
    }

    /// Whatever has been traced by now is reviewed.
    fn end_run(&mut self, if_cut: Limit) {
        match self.activity.clone() {
            Activity::InPython { source, puzzle, messages, has_begun: true, .. } => {
                let job = ReviewJob::Python { puzzle, messages, if_cut };
                self.start(Activity::Reviewing { source }, Some(job));
            }
            Activity::InPython { .. } if if_cut != Limit::Stopped => {
                self.refuse(words::python_failed(PythonFault::CannotStart));
            }
            Activity::InPython { .. } | Activity::Reviewing { .. } => self.cancel(),
            Activity::Idle => {}
        }
    }

    fn take_reply(&mut self, reply: Reply<ReviewJob>) {
        let is_trace =
            matches!(self.review.request().map(Request::job), Some(ReviewJob::Trace { .. }));
        match (self.review.accept(reply), self.activity.clone()) {
            (Some(JobEvent::Done(report)), Activity::Reviewing { source }) => {
                self.activity = Activity::Idle;
                self.wants_editor = false;
                self.reviewed =
                    Some(Rc::new(Reviewed { source, is_trace, report: Rc::new(report) }));
            }
            (Some(JobEvent::Failed(fault)), _) => self.refuse(words::review_failed(fault)),
            _ => {}
        }
    }
}
