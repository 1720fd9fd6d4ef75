//! Which of a variant's rules keeps a digit out of a cell, and why.

use super::DeadEnd;
use super::board::SearchBoard;
use super::checks::{Check, PairTest, Test};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::rules::RuleKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    pub cell: Cell,
    pub digit: Digit,
    pub rule: RuleKind,
    pub form: Form,
    /// Those of the check that has failed.
    pub cells: CellSet,
    pub why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Why {
    /// This cell has the digit already.
    Repeat(Cell),
    /// As things stand without the digit.
    Total { has: i32, sum: i32, empty: usize },
    /// `is_first` is the refused cell's place in the test.
    Pair { test: PairTest, is_first: bool, other: Candidate },
    /// The rule's name is reason enough.
    Unmet,
}

/// The line of a listing that makes a check. It displays as its name there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Differ,
    Sum,
    Weighted,
    /// The digits are in a list of what is allowed.
    Only,
    /// They are not in a list of what is forbidden.
    Never,
    Between,
    Includes,
    Sandwich,
    Same,
}

/// The options at a dead end that rows, columns and boxes leave, and that other rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blame {
    /// The most telling one.
    pub example: Refusal,
    /// Those of every check that has failed.
    pub cells: CellSet,
}

impl Refusal {
    /// The cell whose digit stands in the way, if it is just one.
    #[cfg(feature = "page")]
    pub fn other_cell(&self) -> Option<Cell> {
        match self.why {
            Why::Repeat(cell) | Why::Pair { other: Candidate { cell, .. }, .. } => Some(cell),
            Why::Total { .. } | Why::Unmet => None,
        }
    }
}

impl Check {
    pub fn form(&self) -> Form {
        match &self.test {
            Test::Differ => Form::Differ,
            Test::Sum { weights, .. } if weights.iter().all(|&weight| weight == 1) => Form::Sum,
            Test::Sum { .. } => Form::Weighted,
            Test::Pair(PairTest::IsNot(_)) => Form::Never,
            Test::Among(_) | Test::Pair(_) => Form::Only,
            Test::Between => Form::Between,
            Test::Includes(_) => Form::Includes,
            Test::Sandwich(_) => Form::Sandwich,
            Test::SameDigits => Form::Same,
        }
    }

    pub fn refusal(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<Refusal> {
        self.allowed(grid, cell, DigitSet::only(digit)).is_empty().then(|| Refusal {
            cell,
            digit,
            rule: self.rule,
            form: self.form(),
            cells: self.cells.iter().copied().collect(),
            why: self.why(grid, cell, digit).unwrap_or(Why::Unmet),
        })
    }

    fn why(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<Why> {
        let mut cells = self.cells.iter().copied();
        match &self.test {
            Test::Differ => cells.find(|&own| grid.digit(own) == Some(digit)).map(Why::Repeat),
            &Test::Pair(test) => {
                let other = cells.find_map(|own| Some(Candidate::new(own, grid.digit(own)?)))?;
                Some(Why::Pair { test, is_first: self.cells[0] == cell, other })
            }
            Test::Sum { weights, total } if self.rule != RuleKind::RegionSumLine => {
                // A line that comes back to a cell counts it twice, which is too much for a sentence.
                if CellSet::from_iter(cells.clone()).len() < self.cells.len() {
                    return None;
                }
                let (mut has, mut sum, mut empty) = (0, *total, 0);
                // An arrow has a sum once its circle is full.
                for (own, &weight) in cells.zip(weights) {
                    match (grid.digit(own).map(|digit| i32::from(digit.value())), weight) {
                        (Some(value), 1) => has += value,
                        (None, 1) => empty += 1,
                        (Some(value), _) if self.rule == RuleKind::Arrow => sum -= weight * value,
                        _ => return None,
                    }
                }
                Some(Why::Total { has, sum, empty })
            }
            _ => None,
        }
    }
}

impl SearchBoard {
    /// For a digit that its row, column and box would allow.
    pub fn refusal(&self, cell: Cell, digit: Digit) -> Option<Refusal> {
        let rules = self.rules().filter(|_| self.unclashing(cell).contains(digit))?;
        rules.checks_on(cell).find_map(|check| check.refusal(self.grid(), cell, digit))
    }

    /// `None` if the dead end owes nothing to a variant's rules.
    pub fn blame(&self, dead_end: DeadEnd) -> Option<Blame> {
        self.rules()?;
        let refusals: Vec<Refusal> = match dead_end {
            DeadEnd::NoCandidate(cell) | DeadEnd::Exhausted { cell, had_candidates: false } => {
                self.unclashing(cell).iter().filter_map(|digit| self.refusal(cell, digit)).collect()
            }
            DeadEnd::NoPlace(digit, house) => {
                let empty = self.cells_in(house) & self.grid().empty_cells();
                empty.iter().filter_map(|cell| self.refusal(cell, digit)).collect()
            }
            _ => return None,
        };
        // A total speaks for many digits at once.
        let total = refusals.iter().find(|own| matches!(own.why, Why::Total { .. }));
        Some(Blame {
            example: *total.or(refusals.first())?,
            cells: refusals.iter().fold(CellSet::EMPTY, |cells, own| cells | own.cells),
        })
    }
}
