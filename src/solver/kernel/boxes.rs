//! The kernel's vector, and its operations named by what they mean on a board.

use std::ops::{Add, BitAnd, BitOr};

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use super::vector::{LANES_OF_BOARD, Vector};

pub const FIELD_BITS: usize = 10;
/// The digit bits of the lowest field.
pub const FIELD: u32 = 0x1ff;
/// The same with its guard bit.
const GUARDED_FIELD: u32 = 0x3ff;

/// For each board in the vector, a set of digits for each of its nine boxes. Guard bits and idle lanes
/// are zero, except where a method says otherwise.
#[derive(Clone, Copy)]
pub struct Boxes<V>(V);

/// The boxes of just one board.
pub type NineBoxes<S> = Boxes<u32x4<S>>;

impl<V: Vector> Boxes<V> {
    #[inline(always)]
    pub fn from_lanes(lanes: V) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    pub fn to_lanes(self) -> V {
        self.0
    }

    /// The same number in every field.
    #[inline(always)]
    pub fn each(simd: V::Simd, number: u32) -> Self {
        let band = number | number << FIELD_BITS | number << (2 * FIELD_BITS);
        Self::on_every_board(simd, [band, band, band])
    }

    #[inline(always)]
    pub fn on_every_board(simd: V::Simd, [top, middle, bottom]: [u32; 3]) -> Self {
        Self(V::block_splat(u32x4::load_array(simd, [top, middle, bottom, 0])))
    }

    #[inline(always)]
    pub fn all(simd: V::Simd) -> Self {
        Self::each(simd, FIELD)
    }

    #[inline(always)]
    pub fn guards(simd: V::Simd) -> Self {
        Self::each(simd, FIELD + 1)
    }

    /// The proof that the processor has this vector's instructions.
    #[inline(always)]
    pub fn simd(self) -> V::Simd {
        self.0.token()
    }

    #[inline(always)]
    pub fn board(&self, index: usize) -> NineBoxes<V::Simd> {
        let lanes = self.0.as_slice().as_chunks().0[index % V::BOARDS];
        Boxes(u32x4::load_array(self.simd(), lanes))
    }

    #[inline(always)]
    pub fn set_board(&mut self, index: usize, boxes: NineBoxes<V::Simd>) {
        self.0.as_mut_slice().as_chunks_mut().0[index % V::BOARDS] = boxes.0.to_array();
    }

    #[inline(always)]
    pub fn band(&self, index: usize, band: usize) -> u32 {
        self.0[(index * LANES_OF_BOARD + band) % V::LEN]
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        !self.0.simd_eq(0).all_true()
    }

    /// A bit for each lane, which is set where the two are the same.
    #[inline(always)]
    pub fn equal_lanes(self, other: Self) -> u64 {
        self.0.simd_eq(other.0).to_bitmask()
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The guard bit of each field that is not empty: adding 511 carries into it from any digit.
    #[inline(always)]
    pub fn guard_if_any(self) -> Self {
        (self + Self::all(self.simd())) & Self::guards(self.simd())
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
        self & (self + Self::all(self.simd()))
    }

    /// The caller sees to it that no bit leaves its field.
    #[inline(always)]
    pub fn shifted_down(self, by: u32) -> Self {
        Self(self.0 >> by)
    }

    /// For each board, the greatest field of any of the vectors, guard included, with its box:
    /// `field << 4 | band << 2 | stack`, in every lane.
    #[inline(always)]
    pub fn greatest(vectors: [Self; 9]) -> Self {
        // A maximum needs lanes of its own. The outer stacks already lie in separate halves of a band's.
        const OUTER: u32 = GUARDED_FIELD << (2 * FIELD_BITS) | GUARDED_FIELD;
        let simd = vectors[0].simd();
        let mut outer = Self::each(simd, 0);
        let mut middle = outer;
        for Self(vector) in vectors {
            outer = outer.max_by_halves(Self(vector & OUTER));
            middle = Self(middle.0.max(vector & GUARDED_FIELD << FIELD_BITS));
        }
        let left = Self((outer.0 & GUARDED_FIELD) << 4) | Self::on_every_board(simd, [0, 4, 8]);
        let middle =
            Self(middle.0 >> (FIELD_BITS as u32 - 4)) | Self::on_every_board(simd, [1, 5, 9]);
        let right = Self(outer.0 >> 16) | Self::on_every_board(simd, [2, 6, 10]);
        let in_band = left.max_by_halves(middle).max_by_halves(right);
        in_band
            .max_by_halves(in_band.rotate_bands::<1>())
            .max_by_halves(in_band.rotate_bands::<2>())
    }

    #[inline(always)]
    fn max_by_halves(self, other: Self) -> Self {
        Self(self.0.bitcast::<V::Halves>().max(other.0.bitcast::<V::Halves>()).bitcast())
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
        const BYTES_OF_LANE: [u32; LANES_OF_BOARD] =
            [0x0302_0100, 0x0706_0504, 0x0b0a_0908, 0x0f0e_0d0c];
        let lanes = [
            BYTES_OF_LANE[N % 3],
            BYTES_OF_LANE[(N + 1) % 3],
            BYTES_OF_LANE[(N + 2) % 3],
            BYTES_OF_LANE[3],
        ];
        let sources = V::block_splat(u32x4::load_array(self.simd(), lanes));
        Self(self.0.swizzle_dyn_within_blocks(sources.to_bytes()))
    }
}

impl<S: Simd> NineBoxes<S> {
    /// `bits` in one band, and nothing in the others.
    #[inline(always)]
    pub fn in_band(simd: S, band: usize, bits: u32) -> Self {
        let is_band = u32x4::load_array(simd, [0, 1, 2, 3]).simd_eq(band as u32);
        Self(is_band.to_vector().bitcast::<u32x4<S>>() & bits)
    }

    #[inline(always)]
    pub fn band_mut(&mut self, band: usize) -> &mut u32 {
        &mut self.0[band % LANES_OF_BOARD]
    }
}

impl<V: Vector> BitAnd for Boxes<V> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<V: Vector> BitOr for Boxes<V> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Field by field, for fields that hold counts. The caller sees to it that none overflows.
impl<V: Vector> Add for Boxes<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
