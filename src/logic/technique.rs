//! The techniques: their order, names, scores and finders.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::variant::{Variant, cages, innies, other_rules};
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
    /// A variant's line, mark or rule for the whole board rules out some candidates by itself.
    ExtraRule,
    /// Some candidates of a cage are in none of its combinations.
    CageCombinations,
    /// Cages fall short of whole houses, or stick out of them, by one empty cell.
    InnieOrOutie,
    /// A box has a digit in one line only.
    Pointing,
    /// A line has a digit in one box only.
    Claiming,
    /// In a variant, a cell sees all the places of a digit in a house.
    SeenPlaces,
    /// A cage, a renban line or a dot must hold a certain digit.
    RequiredDigit,
    /// Two cells of a house have two candidates between them.
    NakedPair,
    /// Up to four innies, or outies, have a known total.
    InniesAndOuties,
    /// Two digits have two places in a house.
    HiddenPair,
    /// Where lines and as many of a jigsaw's regions differ, both sides hold the same digits.
    Leftovers,
    /// Three cells of a house have three candidates between them.
    NakedTriple,
    /// Three digits have three places in a house.
    HiddenTriple,
    /// Innies or outies in one cage give the rest of it a total too.
    SplitCage,
    /// The empty cells of two cages all see each other, and so have no digit in common.
    MergedCages,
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
    /// Innies are set against outies, or there are more than four of either.
    LongInniesAndOuties,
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

    /// Whether only a variant's rules give rise to it.
    pub(crate) fn is_for_variants(self) -> bool {
        matches!(
            self,
            Self::ExtraRule
                | Self::CageCombinations
                | Self::InnieOrOutie
                | Self::SeenPlaces
                | Self::RequiredDigit
                | Self::InniesAndOuties
                | Self::Leftovers
                | Self::SplitCage
                | Self::MergedCages
                | Self::LongInniesAndOuties
        )
    }

    /// The score of its plainest use.
    pub fn score(self) -> Score {
        let tenths = match self {
            Self::FullHouse => 10,
            Self::HiddenSingle => 12,
            Self::NakedSingle => 20,
            Self::ExtraRule => 21,
            Self::CageCombinations => 22,
            Self::InnieOrOutie => 24,
            Self::Pointing => 26,
            Self::Claiming => 28,
            Self::SeenPlaces | Self::RequiredDigit => 29,
            Self::NakedPair => 30,
            Self::InniesAndOuties => 31,
            Self::HiddenPair => 32,
            Self::Leftovers => 33,
            Self::NakedTriple => 34,
            Self::HiddenTriple => 36,
            Self::SplitCage | Self::MergedCages => 37,
            Self::XWing => 38,
            Self::Skyscraper => 40,
            Self::TwoStringKite => 41,
            Self::XyWing => 42,
            Self::Swordfish => 43,
            Self::XyzWing => 44,
            Self::WWing => 45,
            Self::UniqueRectangle => 46,
            Self::LongInniesAndOuties => 48,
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
        let mut in_variant = |find: fn(&Variant, &Position, Visitor) -> ControlFlow<()>| {
            position.variant().map_or(ControlFlow::Continue(()), |own| find(own, position, visitor))
        };
        match self {
            Self::ExtraRule => in_variant(other_rules::find),
            Self::CageCombinations => in_variant(cages::combinations),
            Self::InnieOrOutie => in_variant(innies::last_cell),
            Self::SeenPlaces => in_variant(other_rules::seen_places),
            Self::RequiredDigit => in_variant(cages::required_digit),
            Self::InniesAndOuties => in_variant(innies::short),
            Self::Leftovers => in_variant(other_rules::leftovers),
            Self::SplitCage => in_variant(innies::split_cage),
            Self::MergedCages => in_variant(cages::merged),
            Self::LongInniesAndOuties => in_variant(innies::long),
            // An extra rule may forbid one of the two ways to fill such a pattern.
            Self::UniqueRectangle | Self::BugPlusOne if position.variant().is_some() => {
                ControlFlow::Continue(())
            }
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
