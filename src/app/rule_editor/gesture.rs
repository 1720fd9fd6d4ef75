//! How each kind of rule is put on the board.

use crate::rules::RuleKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A stroke over the cells of a cage or of an extra region.
    Area,
    /// Strokes over the cells of a jigsaw's piece.
    Region,
    Line,
    /// A tap on the edge between two cells.
    Edge,
    /// A tap in a cell.
    Cell,
    /// A tap where four cells meet, and then digits.
    Corner,
    /// A tap outside the board, and then a sum.
    Margin,
    /// A stroke over an area, and then a tap where its copy starts.
    Copy,
    /// It is not drawn by hand, and can only be chosen and removed.
    Choice,
}

impl Gesture {
    pub fn of(kind: RuleKind) -> Self {
        match kind {
            RuleKind::Cage | RuleKind::ExtraRegion => Self::Area,
            RuleKind::Jigsaw => Self::Region,
            RuleKind::Thermometer
            | RuleKind::Arrow
            | RuleKind::Whisper
            | RuleKind::Renban
            | RuleKind::RegionSumLine
            | RuleKind::Palindrome
            | RuleKind::Between => Self::Line,
            RuleKind::WhiteDot
            | RuleKind::BlackDot
            | RuleKind::X
            | RuleKind::V
            | RuleKind::Greater => Self::Edge,
            RuleKind::Odd | RuleKind::Even | RuleKind::Maximum | RuleKind::Minimum => Self::Cell,
            RuleKind::Quadruple => Self::Corner,
            RuleKind::LittleKiller | RuleKind::Sandwich => Self::Margin,
            RuleKind::Clone => Self::Copy,
            _ => Self::Choice,
        }
    }

    /// Whether a rule of this kind has a number that can be typed.
    pub fn takes_figures(kind: RuleKind) -> bool {
        use RuleKind::{Arrow, BlackDot, Cage, LittleKiller, Sandwich, Whisper, WhiteDot};
        matches!(kind, Cage | LittleKiller | Sandwich | Arrow | Whisper | WhiteDot | BlackDot)
    }
}
