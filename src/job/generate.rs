//! The job behind New game and Print puzzles.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::generate::{Recipe, seeds};
use crate::logic::UniquePuzzle;
use crate::solver::WrongAnswer;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GenerateJob {
    pub recipe: Recipe,
    pub seed: u64,
    pub count: usize,
}

impl Job for GenerateJob {
    const NAME: &str = "generate";
    type Progress = ();
    /// `None` if the generator gave up on any.
    type Output = Option<Rc<[UniquePuzzle]>>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        Ok(seeds(self.seed).take(self.count).map(|seed| self.recipe.generate(seed)).collect())
    }
}
