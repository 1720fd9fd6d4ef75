//! A sandwich: the digits between a line's lowest and highest have a given sum.

use wide::{u16x8, u16x16};

use super::{Context, Progress};
use crate::board::{Cell, CellSet, MAX_SIDE};
use crate::solver::variant::bits::{any_lane, lowest_bit, range, subsets};
use crate::solver::variant::cell_list::CellList;
use crate::solver::variant::reasons::{Loss, Reasons};
use crate::solver::variant::state::{DeadEnd, State};

pub struct Sandwich {
    cells: CellList,
    /// Each way to place the crusts and choose the filling, as the digits that it allows in each cell.
    layouts: Vec<u16x16>,
}

impl Sandwich {
    pub fn new(line: CellSet, sum: i32) -> Self {
        let side = line.len();
        let inner = range(2, side as i32 - 1);
        let (low, high) = (1, 1 << (side - 1));
        let mut layouts = Vec::new();
        for count in 0..=side - 2 {
            subsets(inner, count as i32, sum, &mut |filling| {
                for first in 0..side - count - 1 {
                    let last = first + count + 1;
                    let mut layout = [0; MAX_SIDE];
                    layout[..side].fill(inner & !filling);
                    layout[first..last].fill(filling);
                    for crusts in [[low, high], [high, low]] {
                        [layout[first], layout[last]] = crusts;
                        layouts.push(u16x16::from_array(layout));
                    }
                }
            });
        }
        Self { cells: CellList::of(line), layouts }
    }

    pub fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        let digits = self.digits(state);
        let spare_lanes = digits.simd_eq(u16x16::ZERO);
        let mut kept = u16x16::ZERO;
        for &layout in &self.layouts {
            let options = layout & digits;
            if options.simd_eq(u16x16::ZERO) == spare_lanes && union(options) == context.all {
                kept |= options;
            }
        }
        for (&cell, kept) in self.cells.iter().zip(kept.to_array()) {
            state.keep(cell, kept)?;
        }
        Ok(Progress::RunAgain)
    }

    /// Each layout that would have let the cell keep a digit has a cell with no digit, or a digit with no cell.
    pub fn explain(&self, loss: Loss, state: &State, context: &Context, reasons: &mut Reasons) {
        let place = self.cells.iter().position(|&cell| cell == loss.cell).unwrap_or(0);
        let digits = self.digits(state);
        for layout in
            self.layouts.iter().filter(|layout| layout.as_array()[place] & loss.digits != 0)
        {
            let others = || {
                self.cells
                    .iter()
                    .copied()
                    .zip(layout.to_array())
                    .filter(|&(cell, _)| cell != loss.cell)
            };
            let shut_out = others().filter(|&(cell, allowed)| state.digits(cell) & allowed == 0);
            let cost =
                |&(cell, allowed): &(Cell, u16)| reasons.missing(cell, allowed, state).count_ones();
            if let Some((cell, allowed)) = shut_out.min_by_key(cost) {
                reasons.add(cell, allowed, state);
            } else {
                let placeless = lowest_bit(context.all & !union(*layout & digits));
                for (cell, allowed) in others() {
                    reasons.add(cell, allowed & placeless, state);
                }
            }
        }
    }

    fn digits(&self, state: &State) -> u16x16 {
        let mut digits = [0; MAX_SIDE];
        for (own, &cell) in digits.iter_mut().zip(self.cells.iter()) {
            *own = state.digits(cell);
        }
        u16x16::from_array(digits)
    }
}

#[inline(always)]
fn union(options: u16x16) -> u16 {
    let [low, high]: [u16x8; 2] = wide::bytemuck::cast(options);
    any_lane(low | high)
}
