//! A digit that a group must hold, in cells that some other cell sees, cannot be in that other cell.

use crate::board::CellSet;
use crate::solver::variant::cell_list::CellList;
use crate::solver::variant::peers::Peers;
use crate::solver::variant::state::{Bit, DeadEnd, State};

/// A part of a group of cells.
#[derive(Clone, Copy)]
pub struct Overlap {
    /// The rest of the group.
    pub rest: CellList,
    /// The cells outside the group that see the whole part.
    viewers: CellList,
    /// Another group that has the whole part.
    within: Option<Bit>,
}

impl Overlap {
    /// The group must hold all of `needed`.
    #[inline(always)]
    pub fn run(&self, needed: u16, state: &mut State) -> Result<(), DeadEnd> {
        let confined = needed & !state.union(&self.rest);
        if confined == 0 { Ok(()) } else { self.confine(confined, state) }
    }

    /// The part holds these digits.
    #[inline(always)]
    pub fn confine(&self, digits: u16, state: &mut State) -> Result<(), DeadEnd> {
        state.keep_in_all(&self.viewers, !digits)?;
        if let Some(group) = self.within {
            state.need(group, digits);
        }
        Ok(())
    }
}

/// The parts of two cells or more that an open cell outside sees, or that lie in one of `groups`.
pub fn overlaps(
    cells: CellSet,
    peers: &Peers,
    open: CellSet,
    groups: &[(Bit, CellSet)],
) -> Vec<Overlap> {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells.iter() {
        twice = twice | (once & peers.of(cell));
        once = once | peers.of(cell);
    }
    let mut parts: Vec<(CellSet, CellSet, Option<Bit>)> = Vec::with_capacity(16);
    for viewer in ((twice & open) - cells).iter() {
        let seen = peers.of(viewer) & cells;
        match parts.iter_mut().find(|(part, ..)| *part == seen) {
            Some((_, viewers, _)) => viewers.insert(viewer),
            None => parts.push((seen, CellSet::only(viewer), None)),
        }
    }
    for &(bit, group) in groups {
        let shared = group & cells;
        if shared.len() < 2 {
            continue;
        }
        match parts.iter_mut().find(|(part, _, within)| *part == shared && within.is_none()) {
            Some((.., within)) => *within = Some(bit),
            None => parts.push((shared, CellSet::EMPTY, Some(bit))),
        }
    }
    let overlap = |(part, viewers, within)| Overlap {
        rest: CellList::of(cells - part),
        viewers: CellList::of(viewers),
        within,
    };
    parts.into_iter().map(overlap).collect()
}
