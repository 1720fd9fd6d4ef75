//! A Sudoku solver for 4×4, 6×6, 9×9, 12×12 and 16×16 boards.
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
//! # Glossary
//!
//! | Word | Meaning |
//! |---|---|
//! | cell | One square. `r4c7` is row 4, column 7, counted from 1 |
//! | digit | What a cell holds: `1`-`9`, then `A`-`G` |
//! | house | A row, a column or a box. Each holds every digit once |
//! | peer | A cell that shares a house with another |
//! | clue | A digit that the puzzle gives |
//! | clash | The same digit twice in a house |
//! | candidate | A digit that no peer of an empty cell holds |
//! | single | A cell's only candidate (naked), or a digit's only place in a house (hidden) |
//! | entry, note | A digit that a player writes in a cell: large, or small as a possibility |
//! | need | A cell's need of a digit, or a house's need of a place for one |
//! | guess | A digit that the search places on trial |
//! | dead end | A position that the search finds it cannot complete |
//! | undo | Taking a guess back after a dead end |
//! | verdict | No solution, one, or several |

// The modules are shared by three programs. Only a build of all three can tell what is unused.
#![cfg_attr(not(all(feature = "command", feature = "page")), allow(dead_code, unused_imports))]

// Each module imports only from those listed above it.

// Shapes, cells, digits, grids and the rules.
mod board;

// Text in and out.
mod format;
// The fast answer.
mod solver;
// What is wrong with a puzzle that has no solution, or several.
mod diagnose;
// Hints and grades.
mod logic;
// New puzzles.
mod generate;
// The search to be watched.
mod trace;

// Sentences made from the engines' data, for the page and the command alike.
mod words;

// The worker's requests and replies.
mod job;
// The page's state, history, saves and links, with no browser types.
mod app;

// The page's components, and everything else that touches the browser.
#[cfg(feature = "page")]
mod web;
// The worker's end of the browser.
#[cfg(feature = "worker")]
mod worker;
// The `clew` command.
#[cfg(feature = "command")]
mod command;

#[cfg(test)]
mod testing;

pub use board::Grid;
pub use format::ReadError;
pub use solver::{Answer, Verdict, count_solutions, solve};

// Not part of the library's interface.
#[doc(hidden)]
pub mod programs;
