//! Where a run is to pause.

use crate::board::{Cell, Grid};
use crate::trace::listing::Role;
use crate::trace::replay::Source;
use crate::trace::{StepKind, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakpoint {
    Line(Role),
    /// Whenever the cell changes.
    Cell(Cell),
    /// Whenever the number of guesses in force becomes this.
    Depth(usize),
    Kind(StepKind),
}

/// A breakpoint that a key sets, on whatever is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreakHere {
    Line,
    Cell,
    Depth,
    Kind,
}

impl Breakpoint {
    /// One for each kind of step that the strategy takes.
    pub fn kinds(strategy: Strategy) -> impl Iterator<Item = Self> {
        let own = match strategy {
            Strategy::Plain => Some(StepKind::Reject),
            Strategy::Singles => Some(StepKind::Forced),
            Strategy::Arc => Some(StepKind::Prune),
            Strategy::Forward | Strategy::Fewest | Strategy::Cover => None,
        };
        own.into_iter()
            .chain([StepKind::Guess, StepKind::DeadEnd, StepKind::Undo, StepKind::Solved])
            .map(Self::Kind)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breakpoints(pub Vec<Breakpoint>);

impl Breakpoints {
    pub fn has(&self, breakpoint: Breakpoint) -> bool {
        self.0.contains(&breakpoint)
    }

    pub fn has_lines(&self) -> bool {
        self.0.iter().any(|breakpoint| matches!(breakpoint, Breakpoint::Line(_)))
    }

    pub(super) fn toggle(&mut self, breakpoint: Breakpoint) {
        if self.has(breakpoint) {
            self.0.retain(|&other| other != breakpoint);
        } else {
            self.0.push(breakpoint);
        }
    }

    /// Drops those that this program can never hit.
    pub(super) fn keep_to(&mut self, lines: &[Role], strategy: Strategy, clues: &Grid) {
        self.0.retain(|&breakpoint| match breakpoint {
            Breakpoint::Line(role) => lines.contains(&role),
            Breakpoint::Kind(_) => Breakpoint::kinds(strategy).any(|kind| kind == breakpoint),
            Breakpoint::Cell(cell) => clues.empty_cells().contains(cell),
            Breakpoint::Depth(_) => true,
        });
    }

    /// Whether it is certain that none is hit on the way from `now` to `later`, which goes no deeper
    /// than `deepest`.
    pub(super) fn are_all_missed<S: Source>(&self, now: &S, later: &S, deepest: usize) -> bool {
        self.0.iter().all(|&breakpoint| match breakpoint {
            Breakpoint::Cell(cell) => now.changes_in(cell) == later.changes_in(cell),
            Breakpoint::Depth(depth) => {
                let stays_deeper =
                    now.guess_step(depth).is_some_and(|step| later.guess_step(depth) == Some(step));
                deepest < depth || stays_deeper
            }
            Breakpoint::Kind(StepKind::Solved) => now.solutions() == later.solutions(),
            Breakpoint::Kind(_) | Breakpoint::Line(_) => false,
        })
    }

    /// What the search's next step is compared with: a number for each breakpoint.
    pub(super) fn readings(&self, source: &impl Source) -> Vec<u64> {
        let read = |&breakpoint: &Breakpoint| match breakpoint {
            Breakpoint::Cell(cell) => source.changes_in(cell),
            Breakpoint::Depth(_) => source.step().depth() as u64,
            Breakpoint::Line(_) | Breakpoint::Kind(_) => 0,
        };
        self.0.iter().map(read).collect()
    }

    /// The first that the last step has hit, given the readings from before it.
    pub(super) fn hit_by_step(&self, source: &impl Source, readings: &[u64]) -> Option<Breakpoint> {
        let step = source.step();
        let is_hit = |&(&breakpoint, &before): &(&Breakpoint, &u64)| match breakpoint {
            Breakpoint::Line(role) => Role::of_step(&step) == role,
            Breakpoint::Cell(cell) => source.changes_in(cell) != before,
            Breakpoint::Depth(depth) => step.depth() == depth && before != depth as u64,
            Breakpoint::Kind(kind) => step.kind() == kind,
        };
        self.0.iter().zip(readings).find(is_hit).map(|(&breakpoint, _)| breakpoint)
    }
}
