//! The page's end of a worker. An idle worker is reused. One that is busy with a request that nobody
//! wants any more is ended, which is the only way to stop a search.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::prelude::*;

use super::{browser, release};
use crate::job::{self, Job, JobEvent, Reply, Request, Ticket};
use crate::words::page::worker::WorkerFault;

/// An unwanted request may finish within this time, as that is cheaper than starting a new worker.
const GRACE_MS: u32 = 50;
const SLOW_MS: u32 = 250;
/// A worker that is still loading after this long is not waited for by the next request.
const STALLED_MS: f64 = 2000.0;

/// Serves one request at a time. The browser's worker is started on first use, and ends with the
/// component.
#[derive(Clone)]
pub struct Worker(Rc<RefCell<Runner>>);

#[hook]
pub fn use_worker() -> Worker {
    let worker = use_memo((), |()| {
        Worker(Rc::new_cyclic(|this| {
            RefCell::new(Runner { this: this.clone(), connection: None, task: None })
        }))
    });
    Worker::clone(&worker)
}

/// Has the worker serve `request`, and abandons it when the request changes or the component goes.
/// Yew may put that off, so a reply can outlive its request; its ticket tells.
#[hook]
pub fn use_job<J: Job>(worker: &Worker, request: Option<Request<J>>, on_reply: Callback<Reply<J>>) {
    let runner = worker.0.clone();
    use_effect_with(request, move |request| {
        let ticket = request.as_ref().map(Request::ticket);
        if let Some(request) = request {
            runner.borrow_mut().start(Task::new(request, on_reply));
        }
        move || {
            // Another job may have taken the worker over since.
            if runner.borrow().task.as_ref().map(|task| task.ticket) == ticket {
                runner.borrow_mut().abandon();
            }
        }
    });
}

/// Has a worker of the component's own serve `request`, and gives the latest news of it.
#[hook]
pub fn use_reply<J: Job>(request: Option<Request<J>>) -> Option<JobEvent<J>> {
    let latest = use_state(|| None::<Reply<J>>);
    let setter = latest.setter();
    let worker = use_worker();
    use_job(&worker, request.clone(), Callback::from(move |reply| setter.set(Some(reply))));
    request?.accept((*latest).clone()?)
}

/// A request of any type of job.
struct Task {
    ticket: Ticket,
    message: Vec<u8>,
    on_message: Callback<Result<Vec<u8>, WorkerFault>>,
    /// Runs until the first news of the request, so that "slow" never follows an answer.
    slow: Option<Timeout>,
}

impl Task {
    fn new<J: Job>(request: &Request<J>, on_reply: Callback<Reply<J>>) -> Self {
        let ticket = request.ticket();
        let on_event = on_reply.reform(move |event| Reply { ticket, event });
        Self {
            ticket,
            message: request.encode(),
            on_message: on_event.reform(|message: Result<Vec<u8>, WorkerFault>| {
                message.map_or_else(JobEvent::Failed, |message| JobEvent::decode(&message))
            }),
            slow: Some(Timeout::new(SLOW_MS, move || on_event.emit(JobEvent::Slow))),
        }
    }
}

struct Runner {
    this: Weak<RefCell<Self>>,
    connection: Option<Connection>,
    /// The request that is wanted.
    task: Option<Task>,
}

struct Connection {
    worker: web_sys::Worker,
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

impl Runner {
    fn start(&mut self, task: Task) {
        self.abandon();
        self.task = Some(task);
        self.proceed();
    }

    fn abandon(&mut self) {
        self.task = None;
        let replace_worker = self.handler(|runner, ()| {
            runner.connection = None;
            runner.proceed();
        });
        let Some(connection) = &mut self.connection else { return };
        match connection.activity {
            Activity::Loading { since } if browser::now() - since > STALLED_MS => {
                self.connection = None;
            }
            Activity::Serving => {
                let _deadline = Timeout::new(GRACE_MS, move || replace_worker(()));
                connection.activity = Activity::Abandoned { _deadline };
            }
            _ => {}
        }
    }

    /// Takes the task as far as the worker's activity allows.
    fn proceed(&mut self) {
        let Some(task) = &mut self.task else { return };
        match &mut self.connection {
            None => match self.connect() {
                Ok(connection) => self.connection = Some(connection),
                Err(_) => self.fail(WorkerFault::CannotStart),
            },
            Some(Connection { worker, activity: activity @ Activity::Idle, .. }) => {
                *activity = Activity::Serving;
                let message = std::mem::take(&mut task.message);
                if worker.post_message(&Uint8Array::from(&message[..])).is_err() {
                    self.fail(WorkerFault::CannotReach);
                }
            }
            Some(_) => {}
        }
    }

    fn connect(&self) -> Result<Connection, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&release::worker_script(), &options)?;
        let on_message = self.handler(Self::receive);
        let on_error = self.handler(Self::fail);
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_message(event.unchecked_ref::<MessageEvent>().data());
            }),
            EventListener::new(&worker, "error", move |_| on_error(WorkerFault::Crashed)),
        ];
        Ok(Connection { worker, activity: Activity::Loading { since: browser::now() }, _listeners })
    }

    fn receive(&mut self, data: JsValue) {
        let Some(connection) = &mut self.connection else { return };
        let message = Uint8Array::new(&data).to_vec();
        let is_wanted = matches!(connection.activity, Activity::Serving);
        // A worker's first message says only that it is listening.
        let is_idle =
            matches!(connection.activity, Activity::Loading { .. }) || job::is_last(&message);
        if is_idle {
            connection.activity = Activity::Idle;
        }
        if is_wanted && let Some(task) = &mut self.task {
            task.slow = None;
            task.on_message.emit(Ok(message));
            if is_idle {
                self.task = None;
            }
        }
        self.proceed();
    }

    fn fail(&mut self, fault: WorkerFault) {
        self.connection = None;
        if let Some(task) = self.task.take() {
            task.on_message.emit(Err(fault));
        }
    }

    /// A function for the browser to call later, which does not keep the runner alive.
    fn handler<T>(&self, handle: fn(&mut Self, T)) -> impl Fn(T) + use<T> {
        let this = self.this.clone();
        move |input| {
            if let Some(runner) = this.upgrade() {
                handle(&mut runner.borrow_mut(), input);
            }
        }
    }
}
