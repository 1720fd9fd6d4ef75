//! Recursive backtracking as a state machine. It keeps the guesses in force, and no log.

use super::board::SearchBoard;
use super::bug::{Broken, Bug};
use super::domains::{Arc, Domains};
use super::{CannotSearch, Counts, DeadEnd, ExtraRules, Need, Obstacle, Step, Strategy};
use crate::board::{Candidate, Cell, Clash, Digit, DigitSet, Grid, House};
use crate::rules::Puzzle;

/// A search that goes as far as its first solution, or on to [every one](Self::every_solution). It is
/// an iterator of [`Step`]s, and a clone goes on from the same place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Search {
    pub(super) strategy: Strategy,
    pub(super) seeks_every_solution: bool,
    pub(super) broken: Option<Box<Broken>>,
    pub(super) board: SearchBoard,
    /// Under [`Strategy::Arc`], these take the place of the board's candidates.
    pub(super) domains: Option<Box<Domains>>,
    /// The guesses in force, oldest first.
    pub(super) path: Vec<Level>,
    forced: Vec<(Cell, Digit)>,
    pub(super) branches: Vec<Branch>,
    /// Indexed by [`Cell::slot`].
    pub(super) cell_counts: Vec<CellCounts>,
    pub(super) last_move: Move,
    pub(super) steps: u64,
    guesses: u64,
    pub(super) rejects: u64,
    pub(super) solutions: u64,
    first_solution: Option<Box<Grid>>,
}

/// What the last step did, which is all that the next one needs to know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Move {
    Start,
    Reject { cell: Cell, digit: Digit },
    Guess { cell: Cell, digit: Digit },
    Forced { cell: Cell, digit: Digit, hidden_in: Option<House> },
    Prune { arc: Arc, digit: Digit },
    DeadEnd(DeadEnd),
    Undo { cell: Cell, digit: Digit, house: Option<House>, forced: u8, pruned: u16 },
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
    /// Present if the choice was among the digit's places in this house, and not the cell's digits.
    pub house: Option<House>,
    /// How many forced digits were on the board before this guess.
    forced_before: u16,
    /// Its index among the branches.
    pub branch: u16,
}

/// A guess that is in force, or that was undone in a call which has not yet returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Branch {
    pub cell: Cell,
    pub digit: Digit,
    /// How many guesses were in force before it.
    pub depth: u16,
    pub step: u64,
    pub guesses_before: u64,
    pub has_solution: bool,
}

