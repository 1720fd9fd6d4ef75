//! A between line.

use super::Progress;
use crate::board::{Cell, CellSet};
use crate::solver::variant::bits::{highest, lowest, range};
use crate::solver::variant::peers::Peers;
use crate::solver::variant::state::{DeadEnd, State};

pub struct Between {
    ends: [Cell; 2],
    inner: CellSet,
    /// The least difference of the ends.
    gap: i32,
}

impl Between {
    pub fn new(ends: [Cell; 2], inner: CellSet) -> Self {
        Self { ends, inner, gap: 2 }
    }

    /// Inner cells that differ push the ends apart.
    pub fn knowing(self, peers: &Peers) -> Self {
        let distinct = peers.groups(self.inner).map(|group| group.len()).max().unwrap_or(1);
        Self { gap: distinct as i32 + 1, ..self }
    }

    pub fn cells(&self) -> CellSet {
        self.inner | CellSet::from_iter(self.ends)
    }

    pub fn run(&self, state: &mut State) -> Result<Progress, DeadEnd> {
        let [a, b] = self.ends.map(|cell| state.digits(cell));
        let (a_low, b_high, rising) = self.in_order(a, b, state).unwrap_or_default();
        let (b_low, a_high, falling) = self.in_order(b, a, state).unwrap_or_default();
        state.keep(self.ends[0], a_low | a_high)?;
        state.keep(self.ends[1], b_low | b_high)?;
        for cell in self.inner.iter() {
            state.keep(cell, rising | falling)?;
        }
        Ok(Progress::RunAgain)
    }

    /// What the low end, the high end and the inner cells keep, if the ends can be this way round.
    fn in_order(&self, mut low: u16, mut high: u16, state: &State) -> Option<(u16, u16, u16)> {
        let inside = range(lowest(low) + 1, highest(high) - 1);
        let mut ceiling = highest(high) - self.gap;
        let mut floor = lowest(low) + self.gap;
        for cell in self.inner.iter() {
            let digits = state.digits(cell) & inside;
            ceiling = ceiling.min(highest(digits) - 1);
            floor = floor.max(lowest(digits) + 1);
        }
        low &= range(1, ceiling);
        high &= range(floor, 16);
        (low != 0 && high != 0).then_some((low, high, inside))
    }
}
