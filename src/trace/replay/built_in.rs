//! The built-in strategies as a source of frames.

use std::iter;

use super::{Call, Frame, Line, Matrix, Queue, Source, Timeline, Workings, built_in_lines};
use crate::board::{Candidate, Cell, CellSet, Pencilled};
use crate::trace::bug::{Broken, Bug};
use crate::trace::checkpoints::{Checkpoints, Indexer};
use crate::trace::search::{Branch, Level, Move};
use crate::trace::{Counts, Need, Search, Step, Strategy};

impl Source for Search {
    fn advance_to(&mut self, number: u64) -> usize {
        Search::advance_to(self, number)
    }

    fn frame(&self) -> Frame {
        let just_struck = self.just_struck();
        Frame {
            step: self.last_step(),
            lines: self.lines(),
            is_last: self.is_finished(),
            counts: self.counts(),
            solutions: self.seeks_every_solution.then_some(self.solutions),
            board: self.pencilled(just_struck.iter().map(|struck| struck.cell).collect()),
            counts_rejects: !self.strategy.keeps_candidates(),
            just_struck,
            next_need: self.choose(),
            calls: self.calls(),
            workings: self.workings(),
            rules: self.board.rules.clone(),
            branches: self.branches.clone(),
            cell_counts: self.cell_counts.clone(),
        }
    }

    fn step(&self) -> Step {
        self.last_step()
    }

    fn lines(&self) -> Vec<Line> {
        built_in_lines::lines(self)
    }

    fn counts(&self) -> Counts {
        Search::counts(self)
    }

    fn solutions(&self) -> u64 {
        self.solutions
    }

    fn is_finished(&self) -> bool {
        Search::is_finished(self)
    }

    fn branches(&self) -> &[Branch] {
        &self.branches
    }

    fn guess_step(&self, depth: usize) -> Option<u64> {
        self.path.get(depth).map(|level| self.made_at(level))
    }

    fn changes_in(&self, cell: Cell) -> u64 {
        self.cell_counts[cell.slot()].changes
    }

    fn revisit(&mut self, branch: &Branch) {
        // Without undos there is no way back, but the whole search is short.
        if let Some(&Broken { bug: bug @ Bug::NoUndo, clues }) = self.broken.as_deref()
            && let Ok(start) = Self::broken(&clues, bug)
        {
            *self = start;
            return self.skip_to(branch.step);
        }
        for level in self.path.split_off(branch.depth.into()).into_iter().rev() {
            self.undo(level);
        }
        let house = self.choose().and_then(Need::house);
        self.steps = branch.step - 1;
        self.last_move = self.guess(branch.cell, branch.digit, house);
        self.steps += 1;
    }
}

impl Search {
    fn made_at(&self, level: &Level) -> u64 {
        self.branches[usize::from(level.branch)].step
    }

    /// What each call has left to try is found by going back to the board that it saw.
    fn calls(&self) -> Vec<Call> {
        let mut earlier = self.clone();
        let mut calls = Vec::new();
        while let Some(level) = earlier.path.pop() {
            earlier.undo(level);
            let guess = Candidate::new(level.cell, level.digit);
            let need = Need::behind(level.cell, level.digit, level.house);
            let after = |&option: &Candidate| earlier.next_option(need, Some(option));
            let untried = iter::successors(after(&guess), after).collect();
            calls.push(Call { need, guess, step: self.made_at(&level), untried });
        }
        calls.reverse();
        calls
    }

    /// A domain of one digit is shown as that digit, unless the last step has just made it so.
    fn pencilled(&self, just_struck: CellSet) -> Pencilled {
        let mut board = Pencilled::bare(*self.grid());
        if !self.strategy.keeps_candidates() {
            return board;
        }
        for cell in self.grid().empty_cells().iter() {
            match self.candidates(cell).single() {
                Some(digit) if self.domains.is_some() && !just_struck.contains(cell) => {
                    board.grid.set(cell, Some(digit));
                }
                _ => board.set_notes(cell, self.candidates(cell)),
            }
        }
        board
    }

    fn just_struck(&self) -> Vec<Candidate> {
        match (self.last_move, self.strategy) {
            (Move::Prune { arc, digit }, _) => vec![Candidate::new(arc.from, digit)],
            (_, Strategy::Plain | Strategy::Arc) => Vec::new(),
            (Move::Guess { cell, digit } | Move::Forced { cell, digit, .. }, _) => {
                let mut before = self.board.clone();
                before.lift(cell, digit);
                let lost = |cell| {
                    let digits = before.candidates(cell) - self.board.candidates(cell);
                    digits.iter().map(move |digit| Candidate::new(cell, digit))
                };
                self.grid().empty_cells().iter().flat_map(lost).collect()
            }
            _ => Vec::new(),
        }
    }

    fn workings(&self) -> Option<Workings> {
        if let Some(domains) = &self.domains {
            return Some(Workings::Queue(Queue::of(domains, &self.board)));
        }
        (self.strategy == Strategy::Cover).then(|| {
            let need = self.last_step().need().or_else(|| self.choose());
            let chosen = match self.last_move {
                Move::Guess { cell, digit } => Some(Candidate::new(cell, digit)),
                _ => None,
            };
            Workings::Matrix(Box::new(Matrix::new(&self.board, need, chosen)))
        })
    }
}

impl<S: Source> Timeline<S> {
    /// An indexer that goes on from where this timeline ends, with the search as it is there.
    pub fn indexer(&self, furthest: &Search) -> Indexer {
        let variant = furthest.board.rules().map(|rules| rules.puzzle.clone());
        Indexer { search: furthest.clone(), variant, made: Checkpoints::none(self.interval()) }
    }
}
