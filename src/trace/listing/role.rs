//! What each shown line does.

use crate::board::HouseKind;
use crate::trace::refusal::Form;
use crate::trace::{Bug, DeadEnd, Event, Step};

/// The part that a line plays, by which steps and breakpoints find their lines in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    // In `solve`.
    Start,
    Stuck,
    Single,
    NoSingle,
    Force,
    Choose,
    Solved,
    Loop,
    Reject,
    Guess,
    Call,
    Undo,
    Fail,
    /// Only a bug has it.
    EarlyFail,

    // In `clashes`, which runs as part of the line that calls it.
    Row,
    Column,
    Corner,
    Box,
    Rules,

    /// In `breaks_rule`. A template names it by its form.
    #[strum(disabled)]
    Check(Form),

    // In `ac3`.
    Queue,
    Pop,
    Prune,
    Empty,
    Requeue,
    Settled,

    /// A line of a student's program, by its number.
    #[strum(disabled)]
    Numbered(u32),
}

impl Role {
    /// The line that makes the step.
    pub fn of_step(step: &Step) -> Self {
        match step.event {
            Event::Start { .. } => Self::Start,
            Event::Reject { .. } | Event::RejectByRule(_) => Self::Reject,
            Event::Guess { .. } => Self::Guess,
            Event::Forced { .. } => Self::Force,
            Event::Prune { .. } => Self::Prune,
            Event::DeadEnd {
                why: DeadEnd::Exhausted { .. } | DeadEnd::PlacesExhausted(..),
                ..
            } => Self::Fail,
            Event::DeadEnd { why: DeadEnd::ReturnsEarly(_), .. } => Self::EarlyFail,
            Event::DeadEnd { .. } => Self::Stuck,
            Event::Undo { .. } => Self::Undo,
            Event::Solved { .. } => Self::Solved,
            Event::Recorded(step) => Self::Numbered(step.line),
        }
    }

    /// The line that has the bug.
    pub fn of_bug(bug: Bug) -> Self {
        match bug {
            Bug::NoUndo => Self::Undo,
            Bug::WrongBoxCorner => Self::Corner,
            Bug::EarlyReturn => Self::EarlyFail,
            Bug::StopsAtEight => Self::Loop,
        }
    }

    /// The lines of `clashes` and `breaks_rule` that have turned the step's digit down.
    pub fn of_failed_tests(step: &Step) -> Vec<Self> {
        match step.event {
            Event::Reject { clash } => vec![match clash.house.kind() {
                HouseKind::Row => Self::Row,
                HouseKind::Column => Self::Column,
                _ => Self::Box,
            }],
            Event::RejectByRule(refusal) => vec![Self::Rules, Self::Check(refusal.form)],
            _ => Vec::new(),
        }
    }

    pub fn is_in_ac3(self) -> bool {
        matches!(
            self,
            Self::Queue | Self::Pop | Self::Prune | Self::Empty | Self::Requeue | Self::Settled
        )
    }

    /// Whether stepping line by line stops here, so that it can have a breakpoint.
    pub fn is_stop(self) -> bool {
        !matches!(
            self,
            Self::Row | Self::Column | Self::Corner | Self::Box | Self::Rules | Self::Check(_)
        )
    }
}
