//! The jobs behind hints and the grade.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, Reporter};
use crate::board::{Candidate, Pencilled};
use crate::format::Alphabet;
use crate::logic::drawing::Drawing;
use crate::logic::{self, Hint, Rating, Technique, UniqueVariant};
use crate::solver::WrongAnswer;
use crate::words;

/// A hint made ready to show: its words, its drawing, and the board that they are about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExplainedHint {
    pub technique: Technique,
    /// Whether it is the hardest step of its path.
    pub is_hardest: bool,
    pub where_to_look: String,
    pub reason: String,
    /// Before the step, with every candidate.
    pub board: Pencilled,
    pub drawing: Drawing,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

impl ExplainedHint {
    pub(super) fn new(hint: &Hint, alphabet: Alphabet) -> Self {
        Self {
            technique: hint.technique(),
            is_hardest: false,
            where_to_look: words::where_to_look(hint, alphabet),
            reason: words::reason(hint, alphabet),
            board: hint.position.board().clone(),
            drawing: Drawing::of(hint),
            place: hint.placement(),
            remove: hint.removals().to_vec(),
        }
    }
}

/// The next step from a player's board, which has no mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintJob {
    pub puzzle: UniqueVariant,
    pub board: Pencilled,
    pub alphabet: Alphabet,
}

impl Job for HintJob {
    const NAME: &str = "hint";
    type Progress = ();
    /// `None` if the board is full.
    type Output = Option<Rc<ExplainedHint>>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let hint = self.puzzle.hints_at(self.board).next();
        Ok(hint.map(|hint| Rc::new(ExplainedHint::new(&hint, self.alphabet))))
    }
}

/// Every step from the clues to the solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PathJob {
    pub puzzle: UniqueVariant,
    pub alphabet: Alphabet,
}

impl Job for PathJob {
    const NAME: &str = "path";
    type Progress = ();
    type Output = Rc<Vec<ExplainedHint>>;

    fn run(self, _: &mut Reporter<Self>) -> Result<Self::Output, WrongAnswer> {
        let hints: Vec<Hint> = self.puzzle.hints().collect();
        let mut path: Vec<_> =
            hints.iter().map(|hint| ExplainedHint::new(hint, self.alphabet)).collect();
        if let Some(hardest) = logic::hardest(&hints) {
            path[hardest].is_hardest = true;
        }
        Ok(Rc::new(path))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RateJob(pub UniqueVariant);

impl Job for RateJob {
    const NAME: &str = "rate";
    type Progress = ();
    type Output = Rating;

    fn run(self, _: &mut Reporter<Self>) -> Result<Rating, WrongAnswer> {
        Ok(self.0.rating())
    }
}
