//! One step of reasoning, as data.

use std::ops::ControlFlow;

use super::{Need, Score, Sink, Technique};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// It places a digit or removes candidates, never both and never neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub technique: Technique,
    pub evidence: Evidence,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The need has one option.
    Single(Need),
    /// The digit's places in the bases all lie in the covers, of which there are as many.
    Locked { digit: Digit, bases: Vec<House>, covers: Vec<House> },
    /// As many cells as digits.
    Subset { house: House, cells: CellSet, digits: DigitSet, is_naked: bool },
    /// Each pincer can be `digit`, or the digit given with it, which the pivot can be too.
    Wing { pivot: Cell, pincers: [Candidate; 2], digit: Digit },
    /// Four cells in two boxes must not all hold one of two digits, which could then be swapped.
    Rectangle { corners: CellSet, digits: DigitSet, escape: Escape },
    /// Without this candidate, every need would have exactly two options.
    Grave(Candidate),
    /// If the first is false the second is true, so the third is false, and so on. The last is true.
    Chain(Vec<Candidate>),
    /// Supposing the removed candidate leaves each of these needs one option, until `stuck` has none.
    Contradiction { forced: Vec<(Candidate, Need)>, stuck: Need },
    /// No reasoning was found, and this is from the solution.
    Revealed(Cell),
}

/// What keeps a rectangle from holding just its two digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Only this corner can be anything else.
    OneCorner(Cell),
    /// The only other digit in any corner.
    OneDigit(Digit),
    /// A corner takes one of these digits, and these cells of the house take the rest.
    Subset { house: House, cells: CellSet, digits: DigitSet },
    /// In this house the digit has no place but the two corners that have other candidates.
    Confined(House, Digit),
}

impl Hint {
    pub(super) fn placing(technique: Technique, evidence: Evidence, place: Candidate) -> Self {
        Self { technique, evidence, place: Some(place), remove: Vec::new() }
    }

    /// The technique's score, raised for a step that is harder to see or longer to follow.
    pub fn score(&self) -> Score {
        let more = match &self.evidence {
            Evidence::Single(Need::Place(house, _))
                if self.technique == Technique::HiddenSingle =>
            {
                3 * usize::from(house.kind() != HouseKind::Box)
            }
            Evidence::Chain(chain) if self.technique >= Technique::XChain => {
                (chain.len().saturating_sub(4) / 2).min(4)
            }
            Evidence::Contradiction { forced, .. } => forced.len().min(19),
            _ => 0,
        };
        Score(self.technique.score().0 + more as u8)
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
    sink(Hint { technique, evidence: evidence(), place: None, remove })
}
