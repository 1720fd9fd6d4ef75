//! A quadruple: cells that include certain digits.

use super::{Context, Progress};
use crate::board::{CellSet, Digit, DigitSet};
use crate::solver::variant::cell_list::CellList;
use crate::solver::variant::state::{DeadEnd, State};

pub struct Includes {
    cells: CellList,
    /// Each digit, with how often it must be there.
    digits: Vec<(u16, usize)>,
}

impl Includes {
    pub fn new(cells: CellSet, digits: &[Digit]) -> Self {
        let with_count =
            |digit| (DigitSet::only(digit).bits(), digits.iter().filter(|&&d| d == digit).count());
        let distinct: DigitSet = digits.iter().copied().collect();
        Self { cells: CellList::of(cells), digits: distinct.iter().map(with_count).collect() }
    }

    pub fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn run(&self, state: &mut State, context: &Context) -> Result<Progress, DeadEnd> {
        let (mut lacking, mut lacking_count) = (0, 0);
        for &(bit, count) in &self.digits {
            let placed = self.cells.iter().filter(|&&cell| state.digits(cell) == bit).count();
            if placed < count {
                lacking |= bit;
                lacking_count += count - placed;
                self.place(bit, count, state, context)?;
            }
        }
        // Placing may have changed the counts, so this holds only if nothing else is waiting.
        if !state.solved.is_empty() {
            return Ok(Progress::RunAgain);
        }
        let is_offering = |digits: u16| digits & lacking != 0 && !digits.is_power_of_two();
        let offering = self.cells.iter().copied().filter(|&cell| is_offering(state.digits(cell)));
        let offering: CellSet = offering.collect();
        if offering.len() < lacking_count {
            return Err(DeadEnd);
        }
        if offering.len() == lacking_count {
            offering.iter().try_for_each(|cell| state.keep(cell, lacking))?;
        }
        Ok(Progress::RunAgain)
    }

    /// Puts a digit in its last places, or takes it from the cells that see all of its places.
    fn place(
        &self,
        bit: u16,
        count: usize,
        state: &mut State,
        context: &Context,
    ) -> Result<(), DeadEnd> {
        let places = self.cells.iter().copied().filter(|&cell| state.digits(cell) & bit != 0);
        let places: CellSet = places.collect();
        if places.len() < count {
            return Err(DeadEnd);
        }
        if places.len() == count {
            return places.iter().try_for_each(|cell| state.keep(cell, bit));
        }
        let viewers = places.iter().map(|cell| context.peers.of(cell)).reduce(|a, b| a & b);
        viewers.unwrap_or_default().iter().try_for_each(|cell| state.keep(cell, !bit))
    }
}
