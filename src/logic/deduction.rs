//! What a technique finds: a placement or some removals, with the evidence.

use std::ops::ControlFlow;

use super::{Evidence, Need, Score, Sink, Technique};
use crate::board::{Candidate, HouseKind};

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
        let more = match &self.evidence {
            Evidence::Single { need: Need::Place(house, _) }
                if self.technique == Technique::HiddenSingle =>
            {
                3 * usize::from(house.kind() != HouseKind::Box)
            }
            Evidence::Chain { chain } if self.technique >= Technique::XChain => {
                (chain.len().saturating_sub(4) / 2).min(4)
            }
            Evidence::Contradiction { forced, .. } => forced.len().min(19),
            _ => 0,
        };
        Score { tenths: self.technique.score().tenths + more as u8 }
    }
}

/// Tells the sink of a pattern, unless it removes nothing.
pub(super) fn offer(
    sink: Sink,
    technique: Technique,
    remove: Vec<Candidate>,
    evidence: impl FnOnce() -> Evidence,
) -> ControlFlow<()> {
    if remove.is_empty() {
        return ControlFlow::Continue(());
    }
    sink(Deduction { technique, evidence: evidence(), place: None, remove })
}
