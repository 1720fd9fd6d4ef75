//! What a search knows of a variant: its houses, and the checks on each cell.

use super::checks::{Check, Test, checks};
use super::{Obstacle, Strategy};
use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::rules::{Layout, Puzzle, Regions};

#[derive(Debug, PartialEq, Eq)]
pub struct ExtraRules {
    pub puzzle: Puzzle,
    pub layout: Layout,
    pub has_boxes: bool,
    pub checks: Vec<Check>,
    /// Places among the checks, by [`Cell::slot`].
    on_cell: Vec<Vec<usize>>,
}

/// Which rules a search keeps, as far as its sentences need to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleSet {
    Classic,
    BoxesAndMore,
    NoBoxes,
}

impl ExtraRules {
    /// `None` for a classic puzzle.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.is_classic() {
            return None;
        }
        let checks = checks(puzzle.rules(), puzzle.shape());
        let mut on_cell = vec![Vec::new(); Cell::SLOTS];
        for (place, check) in checks.iter().enumerate() {
            for cell in &check.cells {
                on_cell[cell.slot()].push(place);
            }
        }
        let has_boxes = *puzzle.rules().regions() == Regions::Boxes;
        Some(Self {
            puzzle: puzzle.clone(),
            layout: Layout::of(puzzle),
            has_boxes,
            checks,
            on_cell,
        })
    }

    pub fn rule_set(rules: Option<&Self>) -> RuleSet {
        match rules {
            None => RuleSet::Classic,
            Some(rules) if rules.has_boxes => RuleSet::BoxesAndMore,
            Some(_) => RuleSet::NoBoxes,
        }
    }

    pub fn checks_on(&self, cell: Cell) -> impl Iterator<Item = &Check> {
        self.on_cell[cell.slot()].iter().map(|&place| &self.checks[place])
    }

    /// Those of the digits that pass every check in this empty cell.
    pub fn allowed(&self, grid: &Grid, cell: Cell, digits: DigitSet) -> DigitSet {
        self.checks_on(cell).fold(digits, |left, check| check.allowed(grid, cell, left))
    }

    /// Arcs only keep two cells apart, and exact cover only fills houses.
    pub fn obstacle_to(&self, strategy: Strategy) -> Option<Obstacle> {
        let is_house = |check: &Check| {
            let cells: CellSet = check.cells.iter().copied().collect();
            self.layout.houses().iter().any(|&(_, house)| house == cells)
        };
        let beyond_differing = self.checks.iter().find(|check| check.test != Test::Differ);
        let check = match strategy {
            Strategy::Arc => beyond_differing,
            Strategy::Cover => beyond_differing.or(self.checks.iter().find(|own| !is_house(own))),
            Strategy::Plain | Strategy::Forward | Strategy::Fewest | Strategy::Singles => None,
        }?;
        let is_sum = matches!(check.test, Test::Sum { .. } | Test::Sandwich(_));
        Some(Obstacle::Strategy { strategy, rule: check.rule, is_sum })
    }
}
