//! The kernel's vector, and its operations named by what they mean on a board.

use std::ops::{BitAnd, BitOr};

use wide::bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

pub const FIELD_BITS: usize = 10;
/// The digit bits of the lowest field.
pub const FIELD: u32 = 0x1ff;

const ONES: u32x4 = in_every_field(1);
const DIGITS: u32x4 = in_every_field(FIELD);
const GUARDS: u32x4 = in_every_field(FIELD + 1);

const fn in_every_field(bits: u32) -> u32x4 {
    let band = bits | bits << FIELD_BITS | bits << (2 * FIELD_BITS);
    u32x4::from_array([band, band, band, 0])
}

/// A set of digits for each of the nine boxes. Guard bits and the idle lane are zero, except where a
/// method says otherwise.
#[derive(Clone, Copy, PartialEq)]
pub struct Boxes(u32x4);

impl Boxes {
    pub const NONE: Self = Self(in_every_field(0));
    pub const ALL: Self = Self(DIGITS);

    #[inline(always)]
    pub fn from_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self(u32x4::from_array([top, middle, bottom, 0]))
    }

    /// `bits` in one band, and nothing in the others.
    #[inline(always)]
    pub fn in_band(band: usize, bits: u32) -> Self {
        Self(
            u32x4::from_array([0, 1, 2, 3]).simd_eq(u32x4::splat(band as u32)) & u32x4::splat(bits),
        )
    }

    #[inline(always)]
    pub fn band(&self, band: usize) -> u32 {
        self.0.as_array()[band % 4]
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The guard bit of each field that is not empty: adding 511 carries into it from any digit.
    #[inline(always)]
    pub fn guard_if_any(self) -> Self {
        Self((self.0 + DIGITS) & GUARDS)
    }

    /// Every digit in each field that is not empty, and none in the others.
    #[inline(always)]
    pub fn all_if_any(self) -> Self {
        let guards = self.guard_if_any().0;
        Self(guards - (guards >> 9))
    }

    /// One less in each field. An empty field borrows, which sets its guard bit and spoils the next
    /// field.
    #[inline(always)]
    pub fn minus_one(self) -> Self {
        Self(self.0 - ONES)
    }

    #[inline(always)]
    pub fn guards(self) -> Self {
        Self(self.0 & GUARDS)
    }

    /// Each field without its lowest digit. An empty field borrows from its own guard, and stays empty.
    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        self & Self(self.0 | GUARDS).minus_one()
    }

    #[inline(always)]
    pub fn shifted_down(self) -> Self {
        Self(self.0 >> 1)
    }

    /// For each band, the value of the one digit in this stack's box. As a float, a power of two has
    /// its bit number in the exponent.
    #[inline(always)]
    pub fn values_in_stack(self, stack: usize) -> u32x4 {
        let lowest_bit = (stack * FIELD_BITS) as u32;
        let bits: i32x4 = cast(self.0 & u32x4::splat(FIELD << lowest_bit));
        (cast::<_, u32x4>(f32x4::from_i32x4(bits)) >> 23_u32) - u32x4::splat(126 + lowest_bit)
    }

    /// Gives each box the digits of the box `N` places to its right, wrapping round the band.
    /// Bits 30 and 31 are left dirty, so the result is only for use as a mask.
    #[inline(always)]
    pub fn rotate_stacks<const N: usize>(self) -> Self {
        Self(self.0 >> (N * FIELD_BITS) as u32 | self.0 << ((3 - N) * FIELD_BITS) as u32)
    }

    /// Gives each box the digits of the box `N` places below it, wrapping round the stack.
    #[inline(always)]
    pub fn rotate_bands<const N: usize>(self) -> Self {
        let bands = self.0.to_array();
        Self(u32x4::from_array([bands[N % 3], bands[(N + 1) % 3], bands[(N + 2) % 3], bands[3]]))
    }
}

impl BitAnd for Boxes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Boxes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
