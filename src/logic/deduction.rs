//! What a technique finds: a placement or some removals, with the evidence.

use std::ops::ControlFlow;

use super::{Evidence, Need, Score, Technique, Visitor, chains};
use crate::board::{Candidate, HouseKind};

// In tenths of a score. Each keeps a step below the score of the next technique.
const EXTRA_FOR_A_LINE: usize = 3;
const MOST_EXTRA_FOR_A_CHAIN: usize = 4;
const MOST_EXTRA_FOR_A_CONTRADICTION: usize = 19;

/// It places a digit or removes candidates, never both and never neither.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deduction {
    pub technique: Technique,
    pub evidence: Evidence,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Deduction {
    pub(super) fn placing(technique: Technique, evidence: Evidence, place: Candidate) -> Self {
        Self { technique, evidence, place: Some(place), remove: Vec::new() }
    }

    /// The technique's score, raised for a step that is harder to see or longer to follow.
    pub fn score(&self) -> Score {
        let extra = match &self.evidence {
            Evidence::Single { need: Need::Place(house, _) }
                if self.technique == Technique::HiddenSingle =>
            {
                if matches!(house.kind(), HouseKind::Box | HouseKind::Region) {
                    0
                } else {
                    EXTRA_FOR_A_LINE
                }
            }
            Evidence::Chain { chain } if self.technique >= Technique::XChain => {
                (chain.len().saturating_sub(chains::SHORTEST) / 2).min(MOST_EXTRA_FOR_A_CHAIN)
            }
            Evidence::Contradiction { forced, .. } => {
                forced.len().min(MOST_EXTRA_FOR_A_CONTRADICTION)
            }
            _ => 0,
        };
        Score { tenths: self.technique.score().tenths + extra as u8 }
    }
}

/// Tells the visitor of a pattern, unless it removes nothing.
pub(super) fn offer(
    visitor: Visitor,
    technique: Technique,
    remove: Vec<Candidate>,
    evidence: impl FnOnce() -> Evidence,
) -> ControlFlow<()> {
    if remove.is_empty() {
        return ControlFlow::Continue(());
    }
    visitor(Deduction { technique, evidence: evidence(), place: None, remove })
}
