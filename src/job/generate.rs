//! The job behind New game, the daily puzzle and Print puzzles.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::generate::{Recipe, Variant, grades, seeds};
use crate::logic::{Grade, UniqueVariant};
use crate::solver::WrongAnswer;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GenerateJob {
    pub recipe: Recipe,
    /// `None` for classic puzzles.
    pub variant: Option<Variant>,
    pub seed: u64,
    pub count: usize,
    /// Whether the puzzles start at the easiest grade, and rise to the recipe's.
    pub is_rising: bool,
}

impl GenerateJob {
    pub fn grades(self) -> Vec<Grade> {
        let shape = self.recipe.shape();
        self.variant.map_or_else(|| grades(shape).collect(), |own| own.grades(shape).collect())
    }

    /// The grade of the puzzle at this place. Rising grades have equal shares, counted from the last.
    pub fn grade_at(self, index: usize) -> Grade {
        let hardest = self.recipe.grade();
        let mut grades = self.grades();
        grades.retain(|&grade| grade <= hardest && self.is_rising);
        let from_last = self.count.saturating_sub(index + 1) * grades.len() / self.count.max(1);
        grades.into_iter().nth_back(from_last).unwrap_or(hardest)
    }

    /// With the nearest grade that its kind of puzzle has at its size.
    #[cfg(feature = "page")]
    pub fn made_possible(self) -> Self {
        let distance = |&grade: &Grade| (grade as u8).abs_diff(self.recipe.grade() as u8);
        let nearest = self.grades().into_iter().min_by_key(distance);
        Self { recipe: self.recipe.with_grade(nearest.unwrap_or(Grade::Easy)), ..self }
    }
}

impl Job for GenerateJob {
    const NAME: &str = "generate";
    /// How many have been made.
    type Progress = usize;
    /// `None` if the generator gave up on any.
    type Output = Option<Rc<[UniqueVariant]>>;

    fn run(self, reporter: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let generate = |(index, seed)| {
            if reporter.is_report_due() {
                reporter.report(index);
            }
            let recipe = self.recipe.with_grade(self.grade_at(index));
            match self.variant {
                Some(variant) => recipe.generate_variant(variant, seed),
                None => recipe.generate(seed).map(UniqueVariant::from),
            }
        };
        Ok(seeds(self.seed).take(self.count).enumerate().map(generate).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;

    #[test]
    fn rising_grades_end_on_the_one_asked_for() {
        let grades = |count, is_rising| {
            let recipe = Recipe::new(Shape::Nine).with_grade(Grade::Hard);
            let job = GenerateJob { recipe, variant: None, seed: 0, count, is_rising };
            String::from_iter((0..count).map(|index| &job.grade_at(index).name()[..1]))
        };
        assert_eq!([grades(6, true), grades(4, true), grades(1, true)], ["eemmhh", "emhh", "h"]);
        assert_eq!(grades(3, false), "hhh");
    }
}
