//! Clues with the rules that they are played by.

use super::validity::validate;
use super::{RuleError, Rules};
use crate::board::{Grid, Shape};

/// A puzzle of any variant: its clues, and its rules.
///
/// Make one from a [`Grid`], or with [`str::parse`]. A classic puzzle displays in the line form, and any
/// other in Interactive Sudoku Solver's notation, on one line.
///
/// ```
/// let text = ".Shape~4x4.~R1C1_1~R3C2_3.Cage~7~R1C2~R1C3.Thermo~R4C4~R3C4~R2C4";
/// let puzzle: clew::Puzzle = text.parse()?;
///
/// assert!(!puzzle.is_classic());
/// assert_eq!(puzzle.clues().get(0, 0), Some(1));
/// assert_eq!(puzzle.to_string(), text);
/// # Ok::<(), clew::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    clues: Grid,
    /// They fit the clues' shape.
    rules: Rules,
}

impl From<Grid> for Puzzle {
    /// The classic puzzle with these clues.
    #[inline]
    fn from(clues: Grid) -> Self {
        Self { clues, rules: Rules::CLASSIC }
    }
}

impl Puzzle {
    /// Refuses rules that are malformed. Rules that cannot be met are well formed, and have no solution.
    pub(crate) fn new(clues: Grid, rules: Rules) -> Result<Self, RuleError> {
        validate(clues.shape(), &rules)?;
        Ok(Self { clues, rules })
    }

    /// For rules that come from a puzzle of this shape.
    #[inline]
    pub(crate) fn with_valid_rules(clues: Grid, rules: Rules) -> Self {
        Self { clues, rules }
    }

    /// The digits that it gives. A killer often has none.
    #[inline]
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Its size.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.clues.shape()
    }

    /// Whether its only rule is that no digit is twice in a row, a column or a box.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.rules.is_classic()
    }

    /// The setter's description of the rules, if it came with one. Clew does not read it, so show it with
    /// any [warning](crate::words::unread_rules).
    pub fn rule_text(&self) -> Option<&str> {
        self.rules.unread().map(|unread| unread.rule_text.as_str()).filter(|text| !text.is_empty())
    }

    /// Whether it came with a rule text, drawings or the setter's answer, any of which may call for a
    /// [warning](crate::words::unread_rules).
    #[inline]
    pub fn has_unread_parts(&self) -> bool {
        self.rules.unread().is_some()
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same rules with other clues. Clues of another shape make a classic puzzle.
    #[must_use]
    pub fn with_clues(&self, clues: Grid) -> Self {
        let rules = if clues.shape() == self.shape() { self.rules.clone() } else { Rules::CLASSIC };
        Self { clues, rules }
    }

    #[cfg(feature = "worker")]
    pub(crate) fn with_unread(&self, unread: Option<super::Unread>) -> Self {
        Self { clues: self.clues, rules: self.rules.with_unread(unread) }
    }

    /// Whether the grid is full, keeps the clues, and breaks no rule. The solvers share no code with this.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        if self.is_classic() {
            return grid.solves(&self.clues);
        }
        grid.keeps(&self.clues) && grid.is_full() && self.rules.breaches(grid).is_empty()
    }
}
