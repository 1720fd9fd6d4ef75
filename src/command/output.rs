//! Results to standard output, messages to standard error, and the exit status that they add up to.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use serde::Serialize;

/// In rising order of gravity. The gravest met is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    NotUnique = 1,
    Trouble = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

pub struct Output {
    results: BufWriter<StdoutLock<'static>>,
    status: Status,
}

impl Output {
    pub fn new() -> Self {
        Self { results: BufWriter::new(io::stdout().lock()), status: Status::Success }
    }

    pub fn line(&mut self, result: impl Display) -> io::Result<()> {
        writeln!(self.results, "{result}")
    }

    pub fn json(&mut self, result: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.results, result)?;
        self.line("")
    }

    /// Earlier results go out first, so that a terminal shows the message in its place.
    pub fn message(&mut self, status: Status, message: impl Display) -> io::Result<()> {
        self.raise(status);
        self.flush()?;
        tell(message);
        Ok(())
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.results.flush()
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("clew: {message}\n").as_bytes());
}
