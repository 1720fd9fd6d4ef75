//! Recursive backtracking as a state machine. It keeps the path to the present, and no log.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{Counts, DeadEnd, Step, Strategy};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

/// A guess in force: one level of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub cell: Cell,
    pub digit: Digit,
    /// The digits that fitted the cell when it was chosen.
    pub candidates: DigitSet,
    /// How many forced digits were on the board before this guess.
    forced_before: u16,
    /// Its index among the branches.
    branch: u16,
}

/// A guess that is in force, or that failed in a call which has not yet returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Branch {
    pub cell: Cell,
    pub digit: Digit,
    /// How many guesses were in force before it.
    pub depth: u16,
    pub step: u64,
    pub guesses_before: u64,
}

/// What has happened in one cell so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wear {
    pub guesses: u64,
    /// Digits put in and digits taken out, forced ones included.
    pub changes: u64,
}

/// A search, after some number of steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stepper {
    strategy: Strategy,
    position: Position,
    path: Vec<Level>,
    forced: Vec<(Cell, Digit)>,
    branches: Vec<Branch>,
    /// Indexed by [`Cell::slot`].
    wear: Vec<Wear>,
    step: Step,
    number: u64,
    guesses: u64,
    rejects: u64,
}

impl Stepper {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        Self {
            strategy,
            position: Position::from(*puzzle.grid()),
            path: Vec::new(),
            forced: Vec::new(),
            branches: Vec::new(),
            wear: vec![Wear::default(); puzzle.grid().size() * 16],
            step: Step::Start,
            number: 0,
            guesses: 0,
            rejects: 0,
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

    /// The latest step's number.
    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn counts(&self) -> Counts {
        let Self { number: steps, guesses, rejects, .. } = *self;
        Counts { steps, guesses, undos: guesses - self.path.len() as u64, rejects }
    }

    /// The guesses in force, oldest first.
    pub fn path(&self) -> &[Level] {
        &self.path
    }

    /// The number of the step that made a guess in force.
    pub fn made_at(&self, level: &Level) -> u64 {
        self.branches[usize::from(level.branch)].step
    }

    pub(super) fn branches(&self) -> &[Branch] {
        &self.branches
    }

    pub fn wear(&self, cell: Cell) -> Wear {
        self.wear[cell.slot()]
    }

    /// The digits that fit an empty cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell)
    }

    /// The digits that a cell with these candidates goes on to try if `digit` fails there.
    pub fn digits_after(&self, digit: Digit, candidates: DigitSet) -> DigitSet {
        self.digits_tried_with(candidates).above(digit)
    }

    /// The cell that the next guess would go in.
    pub fn cell_to_try(&self) -> Option<Cell> {
        self.strategy.choose_cell(&self.position)
    }

