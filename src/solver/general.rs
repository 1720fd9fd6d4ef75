//! The solver for every size but 9×9.
//!
//! A puzzle is a list of *needs*, each to be met by exactly one *placement*: a cell needs a digit, and
//! a house needs a place for each digit. A need with one option left is a naked or a hidden single,
//! so one piece of code finds both.
//!
//! On a large board an early bad guess can cost minutes. So the search counts the dead ends that each
//! need causes, guesses where they are most frequent, and now and then starts again with that knowledge.

use std::ops::ControlFlow;

use super::Tally;
use crate::board::{Cell, Digit, Grid, House, MAX_SIDE, Shape};

/// One need for each cell, then sixteen for each house.
const NEEDS: usize = Cell::SLOTS + House::SLOTS * MAX_SIDE;
/// Dead ends allowed before the first restart. Doubling it each time keeps the search complete.
const FIRST_ALLOWANCE: u64 = 100;

/// `report` hears the number of guesses at each multiple of this.
const REPORT_EVERY: u64 = 1 << 14;

pub fn search(grid: &Grid, tally: &mut Tally, report: &mut dyn FnMut(u64)) {
    let mut search = Search::new(grid.shape(), tally, report);
    let Ok(start) = search.start_from(grid) else { return };
    let mut allowance = FIRST_ALLOWANCE;
    loop {
        search.dead_ends_left = allowance;
        if search.explore(start).is_continue() || search.tally.is_full() {
            return;
        }
        search.tally.forget_solutions();
        allowance = allowance.saturating_mul(2);
    }
}

/// For each need, a bit for each placement that can still meet it: a digit for a cell's need, and a
/// position in the house for a house's. A need that is met keeps its one bit.
type Options = [u16; NEEDS];

#[derive(Clone, Copy)]
struct Placement {
    cell: Cell,
    digit: Digit,
}

struct DeadEnd;

struct Search<'a, 'v> {
    shape: Shape,
    tally: &'a mut Tally<'v>,
    report: &'a mut dyn FnMut(u64),
    house_cells: [[Cell; MAX_SIDE]; House::SLOTS],
    /// Where each cell comes in its row, column and box.
    positions: [[u8; 3]; Cell::SLOTS],
    /// One more than the dead ends that each need has caused.
    weights: [u64; NEEDS],
    dead_ends_left: u64,
    /// Singles found and not yet placed.
    pending: Vec<Placement>,
}

impl<'a, 'v> Search<'a, 'v> {
    fn new(shape: Shape, tally: &'a mut Tally<'v>, report: &'a mut dyn FnMut(u64)) -> Self {
        let mut house_cells = [[Cell::FIRST; MAX_SIDE]; House::SLOTS];
        let mut positions = [[0; 3]; Cell::SLOTS];
        for house in shape.houses() {
            for (position, cell) in shape.cells_of(house).enumerate() {
                house_cells[house.slot()][position] = cell;
                positions[cell.slot()][house.kind() as usize] = position as u8;
            }
        }

        Self {
            shape,
            tally,
            report,
            house_cells,
            positions,
            weights: [1; NEEDS],
            dead_ends_left: 0,
            pending: Vec::new(),
        }
    }

    /// The options that the clues leave.
    fn start_from(&mut self, grid: &Grid) -> Result<Options, DeadEnd> {
        let mut options = [0; NEEDS];
        for cell in self.shape.cells() {
            for digit in self.shape.digits().iter() {
                for (need, bit) in self.needs_met_by(Placement { cell, digit }) {
                    options[need] |= bit;
                }
            }
        }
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
                    .count_solution(|slot| *slot = Some(solution(self.shape, &options)));
            };
            let guesses = self.tally.count_guess();
            if guesses.is_multiple_of(REPORT_EVERY) {
                (self.report)(guesses);
            }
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
            if bits & bits.wrapping_sub(1) != 0 {
                let count = u64::from(bits.count_ones());
                if weight * best_count > best_weight * count {
                    best = Some(need);
                    best_count = count;
                    best_weight = weight;
                }
            }
        }
        best.map(|need| self.first_option(need, options[need]))
    }

    fn place_pending(&mut self, options: &mut Options) -> Result<(), DeadEnd> {
        while let Some(placement) = self.pending.pop() {
            for (need, bit) in self.needs_met_by(placement) {
                while options[need] != bit {
                    self.rule_out(options, self.first_option(need, options[need] & !bit))?;
                }
            }
        }
        Ok(())
    }

    fn rule_out(&mut self, options: &mut Options, placement: Placement) -> Result<(), DeadEnd> {
        for (need, bit) in self.needs_met_by(placement) {
            options[need] &= !bit;
            if options[need] == 0 {
                self.weights[need] += 1;
                return Err(DeadEnd);
            }
            if options[need].is_power_of_two() {
                self.pending.push(self.first_option(need, options[need]));
            }
        }
        Ok(())
    }

    /// The four needs that a placement meets, each with the bit that stands for the placement there.
    #[inline]
    fn needs_met_by(&self, Placement { cell, digit }: Placement) -> [(usize, u16); 4] {
        let in_house = |house: House| {
            let position = self.positions[cell.slot()][house.kind() as usize];
            (Cell::SLOTS + house.slot() * MAX_SIDE + digit.index(), 1 << position)
        };
        let [row, column, box_] = self.shape.houses_of(cell);
        [(cell.slot(), 1 << digit.index()), in_house(row), in_house(column), in_house(box_)]
    }

    fn first_option(&self, need: usize, bits: u16) -> Placement {
        let option = bits.trailing_zeros() as usize;
        match need.checked_sub(Cell::SLOTS) {
            None => Placement { cell: Cell::from_slot(need), digit: Digit::from_index(option) },
            Some(n) => Placement {
                cell: self.house_cells[n / MAX_SIDE][option],
                digit: Digit::from_index(n % MAX_SIDE),
            },
        }
    }
}

fn solution(shape: Shape, options: &Options) -> Grid {
    let mut grid = Grid::empty(shape);
    for cell in shape.cells() {
        grid.set(cell, Some(Digit::from_index(options[cell.slot()].trailing_zeros() as usize)));
    }
    grid
}
