//! The built-in strategies as a source of frames.

use super::{Call, Frame, Source, Timeline};
use crate::board::{Candidate, Cell, CellSet, Pencilled};
use crate::trace::checkpoints::{Checkpoints, Indexer};
use crate::trace::search::{Branch, Level, Move};
use crate::trace::{Counts, Search, Step};

impl Source for Search {
    fn advance_to(&mut self, number: u64) -> usize {
        Search::advance_to(self, number)
    }

    fn frame(&self) -> Frame {
        let keeps_candidates = self.strategy.keeps_candidates();
        let mut board = Pencilled::bare(*self.grid());
        let mut just_struck = CellSet::EMPTY;
        if keeps_candidates {
            for cell in self.grid().empty_cells().iter() {
                board.set_notes(cell, self.board.candidates(cell));
            }
            just_struck = self.just_struck();
        }
        Frame {
            step: self.last_step(),
            is_last: self.is_finished(),
            counts: self.counts(),
            board,
            keeps_candidates,
            just_struck,
            next_cell: self.strategy.choose_cell(&self.board),
            calls: self.path.iter().map(|level| self.call(level)).collect(),
            branches: self.branches.clone(),
            cell_counts: self.cell_counts.clone(),
        }
    }

    fn step(&self) -> Step {
        self.last_step()
    }

    fn counts(&self) -> Counts {
        Search::counts(self)
    }

    fn is_finished(&self) -> bool {
        Search::is_finished(self)
    }

    fn guess_step(&self, depth: usize) -> Option<u64> {
        self.path.get(depth).map(|level| self.made_at(level))
    }

    fn changes_in(&self, cell: Cell) -> u64 {
        self.cell_counts[cell.slot()].changes
    }

    fn revisit(&mut self, branch: &Branch) {
        for level in self.path.split_off(branch.depth.into()).into_iter().rev() {
            self.undo(level);
        }
        self.last_move = self.guess(branch.cell, branch.digit, self.board.candidates(branch.cell));
        self.steps = branch.step;
    }
}

impl Search {
    fn made_at(&self, level: &Level) -> u64 {
        self.branches[usize::from(level.branch)].step
    }

    fn call(&self, level: &Level) -> Call {
        let untried = self.digits_to_try(level.candidates).above(level.digit);
        Call {
            guess: Candidate::new(level.cell, level.digit),
            step: self.made_at(level),
            untried: untried.iter().map(|digit| Candidate::new(level.cell, digit)).collect(),
        }
    }

    /// The cells whose candidates the last step's digit has changed.
    fn just_struck(&self) -> CellSet {
        let (Move::Guess { cell, digit } | Move::Forced { cell, digit, .. }) = self.last_move
        else {
            return CellSet::EMPTY;
        };
        let mut before = self.board.clone();
        before.lift(cell, digit);
        let lost_it = |&peer: &Cell| before.candidates(peer) != self.board.candidates(peer);
        self.grid().empty_cells().iter().filter(lost_it).collect()
    }
}

impl Timeline<Search> {
    /// An indexer that goes on from where this timeline ends.
    pub fn indexer(&self, start: &Search) -> Indexer {
        let furthest = self.checkpoints().last().map_or(start, |last| &last.copy);
        Indexer { search: furthest.clone(), made: Checkpoints::none(self.interval()) }
    }
}
