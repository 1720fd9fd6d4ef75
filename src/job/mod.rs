//! What the page asks of its worker, what comes back, and the function that serves it.

mod look_ahead;
mod solve;

use serde::{Deserialize, Serialize};

use crate::board::Grid;
use crate::solver::{Count, WrongAnswer};
use crate::trace::{Scout, Timeline};
pub use solve::Report;

/// The worker's first message. Its file name never changes, so a cache can pair a new page with an
/// old worker, whose replies the page must not try to read.
pub const BUILD: &str = match option_env!("CLEW_BUILD") {
    Some(checksum) => checksum,
    None => env!("CARGO_PKG_VERSION"),
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Solve(Grid),
    LookAhead(Box<Scout>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Solved(Result<Box<Report>, WrongAnswer>),
    /// Follows `Solved` when there are several solutions.
    Counted(Count),
    /// The next part of a timeline.
    Scouted(Timeline),
    /// The last reply to every request.
    Done,
}

/// What a job needs from wherever it runs.
pub trait Host {
    /// Milliseconds since any fixed moment.
    fn now(&self) -> f64;
    fn reply(&mut self, reply: Reply);
}

pub fn serve(request: &Request, host: &mut impl Host) {
    match request {
        Request::Solve(grid) => solve::serve(grid, host),
        Request::LookAhead(scout) => look_ahead::serve(Scout::clone(scout), host),
    }
    host.reply(Reply::Done);
}

/// Serves a request on a clock that gains a millisecond at each look.
#[cfg(test)]
pub fn replies_to(request: &Request) -> Vec<Reply> {
    struct Recorder(std::cell::Cell<f64>, Vec<Reply>);
    impl Host for Recorder {
        fn now(&self) -> f64 {
            self.0.replace(self.0.get() + 1.0)
        }
        fn reply(&mut self, reply: Reply) {
            self.1.push(reply);
        }
    }
    let mut recorder = Recorder(0.0.into(), Vec::new());
    serve(request, &mut recorder);
    recorder.1
}
