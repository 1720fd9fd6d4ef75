//! What the fallback search reasons with.

use super::needs::Placement;

/// That a placement is made, or that it is ruled out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    pub const SLOTS: usize = 2 * Placement::SLOTS;

    pub fn placed(placement: Placement) -> Self {
        Self(2 * placement.slot() as u16)
    }

    pub fn ruled_out(placement: Placement) -> Self {
        Self::placed(placement).opposite()
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn is_placed(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn placement(self) -> Placement {
        Placement::from_slot(self.slot() / 2)
    }

    pub fn slot(self) -> usize {
        usize::from(self.0)
    }
}

/// Facts that all hold, and that no solution has together.
pub type Conflict = Vec<Fact>;
