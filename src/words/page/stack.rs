//! Watch's call stack.

use super::Tone;
use super::common::spaced;
use super::lines::{self, option, truth};
use crate::board::Candidate;
use crate::format::Alphabet;
use crate::trace::listing::{Edition, Role};
use crate::trace::replay::{Act, Line, Returned};
use crate::trace::{Arc, Need, Strategy};
use crate::words::counted;

pub const FUNCTION: &str = "solve()";
pub const AC3: &str = "ac3()";
pub const ABOUT_A_CALL: &str =
    "A call that waits for the one above it. Click to go back to its guess.";

pub fn calls(count: usize) -> String {
    counted(count as u64, "call", "calls")
}

pub fn call_number(waiting: usize) -> String {
    format!("call {}", waiting + 1)
}

/// A call's variables, as its program names them.
pub fn variables(
    need: Option<Need>,
    tried: Option<Candidate>,
    strategy: Strategy,
) -> Vec<(&'static str, String)> {
    let variables = if strategy == Strategy::Cover {
        [("need", need.map(lines::need)), ("option", tried.map(option))]
    } else {
        [("cell", need.map(lines::need)), ("digit", tried.map(|tried| tried.digit.to_string()))]
    };
    variables.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

pub fn ac3_variables(arc: Option<Arc>) -> Vec<(&'static str, String)> {
    arc.map_or(Vec::new(), |arc| vec![("x", arc.from.to_string()), ("y", arc.to.to_string())])
}

pub fn untried(need: Need, options: &[Candidate]) -> String {
    let rest = match need {
        Need::Cell(_) => {
            spaced(options.iter().map(|option| option.digit).collect(), Alphabet::Standard)
        }
        Need::Place(..) => {
            Vec::from_iter(options.iter().map(|option| option.cell.to_string())).join(" ")
        }
    };
    format!("to try: {rest}")
}

pub fn waits_at(line_number: usize) -> String {
    format!("waits at line {line_number}")
}

/// What the running call is doing, and the tone in which to say so.
pub fn doing(line: &Line, line_number: usize, edition: Edition) -> (String, Tone) {
    let returns = |value| {
        if edition.seeks_every_solution {
            "returns".into()
        } else {
            format!("returns {}", truth(value, edition.language))
        }
    };
    match line.act {
        Act::Step(Role::Fail | Role::EarlyFail | Role::Stuck) => (returns(false), Tone::Failure),
        Act::Step(Role::Solved) | Act::Resume(Returned::True) => (returns(true), Tone::Success),
        Act::Resume(Returned::False) => {
            (format!("gets {}", truth(false, edition.language)), Tone::Caution)
        }
        _ => (format!("at line {line_number}"), Tone::Progress),
    }
}
