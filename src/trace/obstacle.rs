//! Why a search cannot begin.

use super::Strategy;
use crate::board::Clash;
use crate::rules::RuleKind;

/// Why [`Search::of_puzzle`](super::Search::of_puzzle) has made no search. It displays as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotSearch(pub(crate) Obstacle);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Clash(Clash),
    /// A variant's clues break one of its rules.
    BrokenRule,
    /// The strategy has no way to keep this rule.
    Strategy {
        strategy: Strategy,
        rule: RuleKind,
        is_sum: bool,
    },
}

impl CannotSearch {
    /// Whether another strategy could search the puzzle. If not, its clues break a rule.
    pub fn is_about_strategy(&self) -> bool {
        matches!(self.0, Obstacle::Strategy { .. })
    }
}

impl std::error::Error for CannotSearch {}
