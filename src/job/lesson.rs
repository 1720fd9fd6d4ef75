//! Hints made ready to show: their words, their drawing, and the board that they are about.

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Pencilled};
use crate::format::Alphabet;
use crate::logic::{self, Hint, Position, Technique, UniquePuzzle, drawing::Drawing};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub technique: Technique,
    pub is_hardest: bool,
    pub nudge: String,
    pub reason: String,
    /// Before the step, with every candidate.
    pub board: Pencilled,
    pub drawing: Drawing,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Lesson {
    pub fn next(puzzle: &UniquePuzzle, position: Position, alphabet: Alphabet) -> Option<Self> {
        Some(Self::new(&puzzle.hints_at(position).next()?, false, alphabet))
    }

    /// Every step from the clues to the solution.
    pub fn path(puzzle: &UniquePuzzle, alphabet: Alphabet) -> Vec<Self> {
        let hints: Vec<Hint> = puzzle.hints().collect();
        let hardest = logic::hardest(&hints);
        let lesson = |(index, hint)| Self::new(hint, hardest == Some(index), alphabet);
        hints.iter().enumerate().map(lesson).collect()
    }

    fn new(hint: &Hint, is_hardest: bool, alphabet: Alphabet) -> Self {
        Self {
            technique: hint.technique(),
            is_hardest,
            nudge: words::where_to_look(hint, alphabet),
            reason: words::reason(hint, alphabet),
            board: hint.position.board().clone(),
            drawing: Drawing::of(hint),
            place: hint.placement(),
            remove: hint.removals().to_vec(),
        }
    }
}
