//! Watch's breakpoints.

use super::{Sentence, Tone};
use crate::board::Cell;
use crate::trace::StepKind;

pub const BREAKPOINTS: &str = "Breakpoints";
pub const PURPOSE: &str = "Run pauses at each breakpoint. You can also click a line's number. While \
    watching, `K` sets one on this line, `X` on this cell, `V` at this depth and `T` at this kind of \
    step, and `N` runs to the next.";
pub const AT_A_KIND: &str = "At a kind of step";
pub const AT_A_LINE: &str = "At a line";
pub const AT_A_CELL: &str = "At a cell";
pub const AT_A_DEPTH: &str = "At a depth";
pub const NONE_SET: &str = "None is set.";
pub const CLEAR: &str = "Clear all";
pub const RUN_TO_NEXT: &str = "Run to the next";
pub const PAUSES_AT: &str = "Pauses at";
pub const SPOKEN_ON_CELL: &str = "breakpoint";

pub fn on_line(number: usize) -> String {
    format!("Breakpoint on line {number}")
}

pub fn remove(name: &str) -> String {
    format!("Remove the breakpoint at {name}")
}

pub fn line(number: usize) -> String {
    format!("line {number}")
}

pub fn change_of(cell: Cell) -> String {
    format!("a change of {cell}")
}

pub fn depth(depth: usize) -> String {
    format!("depth {depth}")
}

pub fn kind(kind: StepKind) -> &'static str {
    match kind {
        StepKind::Start => "the start",
        StepKind::Reject => "a reject",
        StepKind::Guess => "a guess",
        StepKind::Forced => "a forced digit",
        StepKind::Prune => "a pruning",
        StepKind::DeadEnd => "a dead end",
        StepKind::Undo => "an undo",
        StepKind::Other => "a call, a return or a print",
        StepKind::Solved => "a solution",
    }
}

pub fn paused_at(name: &str) -> Sentence {
    Sentence::new(Tone::Plain, "Breakpoint", format!("Paused at {name}."))
}
