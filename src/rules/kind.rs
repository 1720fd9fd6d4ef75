//! The rules as a person tells them apart: each has a name, a sentence and a way to enter it.

use strum::VariantArray;

use super::{Constraint, Diagonal, Regions, Relation, Rules};
use crate::board::Shape;

/// The commonest come first. It displays as its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum RuleKind {
    Cage,
    Jigsaw,
    Thermometer,
    Arrow,
    WhiteDot,
    BlackDot,
    X,
    V,
    Whisper,
    Renban,
    RegionSumLine,
    Palindrome,
    Between,
    Odd,
    Even,
    Greater,
    Maximum,
    Minimum,
    Quadruple,
    LittleKiller,
    Sandwich,
    ExtraRegion,
    Clone,

    // These come only with an imported puzzle.
    Limit,
    Sum,
    SameDigits,

    // These hold for the whole board.
    FallingDiagonal,
    RisingDiagonal,
    Windoku,
    DisjointGroups,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    AllWhiteDots,
    AllBlackDots,
    AllXv,
}

impl RuleKind {
    pub fn of(constraint: &Constraint, shape: Shape) -> Self {
        match *constraint {
            Constraint::Cage { .. } => Self::Cage,
            Constraint::ExtraRegion(_) => Self::ExtraRegion,
            Constraint::Sum { .. } => Self::Sum,
            Constraint::Arrow { .. } => Self::Arrow,
            Constraint::LittleKiller { .. } => Self::LittleKiller,
            Constraint::Sandwich { .. } => Self::Sandwich,
            Constraint::RegionSumLine(_) => Self::RegionSumLine,
            Constraint::Thermometer(_) => Self::Thermometer,
            Constraint::Whisper { .. } => Self::Whisper,
            Constraint::Renban(_) => Self::Renban,
            Constraint::Palindrome(_) => Self::Palindrome,
            Constraint::Between(_) => Self::Between,
            Constraint::Pair { relation, .. } => match relation {
                Relation::Difference(_) => Self::WhiteDot,
                Relation::Ratio(_) => Self::BlackDot,
                Relation::X => Self::X,
                Relation::V => Self::V,
                Relation::Greater => Self::Greater,
            },
            Constraint::Maximum(_) => Self::Maximum,
            Constraint::Minimum(_) => Self::Minimum,
            Constraint::Candidates { digits, .. } if digits == shape.odd_digits() => Self::Odd,
            Constraint::Candidates { digits, .. } if digits == shape.even_digits() => Self::Even,
            Constraint::Candidates { .. } => Self::Limit,
            Constraint::Quadruple { .. } => Self::Quadruple,
            Constraint::Clone(_) => Self::Clone,
            Constraint::SameDigits(_) => Self::SameDigits,
            Constraint::Diagonal(Diagonal::Falling) => Self::FallingDiagonal,
            Constraint::Diagonal(Diagonal::Rising) => Self::RisingDiagonal,
            Constraint::Windoku => Self::Windoku,
            Constraint::DisjointGroups => Self::DisjointGroups,
            Constraint::AntiKnight => Self::AntiKnight,
            Constraint::AntiKing => Self::AntiKing,
            Constraint::NonConsecutive => Self::NonConsecutive,
            Constraint::AllWhiteDots => Self::AllWhiteDots,
            Constraint::AllBlackDots => Self::AllBlackDots,
            Constraint::AllXv => Self::AllXv,
        }
    }

    /// Whether the board shows it. The rest must be said in words.
    pub fn is_drawn(self) -> bool {
        !matches!(
            self,
            Self::DisjointGroups
                | Self::AntiKnight
                | Self::AntiKing
                | Self::NonConsecutive
                | Self::AllWhiteDots
                | Self::AllBlackDots
                | Self::AllXv
        )
    }

    /// The constraint of a rule for the whole board, which is simply on or off.
    #[cfg(feature = "page")]
    pub fn whole_board(self) -> Option<Constraint> {
        Some(match self {
            Self::FallingDiagonal => Constraint::Diagonal(Diagonal::Falling),
            Self::RisingDiagonal => Constraint::Diagonal(Diagonal::Rising),
            Self::Windoku => Constraint::Windoku,
            Self::DisjointGroups => Constraint::DisjointGroups,
            Self::AntiKnight => Constraint::AntiKnight,
            Self::AntiKing => Constraint::AntiKing,
            Self::NonConsecutive => Constraint::NonConsecutive,
            Self::AllWhiteDots => Constraint::AllWhiteDots,
            Self::AllBlackDots => Constraint::AllBlackDots,
            Self::AllXv => Constraint::AllXv,
            _ => return None,
        })
    }
}

impl Rules {
    /// Each kind of rule that there is, in the order of [`RuleKind`].
    pub fn kinds(&self, shape: Shape) -> Vec<RuleKind> {
        let is_there = |&kind: &RuleKind| match kind {
            RuleKind::Jigsaw => *self.regions() != Regions::Boxes,
            _ => self.constraints().iter().any(|own| RuleKind::of(own, shape) == kind),
        };
        RuleKind::VARIANTS.iter().copied().filter(is_there).collect()
    }
}
