//! Digits and sets of digits.

use std::fmt::{self, Write};
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::MAX_SIDE;

/// A digit from 1 to 16, written `1`-`9` and then `A`-`G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(NonZeroU8);

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("not a digit")
    }
}

impl Digit {
    /// `None` unless the value is from 1 to 16.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|value| usize::from(value.get()) <= MAX_SIDE).map(Self)
    }

    /// The digit whose bit in a [`DigitSet`] is number `index`.
    pub(crate) fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((index % MAX_SIDE) as u8))
    }

    /// From 1 to 16.
    pub fn value(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.value() - 1)
    }

    pub(crate) fn symbol(self) -> char {
        char::from(b"123456789ABCDEFG"[self.index() % MAX_SIDE])
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

/// A set of digits, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct DigitSet(u16);

impl DigitSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// The digits from 1 to `highest`.
    pub(crate) const fn up_to(highest: usize) -> Self {
        Self(((1u32 << highest) - 1) as u16)
    }

    /// With digit 1 in bit 0.
    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub(crate) fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The members greater than `digit`.
    pub(crate) fn above(self, digit: Digit) -> Self {
        self - Self::up_to(digit.index() + 1)
    }

    /// Whether it has this digit.
    pub fn contains(self, digit: Digit) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    pub(crate) fn toggle(&mut self, digit: Digit) {
        self.0 ^= Self::only(digit).0;
    }

    /// Whether it has no digit.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many digits it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The member, if there is just one.
    pub(crate) fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    pub(crate) fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// Calls `visit` with each set of `count` of its digits that adds up to `sum`, lowest first.
    pub(crate) fn for_each_subset(self, count: i32, sum: i32, visit: &mut impl FnMut(Self)) {
        self.extend_subset(Self::EMPTY, count, sum, visit);
    }

    fn extend_subset(self, chosen: Self, count: i32, sum: i32, visit: &mut impl FnMut(Self)) {
        if count == 0 && sum == 0 {
            visit(chosen);
        }
        let highest = (u16::BITS - self.0.leading_zeros()) as i32;
        let steps = count * (count - 1) / 2;
        if count == 0 || count * highest - steps < sum {
            return;
        }
        // The lowest digit must leave no more than the others can reach.
        let too_low = (sum - (count - 1) * highest + steps - count).clamp(0, MAX_SIDE as i32);
        for digit in (self - Self::up_to(too_low as usize)).iter() {
            let value = i32::from(digit.value());
            if count * value + steps > sum {
                break;
            }
            self.above(digit).extend_subset(
                chosen | Self::only(digit),
                count - 1,
                sum - value,
                visit,
            );
        }
    }

    /// Its digits, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Digit> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
