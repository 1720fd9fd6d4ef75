//! The techniques: their order, names, scores and finders.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{
    Position, Score, Sink, chains, contradiction, fish, intersections, singles, subsets, turbots,
    uniqueness, wings,
};
use crate::board::Grid;

/// Simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Technique {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    Skyscraper,
    TwoStringKite,
    XyWing,
    Swordfish,
    XyzWing,
    WWing,
    UniqueRectangle,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    BugPlusOne,
    XChain,
    XyChain,
    Aic,
    Contradiction,
    Reveal,
}

/// In the order of the enum: the name that programs see, the title that people see, and the score in tenths.
const TABLE: [(Technique, &str, &str, u8); 26] = [
    (Technique::FullHouse, "full-house", "Last cell", 10),
    (Technique::HiddenSingle, "hidden-single", "Hidden single", 12),
    (Technique::NakedSingle, "naked-single", "Naked single", 20),
    (Technique::Pointing, "pointing", "Pointing", 26),
    (Technique::Claiming, "claiming", "Claiming", 28),
    (Technique::NakedPair, "naked-pair", "Naked pair", 30),
    (Technique::HiddenPair, "hidden-pair", "Hidden pair", 32),
    (Technique::NakedTriple, "naked-triple", "Naked triple", 34),
    (Technique::HiddenTriple, "hidden-triple", "Hidden triple", 36),
    (Technique::XWing, "x-wing", "X-wing", 38),
    (Technique::Skyscraper, "skyscraper", "Skyscraper", 40),
    (Technique::TwoStringKite, "two-string-kite", "Two-string kite", 41),
    (Technique::XyWing, "xy-wing", "XY-wing", 42),
    (Technique::Swordfish, "swordfish", "Swordfish", 43),
    (Technique::XyzWing, "xyz-wing", "XYZ-wing", 44),
    (Technique::WWing, "w-wing", "W-wing", 45),
    (Technique::UniqueRectangle, "unique-rectangle", "Unique rectangle", 46),
    (Technique::NakedQuad, "naked-quad", "Naked quad", 50),
    (Technique::Jellyfish, "jellyfish", "Jellyfish", 52),
    (Technique::HiddenQuad, "hidden-quad", "Hidden quad", 54),
    (Technique::BugPlusOne, "bug-plus-one", "BUG+1", 56),
    (Technique::XChain, "x-chain", "X-chain", 60),
    (Technique::XyChain, "xy-chain", "XY-chain", 65),
    (Technique::Aic, "aic", "Alternating inference chain", 70),
    (Technique::Contradiction, "contradiction", "Contradiction", 80),
    (Technique::Reveal, "reveal", "Reveal", 100),
];

impl Technique {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn title(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub fn score(self) -> Score {
        Score(TABLE[self as usize].3)
    }

    /// Tells the sink of each use of this technique, plainest first. Only the two fallbacks look at
    /// the solution.
    pub(super) fn find(self, position: &Position, solution: &Grid, sink: Sink) -> ControlFlow<()> {
        match self {
            Self::FullHouse => singles::full_house(position, sink),
            Self::HiddenSingle => singles::hidden(position, sink),
            Self::NakedSingle => singles::naked(position, sink),
            Self::Pointing | Self::Claiming => intersections::find(self, position, sink),
            Self::NakedPair => subsets::naked(self, 2, position, sink),
            Self::NakedTriple => subsets::naked(self, 3, position, sink),
            Self::NakedQuad => subsets::naked(self, 4, position, sink),
            Self::HiddenPair => subsets::hidden(self, 2, position, sink),
            Self::HiddenTriple => subsets::hidden(self, 3, position, sink),
            Self::HiddenQuad => subsets::hidden(self, 4, position, sink),
            Self::XWing => fish::find(self, 2, position, sink),
            Self::Swordfish => fish::find(self, 3, position, sink),
            Self::Jellyfish => fish::find(self, 4, position, sink),
            Self::Skyscraper | Self::TwoStringKite => turbots::find(self, position, sink),
            Self::XyWing => wings::pivoted(self, 2, position, sink),
            Self::XyzWing => wings::pivoted(self, 3, position, sink),
            Self::WWing => wings::linked(position, sink),
            Self::UniqueRectangle => uniqueness::rectangles(position, sink),
            Self::BugPlusOne => uniqueness::grave(position, sink),
            Self::XChain | Self::XyChain | Self::Aic => chains::find(self, position, sink),
            Self::Contradiction => contradiction::find(position, solution, sink),
            Self::Reveal => singles::reveal(position, solution, sink),
        }
    }
}
