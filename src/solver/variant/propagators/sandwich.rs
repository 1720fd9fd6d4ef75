//! A sandwich: the digits between a line's lowest and highest have a given sum.

use super::{Context, Progress};
use crate::board::{CellSet, MAX_SIDE};
use crate::solver::variant::bits::{is_single, range, subsets};
use crate::solver::variant::cell_list::CellList;
use crate::solver::variant::state::{DeadEnd, State};

pub struct Sandwich {
    cells: CellList,
    /// Each set of digits that has the sum, after how many they are.
    fillings: Vec<(usize, u16)>,
}

impl Sandwich {
    pub fn new(line: CellSet, sum: i32) -> Self {
        let side = line.len();
        let mut fillings = Vec::new();
        for count in 0..=side - 2 {
            let inner = range(2, side as i32 - 1);
            subsets(inner, count as i32, sum, &mut |set| fillings.push((count, set)));
        }
        Self { cells: CellList::of(line), fillings }
    }

    pub fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        let side = self.cells.len();
        let crusts = 1 | 1 << (side - 1);
        let mut digits = [0; MAX_SIDE];
        for (own, &cell) in digits.iter_mut().zip(self.cells.iter()) {
            *own = state.digits(cell);
        }
        let mut kept = [0; MAX_SIDE];
        for &(count, filling) in &self.fillings {
            let outside = context.all & !filling & !crusts;
            for first in 0..side - count - 1 {
                let last = first + count + 1;
                if digits[first] & crusts == 0 || digits[last] & crusts == 0 {
                    continue;
                }
                let mut options = [outside; MAX_SIDE];
                options[first..last].fill(filling);
                options[first] = crusts & !only(digits[last] & crusts);
                options[last] = crusts & !only(digits[first] & crusts);
                let (mut union, mut has_empty) = (0, false);
                for (option, own) in options.iter_mut().zip(&digits[..side]) {
                    *option &= own;
                    union |= *option;
                    has_empty |= *option == 0;
                }
                if union == context.all && !has_empty {
                    for (kept, option) in kept.iter_mut().zip(options) {
                        *kept |= option;
                    }
                }
            }
        }
        for (&cell, kept) in self.cells.iter().zip(kept) {
            state.keep(cell, kept)?;
        }
        Ok(Progress::RunAgain)
    }
}

/// The set if it has one digit, and otherwise none.
fn only(digits: u16) -> u16 {
    if is_single(digits) { digits } else { 0 }
}
