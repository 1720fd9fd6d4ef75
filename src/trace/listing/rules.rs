//! A variant's rules in a listing: which lines it needs, and its tables.

use serde::{Deserialize, Serialize};

use super::template::Language;
use crate::board::{Cell, Digit, Shape};
use crate::trace::checks::{Check, Test};
use crate::trace::refusal::Form;
use crate::trace::{ExtraRules, Strategy};

/// The letter of each form in a template's margin.
const LETTERS: [(char, Form); 9] = [
    ('D', Form::Differ),
    ('S', Form::Sum),
    ('W', Form::Weighted),
    ('O', Form::Only),
    ('N', Form::Never),
    ('B', Form::Between),
    ('I', Form::Includes),
    ('H', Form::Sandwich),
    ('M', Form::Same),
];

/// Which of a template's lines a puzzle needs. The default is for a classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleLines {
    is_variant: bool,
    lacks_boxes: bool,
    /// In the order of [`LETTERS`].
    forms: [bool; 9],
}

impl RuleLines {
    #[cfg(feature = "page")]
    pub fn of(puzzle: &crate::rules::Puzzle) -> Self {
        let Some(rules) = ExtraRules::of(puzzle) else { return Self::default() };
        // A Latin square has no check at all, and its function would have no body.
        let is_used = |form| rules.checks.iter().any(|check| check.form() == form);
        let forms = LETTERS
            .map(|(_, form)| is_used(form) || (form == Form::Differ && rules.checks.is_empty()));
        Self { is_variant: true, lacks_boxes: !rules.has_boxes, forms }
    }

    #[cfg(feature = "page")]
    pub fn rule_set(self) -> crate::trace::RuleSet {
        use crate::trace::RuleSet;
        match (self.is_variant, self.lacks_boxes) {
            (false, _) => RuleSet::Classic,
            (true, false) => RuleSet::BoxesAndMore,
            (true, true) => RuleSet::NoBoxes,
        }
    }

    pub(super) fn need(self, users: &str) -> bool {
        let mut named =
            LETTERS.iter().zip(self.forms).filter(|(own, _)| users.contains(own.0)).peekable();
        let has_form = named.peek().is_none() || named.any(|(_, is_used)| is_used);
        let other_kind = if self.is_variant { 'k' } else { 'v' };
        let other_boxes = if self.lacks_boxes { 'b' } else { 'j' };
        has_form && !users.contains([other_kind, other_boxes])
    }
}

/// A template's line as it is, or once for each row of the table that it stands for.
pub(super) fn with_tables(
    line: String,
    rules: &ExtraRules,
    language: Language,
    strategy: Strategy,
) -> Vec<String> {
    let shape = rules.puzzle.shape();
    let listed = |cells: &[Cell]| joined(cells.iter().map(|&cell| name(cell, shape, language)));
    if line.contains("$KIND") {
        let row = |check: &Check| {
            (line.replace("$KIND", &check.form().to_string()))
                .replace("$CELLS", &listed(&check.cells))
                .replace("$NUMBERS", &joined(numbers(check, shape).iter().map(i32::to_string)))
        };
        return rules.checks.iter().map(row).collect();
    }
    if !line.contains("$GROUP") {
        return vec![line];
    }
    let mut groups: Vec<Vec<Cell>> =
        rules.layout.houses().iter().map(|(_, cells)| cells.iter().collect()).collect();
    if strategy == Strategy::Arc {
        let others = rules.checks.iter().map(|check| &check.cells);
        groups.extend(Vec::from_iter(others.filter(|cells| !groups.contains(cells)).cloned()));
    }
    groups.iter().map(|cells| line.replace("$GROUP", &listed(cells))).collect()
}

fn joined(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

fn name(cell: Cell, shape: Shape, language: Language) -> String {
    match language {
        Language::Pseudocode => cell.to_string(),
        Language::Python | Language::Rust => format!("({}, {})", cell.row(), cell.column()),
        Language::Java | Language::Cpp | Language::JavaScript => {
            (cell.row() * shape.side() + cell.column()).to_string()
        }
    }
}

/// A pair of digits is listed as one number, with the first in the hundreds.
fn numbers(check: &Check, shape: Shape) -> Vec<i32> {
    let values = || shape.digits().iter().map(Digit::value);
    match &check.test {
        Test::Differ | Test::Between | Test::SameDigits => Vec::new(),
        Test::Sum { total, .. } if check.form() == Form::Sum => vec![*total],
        Test::Sum { weights, total } => [&[*total], &weights[..]].concat(),
        Test::Sandwich(total) => vec![(*total).into()],
        Test::Among(digits) => digits.iter().map(|digit| digit.value().into()).collect(),
        Test::Includes(digits) => digits.iter().map(|digit| digit.value().into()).collect(),
        Test::Pair(test) => (values().flat_map(|a| values().map(move |b| (a, b))))
            .filter(|&(a, b)| test.holds(a, b) == (check.form() == Form::Only))
            .map(|(a, b)| 100 * i32::from(a) + i32::from(b))
            .collect(),
    }
}
