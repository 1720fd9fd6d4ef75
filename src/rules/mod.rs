//! The rules of a variant, as plain data, and the plain code that checks a grid against them.

mod cage;
mod check;
mod constraint;
pub mod geometry;
mod kind;
mod layout;
mod neighbours;
mod puzzle;
mod regions;
#[cfg(test)]
mod tests;
mod validity;

use std::sync::Arc;

use crate::board::Grid;
pub use cage::{CageFault, cage_fault, combinations, house_total};
pub use check::{Breach, Rule};
pub use constraint::{Constraint, Diagonal, Relation};
pub use geometry::{Slant, neighbours};
pub use kind::RuleKind;
pub use layout::Layout;
pub use puzzle::Puzzle;
pub use regions::Regions;
pub use validity::{MOST_CONSTRAINTS, RuleError};

/// The regions and constraints of a puzzle. Rows and columns always apply. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules(Option<Arc<Parts>>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
struct Parts {
    regions: Regions,
    constraints: Vec<Constraint>,
    unread: Option<Unread>,
}

/// What came with a puzzle and may hold a rule that Clew does not apply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Unread {
    /// The setter's description of the rules. It may be empty.
    pub rule_text: String,
    /// The drawings that no constraint explains, with how many there are of each kind.
    pub drawings: Vec<(DrawingKind, u32)>,
    /// The setter's own answer.
    pub solution: Option<Grid>,
}

impl Unread {
    /// A longer rule text is cut to this many characters.
    const LONGEST_TEXT: usize = 4000;

    /// Keeps only the kinds of drawing that are there, and no control character but the line break.
    pub fn new(
        rule_text: &str,
        drawings: impl IntoIterator<Item = (DrawingKind, usize)>,
        solution: Option<Grid>,
    ) -> Self {
        let spaced = rule_text.trim().chars().map(|sign| if sign == '\t' { ' ' } else { sign });
        let mut signs = spaced.filter(|&sign| sign == '\n' || !sign.is_control());
        let mut rule_text: String = signs.by_ref().take(Self::LONGEST_TEXT).collect();
        rule_text.extend(signs.next().map(|_| '…'));
        let drawings = drawings.into_iter().filter(|&(_, count)| count > 0);
        let drawings = drawings.map(|(kind, count)| (kind, count as u32)).collect();
        Self { rule_text, drawings, solution }
    }

    pub fn if_any(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }
}

/// It displays as its name in links and saves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString,
)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum DrawingKind {
    Line,
    Circle,
    Rectangle,
    Text,
    Cage,
    ShadedCell,
}

impl Rules {
    pub const CLASSIC: Self = Self(None);

    pub fn new(regions: Regions, constraints: Vec<Constraint>) -> Self {
        Self::of(Parts { regions, constraints, unread: None })
    }

    /// Classic rules have one form, so that they compare equal and cost nothing.
    fn of(parts: Parts) -> Self {
        Self((parts != Parts::default()).then(|| Arc::new(parts)))
    }

    fn parts(&self) -> Parts {
        self.0.as_deref().cloned().unwrap_or_default()
    }

    /// Whether rows, columns and boxes are all that Clew applies.
    #[inline]
    pub fn is_classic(&self) -> bool {
        *self.regions() == Regions::Boxes && self.constraints().is_empty()
    }

    #[inline]
    pub fn regions(&self) -> &Regions {
        self.0.as_ref().map_or(&Regions::Boxes, |parts| &parts.regions)
    }

    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        self.0.as_ref().map_or(&[], |parts| &parts.constraints)
    }

    pub fn unread(&self) -> Option<&Unread> {
        self.0.as_ref()?.unread.as_ref()
    }

    pub fn with_regions(&self, regions: Regions) -> Self {
        Self::of(Parts { regions, ..self.parts() })
    }

    pub fn with_constraints(&self, constraints: Vec<Constraint>) -> Self {
        Self::of(Parts { constraints, ..self.parts() })
    }

    pub fn with_unread(&self, unread: Option<Unread>) -> Self {
        Self::of(Parts { unread, ..self.parts() })
    }
}
