//! The techniques: their order, names, scores and finders.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Position, Score, Visitor, chains, contradiction, fish, intersections, singles,
    skyscraper_and_kite, subsets, uniqueness, wings,
};
use crate::board::Grid;

/// A way to find a hint. Techniques sort simplest first, and display as their names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A house has one empty cell.
    FullHouse,
    /// A digit has one place in a house.
    HiddenSingle,
    /// A cell has one candidate.
    NakedSingle,
    /// A box has a digit in one line only.
    Pointing,
    /// A line has a digit in one box only.
    Claiming,
    /// Two cells of a house have two candidates between them.
    NakedPair,
    /// Two digits have two places in a house.
    HiddenPair,
    /// Three cells of a house have three candidates between them.
    NakedTriple,
    /// Three digits have three places in a house.
    HiddenTriple,
    /// Two lines have a digit in the same two cross lines.
    XWing,
    /// Two parallel lines with two places each for a digit are joined at one end.
    Skyscraper,
    /// A row and a column with two places each for a digit are joined in a box.
    TwoStringKite,
    /// Either candidate of a cell puts one digit in one of two peers.
    XyWing,
    /// Three lines have a digit in the same three cross lines.
    Swordfish,
    /// As the XY-wing, but the cell can be that digit too.
    XyzWing,
    /// Two cells with the same two candidates cannot both be one of them.
    WWing,
    /// Four corners must not all hold the same two digits.
    UniqueRectangle,
    /// Four cells of a house have four candidates between them.
    NakedQuad,
    /// Four lines have a digit in the same four cross lines.
    Jellyfish,
    /// Four digits have four places in a house.
    HiddenQuad,
    /// One candidate keeps the whole board from pairing up.
    BugPlusOne,
    /// A chain of one digit.
    XChain,
    /// A chain of cells with two candidates each.
    XyChain,
    /// An alternating inference chain, with links of any kind.
    Aic,
    /// A supposed digit forces singles that end in a dead end.
    Contradiction,
    /// No reasoning was found, and the digit is from the solution.
    Reveal,
}

impl Technique {
    /// Every technique, simplest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Its name in JSON, such as `hidden-single`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The score of its plainest use.
    pub fn score(self) -> Score {
        let tenths = match self {
            Self::FullHouse => 10,
            Self::HiddenSingle => 12,
            Self::NakedSingle => 20,
            Self::Pointing => 26,
            Self::Claiming => 28,
            Self::NakedPair => 30,
            Self::HiddenPair => 32,
            Self::NakedTriple => 34,
            Self::HiddenTriple => 36,
            Self::XWing => 38,
            Self::Skyscraper => 40,
            Self::TwoStringKite => 41,
            Self::XyWing => 42,
            Self::Swordfish => 43,
            Self::XyzWing => 44,
            Self::WWing => 45,
            Self::UniqueRectangle => 46,
            Self::NakedQuad => 50,
            Self::Jellyfish => 52,
            Self::HiddenQuad => 54,
            Self::BugPlusOne => 56,
            Self::XChain => 60,
            Self::XyChain => 65,
            Self::Aic => 70,
            Self::Contradiction => 80,
            Self::Reveal => 100,
        };
        Score { tenths }
    }

    /// Tells the visitor of each use of this technique, plainest first. Only the two fallbacks look at
    /// the solution.
    pub(super) fn find(
        self,
        position: &Position,
        solution: &Grid,
        visitor: Visitor,
    ) -> ControlFlow<()> {
        match self {
            Self::FullHouse => singles::full_house(position, visitor),
            Self::HiddenSingle => singles::hidden(position, visitor),
            Self::NakedSingle => singles::naked(position, visitor),
            Self::Pointing | Self::Claiming => intersections::find(self, position, visitor),
            Self::NakedPair => subsets::naked(self, 2, position, visitor),
            Self::NakedTriple => subsets::naked(self, 3, position, visitor),
            Self::NakedQuad => subsets::naked(self, 4, position, visitor),
            Self::HiddenPair => subsets::hidden(self, 2, position, visitor),
            Self::HiddenTriple => subsets::hidden(self, 3, position, visitor),
            Self::HiddenQuad => subsets::hidden(self, 4, position, visitor),
            Self::XWing => fish::find(self, 2, position, visitor),
            Self::Swordfish => fish::find(self, 3, position, visitor),
            Self::Jellyfish => fish::find(self, 4, position, visitor),
            Self::Skyscraper | Self::TwoStringKite => {
                skyscraper_and_kite::find(self, position, visitor)
            }
            Self::XyWing => wings::pivoted(self, 2, position, visitor),
            Self::XyzWing => wings::pivoted(self, 3, position, visitor),
            Self::WWing => wings::linked(position, visitor),
            Self::UniqueRectangle => uniqueness::rectangles(position, visitor),
            Self::BugPlusOne => uniqueness::bug_plus_one(position, visitor),
            Self::XChain | Self::XyChain | Self::Aic => chains::find(self, position, visitor),
            Self::Contradiction => contradiction::find(position, solution, visitor),
            Self::Reveal => singles::reveal(position, solution, visitor),
        }
    }
}
