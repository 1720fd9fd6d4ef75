//! What one rule alone rules out. Hints are made of this.

use std::sync::Arc;

use super::compile;
use super::equation::Equation;
use super::facts::Facts;
use super::peers::Peers;
use super::propagators::{Context, Propagator, SameDigits, Sum, Supports};
use super::state::State;
use crate::board::{Candidate, Cell, CellSet, DigitSet, Pencilled, Shape};
use crate::rules::{Constraint, Layout, Rules};

/// Makes a [`OneRule`] for each of a puzzle's rules.
pub struct OneRuleMaker {
    shape: Shape,
    peers: Arc<Peers>,
}

pub struct OneRule {
    /// The cells that it reasons from.
    pub cells: CellSet,
    all: u16,
    peers: Arc<Peers>,
    tables: Arc<[Supports]>,
    propagators: Vec<Propagator>,
}

/// A board's candidates, for rules to be tried on.
pub struct Candidates(Box<State>);

impl OneRuleMaker {
    pub fn new(shape: Shape, layout: &Layout) -> Self {
        Self { shape, peers: Arc::new(Peers::from_fn(|cell| layout.peers(cell))) }
    }

    /// A rule for the whole board is one for each cell. A rule that only forbids repeats is none.
    pub fn of_constraint(&self, constraint: &Constraint, rules: &Rules) -> Vec<OneRule> {
        let mut facts = Facts::new(self.shape);
        let mut propagators = Vec::new();
        let state = State::new(facts.digits, CellSet::EMPTY);
        // A rule that cannot be met leaves no solution, and so is never asked for a hint.
        let _ = facts.add(constraint, rules);
        for equation in facts.equations.drain(..) {
            let _ = compile::equation(equation, &self.peers, &state, &mut propagators);
        }
        compile::other_facts(&mut facts, &self.peers, &mut propagators);
        let tables: Arc<[Supports]> = facts.tables.into();
        let is_for_whole_board = constraint.cells(self.shape).is_empty();
        if is_for_whole_board || propagators.is_empty() {
            propagators.into_iter().map(|own| self.of(vec![own], tables.clone())).collect()
        } else {
            vec![self.of(propagators, tables)]
        }
    }

    /// The digits of `added`, less those of `taken`, come to the total.
    pub fn of_sum(&self, added: CellSet, taken: CellSet, total: i32) -> OneRule {
        let equation = Equation { taken, ..Equation::sum(added, total) };
        self.of(vec![Propagator::Sum(Sum::new(&equation, &self.peers))], Arc::new([]))
    }

    pub fn of_same_digits(&self, sides: [CellSet; 2]) -> OneRule {
        let sets = sides.map(|cells| cells.iter().collect()).to_vec();
        self.of(vec![Propagator::SameDigits(SameDigits::new(sets))], Arc::new([]))
    }

    fn of(&self, propagators: Vec<Propagator>, tables: Arc<[Supports]>) -> OneRule {
        let cells = propagators.iter().fold(CellSet::EMPTY, |cells, own| cells | own.cells());
        let all = self.shape.digits().bits();
        OneRule { cells, all, peers: self.peers.clone(), tables, propagators }
    }
}

impl Candidates {
    /// Every empty cell has notes.
    pub fn of(board: &Pencilled) -> Self {
        let mut digits = [0; Cell::SLOTS];
        for cell in board.grid.shape().cells() {
            let own = board.grid.digit(cell).map_or(board.notes(cell), DigitSet::only);
            digits[cell.slot()] = own.bits();
        }
        Self(State::new(digits, CellSet::EMPTY))
    }
}

impl OneRule {
    /// The candidates that it rules out, in reading order. If it cannot be met, they may be any.
    pub fn removals(&self, Candidates(state): &mut Candidates) -> Vec<Candidate> {
        let context =
            Context { all: self.all, peers: &self.peers, tables: &self.tables, bit: None };
        loop {
            let before = state.trail.len();
            state.solved = CellSet::EMPTY;
            let is_met = self.propagators.iter().all(|own| own.run(state, &context).is_ok());
            if !is_met || state.trail.len() == before {
                break;
            }
        }
        let mut removals = Vec::new();
        let mut remove = |cell, digits| {
            removals
                .extend(DigitSet::from_bits(digits).iter().map(|digit| Candidate { cell, digit }));
        };
        if let Some(cell) = state.emptied.take() {
            remove(cell, state.digits(cell));
        }
        while let Some(step) = state.undo() {
            remove(step.loss.cell, step.loss.digits);
        }
        removals.sort();
        removals
    }
}
