//! How hard a puzzle is: as hard as the hardest step on its simplest path.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Position, Technique, UniquePuzzle, path};
use crate::board::Grid;

/// How hard a step is, from 1.0 to 10.0. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    pub(super) tenths: u8,
}

impl Score {
    /// The score as a number.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

/// How hard a puzzle is, by the techniques that it needs. It displays as its name.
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
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// Singles are enough; in a variant, also what one rule says, and one innie or outie.
    Easy,
    /// Pointing, claiming, pairs and triples.
    Medium,
    /// Fish, wings, quads and unique rectangles.
    Hard,
    /// Chains, and beyond.
    Expert,
}

impl Grade {
    /// Every grade, easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Its name in JSON and in the command, such as `easy`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The grade of a puzzle with this hardest step.
    pub(crate) fn of(hardest: Option<Technique>) -> Self {
        Self::all().find(|grade| hardest <= Some(grade.hardest_technique())).unwrap_or(Self::Expert)
    }

    /// The hardest technique of this grade, leaving the two fallbacks aside.
    pub(crate) fn hardest_technique(self) -> Technique {
        match self {
            Self::Easy => Technique::InnieOrOutie,
            Self::Medium => Technique::HiddenTriple,
            Self::Hard => Technique::BugPlusOne,
            Self::Expert => Technique::Aic,
        }
    }
}

/// How hard a puzzle is. It displays as `Medium, 3.0 (hardest step: Naked pair)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    score: Score,
    hardest: Option<Technique>,
}

impl Rating {
    /// The score of the hardest step, or 0 for a board that is already full.
    pub fn score(self) -> Score {
        self.score
    }

    /// The technique of the hardest step. `None` for a board that is already full.
    pub fn hardest(self) -> Option<Technique> {
        self.hardest
    }

    /// The grade of the hardest step's technique.
    pub fn grade(self) -> Grade {
        Grade::of(self.hardest)
    }

    pub(super) fn of(start: Position, solution: &Grid) -> Self {
        // Nothing is harder than a reveal, so the rest of the path need not be found.
        let reveal = Self { score: Technique::Reveal.score(), hardest: Some(Technique::Reveal) };
        Self::up_to(Technique::Contradiction, start, solution).unwrap_or(reveal)
    }

    /// `None` if it needs a harder technique.
    pub(crate) fn up_to(
        hardest: Technique,
        mut position: Position,
        solution: &Grid,
    ) -> Option<Self> {
        let mut rating = Self { score: Score { tenths: 0 }, hardest: None };
        while !position.is_full() {
            let step = path::simplest_up_to(hardest, &position, solution)?;
            rating = rating.max(Self { score: step.score(), hardest: Some(step.technique) });
            position.apply(&step);
        }
        Some(rating)
    }
}

impl UniquePuzzle {
    /// Rates the puzzle by the hardest of its [hints](Self::hints).
    pub fn rating(&self) -> Rating {
        Rating::of(Position::of_clues(*self.clues()), self.solution())
    }

    /// `None` if it needs a harder technique.
    pub(crate) fn rating_up_to(&self, hardest: Technique) -> Option<Rating> {
        Rating::up_to(hardest, Position::of_clues(*self.clues()), self.solution())
    }
}
