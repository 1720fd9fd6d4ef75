//! Backtracking one step at a time, to be watched: the plain recursion, and five refinements of it.
//! For the fast answer, see [`solve`](crate::solve).
//!
//! ```
//! use clew::trace::{Search, StepKind, Strategy};
//!
//! let puzzle: clew::Grid = "......12.1....3.".parse()?;
//! let mut search = Search::new(&puzzle, Strategy::Plain)?;
//!
//! let undo = search.find(|step| step.kind() == StepKind::Undo).expect("it has to turn back");
//! assert_eq!(undo.number(), 25);
//! println!("{undo}");
//!
//! search.skip_to(u64::MAX);
//! assert_eq!(search.counts().steps, 70);
//! assert_eq!(search.solution(), clew::solve(&puzzle).solution());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub(crate) mod bug;
#[cfg(feature = "worker")]
pub(crate) mod checkpoints;
mod checks;
mod domains;
mod extra_rules;
mod leap;
#[cfg(feature = "worker")]
pub(crate) mod listing;
mod need;
mod obstacle;
mod reason;
pub(crate) mod recorded;
mod refusal;
#[cfg(feature = "page")]
pub(crate) mod replay;
mod search;
mod step;
mod strategy;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

pub(crate) use bug::Bug;
pub(crate) use checks::PairTest;
pub(crate) use domains::Arc;
pub(crate) use extra_rules::{ExtraRules, RuleSet};
pub(crate) use need::Need;
pub use obstacle::CannotSearch;
pub(crate) use obstacle::Obstacle;
pub(crate) use refusal::{Blame, Refusal, Why};
pub use search::Search;
pub use step::{Counts, Step, StepKind};
pub(crate) use step::{DeadEnd, Event};
pub use strategy::Strategy;
