//! The solver for every size but 9×9.
//!
//! On a large board an early bad guess can cost minutes. So the search counts the dead ends that each
//! [need](needs) causes, guesses where they are most frequent, and starts again with that knowledge.
//! What a few such tries do not settle goes to the [`fallback`] search.

mod fact;
mod fallback;
mod lessons;
mod matching;
mod needs;
#[cfg(test)]
mod tests;
mod trail;

use std::ops::ControlFlow;

use super::Tally;
use crate::board::Grid;
use needs::{NEEDS, Needs, Options, Placement};

/// Dead ends allowed in each try.
const ALLOWANCES: [u64; 3] = [100, 200, 400];
/// A grid with no more clues than this for each row is sparse. It nearly always has many solutions,
/// so it gets every try, where others get one. New puzzles grow from the first solution of such a
/// grid: a change to its tries changes what a seed gives.
const SPARSE_CLUES_FOR_A_ROW: usize = 2;
/// A count cannot start again. After this many guesses without a solution, it gives the fallback
/// search the branch that it is in.
const PATIENCE: u64 = 300;

/// `report` hears the number of guesses at each multiple of this.
const REPORT_EVERY: u64 = 1 << 14;

pub fn search(grid: &Grid, tally: &mut Tally, report: &mut dyn FnMut(u64)) {
    let needs = Needs::new(grid.shape());
    let mut search = Search::new(&needs, tally, report);
    let Ok(start) = search.start_from(grid) else { return };
    let is_sparse = grid.filled().count() <= SPARSE_CLUES_FOR_A_ROW * grid.size();
    let tries = if is_sparse { ALLOWANCES.len() } else { 1 };
    for &allowance in &ALLOWANCES[..tries] {
        search.dead_ends_left = allowance;
        if search.explore(start).is_continue() || search.tally.is_full() {
            return;
        }
        search.tally.forget_solutions();
    }
    let _ = fallback::search(&needs, &start, tally, report);
}

fn count_guess(tally: &mut Tally, report: &mut dyn FnMut(u64)) {
    let guesses = tally.count_guess();
    if guesses.is_multiple_of(REPORT_EVERY) {
        report(guesses);
    }
}

struct DeadEnd;

struct Search<'a, 'v> {
    needs: &'a Needs,
    tally: &'a mut Tally<'v>,
    report: &'a mut dyn FnMut(u64),
    /// One more than the dead ends that each need has caused.
    weights: [u64; NEEDS],
    dead_ends_left: u64,
    /// Singles found and not yet placed.
    pending: Vec<Placement>,
}

impl<'a, 'v> Search<'a, 'v> {
    fn new(needs: &'a Needs, tally: &'a mut Tally<'v>, report: &'a mut dyn FnMut(u64)) -> Self {
        Self { needs, tally, report, weights: [1; NEEDS], dead_ends_left: 0, pending: Vec::new() }
    }

    /// The options that the clues leave.
    fn start_from(&mut self, grid: &Grid) -> Result<Options, DeadEnd> {
        let mut options = self.needs.all_options();
        self.pending.extend(grid.filled().map(|(cell, digit)| Placement { cell, digit }));
        self.place_pending(&mut options)?;
        Ok(options)
    }

    /// Breaks when the tally is full or the allowance of dead ends has run out.
    fn explore(&mut self, mut options: Options) -> ControlFlow<()> {
        while self.place_pending(&mut options).is_ok() {
            let Some(guess) = self.choose(&options) else {
                return self
                    .tally
                    .count_solution(|slot| *slot = Some(self.needs.solution(&options)));
            };
            if self.tally.guesses_since_solution() > PATIENCE && !self.tally.allows_restart() {
                return fallback::search(self.needs, &options, self.tally, self.report);
            }
            count_guess(self.tally, self.report);
            self.pending.push(guess);
            self.explore(options)?;
            if self.rule_out(&mut options, guess).is_err() {
                break;
            }
        }
        self.pending.clear();
        self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
        if self.dead_ends_left == 0 && self.tally.allows_restart() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// An option of the open need with the fewest options for its weight. `None` when all are met.
    fn choose(&self, options: &Options) -> Option<Placement> {
        let mut best = None;
        let mut best_count = 1;
        let mut best_weight = 0;
        for (need, (&bits, &weight)) in options.iter().zip(&self.weights).enumerate() {
            // Counting bits is slow, and most needs would lose even with two.
            if weight * best_count > best_weight * 2 && bits & bits.wrapping_sub(1) != 0 {
                let count = u64::from(bits.count_ones());
                if weight * best_count > best_weight * count {
                    best = Some(need);
                    best_count = count;
                    best_weight = weight;
                }
            }
        }
        best.map(|need| self.needs.first_option(need, options[need]))
    }

    fn place_pending(&mut self, options: &mut Options) -> Result<(), DeadEnd> {
        while let Some(placement) = self.pending.pop() {
            for (need, bit) in self.needs.met_by(placement) {
                while options[need] != bit {
                    self.rule_out(options, self.needs.first_option(need, options[need] & !bit))?;
                }
            }
        }
        Ok(())
    }

    fn rule_out(&mut self, options: &mut Options, placement: Placement) -> Result<(), DeadEnd> {
        for (need, bit) in self.needs.met_by(placement) {
            options[need] &= !bit;
            if options[need] == 0 {
                self.weights[need] += 1;
                return Err(DeadEnd);
            }
            if options[need].is_power_of_two() {
                self.pending.push(self.needs.first_option(need, options[need]));
            }
        }
        Ok(())
    }
}
