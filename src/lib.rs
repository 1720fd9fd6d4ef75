//! A Sudoku solver for 4×4, 6×6, 9×9, 12×12 and 16×16 boards: classic puzzles, killers, jigsaws and other variants.
//!
//! ```
//! let puzzle: clew::Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let answer = clew::solve(&puzzle);
//!
//! assert_eq!(answer.verdict(), clew::Verdict::Unique);
//! assert!(answer.solution().unwrap().to_string().starts_with("534678912"));
//! # Ok::<(), clew::ReadError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Make a grid | [`str::parse`], [`Grid::from_rows`], [`Grid::from_numbers`] |
//! | Read a text or a stream of puzzles | [`format::read`], [`format::read_from`] |
//! | Read a photo or a screenshot | [`picture`] |
//! | Write a grid | [`format::Format`] |
//! | Solve, count or list solutions | [`solve`], [`solve_many`], [`count_solutions`], [`solutions`] |
//! | Do the same for a variant | [`Puzzle`], [`format::read_puzzles`] |
//! | Find a mistyped clue | [`diagnose`] |
//! | Get hints and a grade | [`logic`] |
//! | Make puzzles | [`generate`] |
//! | Follow backtracking step by step | [`trace`] |
//! | Find the bug in another solver | [`review`] |
//!
//! # Glossary
//!
//! | Word | Meaning |
//! |---|---|
//! | cell | One square. `r4c7` is row 4, column 7, counted from 1 |
//! | digit | What a cell holds: `1`-`9`, then `A`-`G` |
//! | house | A row, a column, a box, or a variant's region, diagonal or window. Each holds every digit once |
//! | peer | A cell that must differ from another, as it shares a house or a cage with it |
//! | clue | A digit that the puzzle gives |
//! | clash | The same digit twice in a house |
//! | candidate | A digit that no peer of an empty cell holds |
//! | single | A cell's only candidate (naked), or a digit's only place in a house (hidden) |
//! | constraint | One extra rule of a variant, such as a cage or a thermometer |
//! | cage | Cells that differ, and mostly have a given sum. It is no house, as it need not hold every digit |
//! | innie, outie | A cell by which some cages fall short of whole houses, or stick out of them |
//! | entry, note | A digit that a player writes in a cell: large, or small as a possibility |
//! | need | A cell's need of a digit, or a house's need of a place for one |
//! | guess | A digit that the search places on trial |
//! | dead end | A position that the search finds it cannot complete |
//! | undo | Taking a guess back after a dead end |
//! | leftover | A digit that a faulty search has left on the board after its guess failed. In a jigsaw, a cell where lines and regions differ |
//! | verdict | No solution, one, or several |

// The engine. Each module imports only from those above it.
mod board;

mod rules;

pub mod format;
mod solver;

pub mod diagnose;
pub mod logic;
pub mod trace;

pub mod generate;
pub mod picture;
pub mod review;

pub mod words;

// The page, which is compiled only for the programs in `src/bin`.
#[cfg(feature = "worker")]
mod job;

#[cfg(feature = "page")]
mod app;
#[cfg(feature = "worker")]
mod worker;

#[cfg(feature = "page")]
mod web;

#[cfg(test)]
mod testing;

pub use board::{
    Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, GridError, House, HouseKind, Shape,
};
pub use format::ReadError;
#[cfg(all(feature = "worker", feature = "picture"))]
pub use job::serve_scan;
pub use rules::Puzzle;
pub use solver::{
    Answer, Count, Verdict, WrongAnswer, count_solutions, solutions, solve, solve_many,
};
#[cfg(feature = "page")]
pub use web::start_page;
#[cfg(feature = "worker")]
pub use worker::start_worker;
