//! New puzzles: from a seed and a recipe to clues that have one solution and the grade asked for.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Digit, Grid, Shape};
use crate::logic::{Grade, Proper};
use crate::solver::solve;

/// Full grids tried before giving up, times the cells of one. It counts work, so that a seed gives the
/// same result on any machine.
const BUDGET: usize = 400_000;
/// An easy puzzle keeps this share of its cells, as those in newspapers do.
const EASY_PERCENT: usize = 42;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub shape: Shape,
    pub grade: Grade,
    /// Whether the pattern of clues is the same upside down.
    pub is_symmetric: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { shape: Shape::Nine, grade: Grade::Medium, is_symmetric: true }
    }
}

/// The grades that puzzles of this size can have. Singles solve every 4×4.
pub fn grades(shape: Shape) -> &'static [Grade] {
    if shape == Shape::Four { &[Grade::Easy] } else { &Grade::ALL }
}

/// A seed for each puzzle of a run, so that the runs of neighbouring seeds have none in common.
pub fn seeds(seed: u64) -> impl Iterator<Item = u64> {
    Xoshiro256PlusPlus::seed_from_u64(seed).random_iter()
}

impl Recipe {
    /// The same at another size, as nearly as that size allows.
    pub fn at_size(self, shape: Shape) -> Self {
        let grade = if grades(shape).contains(&self.grade) { self.grade } else { Grade::Easy };
        Self { shape, grade, ..self }
    }

    /// `None` if the budget runs out.
    pub fn generate(self, seed: u64) -> Option<Proper> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..BUDGET / self.shape.cell_count())
            .find_map(|_| self.dig(full_grid(self.shape, &mut random)?, &mut random))
    }

    /// Takes clues away for as long as the puzzle stays within the grade. `None` if it never reaches it.
    fn dig(self, solution: Grid, random: &mut Xoshiro256PlusPlus) -> Option<Proper> {
        let last = self.shape.side() - 1;
        let partner = |cell: Cell| match self.is_symmetric {
            true => Cell::new(last - cell.row(), last - cell.column()),
            false => cell,
        };
        let mut order: Vec<Cell> =
            self.shape.cells().filter(|&cell| cell <= partner(cell)).collect();
        order.shuffle(random);
        let fewest = if self.grade == Grade::Easy {
            self.shape.cell_count() * EASY_PERCENT / 100
        } else {
            0
        };

        let (mut clues, mut kept) = (solution, None);
        for cell in order {
            let fewer = clues.with(cell, None).with(partner(cell), None);
            if fewer.filled().count() >= fewest
                && let Ok(puzzle) = Proper::new(fewer)
                && let Some(rating) = puzzle.rating_up_to(self.grade.ceiling())
            {
                clues = fewer;
                kept = (rating.grade() == self.grade).then_some(puzzle).or(kept);
            }
        }
        kept
    }
}

/// A few random digits, solved. `None` if they happen to have no solution.
fn full_grid(shape: Shape, random: &mut Xoshiro256PlusPlus) -> Option<Grid> {
    let (mut grid, side) = (Grid::empty(shape), shape.side());
    for _ in 0..side * 3 / 2 {
        let [row, column, digit] = [(); 3].map(|()| random.random_range(0..side));
        let (cell, digit) = (Cell::new(row, column), Digit::from_index(digit));
        if grid.clash_at(cell, digit).is_none() {
            grid.set(cell, Some(digit));
        }
    }
    // The solver favours low digits, which new names hide.
    let mut names: Vec<Digit> = shape.digits().iter().collect();
    names.shuffle(random);
    let solution = solve(&grid).first?;
    Some(
        solution
            .filled()
            .fold(grid, |grid, (cell, digit)| grid.with(cell, Some(names[digit.index()]))),
    )
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::testing::reference;

    fn is_symmetric(grid: &Grid) -> bool {
        let blanks: Vec<bool> = grid.to_string().chars().map(|sign| sign == '.').collect();
        blanks.iter().eq(blanks.iter().rev())
    }

    #[test]
    fn every_size_has_each_grade_that_it_offers() {
        for shape in Shape::ALL {
            for &grade in grades(shape) {
                let puzzle = Recipe { shape, grade, is_symmetric: true }.generate(1).unwrap();
                assert_eq!(puzzle.rating().grade(), grade, "{shape}");
                assert!(is_symmetric(puzzle.clues()));
                // The reference takes minutes on a sparse large board.
                if shape.side() <= 9 {
                    let solutions = reference::solutions(&puzzle.clues().to_string(), 2);
                    assert_eq!(solutions, [puzzle.solution().to_string()]);
                }
            }
        }
    }

    #[test]
    fn symmetry_can_be_left_out() {
        let puzzle = Recipe { is_symmetric: false, ..Recipe::default() }.generate(1).unwrap();
        assert!(!is_symmetric(puzzle.clues()));
    }

    // This runs as wasm too, so the page and the command agree.
    #[test]
    fn a_seed_gives_the_same_puzzle_on_every_target() {
        let line = |seed| {
            Recipe::default().generate(seeds(seed).next().unwrap()).unwrap().clues().to_string()
        };
        assert_eq!(
            line(7),
            "....1...5...3.9.81..86...7.86......2....9....1......47.9...62..58.2.4...2...3...."
        );
        assert_ne!(line(7), line(8));
    }

    #[test]
    fn a_grade_that_does_not_exist_ends_with_the_budget() {
        let recipe = Recipe { shape: Shape::Four, grade: Grade::Medium, is_symmetric: true };
        assert!(recipe.generate(1).is_none());
    }
}
