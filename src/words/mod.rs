//! Words for what the engines find, in any [alphabet](crate::format::Alphabet). The engines' types
//! display as the same words in the standard one.
//!
//! ```
//! use clew::format::Alphabet;
//!
//! let grid: clew::Grid = "1..1............".parse()?;
//! let clash = grid.clashes().next().expect("1 is there twice");
//! assert_eq!(clash.to_string(), "1 is in row 1 twice, at r1c1 and r1c4");
//! assert!(clew::words::clash(clash, Alphabet::Letters).starts_with("A is in row 1 twice"));
//! # Ok::<(), clew::ReadError>(())
//! ```

// Every sentence that a person reads is made in this folder. `page` has the page's own, and
// `command.rs`, which is compiled into the command, has the command's.

mod board;
pub(crate) mod breaches;
pub(crate) mod bugs;
mod hints;
mod numbers;
#[cfg(feature = "page")]
pub(crate) mod page;
mod picture;
mod reading;
pub(crate) mod recorded;
mod refusals;
#[cfg(feature = "worker")]
pub(crate) mod report;
pub(crate) mod review;
mod rule_kinds;
pub(crate) mod rules;
mod sentence;
mod solutions;
mod steps;
mod strategies;
mod techniques;
mod variant_hints;
mod writing;

pub use board::{cells, clash};
pub use breaches::broken_rules;
pub use hints::{grade, reason, where_to_look};
pub use rules::unread_rules;
pub use solutions::fix;
pub use steps::numbered_step;
pub use strategies::strategy;
pub use techniques::technique;
pub use writing::left_out_in;

use board::house_kind;
use numbers::{counted, grouped};
pub(crate) use sentence::Sentence;
#[cfg(feature = "worker")]
use sentence::as_sentence;
use sentence::{Tone, listed, listed_with};
