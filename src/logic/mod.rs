//! Solving as a person does: hints with their evidence, and a grade from the hardest one needed.
//!
//! ```
//! use clew::logic::{Evidence, Grade, Need, Technique, UniquePuzzle};
//!
//! let clues: clew::Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let puzzle = UniquePuzzle::new(clues).expect("it has one solution");
//! assert_eq!(puzzle.rating().grade(), Grade::Easy);
//!
//! let hint = puzzle.hints().next().expect("the board is not full");
//! assert_eq!(hint.technique(), Technique::HiddenSingle);
//! assert_eq!(hint.to_string(), "Nowhere else in box 2 can take 8, so r1c6 is 8.");
//! let Evidence::Single { need: Need::Place(house, digit), .. } = hint.evidence() else { panic!() };
//! assert_eq!((house.index(), digit.value()), (1, 8));
//! # Ok::<(), clew::ReadError>(())
//! ```

// Each family of techniques has a file with its finders. `technique.rs` lists them, simplest first.
mod chains;
mod contradiction;
mod fish;
mod intersections;
mod singles;
mod skyscraper_and_kite;
mod subsets;
mod uniqueness;
mod variant;
mod wings;

#[cfg(test)]
mod corpora;
mod deduction;
#[cfg(feature = "worker")]
pub(crate) mod drawing;
mod evidence;
#[cfg(feature = "worker")]
pub(crate) mod exercise;
mod grade;
mod groups;
mod hint;
mod path;
mod position;
mod technique;
#[cfg(test)]
mod tests;
mod unique_puzzle;
mod unique_variant;

use std::ops::ControlFlow;

use deduction::Deduction;
pub use evidence::{Escape, Evidence, Need};
pub use grade::{Grade, Rating, Score};
pub use hint::{Hint, hardest};
pub(crate) use path::hardest_needed;
pub(crate) use position::Position;
pub use technique::Technique;
pub use unique_puzzle::UniquePuzzle;
pub use unique_variant::UniqueVariant;
#[cfg(feature = "page")]
pub(crate) use variant::combinations::fitting_combinations;
pub use variant::evidence::RuleEvidence;
pub(crate) use variant::evidence::{Cage, Finding, HouseSum, Subject};

/// Is called with each deduction that a finder makes, and breaks when it wants no more.
type Visitor<'a> = &'a mut dyn FnMut(Deduction) -> ControlFlow<()>;
