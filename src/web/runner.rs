//! The page's end of a worker. An idle worker is reused; one that is busy with a request that nobody
//! wants any more is ended, which is the only way to stop a search.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

use super::hooks::use_change;
use super::{browser, release};
use crate::app::JobEvent;
use crate::job::{Reply, Request};

/// An unwanted request may finish within this time, as that is cheaper than starting a new worker.
const GRACE_MS: u32 = 50;
const SLOW_MS: u32 = 250;
/// A worker that is still loading after this long is not waited for by the next request.
const STALLED_MS: f64 = 2000.0;

/// Has a worker serve `request`, and abandons it when the request changes or the component goes.
/// That happens in an effect, which Yew may put off, so a reply can outlive the state that asked for it.
#[hook]
pub fn use_job(request: Option<Request>, on_event: Callback<JobEvent>) {
    let runner = use_memo((), |()| Runner::new());
    use_change(request, move |request| {
        runner.borrow_mut().start(request?, on_event);
        Some(Job(Rc::clone(&runner)))
    });
}

/// A request that is wanted for as long as this lives.
struct Job(Rc<RefCell<Runner>>);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.borrow_mut().abandon();
    }
}

struct Runner {
    this: Weak<RefCell<Self>>,
    connection: Option<Connection>,
    wanted: Option<(Request, Callback<JobEvent>)>,
    /// Runs until the first news of the request, so that "slow" never follows an answer.
    slow: Option<Timeout>,
}

struct Connection {
    worker: Worker,
    activity: Activity,
    _listeners: [EventListener; 2],
}

enum Activity {
    Loading { since: f64 },
    Idle,
    Serving,
    Abandoned { _deadline: Timeout },
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// An event for the owner of the request. It is emitted once the runner is no longer borrowed.
type News = Option<(Callback<JobEvent>, JobEvent)>;

impl Runner {
    fn new() -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|this| {
            RefCell::new(Self { this: this.clone(), connection: None, wanted: None, slow: None })
        })
    }

    fn start(&mut self, request: Request, on_event: Callback<JobEvent>) {
        self.wanted = Some((request, on_event.clone()));
        self.slow = Some(Timeout::new(SLOW_MS, move || on_event.emit(JobEvent::Slow)));
        emit(self.proceed());
    }

    fn abandon(&mut self) {
        (self.wanted, self.slow) = (None, None);
        self.connection.take_if(|connection| {
            matches!(connection.activity, Activity::Loading { since } if browser::now() - since > STALLED_MS)
        });
        let replace = self.handler(|runner, ()| {
            runner.connection = None;
            runner.proceed()
        });
        if let Some(Connection { activity: activity @ Activity::Serving, .. }) =
            &mut self.connection
        {
            *activity =
                Activity::Abandoned { _deadline: Timeout::new(GRACE_MS, move || replace(())) };
        }
    }

    /// Takes the wanted request as far as the worker's activity allows.
    fn proceed(&mut self) -> News {
        let (request, _) = self.wanted.as_ref()?;
        match &mut self.connection {
            None => match self.connect() {
                Ok(connection) => self.connection = Some(connection),
                Err(_) => return self.fail("the solver could not be started"),
            },
            Some(Connection { worker, activity: activity @ Activity::Idle, .. }) => {
                let bytes = postcard::to_allocvec(request).unwrap_or_default();
                *activity = Activity::Serving;
                if worker.post_message(&Uint8Array::from(&bytes[..])).is_err() {
                    return self.fail("the solver could not be reached");
                }
            }
            Some(_) => {}
        }
        None
    }

    fn connect(&self) -> Result<Connection, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&release::worker_script(), &options)?;
        let on_message = self.handler(Self::receive);
        let on_error =
            self.handler(|runner, ()| runner.fail("the solver failed to load, or crashed"));
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_message(event.unchecked_ref::<MessageEvent>().data());
            }),
            EventListener::new(&worker, "error", move |_| on_error(())),
        ];
        Ok(Connection { worker, activity: Activity::Loading { since: browser::now() }, _listeners })
    }

    fn receive(&mut self, message: JsValue) -> News {
        let activity = &mut self.connection.as_mut()?.activity;
        if matches!(activity, Activity::Loading { .. }) {
            *activity = Activity::Idle;
            return self.proceed();
        }
        let Ok(reply) = postcard::from_bytes(&Uint8Array::new(&message).to_vec()) else {
            return self.fail("the solver's reply could not be read");
        };
        let is_wanted = matches!(activity, Activity::Serving);
        self.slow.take_if(|_| is_wanted);
        match reply {
            Reply::Done => {
                *activity = Activity::Idle;
                match self.wanted.take_if(|_| is_wanted) {
                    Some((_, on_event)) => Some((on_event, JobEvent::Reply(Reply::Done))),
                    None => self.proceed(),
                }
            }
            Reply::Withheld if is_wanted => self.fail(&crate::WrongAnswer.to_string()),
            reply if is_wanted => Some((self.wanted.as_ref()?.1.clone(), JobEvent::Reply(reply))),
            _ => None,
        }
    }

    fn fail(&mut self, why: &str) -> News {
        (self.connection, self.slow) = (None, None);
        Some((self.wanted.take()?.1, JobEvent::Failed(why.into())))
    }

    /// A function for the browser to call later, which does not keep the runner alive.
    fn handler<T>(&self, handle: fn(&mut Self, T) -> News) -> impl Fn(T) + use<T> {
        let this = self.this.clone();
        move |input| emit(this.upgrade().and_then(|runner| handle(&mut runner.borrow_mut(), input)))
    }
}

fn emit(news: News) {
    if let Some((on_event, event)) = news {
        on_event.emit(event);
    }
}
