//! The typo finder for variants: single changes to a sum or to a cage's outline that leave one solution.

use std::cmp::Reverse;

use super::trials::Trials;
use crate::board::{Cell, CellSet};
use crate::rules::geometry::is_in_one_piece;
use crate::rules::{Constraint, Puzzle, cage_fault, house_total, neighbours};

// How likely a person is to make each slip, relative to the others.
/// Keys side by side, figures alike in print, or two figures swapped.
const SIMILAR_SUM: u32 = 6;
const ONE_FIGURE_WRONG: u32 = 4;
const OTHER_SUM: u32 = 1;
const WRONG_CAGE: u32 = 4;

/// A change to one of a variant's rules that leaves exactly one solution. It displays as a phrase.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct RuleFix {
    pub(crate) change: Change,
    corrected: Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Change {
    /// A cage, a little killer or a sandwich, as it was typed, has another sum.
    Sum { typed: Constraint, sum: u16 },
    /// A cell belongs in the cage next to it, which has these cells and this sum as typed.
    Cage { cell: Cell, cells: CellSet, sum: Option<u16> },
}

impl RuleFix {
    /// The cells to point at: those of the mistyped sum, or the one that is in the wrong cage.
    pub fn cells(&self) -> CellSet {
        match &self.change {
            Change::Sum { typed, .. } => typed.cells(self.corrected.shape()),
            Change::Cage { cell, .. } => CellSet::only(*cell),
        }
    }

    /// The puzzle after the change. It has exactly one solution.
    pub fn corrected(&self) -> &Puzzle {
        &self.corrected
    }
}

/// A fix to try, with how likely its slip is.
type Guess = (u32, RuleFix);

pub fn ranked(puzzle: &Puzzle, trials: &mut Trials) -> Vec<RuleFix> {
    let mut guesses = match shortfall(puzzle) {
        // The cages of a whole killer add up to what its rows do, and only a wrong sum changes that.
        Some(0) => moved_cells(puzzle),
        Some(shortfall) => sums_changed_by(shortfall, puzzle),
        None => [any_other_sums(puzzle, trials), moved_cells(puzzle)].concat(),
    };
    guesses.sort_by_key(|&(weight, _)| Reverse(weight));
    let fixes = guesses.into_iter().map(|(_, fix)| fix).collect();
    trials.with_one_solution(fixes, |fix| fix.corrected.clone())
}

/// How far the cages' sums fall short of the board's total, if they cover it just once.
fn shortfall(puzzle: &Puzzle) -> Option<i32> {
    let shape = puzzle.shape();
    let mut covered = CellSet::EMPTY;
    let mut shortfall = i32::from(house_total(shape)) * shape.side() as i32;
    for constraint in puzzle.rules().constraints() {
        if let &Constraint::Cage { cells, sum: Some(sum) } = constraint {
            if !(covered & cells).is_empty() {
                return None;
            }
            covered = covered | cells;
            shortfall -= i32::from(sum);
        }
    }
    (covered.len() == shape.cell_count()).then_some(shortfall)
}

fn sums_changed_by(shortfall: i32, puzzle: &Puzzle) -> Vec<Guess> {
    let changed = |(index, constraint): (usize, &Constraint)| match *constraint {
        Constraint::Cage { sum: Some(typed), .. } => {
            with_sum(puzzle, index, u16::try_from(i32::from(typed) + shortfall).ok()?)
        }
        _ => None,
    };
    puzzle.rules().constraints().iter().enumerate().filter_map(changed).collect()
}

/// Every other sum for each rule without which there may be a solution.
fn any_other_sums(puzzle: &Puzzle, trials: &mut Trials) -> Vec<Guess> {
    let shape = puzzle.shape();
    let mut guesses = Vec::new();
    for (index, constraint) in puzzle.rules().constraints().iter().enumerate() {
        let Some(typed) = constraint.sum() else { continue };
        let mut others = puzzle.rules().constraints().to_vec();
        others.remove(index);
        if with_constraints(puzzle, others).is_some_and(|rest| !trials.has_no_solution(&rest)) {
            let most = (constraint.cells(shape).len() * shape.side()) as u16;
            let sums = (0..=most).filter(|&sum| sum != typed);
            guesses.extend(sums.filter_map(|sum| with_sum(puzzle, index, sum)));
        }
    }
    guesses
}

fn with_sum(puzzle: &Puzzle, index: usize, sum: u16) -> Option<Guess> {
    let mut constraints = puzzle.rules().constraints().to_vec();
    let typed = constraints[index].clone();
    constraints[index] = typed.with_sum(sum);
    if !is_possible(&constraints[index], puzzle) {
        return None;
    }
    let weight = slip_weight(typed.sum()?, sum);
    let corrected = with_constraints(puzzle, constraints)?;
    Some((weight, RuleFix { change: Change::Sum { typed, sum }, corrected }))
}

fn slip_weight(typed: u16, meant: u16) -> u32 {
    let figures = |sum: u16| ((sum / 10) as u8, (sum % 10) as u8);
    match (figures(typed), figures(meant)) {
        ((a, b), (c, d)) if (a, b) == (d, c) => SIMILAR_SUM,
        ((same, a), (other, b)) | ((a, same), (b, other)) if same == other => {
            if super::fixes::are_similar(a, b) {
                SIMILAR_SUM
            } else {
                ONE_FIGURE_WRONG
            }
        }
        _ if typed.abs_diff(meant) == 1 => ONE_FIGURE_WRONG,
        _ => OTHER_SUM,
    }
}

/// Each cell on a cage's edge put into the cage across that edge, if its own stays in one piece.
fn moved_cells(puzzle: &Puzzle) -> Vec<Guess> {
    let shape = puzzle.shape();
    let constraints = puzzle.rules().constraints();
    let cages = || {
        constraints.iter().enumerate().filter_map(|(index, constraint)| match *constraint {
            Constraint::Cage { cells, sum } => Some((index, cells, sum)),
            _ => None,
        })
    };
    let mut guesses = Vec::new();
    for (from, own_cells, own_sum) in cages() {
        for cell in own_cells.iter() {
            let left = own_cells - CellSet::only(cell);
            let beside = neighbours(cell, shape);
            for (to, cells, sum) in cages().filter(|&(_, cells, _)| !cells.contains(cell)) {
                if (cells & beside).is_empty() || !is_in_one_piece(left, shape) {
                    continue;
                }
                let mut changed = constraints.to_vec();
                changed[from] = Constraint::Cage { cells: left, sum: own_sum };
                changed[to] = Constraint::Cage { cells: cells | CellSet::only(cell), sum };
                if is_possible(&changed[from], puzzle)
                    && is_possible(&changed[to], puzzle)
                    && let Some(corrected) = with_constraints(puzzle, changed)
                {
                    let change = Change::Cage { cell, cells, sum };
                    guesses.push((WRONG_CAGE, RuleFix { change, corrected }));
                }
            }
        }
    }
    guesses
}

fn is_possible(constraint: &Constraint, puzzle: &Puzzle) -> bool {
    match *constraint {
        Constraint::Cage { cells, sum } => cage_fault(cells.len(), sum, puzzle.shape()).is_none(),
        _ => true,
    }
}

fn with_constraints(puzzle: &Puzzle, constraints: Vec<Constraint>) -> Option<Puzzle> {
    Puzzle::new(*puzzle.clues(), puzzle.rules().with_constraints(constraints)).ok()
}
