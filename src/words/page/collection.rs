//! The list of a collection's puzzles.

use super::common::size_and_clues;
use super::{grouped, rules};
use crate::rules::Puzzle;
use crate::solver::Verdict;

pub const PASTED: &str = "Pasted puzzles";
pub const SOLVE_ALL: &str = "Solve all";
pub const SOLVE_THE_REST: &str = "Solve the rest";
pub const DOWNLOAD_RESULTS: &str = "Download results";
pub const PROGRESS: &str = "Solved";
pub const INVITATION: &str = "Pick one for the board, or solve them all.";
pub const NOT_READ: &str = "Not read";
pub const FROM: &str = "From";
pub const PREVIOUS_PAGE: &str = "Previous page";
pub const NEXT_PAGE: &str = "Next page";
pub const ONLY_THE_FAULTY: &str = "Only the faulty";
pub const PREVIOUS_PUZZLE: &str = "Previous puzzle";
pub const NEXT_PUZZLE: &str = "Next puzzle";
/// What is between backticks is drawn as code.
pub const USE_THE_COMMAND: &str =
    "For files this large, the command `clew solve FILE` is quicker and has no limit.";

pub fn unread(count: u64) -> String {
    format!("{} could not be read:", grouped(count))
}

pub fn title(index: usize, line: u32) -> String {
    format!("No. {}, line {}", grouped(index as u64 + 1), grouped(line.into()))
}

/// A verdict's warning is followed by the rule text, if there is one.
pub fn detail(puzzle: &Puzzle, verdict: Option<Verdict>, warning: Option<&str>) -> String {
    let mut parts = vec![size_and_clues(puzzle.clues())];
    parts.extend(rules::summary(puzzle));
    parts.extend(verdict.map(|verdict| solutions(verdict).into()));
    let detail = parts.join(", ");
    let Some(warning) = warning else { return detail };
    let warning = with_rule_text(warning, puzzle.rule_text().unwrap_or_default());
    format!("{detail}, by the rules that were read. {warning}")
}

pub fn with_rule_text(warning: &str, rule_text: &str) -> String {
    if rule_text.is_empty() { warning.into() } else { format!("{warning} “{rule_text}”") }
}

pub fn place(index: usize, count: usize) -> String {
    format!("No. {} of {}", grouped(index as u64 + 1), grouped(count as u64))
}

pub fn totals(total: impl Fn(Verdict) -> usize, partly_read: usize) -> String {
    let parts = [Verdict::Unique, Verdict::Multiple, Verdict::None]
        .map(|verdict| format!("{} with {}", grouped(total(verdict) as u64), solutions(verdict)));
    match partly_read {
        0 => format!("{}.", parts.join(", ")),
        count => format!(
            "{}. Of these, {} may have rules that Clew could not read.",
            parts.join(", "),
            grouped(count as u64)
        ),
    }
}

fn solutions(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "one solution",
        Verdict::Multiple => "several solutions",
        Verdict::None => "no solution",
    }
}