    /// The digit just placed, and the cells that lost it as a candidate.
    pub fn just_struck(&self) -> Option<(Digit, CellSet)> {
        let (Step::Guess { cell, digit } | Step::Forced { cell, digit, .. }) = self.step else {
            return None;
        };
        let mut before = self.position.clone();
        before.lift(cell, digit);
        let lost_it = |&peer: &Cell| before.candidates(peer) != self.candidates(peer);
        Some((digit, self.grid().empty_cells().iter().filter(lost_it).collect()))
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
            self.advance_to(self.number + 1);
            self.step
        })
    }

    /// Goes forward to step number `target`, or to the end if that comes first. Returns the greatest
    /// depth on the way.
    // Browsers optimise a wasm function between calls, so a hot loop must not live in one long call.
    #[inline(never)]
    pub fn advance_to(&mut self, target: u64) -> usize {
        let mut deepest = self.path.len();
        while self.number < target {
            if let (Strategy::Plain, Step::Guess { .. }) = (self.strategy, self.step) {
                deepest = deepest.max(self.sprint(target));
            }
            self.step = match self.step {
                Step::Start | Step::Guess { .. } | Step::Forced { .. } => self.go_deeper(),
                Step::Reject { cell, digit } | Step::Undo { cell, digit, .. } => {
                    self.try_digits(cell, digit.index() + 1)
                }
                Step::DeadEnd(_) => match self.path.pop() {
                    Some(level) => self.undo(level),
                    None => break,
                },
                Step::Solved => break,
            };
            self.number += 1;
            deepest = deepest.max(self.path.len());
        }
        deepest
    }

    /// Plain search from one guess straight to the next, counting the steps between instead of taking
    /// them. It stops on a guess that is short of the target, and returns the greatest depth.
    fn sprint(&mut self, target: u64) -> usize {
        let side = self.grid().size() as u64;
        let mut deepest = 0;
        while let Some(mut cell) = self.position.first_empty() {
            let mut candidates = self.position.candidates(cell);
            let (mut next, mut depth, mut rejects) = (candidates.first(), self.path.len(), 0);
            // Each dead end's cell has rejected its remaining digits. Its caller goes on after its guess.
            let mut tried = 0;
            while next.is_none() && depth > 0 {
                depth -= 1;
                let level = &self.path[depth];
                rejects += side - tried;
                (cell, candidates, tried) =
                    (level.cell, level.candidates, level.digit.value().into());
                next = candidates.above(level.digit).first();
            }
            let Some(digit) = next else { break };
            rejects += digit.index() as u64 - tried;
            let before_guess = self.number + rejects + 2 * (self.path.len() - depth) as u64;
            if before_guess + 1 >= target {
                break;
            }

            while self.path.len() > depth
                && let Some(level) = self.path.pop()
            {
                self.undo(level);
            }
            self.rejects += rejects;
            self.number = before_guess;
            self.guess(cell, digit, candidates);
            self.number += 1;
            deepest = deepest.max(depth + 1);
        }
        if let Some(&Level { cell, digit, .. }) = self.path.last() {
            self.step = Step::Guess { cell, digit };
        }
        deepest
    }

    /// Makes a failed guess again, to retrace what followed. Afterwards the steps and their numbers
    /// are as they were the first time, and the other totals mean nothing.
    pub(super) fn reenter(&mut self, branch: &Branch) {
        for level in self.path.split_off(branch.depth.into()).into_iter().rev() {
            self.undo(level);
        }
        self.step = self.guess(branch.cell, branch.digit, self.candidates(branch.cell));
        self.number = branch.step;
    }

    fn go_deeper(&mut self) -> Step {
        if let Some(step) = self.strategy.look_ahead(&self.position) {
            if let Step::Forced { cell, digit, .. } = step {
                self.place(cell, digit);
                self.forced.push((cell, digit));
            }
            return step;
        }
        self.cell_to_try().map_or(Step::Solved, |cell| self.try_digits(cell, 0))
    }

    /// Goes on with a cell whose lowest `tried` digits are done with.
    fn try_digits(&mut self, cell: Cell, tried: usize) -> Step {
        let candidates = self.position.candidates(cell);
        match (self.digits_tried_with(candidates) - DigitSet::up_to(tried)).first() {
            Some(digit) if candidates.contains(digit) => self.guess(cell, digit, candidates),
            Some(digit) => {
                self.rejects += 1;
                Step::Reject { cell, digit }
            }
            None => Step::DeadEnd(DeadEnd::Exhausted(cell)),
        }
    }

    fn digits_tried_with(&self, candidates: DigitSet) -> DigitSet {
        if self.strategy.keeps_candidates() { candidates } else { self.grid().shape().digits() }
    }

    #[inline(always)]
    fn guess(&mut self, cell: Cell, digit: Digit, candidates: DigitSet) -> Step {
        let (forced_before, branch) = (self.forced.len() as u16, self.branches.len() as u16);
        let (step, guesses_before) = (self.number + 1, self.guesses);
        self.branches.push(Branch {
            cell,
            digit,
            depth: self.path.len() as u16,
            step,
            guesses_before,
        });
        self.path.push(Level { cell, digit, candidates, forced_before, branch });
        self.place(cell, digit);
        self.wear[cell.slot()].guesses += 1;
        self.guesses += 1;
        Step::Guess { cell, digit }
    }

    #[inline(always)]
    fn undo(&mut self, Level { cell, digit, forced_before, branch, .. }: Level) -> Step {
        let forced = self.forced.len() - usize::from(forced_before);
        for _ in 0..forced {
            if let Some((cell, digit)) = self.forced.pop() {
                self.lift(cell, digit);
            }
        }
        self.lift(cell, digit);
        self.branches.truncate(usize::from(branch) + 1);
        Step::Undo { cell, digit, forced: forced as u8 }
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.position.place(cell, digit);
        self.wear[cell.slot()].changes += 1;
    }

    #[inline(always)]
    fn lift(&mut self, cell: Cell, digit: Digit) {
        self.position.lift(cell, digit);
        self.wear[cell.slot()].changes += 1;
    }
}
