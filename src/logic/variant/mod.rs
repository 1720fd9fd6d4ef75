//! The techniques that only variants have, and what they need to know of a puzzle.

pub mod cages;
pub mod combinations;
pub mod evidence;
pub mod innies;
pub mod other_rules;
mod sums;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::board::{Cell, CellSet, DigitSet};
use crate::rules::{Constraint, Layout, Puzzle};
use crate::solver::{OneRule, OneRuleMaker};
use combinations::Group;
use evidence::{HouseSum, Leftovers, Subject};

/// A puzzle's rules, made ready for finding hints.
pub struct Variant {
    pub puzzle: Puzzle,
    pub layout: Layout,
    /// Cages with a sum, renban lines and marks on edges.
    groups: Vec<Group>,
    limits: Vec<(Cell, DigitSet)>,
    /// Each with its place among the puzzle's constraints.
    others: Vec<(usize, OneRule)>,
    sums: Vec<(HouseSum, OneRule)>,
    leftovers: Vec<(Leftovers, OneRule)>,
}

impl Variant {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, rules) = (puzzle.shape(), puzzle.rules());
        let layout = Layout::of(puzzle);
        let maker = OneRuleMaker::new(shape, &layout);
        let (mut groups, mut limits, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for (index, constraint) in rules.constraints().iter().enumerate() {
            if let Some(group) = Group::of_constraint(constraint, shape) {
                groups.push(group);
            } else if let Constraint::Candidates { cell, digits } = *constraint {
                limits.push((cell, digits));
            } else {
                let own = maker.of_constraint(constraint, rules);
                others.extend(own.into_iter().map(|rule| (index, rule)));
            }
        }
        let with_rule = |sum: HouseSum| {
            let rule = maker.of_sum(sum.innies, sum.outies, sum.difference());
            (sum, rule)
        };
        let sums = sums::house_sums(puzzle, &layout).into_iter().map(with_rule).collect();
        let leftovers = (sums::leftovers(&layout, shape).into_iter())
            .map(|own| (own.clone(), maker.of_same_digits(own.sides)))
            .collect();
        Self { puzzle: puzzle.clone(), layout, groups, limits, others, sums, leftovers }
    }

    fn cages(&self) -> impl Iterator<Item = (&Group, CellSet, u16)> {
        self.groups.iter().filter_map(|group| match group.subject {
            Subject::Rule(Constraint::Cage { cells, sum: Some(sum) }) => Some((group, cells, sum)),
            _ => None,
        })
    }
}

// All the rest is made from the puzzle.

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.puzzle.hash(hasher);
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle.fmt(f)
    }
}
