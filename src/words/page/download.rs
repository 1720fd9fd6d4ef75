//! What Watch can download.

use super::{Sentence, Tone, grouped};

pub const TITLE: &str = "Download";
pub const THIS_MOMENT: &str = "This moment: the board, the sentence, the code and the stack";
pub const THE_MAP: &str = "The map, as it is zoomed now";
pub const STEPS: &str = "A stretch of steps";
pub const MOMENT_AS_SVG: &str = "Moment as SVG";
pub const MOMENT_AS_PNG: &str = "Moment as PNG";
pub const MAP_AS_SVG: &str = "Map as SVG";
pub const MAP_AS_PNG: &str = "Map as PNG";
pub const FROM_STEP: &str = "From step";
pub const TO_STEP: &str = "to step";
pub const AS_TEXT: &str = "As text";
pub const AS_CSV: &str = "As CSV";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStretch {
    NotNumbers,
    Backwards,
    LongerThan(u64),
    PastTimeline(u64),
    PastEnd(u64),
}

pub fn bad_stretch(why: BadStretch) -> Sentence {
    not_downloaded(match why {
        BadStretch::NotNumbers => "Give two whole numbers.".into(),
        BadStretch::Backwards => "The last step comes before the first.".into(),
        BadStretch::LongerThan(most) => {
            format!(
                "A download has at most {} steps. The clew command has no limit.",
                grouped(most)
            )
        }
        BadStretch::PastTimeline(end) => {
            format!("The timeline only reaches step {}.", grouped(end))
        }
        BadStretch::PastEnd(end) => format!("The search ends at step {}.", grouped(end)),
    })
}

pub fn no_png() -> Sentence {
    not_downloaded("This browser would not make a PNG. Try SVG.".into())
}

fn not_downloaded(detail: String) -> Sentence {
    Sentence::new(Tone::Failure, "Not downloaded", detail)
}
