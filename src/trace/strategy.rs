//! The four ways to search. Each adds one idea to the one before.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{DeadEnd, Step};
use crate::board::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "command", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    /// Test every digit in the first empty cell
    #[default]
    Plain,
    /// Try only candidates, and turn back as soon as any cell has none
    Forward,
    /// As forward, and guess in the cell with fewest candidates
    Fewest,
    /// As fewest, and place naked and hidden singles before each guess
    Singles,
}

impl Strategy {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Forward, Self::Fewest, Self::Singles];

    /// The name in links and in the command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Forward => "forward",
            Self::Fewest => "fewest",
            Self::Singles => "singles",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }

    pub fn keeps_candidates(self) -> bool {
        self != Self::Plain
    }

    /// The step that needs no choice, if this strategy sees one: a dead end or a forced digit.
    #[inline]
    pub(super) fn look_ahead(self, position: &Position) -> Option<Step> {
        let stuck_cell = || position.stuck_cell().map(DeadEnd::NoCandidate).map(Step::DeadEnd);
        match self {
            Self::Plain => None,
            Self::Forward | Self::Fewest => stuck_cell(),
            Self::Singles => stuck_cell().or_else(|| position.stuck_digit_or_single()),
        }
    }

    /// Where to guess. `None` when the board is full.
    #[inline]
    pub(super) fn choose_cell(self, position: &Position) -> Option<Cell> {
        match self {
            Self::Plain | Self::Forward => position.first_empty(),
            Self::Fewest | Self::Singles => position.fewest_candidates(),
        }
    }
}
