//! Recursive backtracking as a state machine. It keeps the path to the present, and no log.

use super::position::Position;
use super::{Counts, DeadEnd, Step, Strategy};
use crate::board::{Cell, Digit, DigitSet, Grid, Puzzle};

/// A guess in force: one level of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub cell: Cell,
    pub digit: Digit,
    /// The digits that fitted the cell when it was chosen.
    pub candidates: DigitSet,
    /// How many forced digits were on the board before this guess.
    forced_before: u16,
}

/// A search, after some number of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepper {
    strategy: Strategy,
    position: Position,
    path: Vec<Level>,
    forced: Vec<(Cell, Digit)>,
    step: Step,
    counts: Counts,
}

impl Stepper {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        Self {
            strategy,
            position: Position::new(puzzle),
            path: Vec::new(),
            forced: Vec::new(),
            step: Step::Start,
            counts: Counts::default(),
        }
    }

    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// The board after the latest step.
    pub fn grid(&self) -> &Grid {
        self.position.grid()
    }

    /// The latest step.
    pub fn step(&self) -> Step {
        self.step
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The guesses in force, oldest first.
    pub fn path(&self) -> &[Level] {
        &self.path
    }

    /// The digits that fit an empty cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell)
    }

    /// The digits that a cell with these candidates goes on to try if `digit` fails there.
    pub fn digits_after(&self, digit: Digit, candidates: DigitSet) -> DigitSet {
        let all = self.grid().shape().digits();
        if self.strategy.keeps_candidates() { candidates } else { all }.above(digit)
    }

    pub fn is_finished(&self) -> bool {
        match self.step {
            Step::Solved => true,
            Step::DeadEnd(_) => self.path.is_empty(),
            _ => false,
        }
    }

    /// Takes one step, unless the search is finished.
    pub fn next_step(&mut self) -> Option<Step> {
        (!self.is_finished()).then(|| {
            self.advance_to(self.counts.steps + 1);
            self.step
        })
    }

    /// Goes forward to step number `target`, or to the end if that comes first.
    pub fn advance_to(&mut self, target: u64) {
        while self.counts.steps < target {
            self.step = match self.step {
                Step::Start | Step::Guess { .. } | Step::Forced { .. } => self.go_deeper(target),
                Step::Reject { cell, digit } | Step::Undo { cell, digit, .. } => {
                    self.try_digits(cell, digit.index() + 1, target)
                }
                Step::DeadEnd(_) => match self.path.pop() {
                    Some(level) => self.undo(level),
                    None => return,
                },
                Step::Solved => return,
            };
            self.counts.steps += 1;
        }
    }

    #[inline(always)]
    fn go_deeper(&mut self, target: u64) -> Step {
        if let Some(step) = self.strategy.look_ahead(&self.position) {
            if let Step::Forced { cell, digit, .. } = step {
                self.position.place(cell, digit);
                self.forced.push((cell, digit));
            }
            return step;
        }
        match self.strategy.choose_cell(&self.position) {
            Some(cell) => self.try_digits(cell, 0, target),
            None => Step::Solved,
        }
    }

    /// Goes on with a cell whose lowest `tried` digits are done with.
    #[inline(always)]
    fn try_digits(&mut self, cell: Cell, tried: usize, target: u64) -> Step {
        let candidates = self.position.candidates(cell);
        let next = (candidates - DigitSet::up_to(tried)).first();

        if !self.strategy.keeps_candidates() {
            // A reject changes nothing on the board, so those before the target are only counted.
            let rejects = (next.map_or(self.grid().size(), Digit::index) - tried) as u64;
            let passed = rejects.min(target - self.counts.steps - 1);
            self.counts.steps += passed;
            self.counts.rejects += passed;
            if passed < rejects {
                self.counts.rejects += 1;
                return Step::Reject { cell, digit: Digit::from_index(tried + passed as usize) };
            }
        }

        let Some(digit) = next else { return Step::DeadEnd(DeadEnd::Exhausted(cell)) };
        self.position.place(cell, digit);
        self.path.push(Level { cell, digit, candidates, forced_before: self.forced.len() as u16 });
        self.counts.guesses += 1;
        Step::Guess { cell, digit }
    }

    #[inline(always)]
    fn undo(&mut self, Level { cell, digit, forced_before, .. }: Level) -> Step {
        let forced = &self.forced[forced_before.into()..];
        forced.iter().for_each(|&(cell, digit)| self.position.lift(cell, digit));
        let step = Step::Undo { cell, digit, forced: forced.len() as u8 };
        self.forced.truncate(forced_before.into());
        self.position.lift(cell, digit);
        self.counts.undos += 1;
        step
    }
}
