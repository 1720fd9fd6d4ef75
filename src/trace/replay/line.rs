//! The lines of the program that run within one step.

use crate::board::Candidate;
use crate::trace::listing::Role;
use crate::trace::{Arc, Need};

/// A line that has just run, with the variables of the call that ran it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub act: Act,
    /// How many calls are waiting under the running one.
    pub waiting: usize,
    /// What the running call has chosen to branch on.
    pub need: Option<Need>,
    /// What its loop is trying.
    pub option: Option<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The line that makes the step itself.
    Step(Role),
    Call,
    Enter,
    /// The call that this one made has come back.
    Resume(Returned),
    NotStuck,
    FindSingle(Option<Candidate>),
    TestSingle {
        is_found: bool,
    },
    CallAc3,
    FillQueue,
    TakeArc(Arc),
    TestDomain {
        arc: Arc,
        is_empty: bool,
    },
    Requeue(Arc),
    QueueIsEmpty,
    Choose,
    NotSolved,
    TakeOption,
    Fits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returned {
    True,
    False,
    /// A search for every solution has no answer to give its caller.
    Nothing,
}

impl Line {
    pub fn role(&self) -> Role {
        match self.act {
            Act::Step(role) => role,
            Act::Call | Act::Resume(_) => Role::Call,
            Act::Enter => Role::Start,
            Act::NotStuck | Act::CallAc3 => Role::Stuck,
            Act::FindSingle(_) => Role::Single,
            Act::TestSingle { .. } => Role::NoSingle,
            Act::FillQueue => Role::Queue,
            Act::TakeArc(_) => Role::Pop,
            Act::TestDomain { .. } => Role::Empty,
            Act::Requeue(_) => Role::Requeue,
            Act::QueueIsEmpty => Role::Settled,
            Act::Choose => Role::Choose,
            Act::NotSolved => Role::Solved,
            Act::TakeOption => Role::Loop,
            Act::Fits => Role::Reject,
        }
    }
}
