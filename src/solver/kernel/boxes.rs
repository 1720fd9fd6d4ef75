//! The kernel's vector, and its operations named by what they mean on a board.

use std::ops::{Add, BitAnd, BitOr};

use wide::bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u32x4};

pub const FIELD_BITS: usize = 10;
/// The digit bits of the lowest field.
pub const FIELD: u32 = 0x1ff;
/// The same with its guard bit.
const GUARDED_FIELD: u32 = 0x3ff;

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
    pub const GUARDS: Self = Self(GUARDS);

    /// The same number in every field.
    #[inline(always)]
    pub const fn each(number: u32) -> Self {
        Self(in_every_field(number))
    }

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

    /// Each field without its lowest digit. Adding 511 takes one away, and leaves the guard to be masked off.
    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        Self(self.0 & (self.0 + DIGITS))
    }

    /// The caller sees to it that no bit leaves its field.
    #[inline(always)]
    pub fn shifted_down(self, by: u32) -> Self {
        Self(self.0 >> by)
    }

    /// The greatest field of any of the vectors, guard included, with its band and stack.
    #[inline(always)]
    pub fn greatest(vectors: [Self; 9]) -> (u32, usize, usize) {
        // A maximum needs lanes of its own. The outer stacks already lie in separate halves of a band's.
        const OUTER: u32 = GUARDED_FIELD << (2 * FIELD_BITS) | GUARDED_FIELD;
        let mut outer = i16x8::ZERO;
        let mut middle = i16x8::ZERO;
        for Self(vector) in vectors {
            outer = outer.max(cast(vector & u32x4::splat(OUTER)));
            middle = middle.max(cast(vector >> FIELD_BITS as u32 & u32x4::splat(GUARDED_FIELD)));
        }
        // The three stacks' winners, each as `field << 4 | band << 2 | stack`.
        let outer: u32x4 = cast(outer);
        let middle: u32x4 = cast(middle);
        let tagged = |fields: u32x4, stack: u32| -> i16x8 {
            cast(fields | u32x4::from_array([stack, 4 | stack, 8 | stack, 0]))
        };
        let winners = tagged((outer & u32x4::splat(GUARDED_FIELD)) << 4_u32, 0)
            .max(tagged(middle << 4_u32, 1))
            .max(tagged(outer >> 16_u32, 2));
        let [top, middle, bottom, _] = cast::<_, u32x4>(winners).to_array();
        let best = top.max(middle).max(bottom);
        (best >> 4, best as usize >> 2 & 3, best as usize & 3)
    }

    /// For each band, the value of the one digit in this stack's box. As a float, a power of two has
    /// its bit number in the exponent.
    #[inline(always)]
    pub fn values_in_stack(self, stack: usize) -> u32x4 {
        const MANTISSA_BITS: u32 = 23;
        /// The exponent of 1.0 is 127, and the lowest bit stands for the digit 1.
        const EXPONENT_OF_NO_DIGIT: u32 = 126;
        let lowest_bit = (stack * FIELD_BITS) as u32;
        let bits: i32x4 = cast(self.0 & u32x4::splat(FIELD << lowest_bit));
        (cast::<_, u32x4>(f32x4::from_i32x4(bits)) >> MANTISSA_BITS)
            - u32x4::splat(EXPONENT_OF_NO_DIGIT + lowest_bit)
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

/// Field by field, for fields that hold counts. The caller sees to it that none overflows.
impl Add for Boxes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
