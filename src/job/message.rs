//! The bytes between the page and a worker.
//!
//! The page sends a job's name, then the job. The worker answers with messages that each have a
//! [`Stage`], then the progress or the output.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::{JOBS, Job};

/// How often a long job says how it is getting on.
const REPORT_EVERY_MS: f64 = 100.0;

/// What a job needs from wherever it runs.
pub trait Host {
    /// Milliseconds since any fixed moment.
    fn now(&self) -> f64;
    fn send(&mut self, message: Vec<u8>);
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    Progress,
    Done,
    WrongAnswer,
}

/// Whether the worker is idle after this message, whichever job it is about.
#[cfg(feature = "page")]
pub fn is_last(message: &[u8]) -> bool {
    postcard::from_bytes(message) != Ok(Stage::Progress)
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs and their results are plain data")
}

/// A running job's clock, and its way to report progress.
pub struct Reporter<'a, J> {
    host: &'a mut dyn Host,
    last_report: f64,
    job: PhantomData<J>,
}

impl<J: Job> Reporter<'_, J> {
    pub fn now(&self) -> f64 {
        self.host.now()
    }

    pub fn is_report_due(&self) -> bool {
        self.now() - self.last_report >= REPORT_EVERY_MS
    }

    pub fn report(&mut self, progress: J::Progress) {
        self.host.send(encode(&(Stage::Progress, progress)));
        self.last_report = self.now();
    }
}

/// Runs one type of job from its bytes.
pub struct Server {
    name: &'static str,
    run: fn(&[u8], &mut dyn Host) -> postcard::Result<()>,
}

pub const fn server<J: Job>() -> Server {
    Server { name: J::NAME, run: run::<J> }
}

fn run<J: Job>(job: &[u8], host: &mut dyn Host) -> postcard::Result<()> {
    let job: J = postcard::from_bytes(job)?;
    let last_report = host.now();
    let message = match job.run(&mut Reporter { host, last_report, job: PhantomData }) {
        Ok(output) => encode(&(Stage::Done, output)),
        Err(_) => encode(&Stage::WrongAnswer),
    };
    host.send(message);
    Ok(())
}

/// Runs the job in a message from the page.
pub fn serve(message: &[u8], host: &mut dyn Host) -> postcard::Result<()> {
    let (name, job): (&str, _) = postcard::take_from_bytes(message)?;
    let server = JOBS.iter().find(|server| server.name == name);
    (server.ok_or(postcard::Error::DeserializeBadEnum)?.run)(job, host)
}
