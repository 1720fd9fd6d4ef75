//! A killer's cages: single cells are joined for as long as the puzzle does not get too hard.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Recipe, full_grid};
use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::logic::{Grade, UniqueVariant};
use crate::rules::geometry::edges;
use crate::rules::{Constraint, Puzzle, Regions, Rules};

/// How many joins may fail before a solution is given up.
const MOST_FAILURES: usize = 12;

/// The largest cage, and the cells in an average one in tenths, as newspapers have them.
fn sizes(grade: Grade) -> (usize, usize) {
    match grade {
        Grade::Easy => (4, 23),
        Grade::Medium => (5, 26),
        Grade::Hard => (5, 28),
        Grade::Expert => (6, 30),
    }
}

/// `within_reach` says how hard a puzzle is, unless it is harder than `goal`.
pub fn killer<Level: Copy + Ord>(
    recipe: Recipe,
    goal: Level,
    random: &mut Xoshiro256PlusPlus,
    within_reach: impl Fn(Puzzle) -> Option<(UniqueVariant, Level)>,
) -> Option<UniqueVariant> {
    let shape = recipe.shape;
    let solution = full_grid(shape, random)?;
    let (largest, average) = sizes(recipe.grade);
    let mut edges: Vec<[Cell; 2]> = edges(shape).collect();
    edges.shuffle(random);
    let mut cages = Cages { recipe, solution, cages: shape.cells().map(CellSet::only).collect() };
    // Pairs first, and then a place for each cell that is left over.
    for size in 2..=largest {
        for &edge in &edges {
            if edge.iter().any(|&cell| cages.of(cell).len() == 1) {
                cages = cages.joined(edge, size).unwrap_or(cages);
            }
        }
    }
    let (mut puzzle, mut level) = within_reach(cages.puzzle()?)?;
    let mut failures = 0;
    for edge in edges {
        let has_few_cages = cages.cages.len() * average <= shape.cell_count() * 10;
        if (level == goal && has_few_cages) || failures == MOST_FAILURES {
            break;
        }
        let Some(fewer) = cages.joined(edge, largest.min(shape.side() - 1)) else { continue };
        match within_reach(fewer.puzzle()?) {
            Some(harder) if harder.1 >= level => {
                (puzzle, level) = harder;
                cages = fewer;
            }
            _ => failures += 1,
        }
    }
    (level == goal).then_some(puzzle)
}

#[derive(Clone)]
struct Cages {
    recipe: Recipe,
    solution: Grid,
    cages: Vec<CellSet>,
}

impl Cages {
    fn of(&self, cell: Cell) -> CellSet {
        self.cages.iter().copied().find(|cage| cage.contains(cell)).unwrap_or_default()
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.solution.digit(cell)).collect()
    }

    /// With this edge open, and its partner. `None` if it is open already, or a cage would be too large
    /// or have a digit twice.
    fn joined(&self, edge: [Cell; 2], largest: usize) -> Option<Self> {
        if self.of(edge[0]).contains(edge[1]) {
            return None;
        }
        let mut joined = self.clone();
        for [a, b] in [edge, edge.map(|cell| self.recipe.partner(cell))] {
            let cage = joined.of(a) | joined.of(b);
            if cage.len() > largest || self.digits(cage).len() < cage.len() {
                return None;
            }
            joined.cages.retain(|&other| (other & cage).is_empty());
            joined.cages.push(cage);
        }
        Some(joined)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let mut cages = self.cages.clone();
        cages.sort_by_key(CellSet::first);
        let with_sum = |cells| {
            let sum = self.digits(cells).iter().map(|digit| u16::from(digit.value())).sum();
            Constraint::Cage { cells, sum: Some(sum) }
        };
        let rules = Rules::new(Regions::Boxes, cages.into_iter().map(with_sum).collect());
        Puzzle::new(Grid::empty(self.recipe.shape), rules).ok()
    }
}
