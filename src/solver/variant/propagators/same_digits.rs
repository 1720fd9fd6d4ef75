//! Sets of cells that hold the same digits, each as often.

use super::Progress;
use crate::board::{Cell, CellSet};
use crate::solver::variant::bits::{each, is_single};
use crate::solver::variant::state::{DeadEnd, State};

pub struct SameDigits(Vec<Vec<Cell>>);

impl SameDigits {
    pub fn new(sets: Vec<Vec<Cell>>) -> Self {
        Self(sets)
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().flatten().copied().collect()
    }

    pub fn run(&self, state: &mut State) -> Result<Progress, DeadEnd> {
        let shared = self.0.iter().fold(u16::MAX, |shared, set| shared & state.union(set));
        let mut placed = 0;
        for &cell in self.0.iter().flatten() {
            state.keep(cell, shared)?;
            placed |= if is_single(state.digits(cell)) { state.digits(cell) } else { 0 };
        }
        for bit in each(placed) {
            let holding = |set: &Vec<Cell>| set.iter().filter(|&&c| state.digits(c) == bit).count();
            let needed = self.0.iter().map(holding).max().unwrap_or(0);
            for set in &self.0 {
                let places = set.iter().filter(|&&cell| state.digits(cell) & bit != 0).count();
                if places < needed {
                    return Err(DeadEnd);
                }
                for &cell in set {
                    if places == needed && state.digits(cell) & bit != 0 {
                        state.keep(cell, bit)?;
                    }
                }
            }
        }
        Ok(Progress::RunAgain)
    }
}
