//! Sets of digits as plain numbers, with digit 1 in bit 0.

use wide::u16x8;

use crate::board::DigitSet;

/// Also true of the empty set.
#[inline(always)]
pub fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline(always)]
pub fn lowest_bit(digits: u16) -> u16 {
    digits & digits.wrapping_neg()
}

#[inline(always)]
pub fn lowest(digits: u16) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline(always)]
pub fn highest(digits: u16) -> i32 {
    16 - digits.leading_zeros() as i32
}

/// The digits from 1 to `most`, which may be any number.
#[inline(always)]
pub fn up_to(most: i32) -> u16 {
    ((1_u32 << most.clamp(0, 16)) - 1) as u16
}

/// The digits from `least` to `most`, which may be any numbers.
#[inline(always)]
pub fn range(least: i32, most: i32) -> u16 {
    up_to(most) & !up_to(least - 1)
}

/// Each digit plus `offset`, as far as the result is a digit.
#[inline(always)]
pub fn plus(digits: u16, offset: i32) -> u16 {
    ((u64::from(digits) << (16 + offset.clamp(-16, 16))) >> 16) as u16
}

/// `total` minus each digit, as far as the result is a digit.
#[inline(always)]
pub fn taken_from(total: i32, digits: u16) -> u16 {
    // A table, as WebAssembly cannot reverse bits.
    static REVERSED: [u8; 256] = {
        let mut table = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            table[byte] = (byte as u8).reverse_bits();
            byte += 1;
        }
        table
    };
    let [low, high] = digits.to_le_bytes().map(|byte| REVERSED[usize::from(byte)]);
    plus(u16::from_le_bytes([high, low]), total - 17)
}

/// Each digit as a set of its own, lowest first.
#[inline(always)]
pub fn each(mut digits: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let bit = lowest_bit(digits);
        digits ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// Calls `visit` with each set of `count` of the digits that adds up to `sum`.
pub fn subsets(digits: u16, count: i32, sum: i32, visit: &mut impl FnMut(u16)) {
    DigitSet::from_bits(digits).for_each_subset(count, sum, &mut |set| visit(set.bits()));
}

/// The bits that any lane has.
#[inline(always)]
pub fn any_lane(vector: u16x8) -> u16 {
    let [low, high]: [u64; 2] = wide::bytemuck::cast(vector);
    let four = low | high;
    let two = four | four >> 32;
    (two | two >> 16) as u16
}
