//! Recursive backtracking as a state machine. It keeps the guesses in force, and no log.

use super::board::SearchBoard;
use super::{Counts, DeadEnd, Event, Step, Strategy};
use crate::board::{Candidate, Cell, Clash, Digit, DigitSet, Grid, House};

/// A search that goes as far as its first solution. It is an iterator of [`Step`]s, and a clone goes on
/// from the same place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Search {
    pub(super) strategy: Strategy,
    pub(super) board: SearchBoard,
    /// The guesses in force, oldest first.
    pub(super) path: Vec<Level>,
    forced: Vec<(Cell, Digit)>,
    pub(super) branches: Vec<Branch>,
    /// Indexed by [`Cell::slot`].
    pub(super) cell_counts: Vec<CellCounts>,
    pub(super) last_move: Move,
    pub(super) steps: u64,
    guesses: u64,
    rejects: u64,
}

/// What the last step did, which is all that the next one needs to know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Move {
    Start,
    Reject { cell: Cell, digit: Digit },
    Guess { cell: Cell, digit: Digit },
    Forced { cell: Cell, digit: Digit, hidden_in: Option<House> },
    DeadEnd(DeadEnd),
    Undo { cell: Cell, digit: Digit, forced: u8 },
    Solved,
}

/// A guess in force: one level of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Level {
    pub cell: Cell,
    pub digit: Digit,
    /// The digits that fitted the cell when it was chosen.
    pub candidates: DigitSet,
    /// How many forced digits were on the board before this guess.
    forced_before: u16,
    /// Its index among the branches.
    pub branch: u16,
}

/// A guess that is in force, or that failed in a call which has not yet returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Branch {
    pub cell: Cell,
    pub digit: Digit,
    /// How many guesses were in force before it.
    pub depth: u16,
    pub step: u64,
    pub guesses_before: u64,
}

/// What has happened in one cell so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct CellCounts {
    pub guesses: u64,
    /// Digits put in and digits taken out, forced ones included.
    pub changes: u64,
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.is_finished() {
            return None;
        }
        self.advance_to(self.steps + 1);
        Some(self.last_step())
    }
}

impl Search {
    /// A search at step 0. It fails with the first clash among the clues.
    pub fn new(clues: &Grid, strategy: Strategy) -> Result<Self, Clash> {
        if let Some(clash) = clues.clashes().next() {
            return Err(clash);
        }
        Ok(Self {
            strategy,
            board: SearchBoard::from(*clues),
            path: Vec::new(),
            forced: Vec::new(),
            branches: Vec::new(),
            cell_counts: vec![CellCounts::default(); clues.size() * 16],
            last_move: Move::Start,
            steps: 0,
            guesses: 0,
            rejects: 0,
        })
    }

    /// The board after the last step.
    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// The totals up to and including the last step.
    pub fn counts(&self) -> Counts {
        let Self { steps, guesses, rejects, .. } = *self;
        Counts { steps, guesses, undos: guesses - self.path.len() as u64, rejects }
    }

    /// Whether it has found a solution, or has tried everything.
    pub fn is_finished(&self) -> bool {
        match self.last_move {
            Move::Solved => true,
            Move::DeadEnd(_) => self.path.is_empty(),
            _ => false,
        }
    }

    /// The solution, once it has been found.
    pub fn solution(&self) -> Option<&Grid> {
        (self.last_move == Move::Solved).then(|| self.grid())
    }

    /// Goes forward to the step with this number, or to the end if that comes first. This is many
    /// times faster than iterating.
    pub fn skip_to(&mut self, number: u64) {
        self.advance_to(number);
    }

    /// The last step, with its reason. That is worked out only here, as most steps are skipped.
    pub fn last_step(&self) -> Step {
        let strategy = self.strategy;
        let last_guess = self.path.last();
        let event = match self.last_move {
            Move::Start => Event::Start { strategy },
            Move::Reject { cell, digit } => Event::Reject {
                clash: self.grid().clash_at(cell, digit).expect("only a clash rejects a digit"),
            },
            Move::Guess { cell, digit } => {
                let candidates = last_guess.map_or(DigitSet::EMPTY, |level| level.candidates);
                Event::Guess { cell, digit, candidates, strategy }
            }
            Move::Forced { cell, digit, hidden_in } => Event::Forced { cell, digit, hidden_in },
            Move::DeadEnd(why) => {
                let last_guess = last_guess.map(|level| Candidate::new(level.cell, level.digit));
                Event::DeadEnd { why, last_guess }
            }
            Move::Undo { cell, digit, forced } => {
                let next = self.digits_to_try(self.board.candidates(cell)).above(digit).first();
                Event::Undo { cell, digit, forced, next }
            }
            Move::Solved => Event::Solved { counts: self.counts() },
        };
        Step { number: self.steps, depth: self.path.len(), event }
    }

