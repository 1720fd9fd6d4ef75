//! The page's side of a job: asking, and telling a fresh reply from a stale one.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Job;
use super::message::{Stage, encode};
use crate::words::page::worker::WorkerFault;

/// No two requests have the same ticket, and every reply carries its request's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// A job that has been asked for. Requests are equal when their tickets are.
#[derive(Clone, Debug)]
pub struct Request<J> {
    ticket: Ticket,
    job: Rc<J>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply<J: Job> {
    pub ticket: Ticket,
    pub event: JobEvent<J>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum JobEvent<J: Job> {
    /// The job has run, with no word, for long enough that a person would notice.
    Slow,
    Progress(J::Progress),
    Done(J::Output),
    Failed(WorkerFault),
}

impl<J> PartialEq for Request<J> {
    fn eq(&self, other: &Self) -> bool {
        self.ticket == other.ticket
    }
}

impl Ticket {
    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl<J> Request<J> {
    pub fn new(job: J) -> Self {
        Self { ticket: Ticket::next(), job: Rc::new(job) }
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn job(&self) -> &J {
        &self.job
    }
}

impl<J: Job> Request<J> {
    /// The message for the worker.
    pub fn encode(&self) -> Vec<u8> {
        encode(&(J::NAME, self.job()))
    }

    /// The reply's event, unless it answers some other request.
    pub fn accept(&self, reply: Reply<J>) -> Option<JobEvent<J>> {
        (reply.ticket == self.ticket).then_some(reply.event)
    }

    /// What a worker would reply, on a clock that gains a millisecond at each look.
    #[cfg(test)]
    pub fn replies(&self) -> Vec<Reply<J>> {
        #[derive(Default)]
        struct Recorder {
            clock: std::cell::Cell<f64>,
            messages: Vec<Vec<u8>>,
        }
        impl super::Host for Recorder {
            fn now(&self) -> f64 {
                self.clock.replace(self.clock.get() + 1.0)
            }
            fn send(&mut self, message: Vec<u8>) {
                self.messages.push(message);
            }
        }
        let mut recorder = Recorder::default();
        super::serve(&self.encode(), &mut recorder).unwrap();
        let events = recorder.messages.iter().map(|message| JobEvent::decode(message));
        events.map(|event| Reply { ticket: self.ticket, event }).collect()
    }
}

impl<J: Job> JobEvent<J> {
    /// Reads a message from the worker.
    pub fn decode(message: &[u8]) -> Self {
        let event = postcard::take_from_bytes(message).and_then(|(stage, rest)| match stage {
            Stage::Progress => postcard::from_bytes(rest).map(Self::Progress),
            Stage::Done => postcard::from_bytes(rest).map(Self::Done),
            Stage::WrongAnswer => Ok(Self::Failed(WorkerFault::WrongAnswer)),
        });
        event.unwrap_or(Self::Failed(WorkerFault::UnreadableReply))
    }
}

/// Holds the request, if any, that a feature is waiting on.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot<J>(Option<Request<J>>);

impl<J> Default for Slot<J> {
    fn default() -> Self {
        Self(None)
    }
}

impl<J: Job> Slot<J> {
    pub fn request(&self) -> Option<&Request<J>> {
        self.0.as_ref()
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// Asks for this job, or for none. A job that has been asked for already keeps its ticket.
    pub fn want(&mut self, job: Option<J>) {
        if self.request().map(Request::job) != job.as_ref() {
            self.0 = job.map(Request::new);
        }
    }

    /// The reply's event, unless it is stale. The job's last event empties the slot.
    pub fn accept(&mut self, reply: Reply<J>) -> Option<JobEvent<J>> {
        let event = self.request()?.accept(reply)?;
        if matches!(event, JobEvent::Done(_) | JobEvent::Failed(_)) {
            self.0 = None;
        }
        Some(event)
    }
}
