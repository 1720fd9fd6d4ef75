//! What can go wrong with a worker.

use std::fmt;

use crate::solver::WrongAnswer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerFault {
    CannotStart,
    CannotReach,
    Crashed,
    UnreadableReply,
    WrongAnswer,
}

impl fmt::Display for WorkerFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotStart => f.write_str("the solver could not be started"),
            Self::CannotReach => f.write_str("the solver could not be reached"),
            Self::Crashed => f.write_str("the solver failed to load, or crashed"),
            Self::UnreadableReply => f.write_str("the solver's reply could not be read"),
            Self::WrongAnswer => WrongAnswer.fmt(f),
        }
    }
}
