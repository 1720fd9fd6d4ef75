//! The fallback search's guess: which line of a box a digit is on. A *chute* is a band or a stack.
//!
//! A grid can be impossible for a few digits in a few chutes, and free everywhere else. Guessing in the
//! tightest chute, and where guesses have failed before, keeps the search on that trouble.

use std::array::from_fn;

use super::board::Board;
use super::boxes::{Boxes, FIELD, FIELD_BITS};
use super::sweep::triads;

/// What each chute and digit starts with. A dead end adds one.
const FIRST_COUNT: f32 = 20.0;
/// How much a digit's own freedom in a chute counts, beside that of all the digits there.
const WEIGHT_OF_DIGIT: u64 = 4;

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

/// Dead ends by chute, bands first, and by digit.
pub struct DeadEndCounts {
    chutes: [f32; 6],
    digits: [f32; 9],
}

impl DeadEndCounts {
    pub const NONE: Self = Self { chutes: [FIRST_COUNT; 6], digits: [FIRST_COUNT; 9] };

    pub fn add(&mut self, guess: LineGuess) {
        self.chutes[guess.chute] += 1.0;
        self.digits[guess.digit] += 1.0;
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
    pub fn choose(board: &Board, dead_ends: &DeadEndCounts) -> Self {
        let (rows, columns) = triads(&board.cells);
        let triad = |chute: usize, place: usize, line: usize| {
            let (band, stack) = band_and_stack(chute, place);
            let lines = if chute < 3 { &rows } else { &columns };
            lines[line].band(band) >> (stack * FIELD_BITS) & FIELD
        };
        let lines_in_box = |chute, place| -> u64 {
            (0..3).map(|line| COUNTERS[triad(chute, place, line) as usize]).sum()
        };
        let count = |counters: u64, digit: usize| counters >> (digit * 4) & 15;

        let mut chute = 0;
        let mut digit = 0;
        let mut best = 0.0;
        for other in 0..6 {
            let counters = (0..3).map(|place| lines_in_box(other, place)).sum();
            // A digit that is settled in a chute has three triads there.
            let spare: [u64; 9] = from_fn(|digit| count(counters, digit).saturating_sub(3));
            let all_spare: u64 = spare.iter().sum();
            for (index, &own) in spare.iter().enumerate().filter(|(_, own)| **own > 0) {
                let freedom = (all_spare + WEIGHT_OF_DIGIT * own) as f32;
                let score = dead_ends.chutes[other] * dead_ends.digits[index] / freedom;
                if score > best {
                    chute = other;
                    digit = index;
                    best = score;
                }
            }
        }
        // A box with one line left wraps round to last.
        let choices = |&place: &usize| count(lines_in_box(chute, place), digit).wrapping_sub(2);
        let place = (0..3).min_by_key(choices).unwrap_or(0);
        let line = (0..3).find(|&line| triad(chute, place, line) >> digit & 1 != 0).unwrap_or(0);
        Self { chute, digit, place, line }
    }

    /// Returns the board with the digit on the line, and leaves `board` with it elsewhere.
    pub fn divide(self, board: &mut Board) -> Board {
        let (band, stack) = band_and_stack(self.chute, self.place);
        let digit = Boxes::in_band(band, 1 << (stack * FIELD_BITS + self.digit));
        let mut on_line = *board;
        for position in 0..9 {
            let line = if self.chute < 3 { position / 3 } else { position % 3 };
            let loser = if line == self.line { &mut *board } else { &mut on_line };
            loser.cells[position] = loser.cells[position].without(digit);
        }
        on_line
    }
}

fn band_and_stack(chute: usize, place: usize) -> (usize, usize) {
    if chute < 3 { (chute, place) } else { (place, chute - 3) }
}
