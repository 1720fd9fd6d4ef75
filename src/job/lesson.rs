//! Hints made ready to show: their words, their drawing, and the board that they are about.

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Pencilled};
use crate::format::Alphabet;
use crate::logic::{Drawing, Hint, Position, Proper, Score, Technique};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub technique: Technique,
    score: Score,
    pub nudge: String,
    pub reason: String,
    /// Before the step, with every candidate.
    pub board: Pencilled,
    pub drawing: Drawing,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Lesson {
    pub fn next(puzzle: &Proper, position: &Position, alphabet: Alphabet) -> Option<Self> {
        Some(Self::new(&puzzle.hint(position)?, position, alphabet))
    }

    /// Every step from the clues to the solution.
    pub fn path(puzzle: &Proper, alphabet: Alphabet) -> Vec<Self> {
        let mut path = Vec::new();
        puzzle.walk(Technique::Reveal, &mut |hint, position| {
            path.push(Self::new(hint, position, alphabet))
        });
        path
    }

    fn new(hint: &Hint, position: &Position, alphabet: Alphabet) -> Self {
        let drawing = Drawing::of(hint, position);
        Self {
            technique: hint.technique,
            score: hint.score(),
            nudge: words::nudge(hint, &drawing.houses, alphabet),
            reason: words::reason(hint, position, alphabet),
            board: position.board().clone(),
            drawing,
            place: hint.place,
            remove: hint.remove.clone(),
        }
    }
}

/// The index of the first step that no other is harder than.
pub fn hardest_of(path: &[Lesson]) -> Option<usize> {
    (0..path.len()).rev().max_by_key(|&index| path[index].score)
}
