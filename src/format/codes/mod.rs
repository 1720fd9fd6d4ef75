//! The codes and links of variants. They are long, so forums and mail programs break them over lines.

mod code;

mod arrows;
mod iss_text;
mod jsudoku;
mod packed;
mod sumocue;

mod gather;

pub use gather::{Gatherer, Taken};
