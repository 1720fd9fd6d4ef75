//! Words for the rules of variants, and for what breaks them.

use std::fmt;

use super::{counted, listed};
use crate::board::{Cell, CellSet};
use crate::diagnose::{Change, RuleFix};
use crate::rules::{
    Constraint, Diagonal, DrawingKind, MOST_CONSTRAINTS, Puzzle, Relation, RuleError, Unread,
};
use crate::solver::{Answer, Verdict};

/// What its solvers call it, without an article.
pub fn rule_name(constraint: &Constraint) -> &'static str {
    match constraint {
        Constraint::Cage { .. } => "cage",
        Constraint::ExtraRegion(_) => "extra region",
        Constraint::Sum { .. } => "sum",
        Constraint::Arrow { .. } => "arrow",
        Constraint::LittleKiller { .. } => "little killer",
        Constraint::Sandwich { .. } => "sandwich",
        Constraint::RegionSumLine(_) => "region sum line",
        Constraint::Thermometer(_) => "thermometer",
        Constraint::Whisper { .. } => "whisper line",
        Constraint::Renban(_) => "renban line",
        Constraint::Palindrome(_) => "palindrome",
        Constraint::Between(_) => "between line",
        Constraint::Pair { relation, .. } => match relation {
            Relation::Difference(_) => "white dot",
            Relation::Ratio(_) => "black dot",
            Relation::X => "X",
            Relation::V => "V",
            Relation::Greater => "greater-than sign",
        },
        Constraint::Maximum(_) => "maximum",
        Constraint::Minimum(_) => "minimum",
        Constraint::Candidates { .. } => "limit on a cell's digits",
        Constraint::Quadruple { .. } => "quadruple",
        Constraint::Clone(_) => "clone",
        Constraint::SameDigits(_) => "group with the same digits",
        Constraint::Diagonal(Diagonal::Rising) => "rising diagonal",
        Constraint::Diagonal(Diagonal::Falling) => "falling diagonal",
        Constraint::Windoku => "windoku rule",
        Constraint::DisjointGroups => "disjoint groups rule",
        Constraint::AntiKnight => "anti-knight rule",
        Constraint::AntiKing => "anti-king rule",
        Constraint::NonConsecutive => "non-consecutive rule",
        Constraint::AllWhiteDots => "rule that all white dots are given",
        Constraint::AllBlackDots => "rule that all black dots are given",
        Constraint::AllXv => "rule that every X and V is given",
    }
}

pub fn rule_error(error: &RuleError) -> String {
    match error {
        RuleError::TooManyConstraints => format!(
            "the puzzle has more than the limit of {}",
            counted(MOST_CONSTRAINTS as u64, "rule", "cages, lines and other marks")
        ),
        RuleError::Regions => "the regions do not each have as many cells as a row".into(),
        RuleError::OffBoard(cell) => format!("a rule names {cell}, which is off the board"),
        RuleError::NotNeighbours([a, b]) => {
            format!("a mark stands between {a} and {b}, which do not share an edge")
        }
        RuleError::Malformed(constraint) => format!(
            "one {} has too few cells or too many, or a number out of range",
            rule_name(constraint)
        ),
    }
}

/// The warning to show with a verdict if the puzzle may have a rule that Clew has not applied: it came
/// with drawings or with a [rule text](Puzzle::rule_text), or the setter's answer is another.
pub fn unread_rules(puzzle: &Puzzle, answer: &Answer) -> Option<String> {
    let unread = puzzle.rules().unread()?;
    let only_solution = answer.solution().filter(|_| answer.verdict() == Verdict::Unique);
    let is_confirmed = only_solution.is_some() && only_solution == unread.solution.as_ref();
    let mut sentences = Vec::new();
    if let Some(drawings) = listed_drawings(unread) {
        sentences.push(format!(
            "The puzzle has drawings that may stand for a rule, and Clew has left them out: {drawings}."
        ));
    }
    if !unread.rule_text.is_empty() && !is_confirmed {
        sentences.push(
            "The puzzle's rule text may add a rule or change one, and Clew cannot read it.".into(),
        );
    }
    if is_confirmed && !sentences.is_empty() {
        sentences.push("This solution is the setter's own all the same.".into());
    }
    if unread.solution.is_some_and(|own| !puzzle.is_solved_by(&own)) {
        sentences.push("The setter's answer breaks the rules as Clew has read them.".into());
    } else if unread.solution.is_some() && answer.verdict() == Verdict::Multiple {
        sentences.push(
            "The setter's answer is only one of the solutions, so a rule may be missing.".into(),
        );
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// `2 lines and 1 circle`, or `None` if there are no drawings.
pub(super) fn listed_drawings(unread: &Unread) -> Option<String> {
    let kinds = unread.drawings.iter().map(|&(kind, count)| drawings(kind, count));
    (!unread.drawings.is_empty()).then(|| listed(kinds))
}

fn drawings(kind: DrawingKind, count: u32) -> String {
    let (one, many) = match kind {
        DrawingKind::Line => ("line", "lines"),
        DrawingKind::Circle => ("circle", "circles"),
        DrawingKind::Rectangle => ("rectangle", "rectangles"),
        DrawingKind::Text => ("piece of text", "pieces of text"),
        DrawingKind::Cage => ("outline", "outlines"),
        DrawingKind::ShadedCell => ("shaded cell", "shaded cells"),
    };
    counted(count.into(), one, many)
}

impl fmt::Display for RuleFix {
    /// `the cage at r1c1 should total 15, not 16`, or `r3c4 belongs in the 15 cage at r2c4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = |cells: CellSet| cells.first().unwrap_or(Cell::FIRST);
        match self.change {
            Change::Sum { ref typed, sum } => {
                let place = match *typed {
                    Constraint::Sandwich { house, .. } => format!("in {house}"),
                    Constraint::LittleKiller { first, .. } => format!("from {first}"),
                    _ => format!("at {}", first(self.cells())),
                };
                let was = typed.sum().unwrap_or(0);
                write!(f, "the {} {place} should total {sum}, not {was}", rule_name(typed))
            }
            Change::Cage { cell, cells, sum } => {
                let sum = sum.map(|sum| format!("{sum} ")).unwrap_or_default();
                write!(f, "{cell} belongs in the {sum}cage at {}", first(cells))
            }
        }
    }
}
