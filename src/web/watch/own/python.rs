//! The page's end of Python's sandbox. It keeps the time limit, as a busy Python cannot.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::Closure;
use yew::prelude::*;

use super::tools::{Fetch, Python, Tools, use_tools};
use crate::app::watch::{OwnAction, PythonNews, PythonRun};
use crate::job::{Request, ReviewJob};
use crate::review::python::{MOST_SECONDS, is_last_message};
use crate::trace::recorded::Limit;
use crate::web::dispatch::{Dispatch, use_dispatch};
use crate::web::workers::{use_job, use_worker};
use crate::words::page::own::PythonFault;

/// The tracer has so long to end a program by itself, which keeps Python warm for the next.
const GRACE_MS: u32 = 1500;

#[derive(PartialEq, Properties)]
pub struct ProgramRunnerProps {
    pub run: Option<PythonRun>,
    pub review: Option<Request<ReviewJob>>,
}

/// It draws nothing, and lasts from tab to tab, so that Python starts only once.
#[component]
pub fn ProgramRunner(ProgramRunnerProps { run, review }: &ProgramRunnerProps) -> Html {
    let dispatch = use_dispatch();
    let worker = use_worker();
    use_job(&worker, review.clone(), dispatch.callback(OwnAction::Reviewed));

    let fetch = use_tools(run.as_ref().map_or(0, |run| run.number));
    let sandbox =
        use_memo(fetch.tools(), |tools| Some(Sandbox::start(tools.as_ref()?, dispatch.clone())));
    use_effect_with((run.clone(), fetch), move |(run, fetch)| {
        match (run, &*sandbox) {
            (Some(run), Some(sandbox)) => sandbox.run(run),
            (Some(run), None) if *fetch == Fetch::Failed(run.number) => {
                dispatch
                    .send(OwnAction::Heard(run.number, PythonNews::Failed(PythonFault::Download)));
            }
            _ => {}
        }
        move || sandbox.iter().for_each(Sandbox::abandon_run)
    });
    html!()
}

struct Sandbox {
    python: Python,
    listener: Rc<Listener>,
    _closure: Closure<dyn Fn(String, String)>,
}

struct Listener {
    dispatch: Dispatch,
    /// The number of the run that Python is busy with.
    run: Cell<Option<u32>>,
    deadline: RefCell<Option<Timeout>>,
    /// The program could forge a last message again and again, to put off the deadline.
    awaits_end: Cell<bool>,
}

impl Sandbox {
    fn start(tools: &Tools, dispatch: Dispatch) -> Self {
        let listener = Rc::new(Listener {
            dispatch,
            run: Cell::default(),
            deadline: RefCell::default(),
            awaits_end: Cell::default(),
        });
        let hearer = listener.clone();
        let closure = Closure::new(move |kind: String, detail: String| hearer.hear(&kind, detail));
        Self { python: tools.start_python(&closure), listener, _closure: closure }
    }

    fn run(&self, run: &PythonRun) {
        self.listener.run.set(Some(run.number));
        self.python.run(&run.request);
    }

    fn abandon_run(&self) {
        if self.listener.end_run().is_some() {
            self.python.stop();
        }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.python.close();
    }
}

impl Listener {
    fn hear(&self, kind: &str, detail: String) {
        let (run, news) = match (kind, detail.as_str()) {
            ("progress", _) => {
                return self.dispatch.send(OwnAction::Downloaded(detail.parse().unwrap_or(0)));
            }
            ("ready", _) => return self.dispatch.send(OwnAction::PythonIsReady),
            ("running", _) => {
                self.awaits_end.set(true);
                self.allow(MOST_SECONDS * 1000 + GRACE_MS);
                (self.run.get(), PythonNews::Begun)
            }
            ("log", _) => {
                if is_last_message(&detail) && self.awaits_end.take() {
                    self.allow(GRACE_MS);
                }
                (self.run.get(), PythonNews::Message(detail.into()))
            }
            ("failed", "download") => (self.end_run(), PythonNews::Failed(PythonFault::Download)),
            ("failed", "unsupported") => {
                (self.end_run(), PythonNews::Failed(PythonFault::Unsupported))
            }
            _ => (self.end_run(), PythonNews::Ended(Limit::Crashed)),
        };
        if kind == "failed" {
            self.dispatch.send(OwnAction::PythonHasFailed);
        }
        if let Some(number) = run {
            self.dispatch.send(OwnAction::Heard(number, news));
        }
    }

    fn allow(&self, milliseconds: u32) {
        let (dispatch, run) = (self.dispatch.clone(), self.run.get().unwrap_or(0));
        let end = move || dispatch.send(OwnAction::Heard(run, PythonNews::Ended(Limit::Time)));
        self.deadline.replace(Some(Timeout::new(milliseconds, end)));
    }

    fn end_run(&self) -> Option<u32> {
        self.deadline.take();
        self.awaits_end.set(false);
        self.run.take()
    }
}
