//! The title of each kind of rule.

use std::fmt;

use crate::rules::RuleKind;

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cage => "Killer cage",
            Self::Jigsaw => "Jigsaw region",
            Self::Thermometer => "Thermometer",
            Self::Arrow => "Arrow",
            Self::WhiteDot => "White dot",
            Self::BlackDot => "Black dot",
            Self::X => "X mark",
            Self::V => "V mark",
            Self::Whisper => "Whisper line",
            Self::Renban => "Renban line",
            Self::RegionSumLine => "Region sum line",
            Self::Palindrome => "Palindrome",
            Self::Between => "Between line",
            Self::Odd => "Odd cell",
            Self::Even => "Even cell",
            Self::Greater => "Greater-than sign",
            Self::Maximum => "Maximum",
            Self::Minimum => "Minimum",
            Self::Quadruple => "Quadruple",
            Self::LittleKiller => "Little killer",
            Self::Sandwich => "Sandwich",
            Self::ExtraRegion => "Extra region",
            Self::Clone => "Clone",
            Self::Limit => "Limited cell",
            Self::Sum => "Sum",
            Self::SameDigits => "Same digits",
            Self::FallingDiagonal => "Falling diagonal",
            Self::RisingDiagonal => "Rising diagonal",
            Self::Windoku => "Windoku",
            Self::DisjointGroups => "Disjoint groups",
            Self::AntiKnight => "Anti-knight",
            Self::AntiKing => "Anti-king",
            Self::NonConsecutive => "Non-consecutive",
            Self::AllWhiteDots => "All white dots given",
            Self::AllBlackDots => "All black dots given",
            Self::AllXv => "Every X and V given",
        })
    }
}
