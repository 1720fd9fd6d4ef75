//! The puzzle of each day and grade, which is the same for everyone.

use crate::app::Day;
use crate::board::Shape;
use crate::generate::Recipe;
use crate::job::GenerateJob;
use crate::logic::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub day: Day,
    pub grade: Grade,
}

impl Daily {
    pub fn job(self) -> GenerateJob {
        // With one seed, the grades of a day would start from the same solution.
        let seed = u64::from(self.day) * 10 + self.grade as u64;
        let recipe = Recipe::new(Shape::Nine).with_grade(self.grade);
        GenerateJob { recipe, variant: None, seed, count: 1, is_rising: false }
    }
}
