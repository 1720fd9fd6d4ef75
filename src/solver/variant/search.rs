//! Guessing: in the cell that has caused the most dead ends for each digit that it has left.

use std::ops::ControlFlow;

use super::OutOfGuesses;
use super::bits::{is_single, lowest_bit};
use super::model::{Culprit, Model};
use super::state::State;
use crate::board::{Cell, DigitSet, Grid};
use crate::solver::Tally;

/// `report` hears the number of guesses at each multiple of this.
const REPORT_EVERY: u64 = 1 << 13;

enum Stop {
    Enough,
    OutOfGuesses,
}

pub struct Search<'a, 'v> {
    model: &'a Model,
    state: Box<State>,
    tally: &'a mut Tally<'v>,
    most_guesses: u64,
    report: &'a mut dyn FnMut(u64),
    cells: Vec<Cell>,
    weights: [u32; Cell::SLOTS],
}

impl<'a, 'v> Search<'a, 'v> {
    pub fn new(
        model: &'a Model,
        state: Box<State>,
        tally: &'a mut Tally<'v>,
        most_guesses: u64,
        report: &'a mut dyn FnMut(u64),
    ) -> Self {
        let cells = model.open_cells(&state).iter().collect();
        Self { model, state, tally, most_guesses, report, cells, weights: [1; Cell::SLOTS] }
    }

    pub fn run(mut self) -> Result<(), OutOfGuesses> {
        match self.explore() {
            ControlFlow::Break(Stop::OutOfGuesses) => Err(OutOfGuesses),
            ControlFlow::Break(Stop::Enough) | ControlFlow::Continue(()) => Ok(()),
        }
    }

    fn explore(&mut self) -> ControlFlow<Stop> {
        loop {
            let Some(cell) = self.choose() else { return self.count_solution() };
            self.count_guess()?;
            let before = self.state.position;
            let digit = lowest_bit(self.state.digits(cell));
            if self.try_digits(cell, digit) {
                self.explore()?;
            }
            self.state.go_back_to(&before);
            if !self.try_digits(cell, !digit) {
                return ControlFlow::Continue(());
            }
        }
    }

    fn try_digits(&mut self, cell: Cell, digits: u16) -> bool {
        let kept = self.state.keep(cell, digits).map_err(|_| Culprit(None));
        let Err(Culprit(culprit)) = kept.and_then(|()| self.model.propagate(&mut self.state))
        else {
            return true;
        };
        let blamed = culprit.map(|index| self.model.propagators[index].cells());
        for cell in blamed.iter().flat_map(|cells| cells.iter()).chain([cell]) {
            self.weights[cell.slot()] = self.weights[cell.slot()].saturating_add(1);
        }
        false
    }

    fn choose(&self) -> Option<Cell> {
        let mut best = None;
        let (mut best_weight, mut best_count) = (0, 1);
        for &cell in &self.cells {
            let digits = self.state.digits(cell);
            let (weight, count) =
                (u64::from(self.weights[cell.slot()]), digits.count_ones().into());
            if !is_single(digits) && weight * best_count > best_weight * count {
                best = Some(cell);
                best_weight = weight;
                best_count = count;
            }
        }
        best
    }

    fn count_guess(&mut self) -> ControlFlow<Stop> {
        let guesses = self.tally.count_guess();
        if guesses.is_multiple_of(REPORT_EVERY) {
            (self.report)(guesses);
        }
        if guesses > self.most_guesses {
            return ControlFlow::Break(Stop::OutOfGuesses);
        }
        ControlFlow::Continue(())
    }

    fn count_solution(&mut self) -> ControlFlow<Stop> {
        let (shape, state) = (self.model.shape, &self.state);
        let flow = self.tally.count_solution(|slot| {
            let solution = slot.insert(Grid::empty(shape));
            for cell in shape.cells() {
                solution.set(cell, DigitSet::from_bits(state.digits(cell)).first());
            }
        });
        flow.map_break(|()| Stop::Enough)
    }
}