/// What has happened in one cell so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct CellCounts {
    pub guesses: u64,
    /// Digits put in, taken out and pruned, forced ones included.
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
        clues.clashes().next().map_or_else(|| Ok(Self::at_start(clues, strategy)), Err)
    }

    /// A search at step 0 of a puzzle of any variant. A digit fits a cell only if it breaks no rule.
    /// It fails if the clues break one, or if the strategy has no way to keep one.
    ///
    /// ```
    /// use clew::trace::{Search, StepKind, Strategy};
    ///
    /// let killer: clew::Puzzle = ".Shape~4x4.Cage~7~R1C1~R1C2".parse()?;
    /// let step = Search::of_puzzle(&killer, Strategy::Plain)?.next().expect("it tests a digit");
    /// assert_eq!(step.kind(), StepKind::Reject);
    /// assert!(step.to_string().ends_with("this cage has 0 of its 7, with two cells left."));
    ///
    /// assert!(Search::of_puzzle(&killer, Strategy::Cover).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_puzzle(puzzle: &Puzzle, strategy: Strategy) -> Result<Self, CannotSearch> {
        let clues = puzzle.clues();
        let Some(rules) = ExtraRules::of(puzzle) else {
            return Self::new(clues, strategy)
                .map_err(|clash| CannotSearch(Obstacle::Clash(clash)));
        };
        let broken = puzzle.rules().breaches(clues).first().map(|_| Obstacle::BrokenRule);
        if let Some(obstacle) = broken.or(rules.obstacle_to(strategy)) {
            return Err(CannotSearch(obstacle));
        }
        let mut search = Self::at_start(clues, strategy);
        search.board.rules = Some(rules.into());
        Ok(search)
    }

    fn at_start(clues: &Grid, strategy: Strategy) -> Self {
        Self {
            strategy,
            seeks_every_solution: false,
            broken: None,
            board: SearchBoard::from(*clues),
            domains: (strategy == Strategy::Arc).then(|| Box::new(Domains::new(clues))),
            path: Vec::new(),
            forced: Vec::new(),
            branches: Vec::new(),
            cell_counts: vec![CellCounts::default(); clues.size() * 16],
            last_move: Move::Start,
            steps: 0,
            guesses: 0,
            rejects: 0,
            solutions: 0,
            first_solution: None,
        }
    }

    /// The same search, but after each solution it undoes its last guess and goes on.
    ///
    /// ```
    /// use clew::trace::{Search, Strategy};
    ///
    /// let empty = clew::Grid::empty(clew::Shape::Four);
    /// let mut search = Search::new(&empty, Strategy::Cover).expect("no clash").every_solution();
    /// search.skip_to(u64::MAX);
    /// assert_eq!(search.solutions_found(), 288);
    /// ```
    #[must_use]
    pub fn every_solution(self) -> Self {
        Self { seeks_every_solution: true, ..self }
    }

    /// The board after the last step. Under [`Strategy::Arc`] it has only clues and guesses, until it
    /// is solved.
    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// The totals up to and including the last step.
    pub fn counts(&self) -> Counts {
        let Self { steps, guesses, rejects, .. } = *self;
        let undos =
            if self.bug() == Some(Bug::NoUndo) { 0 } else { guesses - self.path.len() as u64 };
        Counts { steps, guesses, undos, rejects }
    }

    /// Whether it has found what it seeks, or has tried everything.
    pub fn is_finished(&self) -> bool {
        match self.last_move {
            Move::Solved if !self.seeks_every_solution => true,
            Move::Solved | Move::DeadEnd(_) => self.path.is_empty(),
            _ => false,
        }
    }

    /// The first solution, once it has been found.
    pub fn solution(&self) -> Option<&Grid> {
        self.first_solution.as_deref()
    }

    /// How many solutions it has found so far.
    pub fn solutions_found(&self) -> u64 {
        self.solutions
    }

    /// Goes forward to the step with this number, or to the end if that comes first. This is many
    /// times faster than iterating.
    pub fn skip_to(&mut self, number: u64) {
        self.advance_to(number);
    }

    /// As [`Self::skip_to`], and returns the greatest depth on the way.
    // Browsers optimise a wasm function between calls, so a hot loop must not live in one long call.
    #[inline(never)]
    pub(super) fn advance_to(&mut self, target: u64) -> usize {
        if let Some(bug) = self.bug() {
            return self.advance_with_bug(bug, target);
        }
        let can_leap = self.strategy == Strategy::Plain && self.board.rules().is_none();
        let mut deepest = self.path.len();
        while self.steps < target {
            if can_leap && matches!(self.last_move, Move::Guess { .. }) {
                deepest = deepest.max(self.leap_between_guesses(target));
            }
            self.last_move = match self.last_move {
                Move::Start | Move::Guess { .. } | Move::Forced { .. } => self.go_deeper(),
                Move::Prune { arc, .. } if self.candidates(arc.from).is_empty() => {
                    Move::DeadEnd(DeadEnd::EmptyDomain(arc.from))
                }
                Move::Prune { .. } => self.go_deeper(),
                Move::Reject { cell, digit } => {
                    self.try_next(Need::Cell(cell), Some(Candidate::new(cell, digit)))
                }
                Move::Undo { cell, digit, house, .. } => self
                    .try_next(Need::behind(cell, digit, house), Some(Candidate::new(cell, digit))),
                Move::Solved if !self.seeks_every_solution => break,
                Move::DeadEnd(_) | Move::Solved => match self.path.pop() {
                    Some(level) => self.undo(level),
                    None => break,
                },
            };
            self.steps += 1;
            deepest = deepest.max(self.path.len());
        }
        deepest
    }

    fn go_deeper(&mut self) -> Move {
        if let Some((arc, digit)) =
            self.domains.as_mut().and_then(|domains| domains.prune_next(&self.board))
        {
            self.cell_counts[arc.from.slot()].changes += 1;
            return Move::Prune { arc, digit };
        }
        if let Some(step) = self.strategy.look_ahead(&self.board) {
            if let Move::Forced { cell, digit, .. } = step {
                self.force(cell, digit);
            }
            return step;
        }
        match self.choose() {
            Some(need) => self.try_next(need, None),
            None => self.record_solution(),
        }
    }

    /// What to branch on. `None` when nothing is left to decide.
    pub(super) fn choose(&self) -> Option<Need> {
        match self.strategy {
            Strategy::Plain | Strategy::Forward => self.board.first_empty().map(Need::Cell),
            Strategy::Fewest | Strategy::Singles => self.board.fewest_candidates().map(Need::Cell),
            Strategy::Arc => self.domains.as_ref()?.smallest().map(Need::Cell),
            Strategy::Cover => self.board.fewest_options(),
        }
    }

    /// Only meaningful for an empty cell.
    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        self.domains
            .as_ref()
            .map_or_else(|| self.board.candidates(cell), |domains| domains.of(cell))
    }

    /// The option to try after `last`, or the first. Under `Plain` it may not fit.
    pub(super) fn next_option(&self, need: Need, last: Option<Candidate>) -> Option<Candidate> {
        match need {
            Need::Cell(cell) => {
                let digits = if self.strategy.keeps_candidates() {
                    self.candidates(cell)
                } else {
                    self.digits_to_test()
                };
                let untried = last.map_or(digits, |last| digits.above(last.digit));
                Some(Candidate::new(cell, untried.first()?))
            }
            Need::Place(digit, house) => {
                let mut places = self.board.places(digit, house);
                let cell = places.find(|&cell| last.is_none_or(|last| cell > last.cell))?;
                Some(Candidate::new(cell, digit))
            }
        }
    }

    fn try_next(&mut self, need: Need, last: Option<Candidate>) -> Move {
        match (self.next_option(need, last), need) {
            (Some(Candidate { cell, digit }), _) if self.candidates(cell).contains(digit) => {
                self.guess(cell, digit, need.house())
            }
            (Some(Candidate { cell, digit }), _) => {
                self.rejects += 1;
                Move::Reject { cell, digit }
            }
            (None, Need::Cell(cell)) => {
                let had_candidates = !self.candidates(cell).is_empty();
                Move::DeadEnd(DeadEnd::Exhausted { cell, had_candidates })
            }
            (None, Need::Place(digit, house)) => {
                Move::DeadEnd(DeadEnd::PlacesExhausted(digit, house))
            }
        }
    }

    pub(super) fn record_solution(&mut self) -> Move {
        // Only arc consistency leaves cells empty, each with one digit in its domain.
        for cell in self.grid().empty_cells().iter() {
            if let Some(digit) = self.candidates(cell).single() {
                self.force(cell, digit);
            }
        }
        for level in &self.path {
            self.branches[usize::from(level.branch)].has_solution = true;
        }
        self.solutions += 1;
        self.first_solution.get_or_insert_with(|| Box::new(*self.board.grid()));
        Move::Solved
    }

    pub(super) fn guess(&mut self, cell: Cell, digit: Digit, house: Option<House>) -> Move {
        self.place_guess(cell, digit, self.candidates(cell), house);
        if let Some(domains) = &mut self.domains {
            domains.guess(cell, digit);
        }
        Move::Guess { cell, digit }
    }

    pub(super) fn undo(&mut self, level: Level) -> Move {
        let Level { cell, digit, candidates, house, .. } = level;
        let mut forced = 0;
        while self.forced.len() > level.forced_before.into()
            && let Some((cell, digit)) = self.forced.pop()
        {
            self.lift(cell, digit);
            forced += 1;
        }
        self.lift_guess(level);
        match &mut self.domains {
            Some(domains) => {
                Move::Undo { cell, digit, house, forced: 0, pruned: domains.undo(cell, candidates) }
            }
            None => Move::Undo { cell, digit, house, forced, pruned: 0 },
        }
    }

    #[inline(always)]
    pub(super) fn place_guess(
        &mut self,
        cell: Cell,
        digit: Digit,
        candidates: DigitSet,
        house: Option<House>,
    ) {
        let forced_before = self.forced.len() as u16;
        let branch = self.branches.len() as u16;
        self.branches.push(Branch {
            cell,
            digit,
            depth: self.path.len() as u16,
            step: self.steps + 1,
            guesses_before: self.guesses,
            has_solution: false,
        });
        self.path.push(Level { cell, digit, candidates, house, forced_before, branch });
        self.place(cell, digit);
        self.cell_counts[cell.slot()].guesses += 1;
        self.guesses += 1;
    }

    #[inline(always)]
    pub(super) fn lift_guess(&mut self, level: Level) {
        self.lift(level.cell, level.digit);
        self.branches.truncate(usize::from(level.branch) + 1);
    }

    fn force(&mut self, cell: Cell, digit: Digit) {
        self.place(cell, digit);
        self.forced.push((cell, digit));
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
