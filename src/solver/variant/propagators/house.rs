//! Houses, which hold every digit.

use super::overlap::{Overlap, overlaps};
use super::{Context, Progress};
use crate::board::CellSet;
use crate::solver::variant::bits::{is_single, lowest_bit};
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
    overlaps: Vec<Overlap>,
}

impl Pointing {
    /// `groups` are the cages and the like, each with the bit of its propagator.
    pub fn new(
        house: CellSet,
        peers: &Peers,
        open: CellSet,
        groups: &[(Bit, CellSet)],
    ) -> Option<Self> {
        let cells = house & open;
        let overlaps = overlaps(cells, peers, open, groups);
        (!overlaps.is_empty()).then(|| Self { cells: CellList::of(cells), overlaps })
    }

    pub fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn run(&self, state: &mut State, _: &Context) -> Result<Progress, DeadEnd> {
        let open = self.cells.iter().map(|&cell| state.digits(cell)).filter(|&own| !is_single(own));
        let unplaced = open.fold(0, |unplaced, own| unplaced | own);
        if unplaced != 0 {
            for overlap in &self.overlaps {
                overlap.run(unplaced, state)?;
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
