//! The fallback search's guess: which line of a box a digit is on. A *chute* is a band or a stack.
//!
//! A grid can be impossible for a few digits in a few chutes, and free everywhere else. Guessing in the
//! tightest chute, and where guesses have failed before, keeps the search on that trouble. A digit's *freedom*
//! in a chute is how many of its triads there are to spare.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};

use super::board::Board;
use super::boxes::{Boxes, FIELD, FIELD_BITS};
use super::sweep::{both_ways, in_two};
use super::tuning::Tuning;
use super::vector::array;

/// A set of digits with four bits for each, so that adding sets counts their digits.
static COUNTERS: [u64; 512] = {
    let mut counters = [0; 512];
    let mut index = 0;
    while index < 512 * 9 {
        counters[index / 9] |= ((index as u64 / 9) >> (index % 9) & 1) << (index % 9 * 4);
        index += 1;
    }
    counters
};

/// Where to look for the trouble.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// In the digits with least freedom on the whole board.
    Digits,
    Chutes,
}

/// With the focus on digits, how much one's freedom on the whole board counts, beside a chute's.
const WEIGHT_OF_WHOLE_DIGIT: i32 = 3;

/// How much each chute and each digit has had to do with dead ends.
pub struct Blame {
    /// The bands, the stacks, and two to fill a vector.
    chutes: [f32; 8],
    digits: [f32; 9],
}

impl Blame {
    pub fn new(tuning: &Tuning) -> Self {
        Self { chutes: [tuning.least_blame; 8], digits: [tuning.least_blame; 9] }
    }

    #[inline(always)]
    pub fn add(&mut self, guess: LineGuess, tuning: &Tuning) {
        let Tuning { least_blame, blame_kept, .. } = *tuning;
        let update = |blames: &mut [f32], culprit: usize| {
            for (index, blame) in blames.iter_mut().enumerate() {
                let raised = *blame + f32::from(index == culprit);
                *blame = least_blame + (raised - least_blame) * blame_kept;
            }
        };
        update(&mut self.chutes, guess.chute);
        update(&mut self.digits, guess.digit);
    }
}

#[derive(Clone, Copy)]
pub struct LineGuess {
    chute: usize,
    digit: usize,
    /// Which of the chute's boxes, and which of that box's lines along the chute.
    place: usize,
    line: usize,
}

impl LineGuess {
    /// Only for an open board, where some digit has a choice of lines.
    #[inline(always)]
    pub fn choose<S: Simd>(board: &Board<S>, focus: Focus, blame: &Blame, tuning: &Tuning) -> Self {
        let [a, b, c] = both_ways(&board.cells);
        let in_box = |boxes: &Boxes<u32x8<S>>, chute: usize, place: usize| {
            let (band, stack) = band_and_stack(chute, place);
            (boxes.band(chute / 3, band) >> (stack * FIELD_BITS) & FIELD) as usize
        };
        // The number of a digit's lines in a box, as two bits.
        let twos = in_two([a, b, c]);
        let ones = (a | b | c).without(twos) | a & b & c;
        let lines_in_box = array!(6, |chute| array!(3, |place| {
            COUNTERS[in_box(&ones, chute, place)] + 2 * COUNTERS[in_box(&twos, chute, place)]
        }));
        let triads_in_chute = lines_in_box.map(|[a, b, c]| a + b + c);
        let (chute, digit) = tightest(board.simd(), triads_in_chute, focus, blame, tuning);

        // A box with one line left wraps round to last.
        let choices =
            |&place: &usize| (lines_in_box[chute][place] >> (digit * 4) & 15).wrapping_sub(2);
        let place = (0..3).min_by_key(choices).unwrap_or(0);
        // Of two lines or three, the first.
        let line = usize::from(in_box(&a, chute, place) >> digit & 1 == 0);
        Self { chute, digit, place, line }
    }

    /// Given two copies of a board, leaves one with the digit on the line, and one with it elsewhere.
    #[inline(always)]
    pub fn divide<S: Simd>(self, on_line: &mut Board<S>, elsewhere: &mut Board<S>) {
        let simd = on_line.simd();
        let (band, stack) = band_and_stack(self.chute, self.place);
        let bit = 1 << (stack * FIELD_BITS + self.digit);
        let digit = Boxes::in_band(simd, band, bit);
        let [rows, columns] = array!(2, |way| array!(3, |line| {
            let is_line = (self.chute / 3 == way) & (self.line == line);
            Boxes::in_band(simd, band, bit * u32::from(is_line))
        }));
        array!(9, |position| {
            let here = rows[position / 3] | columns[position % 3];
            on_line.cells[position] = on_line.cells[position].without(digit.without(here));
            elsewhere.cells[position] = elsewhere.cells[position].without(here);
        });
    }
}

/// The chute and digit with most blame for their freedom, given [`COUNTERS`] of each chute's triads. Each
/// chute has a lane. Floats are the same on every processor, as nothing here is fused or estimated.
#[inline(always)]
fn tightest<S: Simd>(
    simd: S,
    triads: [u64; 6],
    focus: Focus,
    blame: &Blame,
    tuning: &Tuning,
) -> (usize, usize) {
    /// A digit that is settled in a chute has three triads there.
    const SETTLED: u64 = 0x3_3333_3333;
    let halves = array!(2, |half| {
        let [a, b, c, d, e, f] =
            triads.map(|counters| ((counters - SETTLED) >> (half * 32)) as i32);
        i32x8::load_array(simd, [a, b, c, d, e, f, 0, 0])
    });
    let mut all_spare = i32x8::splat(simd, 0);
    let spare = array!(9, |digit| {
        let own = halves[digit / 8] >> (digit % 8 * 4) as u32 & 15;
        all_spare += own;
        own
    });

    let mut best = f32x8::splat(simd, 0.0);
    let mut digits = i32x8::splat(simd, 0);
    array!(9, |digit| {
        let mut freedom = all_spare + spare[digit] * tuning.weight_of_digit;
        if focus == Focus::Digits {
            freedom += spare[digit].reduce_sum() * WEIGHT_OF_WHOLE_DIGIT;
        }
        let freedom: f32x8<S> = freedom.to_float();
        let score = f32x8::load_array(simd, blame.chutes) * blame.digits[digit] / freedom;
        let is_better = spare[digit].simd_gt(0) & score.simd_gt(best);
        best = is_better.select(score, best);
        digits = is_better.select(i32x8::splat(simd, digit as i32), digits);
    });
    let chute = best.simd_eq(best.reduce_max()).to_bitmask().trailing_zeros() as usize;
    (chute, digits[chute] as usize)
}

#[inline(always)]
fn band_and_stack(chute: usize, place: usize) -> (usize, usize) {
    if chute < 3 { (chute, place) } else { (place, chute - 3) }
}
