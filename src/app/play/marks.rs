//! What a player may put on the board besides entries and notes, and which of these the keys write.

use strum::VariantArray;

use crate::board::{Digit, DigitSet};

pub const COLOURS: u8 = 6;

/// A cell's own. Hints take no notice of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub corner: DigitSet,
    /// Named by the digit whose key gives it.
    pub colour: Option<Digit>,
}

/// What a digit's key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Pen {
    #[default]
    Digit,
    /// The notes that hints take as a cell's candidates. With more marks, they are in the centre.
    Note,
    Corner,
    Colour,
    Highlight,
}

impl Pen {
    pub fn writes_digits(self) -> bool {
        matches!(self, Self::Digit | Self::Note | Self::Corner)
    }

    /// Whether it is offered only with More marks.
    pub fn is_extra(self) -> bool {
        !matches!(self, Self::Digit | Self::Note)
    }
}

pub fn is_colour(key: Digit) -> bool {
    key.value() <= COLOURS
}
