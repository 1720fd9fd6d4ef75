//! The jobs behind a lesson: a position to practise on, and the judgement of an answer.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::hint::ExplainedHint;
use super::{Job, Reporter};
use crate::board::{Candidate, CellSet, Shape};
use crate::format::Alphabet;
use crate::generate::Recipe;
use crate::logic::Technique;
use crate::logic::exercise::{Exercise, Miss};
use crate::solver::WrongAnswer;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseJob {
    pub technique: Technique,
    pub seed: u64,
}

impl Job for ExerciseJob {
    const NAME: &str = "exercise";
    type Progress = ();
    /// With one answer to it. `None` if the generator gave up.
    type Output = Option<(Rc<Exercise>, Rc<ExplainedHint>)>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let Self { technique, seed } = self;
        // A variant's rules and all its candidates are easier to take in on a small board, which
        // has no room for the harder sums.
        let is_small = technique.is_for_variants() && technique < Technique::SplitCage;
        let shape = if is_small { Shape::Six } else { Shape::Nine };
        let puzzle = Recipe::new(shape).generate_using(technique, seed);
        Ok(puzzle.and_then(|puzzle| Exercise::on_path_of(puzzle, technique)).map(
            |(exercise, hint)| {
                (Rc::new(exercise), Rc::new(ExplainedHint::new(&hint, Alphabet::Standard)))
            },
        ))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeJob {
    pub exercise: Rc<Exercise>,
    pub marked: CellSet,
    /// `None` asks about the marked cells alone.
    pub candidate: Option<Candidate>,
}

impl Job for JudgeJob {
    const NAME: &str = "judge";
    type Progress = ();
    type Output = Result<Rc<ExplainedHint>, Miss>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let judged = self.exercise.judge(self.marked, self.candidate);
        Ok(judged.map(|hint| Rc::new(ExplainedHint::new(&hint, Alphabet::Standard))))
    }
}
