//! What a whole log shows of how its program searches.

use super::ending::prints_full_board;
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid};
use crate::trace::recorded::{Change, Follower, Log, Operation};

/// An order in which a program may take the empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellOrder {
    ByRows,
    ByColumns,
    Backwards,
}

impl CellOrder {
    pub fn first_empty(self, grid: &Grid) -> Option<Cell> {
        let mut cells = grid.shape().cells();
        let is_empty = |cell: &Cell| grid.digit(*cell).is_none();
        match self {
            Self::ByRows => cells.find(is_empty),
            Self::ByColumns => {
                cells.map(|cell| Cell::new(cell.column(), cell.row())).find(is_empty)
            }
            Self::Backwards => cells.rfind(is_empty),
        }
    }
}

#[derive(Debug)]
pub struct Habits {
    /// Those that every guess has kept to.
    cell_orders: Vec<CellOrder>,
    pub digits_ascend: bool,
    pub digits_written: DigitSet,
    pub tries_a_second_digit: bool,
    pub goes_deeper: bool,
    /// Whether it stays with a cell until it turns back. One that probes, or starts again, does not.
    pub stays_with_a_cell: bool,
    /// Whether it never goes on from a board on which some cell has no candidate.
    pub looks_ahead: bool,
    /// Whether it takes a cell that holds a leftover for an empty one.
    pub refills_leftovers: bool,
    /// Whether it builds on a digit that a leftover would block, which makes leftovers harmless.
    pub ignores_leftovers: bool,
    /// The first time that it goes on to another cell from one that it has to leave empty.
    pub passed_dead_end: Option<(usize, Cell)>,
    /// The last step that guessed a digit of the solution, with only such guesses above it.
    pub last_towards_solution: usize,
    /// Whether it prints boards that are not full, which makes a printed board no answer.
    prints_as_it_goes: bool,
    /// The first step at which the board is full, and wrong.
    wrongly_full_at: Option<usize>,
    pub solved_at: Option<usize>,
    pub solutions: u64,
    /// Up to the first solution.
    pub guesses: u64,
}

impl Habits {
    pub fn of(log: &Log, solution: Option<&Grid>) -> Self {
        let mut habits = Self {
            cell_orders: vec![CellOrder::ByRows, CellOrder::ByColumns, CellOrder::Backwards],
            digits_ascend: true,
            digits_written: DigitSet::EMPTY,
            tries_a_second_digit: false,
            goes_deeper: false,
            stays_with_a_cell: true,
            looks_ahead: true,
            refills_leftovers: false,
            ignores_leftovers: false,
            passed_dead_end: None,
            last_towards_solution: 0,
            prints_as_it_goes: false,
            wrongly_full_at: None,
            solved_at: None,
            solutions: 0,
            guesses: 0,
        };
        let mut follower = Follower::new(log.clues);
        // The latest guess at each depth, under the guesses that are in force above it.
        let mut latest: Vec<Candidate> = Vec::new();
        // A digit that has just been tested and found to clash is no leftover.
        let mut rejected: Option<Cell> = None;
        while !follower.is_finished(log) {
            let mut written = follower.written;
            let is_print = matches!(log.records[follower.step].operation, Operation::Print { .. });
            habits.prints_as_it_goes |= is_print && habits.guesses > 0 && !written.is_full();
            match follower.advance(log) {
                // The digit was lifted to be tested, and is put back.
                Some(Change::Guess { guess, .. })
                    if latest.last() == Some(&guess) && latest.len() == follower.path.len() => {}
                Some(Change::Guess { guess, .. }) => {
                    if rejected.take() == Some(guess.cell) {
                        written.set(guess.cell, None);
                    }
                    let depth = follower.path.len() - 1;
                    habits.see_guess(log, guess, latest.get(depth).copied(), &follower, &written);
                    latest.truncate(depth);
                    latest.push(guess);
                    habits.see_board(log, &follower);
                    let is_right = |guess: &Candidate| {
                        solution.is_some_and(|grid| grid.digit(guess.cell) == Some(guess.digit))
                    };
                    if latest.iter().all(is_right) {
                        habits.last_towards_solution = follower.step;
                    }
                }
                Some(Change::Reject(clash)) => {
                    habits.see_digit(clash.digit);
                    rejected = Some(clash.cell);
                }
                _ => {}
            }
        }
        habits
    }

