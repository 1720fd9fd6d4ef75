//! What the page, the worker, the command and the benchmark call.

use crate::board::{Grid, Pencilled, Shape};
use crate::generate::Recipe;
use crate::job::Lesson;
use crate::logic::{Grade, Position, Proper};

/// For the benchmark: the corrected puzzles that the typo finder offers, best first.
pub fn typo_fixes(grid: &Grid) -> Vec<Grid> {
    crate::diagnose::diagnose(grid).fixes.iter().map(|fix| fix.applied_to(grid)).collect()
}

/// For the benchmark: calls `after_each` as each hint of the path is ready, with its technique.
pub fn each_hint(grid: &Grid, after_each: &mut dyn FnMut(&'static str)) {
    let mut board = Pencilled::bare(*grid);
    // As in the worker, each hint starts from the bare board and proves the puzzle afresh.
    while let Some(lesson) = Proper::new(*grid)
        .ok()
        .and_then(|puzzle| Lesson::next(&puzzle, &Position::new(board.clone()), Default::default()))
    {
        after_each(lesson.technique.name());
        board = lesson.board;
        lesson.remove.into_iter().for_each(|gone| board.strike(gone));
        lesson.place.into_iter().for_each(|place| board.place(place));
    }
}

/// For the benchmark: a symmetric puzzle of the grade with this index.
pub fn generate(side: usize, grade: usize, seed: u64) -> Option<Grid> {
    let (shape, grade) = (Shape::with_side(side)?, Grade::ALL[grade]);
    Some(*Recipe { shape, grade, is_symmetric: true }.generate(seed)?.clues())
}

#[cfg(feature = "command")]
pub use crate::command::run as command;
#[cfg(feature = "page")]
pub use crate::web::run as page;
#[cfg(feature = "worker")]
pub use crate::worker::run as worker;
