//! Why a puzzle was not written. `words/writing.rs` has the sentences.

use crate::rules::Constraint;

/// A format cannot hold one of a puzzle's rules. It displays as a sentence that names the rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WriteError(pub(crate) Loss);

/// What would have been lost.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Loss {
    /// The format is written with digits alone. This is the first constraint, or else there are regions.
    OnlyDigits(Option<Constraint>),
    /// f-puzzles has no key for this.
    NoKey(Constraint),
    UnfinishedRegions,
}

impl std::error::Error for WriteError {}

impl From<Loss> for WriteError {
    fn from(loss: Loss) -> Self {
        Self(loss)
    }
}