    /// As [`Self::skip_to`], and returns the greatest depth on the way.
    // Browsers optimise a wasm function between calls, so a hot loop must not live in one long call.
    #[inline(never)]
    pub(super) fn advance_to(&mut self, target: u64) -> usize {
        let mut deepest = self.path.len();
        while self.steps < target {
            if let (Strategy::Plain, Move::Guess { .. }) = (self.strategy, self.last_move) {
                deepest = deepest.max(self.leap_between_guesses(target));
            }
            self.last_move = match self.last_move {
                Move::Start | Move::Guess { .. } | Move::Forced { .. } => self.go_deeper(),
                Move::Reject { cell, digit } | Move::Undo { cell, digit, .. } => {
                    self.try_digits(cell, digit.index() + 1)
                }
                Move::DeadEnd(_) => match self.path.pop() {
                    Some(level) => self.undo(level),
                    None => break,
                },
                Move::Solved => break,
            };
            self.steps += 1;
            deepest = deepest.max(self.path.len());
        }
        deepest
    }

    /// Plain search from one guess straight to the next, counting the steps between instead of taking
    /// them. It stops on a guess that is short of the target, and returns the greatest depth.
    fn leap_between_guesses(&mut self, target: u64) -> usize {
        let side = self.grid().size() as u64;
        let mut deepest = 0;
        while let Some(mut cell) = self.board.first_empty() {
            let mut candidates = self.board.candidates(cell);
            let mut next = candidates.first();
            let mut depth = self.path.len();
            let mut rejects = 0;
            // Each dead end's cell has rejected its remaining digits. Its caller goes on after its guess.
            let mut tried = 0;
            while next.is_none() && depth > 0 {
                depth -= 1;
                let level = &self.path[depth];
                rejects += side - tried;
                cell = level.cell;
                candidates = level.candidates;
                tried = level.digit.value().into();
                next = candidates.above(level.digit).first();
            }
            let Some(digit) = next else { break };
            rejects += digit.index() as u64 - tried;
            let before_guess = self.steps + rejects + 2 * (self.path.len() - depth) as u64;
            if before_guess + 1 >= target {
                break;
            }

            while self.path.len() > depth
                && let Some(level) = self.path.pop()
            {
                self.undo(level);
            }
            self.rejects += rejects;
            self.steps = before_guess;
            self.guess(cell, digit, candidates);
            self.steps += 1;
            deepest = deepest.max(depth + 1);
        }
        if let Some(&Level { cell, digit, .. }) = self.path.last() {
            self.last_move = Move::Guess { cell, digit };
        }
        deepest
    }

    fn go_deeper(&mut self) -> Move {
        if let Some(step) = self.strategy.look_ahead(&self.board) {
            if let Move::Forced { cell, digit, .. } = step {
                self.place(cell, digit);
                self.forced.push((cell, digit));
            }
            return step;
        }
        self.strategy.choose_cell(&self.board).map_or(Move::Solved, |cell| self.try_digits(cell, 0))
    }

    /// Goes on with a cell whose lowest `tried` digits are done with.
    fn try_digits(&mut self, cell: Cell, tried: usize) -> Move {
        let candidates = self.board.candidates(cell);
        match (self.digits_to_try(candidates) - DigitSet::up_to(tried)).first() {
            Some(digit) if candidates.contains(digit) => self.guess(cell, digit, candidates),
            Some(digit) => {
                self.rejects += 1;
                Move::Reject { cell, digit }
            }
            None => {
                Move::DeadEnd(DeadEnd::Exhausted { cell, had_candidates: !candidates.is_empty() })
            }
        }
    }

    /// The digits that are tried, in a cell with these candidates.
    pub(super) fn digits_to_try(&self, candidates: DigitSet) -> DigitSet {
        if self.strategy.keeps_candidates() { candidates } else { self.grid().shape().digits() }
    }

    #[inline(always)]
    pub(super) fn guess(&mut self, cell: Cell, digit: Digit, candidates: DigitSet) -> Move {
        let (forced_before, branch) = (self.forced.len() as u16, self.branches.len() as u16);
        let (step, guesses_before) = (self.steps + 1, self.guesses);
        self.branches.push(Branch {
            cell,
            digit,
            depth: self.path.len() as u16,
            step,
            guesses_before,
        });
        self.path.push(Level { cell, digit, candidates, forced_before, branch });
        self.place(cell, digit);
        self.cell_counts[cell.slot()].guesses += 1;
        self.guesses += 1;
        Move::Guess { cell, digit }
    }

    #[inline(always)]
    pub(super) fn undo(&mut self, Level { cell, digit, forced_before, branch, .. }: Level) -> Move {
        let forced = self.forced.len() - usize::from(forced_before);
        for _ in 0..forced {
            if let Some((cell, digit)) = self.forced.pop() {
                self.lift(cell, digit);
            }
        }
        self.lift(cell, digit);
        self.branches.truncate(usize::from(branch) + 1);
        Move::Undo { cell, digit, forced: forced as u8 }
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.board.place(cell, digit);
        self.cell_counts[cell.slot()].changes += 1;
    }

    #[inline(always)]
    fn lift(&mut self, cell: Cell, digit: Digit) {
        self.board.lift(cell, digit);
        self.cell_counts[cell.slot()].changes += 1;
    }
}
