//! Houses, which hold every digit.

use std::ops::Range;

use wide::u16x8;

use super::overlap::{Overlap, overlaps};
use super::{Context, Progress};
use crate::board::{CellSet, MAX_SIDE};
use crate::solver::variant::bits::{each, is_single, lowest_bit};
use crate::solver::variant::cell_list::CellList;
use crate::solver::variant::peers::Peers;
use crate::solver::variant::reasons::{Loss, Reasons};
use crate::solver::variant::state::{Bit, DeadEnd, State};

/// Places a digit that has one place left.
pub struct House(CellList);

impl House {
    pub fn new(cells: CellSet) -> Self {
        Self(CellList::of(cells))
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    #[inline]
    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        let (mut once, mut twice, mut solved) = (0, 0, 0);
        for &cell in self.0.iter() {
            let digits = state.digits(cell);
            twice |= once & digits;
            once |= digits;
            solved |= if is_single(digits) { digits } else { 0 };
        }
        if once != context.all {
            return Err(DeadEnd);
        }
        let hidden = once & !twice & !solved;
        if hidden != 0 {
            for &cell in self.0.iter() {
                let own = state.digits(cell) & hidden;
                if own != 0 {
                    state.keep(cell, if is_single(own) { own } else { 0 })?;
                }
            }
        }
        Ok(Progress::RunAgain)
    }

    /// The other cells have lost a digit: one that the cell keeps, or two if it keeps none.
    pub fn explain(
        &self,
        loss: Option<Loss>,
        state: &State,
        context: &Context,
        reasons: &mut Reasons,
    ) {
        let others = || self.0.iter().filter(|&&cell| loss.is_none_or(|loss| loss.cell != cell));
        let absent = others().fold(context.all, |absent, &cell| absent & !state.digits(cell));
        let kept = absent & !loss.map_or(0, |loss| loss.digits);
        let digits = if kept == 0 { absent } else { lowest_bit(kept) };
        for &cell in others() {
            reasons.add(cell, digits, state);
        }
    }
}

/// Acts on a digit whose places in a house all lie where it meets another house or a cage.
pub struct Pointing {
    cells: CellList,
    batches: Vec<Batch>,
}

/// Up to eight overlaps, which are looked at together, one in each lane.
struct Batch {
    overlaps: Vec<Overlap>,
    /// For each cell, all ones in the lanes whose overlap it is outside of.
    outside: [u16x8; MAX_SIDE],
    /// Its place among the position's memos.
    memo: Option<usize>,
}

impl Pointing {
    /// `groups` are the cages and the like, each with the bit of its propagator.
    pub fn new(
        house: CellSet,
        peers: &Peers,
        open: CellSet,
        groups: &[(Bit, CellSet)],
        free_memos: &mut Range<usize>,
    ) -> Option<Self> {
        let cells = CellList::of(house & open);
        let batch = |eight: &[Overlap]| {
            // A spare lane has every cell outside, and so confines no digit.
            let mut outside = [[u16::MAX; 8]; MAX_SIDE];
            for (lanes, cell) in outside.iter_mut().zip(cells.iter()) {
                for (lane, overlap) in lanes.iter_mut().zip(eight) {
                    *lane = if overlap.rest.contains(cell) { u16::MAX } else { 0 };
                }
            }
            Batch {
                overlaps: eight.to_vec(),
                outside: outside.map(u16x8::from_array),
                memo: free_memos.next(),
            }
        };
        let batches: Vec<Batch> =
            overlaps(house & open, peers, open, groups).chunks(8).map(batch).collect();
        (!batches.is_empty()).then_some(Self { cells, batches })
    }

    pub fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn run(&self, state: &mut State, _: &Context) -> Result<Progress, DeadEnd> {
        for batch in &self.batches {
            let (mut unplaced, mut elsewhere) = (0, u16x8::ZERO);
            for (&cell, &outside) in self.cells.iter().zip(&batch.outside) {
                let digits = state.digits(cell);
                unplaced |= if is_single(digits) { 0 } else { digits };
                elsewhere |= u16x8::splat(digits) & outside;
            }
            let mut confined = u16x8::splat(unplaced) & !elsewhere;
            if let Some(memo) = batch.memo {
                confined &= !state.position.memos[memo];
                state.position.memos[memo] |= confined;
            }
            let lanes = !confined.simd_eq(u16x8::ZERO).to_bitmask() as u8;
            for lane in each(lanes.into()).map(|bit| bit.trailing_zeros() as usize) {
                batch.overlaps[lane].confine(confined.as_array()[lane % 8], state)?;
            }
        }
        Ok(Progress::Done)
    }

    /// The house's cells that the loser does not see have lost the digits.
    pub fn explain(&self, loss: Loss, state: &State, context: &Context, reasons: &mut Reasons) {
        for &cell in self.cells.iter().filter(|&&cell| !context.peers.differ(cell, loss.cell)) {
            reasons.add(cell, loss.digits, state);
        }
    }
}
