//! The job behind New game and Print puzzles.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::generate::{Recipe, Variant, seeds};
use crate::logic::UniqueVariant;
use crate::solver::WrongAnswer;
#[cfg(feature = "page")]
use crate::{generate::grades, logic::Grade};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GenerateJob {
    pub recipe: Recipe,
    /// `None` for classic puzzles.
    pub variant: Option<Variant>,
    pub seed: u64,
    pub count: usize,
}

#[cfg(feature = "page")]
impl GenerateJob {
    pub fn grades(self) -> Vec<Grade> {
        let shape = self.recipe.shape();
        self.variant.map_or_else(|| grades(shape).collect(), |own| own.grades(shape).collect())
    }

    /// With the nearest grade that its kind of puzzle has at its size.
    pub fn made_possible(self) -> Self {
        let distance = |&grade: &Grade| (grade as u8).abs_diff(self.recipe.grade() as u8);
        let nearest = self.grades().into_iter().min_by_key(distance);
        Self { recipe: self.recipe.with_grade(nearest.unwrap_or(Grade::Easy)), ..self }
    }
}

impl Job for GenerateJob {
    const NAME: &str = "generate";
    type Progress = ();
    /// `None` if the generator gave up on any.
    type Output = Option<Rc<[UniqueVariant]>>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let generate = |seed| match self.variant {
            Some(variant) => self.recipe.generate_variant(variant, seed),
            None => self.recipe.generate(seed).map(UniqueVariant::from),
        };
        Ok(seeds(self.seed).take(self.count).map(generate).collect())
    }
}
