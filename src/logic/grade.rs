//! How hard a puzzle is: as hard as the hardest step on its simplest path.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Proper, Technique};

/// In tenths, from 1.0 to 10.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub u8);

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "command", derive(clap::ValueEnum))]
pub enum Grade {
    /// Singles
    Easy,
    /// Pointing, claiming, pairs and triples
    Medium,
    /// Fish, wings, quads and unique rectangles
    Hard,
    /// Chains
    Expert,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The hardest technique of this grade, leaving the two fallbacks aside.
    pub fn ceiling(self) -> Technique {
        match self {
            Self::Easy => Technique::NakedSingle,
            Self::Medium => Technique::HiddenTriple,
            Self::Hard => Technique::BugPlusOne,
            Self::Expert => Technique::Aic,
        }
    }
}

/// The hardest step of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating {
    pub score: Score,
    /// `None` for a board that is already full.
    pub hardest: Option<Technique>,
}

impl Rating {
    const NO_STEP: Self = Self { score: Score(0), hardest: None };

    pub fn grade(self) -> Grade {
        let is_enough = |grade: &Grade| self.hardest <= Some(grade.ceiling());
        Grade::ALL.into_iter().find(is_enough).unwrap_or(Grade::Expert)
    }
}

impl Proper {
    pub fn rating(&self) -> Rating {
        // Nothing is harder than a reveal, so the rest of the path need not be found.
        let reveal = Rating { score: Technique::Reveal.score(), hardest: Some(Technique::Reveal) };
        self.rating_up_to(Technique::Contradiction).unwrap_or(reveal)
    }

    /// `None` if it needs a harder technique.
    pub fn rating_up_to(&self, hardest: Technique) -> Option<Rating> {
        let mut rating = Rating::NO_STEP;
        let is_solved = self.walk(hardest, &mut |hint, _| {
            rating = rating.max(Rating { score: hint.score(), hardest: Some(hint.technique) });
        });
        is_solved.then_some(rating)
    }
}
