//! The six ways to search.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::DeadEnd;
use super::board::SearchBoard;
use super::search::Move;

/// A way to search. Digits are tried in ascending order, and ties go to reading order. It displays as
/// its name.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// Test every digit in the first empty cell.
    #[default]
    Plain,
    /// Try only candidates, and turn back as soon as any cell has none.
    Forward,
    /// As `Forward`, and guess in the cell with fewest candidates.
    Fewest,
    /// As `Fewest`, and place naked and hidden singles before each guess.
    Singles,
    /// Arc consistency: prune the cells' domains with AC-3, then guess in the smallest.
    Arc,
    /// Exact cover, by Knuth's Algorithm X: branch on the cell, or the digit in a house, that has
    /// fewest options.
    Cover,
}

impl Strategy {
    /// Every strategy, in the order in which a course would meet them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Its name in links and in the command, such as `plain`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The strategy with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn keeps_candidates(self) -> bool {
        self != Self::Plain
    }

    /// The step that needs no choice, if this strategy sees one: a dead end or a forced digit.
    #[inline]
    pub(super) fn look_ahead(self, board: &SearchBoard) -> Option<Move> {
        let stuck_cell = || board.stuck_cell().map(DeadEnd::NoCandidate).map(Move::DeadEnd);
        match self {
            Self::Plain | Self::Arc => None,
            Self::Forward | Self::Fewest => stuck_cell(),
            Self::Singles => stuck_cell().or_else(|| board.stuck_digit_or_single()),
            Self::Cover => stuck_cell().or_else(|| board.stuck_digit().map(Move::DeadEnd)),
        }
    }
}