    pub fn cell_order(&self) -> Option<CellOrder> {
        self.cell_orders.first().copied()
    }

    /// Whether it passes over a full board that is wrong, as one that tests only at the end does.
    pub fn tests_late(&self, log: &Log) -> bool {
        self.wrongly_full_at.is_some_and(|step| {
            let gives_it_as_answer = !self.prints_as_it_goes && prints_full_board(log, step);
            !gives_it_as_answer && log.writes_after(step).next().is_some()
        })
    }

    fn see_digit(&mut self, digit: Digit) {
        self.digits_written = self.digits_written | DigitSet::only(digit);
    }

    /// `written` is the board as it was before the guess.
    fn see_guess(
        &mut self,
        log: &Log,
        Candidate { cell, digit }: Candidate,
        sibling: Option<Candidate>,
        follower: &Follower,
        written: &Grid,
    ) {
        self.guesses += u64::from(self.solved_at.is_none());
        self.see_digit(digit);
        self.goes_deeper |= follower.path.len() > 1;
        let meant = follower.meant.with(cell, None);
        if self.passed_dead_end.is_none()
            && let Some(expected) = self.cell_order().and_then(|order| order.first_empty(&meant))
            && expected != cell
            && self.stays_with_a_cell
            && (sibling.is_some_and(|sibling| sibling.cell == expected)
                || candidates(&meant).any(|(other, digits)| other == expected && digits.is_empty()))
        {
            self.passed_dead_end = Some((follower.step, expected));
        }
        match sibling {
            Some(sibling) if sibling.cell == cell => {
                self.tries_a_second_digit = true;
                self.digits_ascend &= digit > sibling.digit;
            }
            Some(_) => self.stays_with_a_cell = false,
            None => {
                // Only a cell's first digit tells: the rest may have been listed before any leftover.
                let is_blocked = |grid: &Grid| grid.clash_at(cell, digit).is_some();
                if !is_blocked(&meant) {
                    self.refills_leftovers |= written.digit(cell).is_some();
                    self.ignores_leftovers |= is_blocked(written) && goes_on(log, follower, cell);
                }
                let written = written.with(cell, None);
                self.cell_orders.retain(|order| {
                    [meant, written].iter().any(|grid| order.first_empty(grid) == Some(cell))
                });
                self.looks_ahead = self.looks_ahead && !has_stuck_cell(&meant);
            }
        }
    }

    fn see_board(&mut self, log: &Log, follower: &Follower) {
        if follower.written.solves(&log.clues) {
            self.solved_at.get_or_insert(follower.step);
            self.solutions += 1;
        } else if follower.meant.is_full() {
            self.wrongly_full_at.get_or_insert(follower.step);
        }
    }
}

/// Whether the digit just written in this cell is kept, and not only written to be tested.
fn goes_on(log: &Log, follower: &Follower, cell: Cell) -> bool {
    let next = log.writes_after(follower.step).next();
    next.is_some_and(|(next, value)| {
        value != 0 && next != cell && follower.meant.digit(next).is_none()
    })
}

/// Each empty cell, with the digits that fit it.
pub fn candidates(grid: &Grid) -> impl Iterator<Item = (Cell, DigitSet)> + use<> {
    let (shape, held) = (grid.shape(), grid.digits_by_house());
    grid.empty_cells().iter().map(move |cell| {
        let houses = shape.houses_of(cell).into_iter();
        (cell, houses.fold(shape.digits(), |left, house| left - held[house.slot()]))
    })
}

pub fn has_stuck_cell(grid: &Grid) -> bool {
    candidates(grid).any(|(_, digits)| digits.is_empty())
}
