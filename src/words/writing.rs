//! Why a puzzle was not written, and what was left out of one that was.

use std::fmt;

use super::rules::{listed_drawings, rule_name};
use crate::format::{Format, Loss, WriteError};
use crate::rules::{Constraint, Puzzle};

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Loss::OnlyDigits(constraint) => write!(
                f,
                "this format is written with digits alone, and would lose the puzzle's {}; \
                 ISS text holds every rule",
                constraint.as_ref().map_or("regions", rule_name)
            ),
            Loss::NoKey(constraint) => {
                let name = rule_name(constraint);
                let case = match constraint {
                    Constraint::NonConsecutive => " together with its dots",
                    Constraint::Candidates { .. } => " on top of another",
                    _ => "",
                };
                write!(
                    f,
                    "f-puzzles cannot hold the puzzle's {name}{case}; ISS text holds every rule"
                )
            }
            Loss::UnfinishedRegions => {
                f.write_str("f-puzzles cannot hold a region that is short of cells")
            }
        }
    }
}

/// The warning to show on writing a puzzle that came with drawings or with a rule text that the format
/// does not carry.
pub fn left_out_in(format: Format, puzzle: &Puzzle) -> Option<String> {
    let unread = puzzle.rules().unread()?;
    let loses_text = !unread.rule_text.is_empty() && format != Format::Fpuzzles;
    let lost = match (listed_drawings(unread), loses_text) {
        (Some(drawings), true) => format!("rule text and its drawings ({drawings})"),
        (Some(drawings), false) => format!("drawings ({drawings})"),
        (None, true) => "rule text".into(),
        (None, false) => return None,
    };
    Some(format!("This copy may lack a rule: it leaves out the puzzle's {lost}."))
}
