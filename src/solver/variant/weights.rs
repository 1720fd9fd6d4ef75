//! Where to guess: at the digit that has had most to do with recent dead ends, in a cell with few digits.

use super::bits::{each, is_single, lowest_bit};
use super::lessons::Alternative;
use super::model::Model;
use super::path::Level;
use super::propagators::Propagator;
use super::reasons::Loss;
use super::state::State;
use crate::board::{Cell, CellSet, MAX_SIDE};

/// What a rule shares among its cells at the start.
const RULE_WEIGHT: f32 = 4.0;
/// What a rule that fails shares among its open cells, where the last guess gets 1.
const CULPRIT_WEIGHT: f32 = 8.0;
/// Each dead end counts this much more than the one before.
const GROWTH: f32 = 1.003;
/// Weights are scaled down together before they could overflow.
const HEAVIEST: f32 = 1e20;

pub struct Weights {
    /// The cells that were open at the start.
    cells: Vec<Cell>,
    /// By cell.
    of_cells: [f32; Cell::SLOTS],
    /// By cell and digit, on top of the cell's own. Empty unless the search is learning.
    of_digits: Vec<[f32; MAX_SIDE]>,
    /// What a dead end adds. It grows, so that old dead ends fade.
    step: f32,
}

impl Weights {
    /// Cells that are under many rules, and under tight ones, start heavier.
    pub fn new(model: &Model, state: &State) -> Self {
        let mut of_cells = [1.0; Cell::SLOTS];
        for (propagator, cells) in model.propagators.iter().zip(&model.scopes) {
            if !matches!(propagator, Propagator::House(_) | Propagator::Pointing(_)) {
                let share = RULE_WEIGHT / cells.len().max(2) as f32;
                for cell in cells.iter() {
                    of_cells[cell.slot()] += share;
                }
            }
        }
        Self {
            cells: model.open_cells(state).iter().collect(),
            of_cells,
            of_digits: Vec::new(),
            step: 1.0,
        }
    }

    /// For a dead end that is not looked into: the last guess, and the cells of the rule that failed.
    pub fn blame(&mut self, level: &Level, culprits: CellSet) {
        let open = || culprits.iter().filter(|cell| !is_single(level.before.digits[cell.slot()]));
        let share = self.step * CULPRIT_WEIGHT / open().count().max(1) as f32;
        for cell in open() {
            self.of_cells[cell.slot()] += share;
        }
        self.of_cells[level.guess.cell.slot()] += self.step;
        self.fade();
    }

    /// For a loss that took part in a dead end.
    #[inline]
    pub fn blame_loss(&mut self, loss: Loss) {
        self.of_digits.resize(Cell::SLOTS, [0.0; MAX_SIDE]);
        let share = self.step / loss.digits.count_ones() as f32;
        for bit in each(loss.digits) {
            self.of_digits[loss.cell.slot()][bit.trailing_zeros() as usize % MAX_SIDE] += share;
        }
    }

    pub fn forget_digits(&mut self) {
        self.of_digits.clear();
    }

    pub fn fade(&mut self) {
        self.step *= GROWTH;
        if self.step > HEAVIEST {
            let weights = self.of_cells.iter_mut().chain(self.of_digits.as_flattened_mut());
            for weight in weights.chain([&mut self.step]) {
                // Never 0, which some processors are slow to approach.
                *weight = *weight / HEAVIEST + 1.0 / HEAVIEST;
            }
        }
    }

    /// `None` if every cell is solved.
    pub fn choose(&self, state: &State) -> Option<Alternative> {
        let mut best = None;
        let (mut best_weight, mut best_count) = (-1.0, 1.0);
        for &cell in &self.cells {
            let digits = state.digits(cell);
            if is_single(digits) {
                continue;
            }
            let (bit, own) = self.heaviest(cell, digits);
            let weight = self.of_cells[cell.slot()] + own;
            let count = digits.count_ones() as f32;
            if weight * best_count > best_weight * count {
                best = Some(Alternative { cell, digits: bit });
                best_weight = weight;
                best_count = count;
            }
        }
        best
    }

    fn heaviest(&self, cell: Cell, digits: u16) -> (u16, f32) {
        let mut heaviest = (lowest_bit(digits), 0.0);
        if let Some(weights) = self.of_digits.get(cell.slot()) {
            for bit in each(digits) {
                let weight = weights[bit.trailing_zeros() as usize % MAX_SIDE];
                if weight > heaviest.1 {
                    heaviest = (bit, weight);
                }
            }
        }
        heaviest
    }
}
