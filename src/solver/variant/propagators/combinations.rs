//! Cells that differ and hold one of a list of sets of digits: a cage, a renban line or a dot.

use wide::u16x8;

use super::overlap::{Overlap, overlaps};
use super::{Context, Progress};
use crate::board::{Cell, CellSet, MAX_SIDE};
use crate::solver::variant::bits::{any_lane, each, is_single, lowest_bit};
use crate::solver::variant::cell_list::CellList;
use crate::solver::variant::peers::Peers;
use crate::solver::variant::reasons::{Loss, Reasons};
use crate::solver::variant::state::{DeadEnd, State};

pub struct Combinations {
    cells: CellList,
    /// Eight sets to a vector. Spare lanes are empty, and so fit no cell.
    sets: Vec<u16x8>,
    overlaps: Vec<Overlap>,
    /// The rest of each house that has two or more of the cells.
    rests: Vec<CellList>,
}

impl Combinations {
    /// The cells must be peers, and each set must have as many digits as there are cells.
    pub fn new(cells: CellSet, sets: &[u16]) -> Self {
        let vector = |eight: &[u16]| {
            u16x8::from_array(std::array::from_fn(|lane| eight.get(lane).copied().unwrap_or(0)))
        };
        let sets = sets.chunks(8).map(vector).collect();
        Self { cells: CellList::of(cells), sets, overlaps: Vec::new(), rests: Vec::new() }
    }

    pub fn find_overlaps(&mut self, peers: &Peers, open: CellSet, houses: &[CellSet]) {
        let cells = self.cells();
        let crossing = houses.iter().filter(|&&house| (house & cells).len() > 1);
        self.rests = crossing.map(|&house| CellList::of(house - cells)).collect();
        self.overlaps = overlaps(self.cells(), peers, open, &[]);
    }

    pub fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        // With the length as a constant, the loops unroll and the vectors stay in registers.
        match self.cells.len() {
            2 => self.narrow::<2>(2, state, context),
            3 => self.narrow::<3>(3, state, context),
            4 => self.narrow::<4>(4, state, context),
            5 => self.narrow::<5>(5, state, context),
            other => self.narrow::<MAX_SIDE>(other, state, context),
        }
    }

    #[inline(always)]
    fn narrow<const ROOM: usize>(
        &self,
        count: usize,
        state: &mut State,
        context: &Context,
    ) -> Result<Progress, DeadEnd> {
        let cells = &self.cells[..count];
        let known = u16x8::splat(context.bit.map_or(0, |bit| state.needed(bit)));
        let mut options = [u16x8::ZERO; ROOM];
        let mut supported = [u16x8::ZERO; ROOM];
        let mut lacking = u16x8::ZERO;
        for &sets in &self.sets {
            for (option, &cell) in options.iter_mut().zip(cells) {
                *option = sets & u16x8::splat(state.digits(cell));
            }
            let fits = fit(sets, &mut options[..count]) & (known & !sets).simd_eq(u16x8::ZERO);
            for (supported, &option) in supported.iter_mut().zip(&options[..count]) {
                *supported |= option & fits;
            }
            lacking |= fits & !sets;
        }
        let mut needed = !any_lane(lacking);
        for (&cell, &supported) in cells.iter().zip(&supported) {
            let digits = any_lane(supported);
            state.keep(cell, digits)?;
            needed &= if is_single(digits) { !digits } else { u16::MAX };
        }
        if needed != 0 {
            for overlap in &self.overlaps {
                overlap.run(needed, state)?;
            }
        }
        Ok(Progress::Done)
    }

    /// Each set that would have let the cell keep a digit has some reason not to fit.
    pub fn explain(&self, loss: Loss, state: &State, context: &Context, reasons: &mut Reasons) {
        let is_inside = self.cells.contains(&loss.cell);
        let others: CellList = self.cells.without(loss.cell);
        for bit in each(loss.digits) {
            let sets = self.sets.iter().flat_map(|eight| eight.to_array()).filter(|&set| set != 0);
            for set in sets.filter(|&set| (set & bit != 0) == is_inside) {
                self.explain_misfit(set, set & !bit, &others, state, context.all, reasons);
            }
            if !is_inside {
                let unseen = others.iter().filter(|&&cell| !context.peers.differ(cell, loss.cell));
                for &cell in unseen {
                    reasons.add(cell, bit, state);
                }
            }
        }
    }

    /// Why `cells` cannot hold `digits`, which are all or most of `set`: the reason that adds the least.
    fn explain_misfit(
        &self,
        set: u16,
        digits: u16,
        cells: &[Cell],
        state: &State,
        all: u16,
        reasons: &mut Reasons,
    ) {
        let cost = |cells: &[Cell], digits| -> u32 {
            cells.iter().map(|&cell| reasons.missing(cell, digits, state).count_ones()).sum()
        };
        let shut_out = cells.chunks(1).filter(|one| state.digits(one[0]) & digits == 0);
        let placeless = each(digits & !state.union(cells));
        let simple = shut_out.map(|one| (one, digits)).chain(placeless.map(|bit| (cells, bit)));
        let forced_in = || {
            self.rests.iter().find_map(|rest| {
                let digits = all & !state.union(rest) & !set;
                (digits != 0).then_some((&rest[..], lowest_bit(digits)))
            })
        };
        let (cells, digits) = simple
            .min_by_key(|&(cells, digits)| cost(cells, digits))
            .or_else(forced_in)
            .unwrap_or((cells, digits));
        for &cell in cells {
            reasons.add(cell, digits, state);
        }
    }
}

/// In each lane, narrows the cells' options within one set by naked and hidden singles.
/// Returns the lanes whose set may still fit.
#[inline(always)]
fn fit(sets: u16x8, options: &mut [u16x8]) -> u16x8 {
    let all_but_lowest = |digits: u16x8| digits & (digits - u16x8::splat(1));
    let is_empty = |digits: u16x8| digits.simd_eq(u16x8::ZERO);
    let [mut once, mut twice, mut singles, mut faults] = [u16x8::ZERO; 4];
    for &option in options.iter() {
        let single = option & is_empty(all_but_lowest(option));
        twice |= once & option;
        once |= option;
        faults |= singles & single;
        singles |= single;
    }
    faults |= once ^ sets;
    for option in options {
        let hidden = *option & !twice;
        let taken = singles & !is_empty(all_but_lowest(*option));
        *option = hidden | (*option & !taken & is_empty(hidden));
        faults |= all_but_lowest(hidden) | is_empty(*option);
    }
    is_empty(faults)
}
