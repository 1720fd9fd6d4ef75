//! Sets of boards. A *slot* is the number of a board among those that are swept together.

use std::ops::{BitAnd, BitOr, Sub};

use super::vector::LANES_OF_BOARD;

/// The searches of a batch, whatever the width of its vectors.
pub const SLOTS: usize = u64::BITS as usize / LANES_OF_BOARD;

/// A set of slots, each as the bit of its first lane.
#[derive(Clone, Copy)]
pub struct Slots(u64);

impl Slots {
    pub const NONE: Self = Self(0);
    const ALL: Self = Self(u64::MAX / 0b1111);

    /// Given a bit for each lane of each board.
    #[inline(always)]
    pub fn with_every_lane(lanes: u64) -> Self {
        let pairs = lanes & lanes >> 2;
        Self(pairs & pairs >> 1) & Self::ALL
    }

    #[inline(always)]
    pub fn only(slot: usize) -> Self {
        Self(1 << (slot * LANES_OF_BOARD))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn has(self, slot: usize) -> bool {
        self.has_any(slot, 1)
    }

    /// Whether it has any of the `count` slots from `first` on.
    #[inline(always)]
    pub fn has_any(self, first: usize, count: usize) -> bool {
        self.0 >> (first * LANES_OF_BOARD) & ((1 << (count * LANES_OF_BOARD)) - 1) != 0
    }
}

impl Iterator for Slots {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let slot = (self.0 != 0).then_some(self.0.trailing_zeros() as usize / LANES_OF_BOARD);
        self.0 &= self.0.wrapping_sub(1);
        slot
    }
}

impl BitAnd for Slots {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Slots {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Slots {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
