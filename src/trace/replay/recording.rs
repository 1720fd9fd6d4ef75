//! A recorded search as a source of frames.

use std::rc::Rc;

use super::{Act, Call, Frame, Line, Source};
use crate::board::{Cell, CellSet, Pencilled};
use crate::trace::checkpoints::{Checkpoint, Checkpoints, MOST_CHECKPOINTS};
use crate::trace::listing::Role;
use crate::trace::recorded::{Change, Follower, Level, Log, Operation, RecordedStep, Returned};
use crate::trace::search::{Branch, CellCounts};
use crate::trace::{Counts, Event, Need, RuleSet, Step, StepKind};

/// A faulty program may guess at one depth without end, so older branches there are forgotten.
const MOST_SIBLINGS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    log: Rc<Log>,
    follower: Follower,
    last_change: Option<Change>,
    is_just_solved: bool,
    branches: Vec<Branch>,
    /// One for each branch, to go back to it by.
    levels: Vec<Level>,
    /// The cells whose digit was written as a guess, even if that is no longer in force.
    guessed: CellSet,
    cell_counts: Vec<CellCounts>,
    counts: Counts,
    solutions: u64,
}

impl Recording {
    pub fn new(log: Rc<Log>) -> Self {
        Self {
            follower: Follower::new(log.clues),
            last_change: None,
            is_just_solved: false,
            branches: Vec::new(),
            levels: Vec::new(),
            guessed: CellSet::EMPTY,
            cell_counts: vec![CellCounts::default(); log.clues.size() * 16],
            counts: Counts::default(),
            solutions: 0,
            log,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The whole of it at once, as a log is short beside a search.
    pub fn checkpoints(mut self) -> Checkpoints<Self> {
        let interval =
            (self.log.records.len() as u64).div_ceil(MOST_CHECKPOINTS).next_power_of_two();
        let mut list = Vec::new();
        while !self.is_finished() {
            let deepest = self.advance_to(self.number() + interval);
            list.push(Checkpoint { step: self.number(), copy: Rc::new(self.clone()), deepest });
        }
        Checkpoints { interval, list }
    }

    fn take_step(&mut self) {
        self.last_change = self.follower.advance(&self.log);
        self.is_just_solved = false;
        if let Operation::Write { cell, .. } = self.log.records[self.follower.step - 1].operation {
            self.cell_counts[cell.slot()].changes += 1;
            self.counts.undos += u64::from(self.guessed.contains(cell));
            self.guessed.remove(cell);
        }
        match (self.last_change, self.follower.path.last()) {
            (Some(Change::Guess { .. }), Some(&level)) => self.add_branch(level),
            (change, _) => {
                self.counts.rejects += u64::from(matches!(change, Some(Change::Reject(_))));
                self.forget_branches_deeper_than(self.follower.path.len());
            }
        }
    }

    fn forget_branches_deeper_than(&mut self, depth: usize) {
        let kept = self.branches.partition_point(|branch| usize::from(branch.depth) <= depth);
        self.branches.truncate(kept);
        self.levels.truncate(kept);
    }

    fn add_branch(&mut self, level: Level) {
        let depth = self.follower.path.len() - 1;
        self.forget_branches_deeper_than(depth);
        let eldest = self.branches.partition_point(|branch| usize::from(branch.depth) < depth);
        if self.branches.len() - eldest >= MOST_SIBLINGS {
            self.branches.remove(eldest);
            self.levels.remove(eldest);
        }
        let cell = level.guess.cell;
        self.levels.push(level);
        self.branches.push(Branch {
            cell,
            digit: level.guess.digit,
            depth: depth as u16,
            step: level.step as u64,
            guesses_before: self.counts.guesses,
            has_solution: false,
        });
        self.counts.guesses += 1;
        self.cell_counts[cell.slot()].guesses += 1;
        self.guessed.insert(cell);

        self.is_just_solved = self.follower.is_solved(&self.log);
        if self.is_just_solved {
            self.solutions += 1;
            for (branch, level) in self.branches.iter_mut().zip(&self.levels) {
                branch.has_solution |=
                    self.follower.path.get(usize::from(branch.depth)) == Some(level);
            }
        }
    }

    fn kind(&self) -> StepKind {
        let Some(record) = self.log.record(self.follower.step) else { return StepKind::Start };
        match (self.last_change, record.operation) {
            _ if self.is_just_solved => StepKind::Solved,
            (Some(Change::Guess { .. }), _) => StepKind::Guess,
            (Some(Change::Reject(_)), _) => StepKind::Reject,
            (Some(Change::Blank { digit: Some(_), .. }), _) => StepKind::Undo,
            (
                _,
                Operation::Return {
                    value: Returned::False | Returned::Nothing | Returned::Empty,
                    ..
                },
            ) if self.log.is_recursive_call(record.within as usize)
                && !self.follower.is_solved(&self.log) =>
            {
                StepKind::DeadEnd
            }
            _ => StepKind::Other,
        }
    }
}

impl Source for Recording {
    fn advance_to(&mut self, number: u64) -> usize {
        let mut deepest = self.follower.path.len();
        while self.number() < number && !self.is_finished() {
            self.take_step();
            deepest = deepest.max(self.follower.path.len());
        }
        deepest
    }

    fn frame(&self) -> Frame {
        let call = |&Level { guess, step, .. }: &Level| Call {
            need: Need::Cell(guess.cell),
            guess,
            step: step as u64,
            untried: Vec::new(),
        };
        Frame {
            step: self.step(),
            lines: self.lines(),
            is_last: self.is_finished(),
            counts: self.counts(),
            solutions: (self.solutions > 1).then_some(self.solutions),
            board: Pencilled::bare(self.follower.written),
            // Its rejects cannot be seen, unless it writes a digit to test it.
            counts_rejects: self.counts.rejects > 0,
            just_struck: Vec::new(),
            next_need: None,
            calls: self.follower.path.iter().map(call).collect(),
            workings: None,
            rules: None,
            branches: self.branches.clone(),
            cell_counts: self.cell_counts.clone(),
        }
    }

    fn step(&self) -> Step {
        let record = self.log.record(self.follower.step);
        let event = Event::Recorded(RecordedStep {
            kind: self.kind(),
            operation: record.map(|record| record.operation),
            change: self.last_change,
            line: record.map_or(0, |record| record.line),
        });
        Step {
            number: self.number(),
            depth: self.follower.path.len(),
            event,
            bug: None,
            rules: RuleSet::Classic,
        }
    }

    fn lines(&self) -> Vec<Line> {
        let act = Act::Step(Role::of_step(&self.step()));
        vec![Line { act, waiting: self.follower.path.len(), need: None, option: None }]
    }

    fn counts(&self) -> Counts {
        Counts { steps: self.follower.step as u64, ..self.counts }
    }

    fn solutions(&self) -> u64 {
        self.solutions
    }

    fn branches(&self) -> &[Branch] {
        &self.branches
    }

    fn is_finished(&self) -> bool {
        self.follower.is_finished(&self.log)
    }

    fn guess_step(&self, depth: usize) -> Option<u64> {
        self.follower.path.get(depth).map(|level| level.step as u64)
    }

    fn changes_in(&self, cell: Cell) -> u64 {
        self.cell_counts[cell.slot()].changes
    }

    fn revisit(&mut self, branch: &Branch) {
        let Some(index) = self.branches.iter().position(|each| each.step == branch.step) else {
            return;
        };
        let level = self.levels[index];
        self.branches.truncate(index);
        self.levels.truncate(index);
        self.follower.go_back_before(level, branch.depth.into());
        self.take_step();
    }
}
