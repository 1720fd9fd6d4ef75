//! How hard a puzzle is: as hard as the hardest step on its simplest path.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Position, Technique, UniquePuzzle};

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
    /// Singles are enough.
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

    /// The hardest technique of this grade, leaving the two fallbacks aside.
    pub(crate) fn hardest_technique(self) -> Technique {
        match self {
            Self::Easy => Technique::NakedSingle,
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
        let is_enough = |grade: &Grade| self.hardest <= Some(grade.hardest_technique());
        Grade::all().find(is_enough).unwrap_or(Grade::Expert)
    }
}

impl UniquePuzzle {
    /// Rates the puzzle by the hardest of its [hints](Self::hints).
    pub fn rating(&self) -> Rating {
        // Nothing is harder than a reveal, so the rest of the path need not be found.
        let reveal = Rating { score: Technique::Reveal.score(), hardest: Some(Technique::Reveal) };
        self.rating_up_to(Technique::Contradiction).unwrap_or(reveal)
    }

    /// `None` if it needs a harder technique.
    pub(crate) fn rating_up_to(&self, hardest: Technique) -> Option<Rating> {
        let mut rating = Rating { score: Score { tenths: 0 }, hardest: None };
        let mut position = Position::of_clues(*self.clues());
        while !position.is_full() {
            let step = self.simplest_up_to(hardest, &position)?;
            rating = rating.max(Rating { score: step.score(), hardest: Some(step.technique) });
            position.apply(&step);
        }
        Some(rating)
    }
}
