//! New puzzles, each with one solution and the grade asked for.
//!
//! ```
//! use clew::generate::Recipe;
//! use clew::logic::Grade;
//!
//! let recipe = Recipe::new(clew::Shape::Nine).with_grade(Grade::Hard);
//! let puzzle = recipe.generate(2026).expect("hard 9×9 puzzles are easily found");
//!
//! assert_eq!(puzzle.rating().grade(), Grade::Hard);
//! assert_eq!(recipe.generate(2026), Some(puzzle));
//! ```

mod cages;
mod rare;
mod regions;
mod techniques;
mod thermometers;
mod variants;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::board::{Cell, Digit, Grid, Shape};
use crate::logic::{Grade, UniquePuzzle};
use crate::solver::solution_for_seed;
pub use variants::Variant;

/// Full grids tried before giving up, times the cells of one. It counts work, so that a seed gives the
/// same result on any machine.
const BUDGET: usize = 400_000;
/// An easy puzzle keeps this share of its cells, as those in newspapers do.
const EASY_PERCENT: usize = 42;

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Recipe {
    shape: Shape,
    grade: Grade,
    is_symmetric: bool,
}

/// The grades that puzzles of this size can have. Singles solve every 4×4.
pub fn grades(shape: Shape) -> impl Iterator<Item = Grade> {
    Grade::all().filter(move |&grade| shape != Shape::Four || grade == Grade::Easy)
}

/// An endless series of seeds for [`Recipe::generate`], made from one, as `clew generate --seed` and
/// the page do. Unlike `seed + 1`, `seed + 2` and so on, neighbouring seeds give unrelated series.
pub fn seeds(seed: u64) -> impl Iterator<Item = u64> {
    Xoshiro256PlusPlus::seed_from_u64(seed).random_iter()
}

impl Recipe {
    /// A recipe for symmetric, medium puzzles. For 4×4, which has no other grade, they are easy.
    pub fn new(shape: Shape) -> Self {
        Self { shape, grade: Grade::Medium, is_symmetric: true }.with_shape(shape)
    }

    /// This recipe at another size. It becomes easy if that size does not have its grade.
    pub fn with_shape(self, shape: Shape) -> Self {
        let grade = grades(shape).find(|&grade| grade == self.grade).unwrap_or(Grade::Easy);
        Self { shape, grade, ..self }
    }

    /// This recipe with another grade, which should be one of its size's [`grades`].
    pub fn with_grade(self, grade: Grade) -> Self {
        Self { grade, ..self }
    }

    /// This recipe with or without symmetry: a pattern of clues that is the same upside down.
    pub fn with_symmetry(self, is_symmetric: bool) -> Self {
        Self { is_symmetric, ..self }
    }

    /// The size of its puzzles.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The grade of its puzzles.
    pub fn grade(self) -> Grade {
        self.grade
    }

    /// Whether the pattern of clues is the same upside down.
    pub fn is_symmetric(self) -> bool {
        self.is_symmetric
    }

    /// Makes a puzzle. A seed gives the same one on any machine. `None` if a fixed amount of work finds
    /// none of the grade.
    pub fn generate(self, seed: u64) -> Option<UniquePuzzle> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let within_grade = |clues| {
            let puzzle = UniquePuzzle::new(clues).ok()?;
            let rating = puzzle.rating_up_to(self.grade.hardest_technique())?;
            Some((puzzle, rating.grade() == self.grade))
        };
        (0..BUDGET / self.shape.cell_count()).find_map(|_| {
            self.remove_clues(full_grid(self.shape, &mut random)?, &mut random, within_grade)
        })
    }

    /// The cell that symmetry pairs with this one.
    fn partner(self, cell: Cell) -> Cell {
        let last = self.shape.side() - 1;
        if self.is_symmetric { Cell::new(last - cell.row(), last - cell.column()) } else { cell }
    }

    /// Takes clues away for as long as `within_reach` gives a puzzle, and returns the last that it says is
    /// hard enough.
    fn remove_clues<P>(
        self,
        solution: Grid,
        random: &mut Xoshiro256PlusPlus,
        within_reach: impl Fn(Grid) -> Option<(P, bool)>,
    ) -> Option<P> {
        let partner = |cell| self.partner(cell);
        let mut order: Vec<Cell> =
            self.shape.cells().filter(|&cell| cell <= partner(cell)).collect();
        order.shuffle(random);
        let fewest = if self.grade == Grade::Easy {
            self.shape.cell_count() * EASY_PERCENT / 100
        } else {
            0
        };

        let mut clues = solution;
        let mut kept = None;
        for cell in order {
            let fewer = clues.with(cell, None).with(partner(cell), None);
            if fewer.filled().count() >= fewest
                && let Some((puzzle, is_hard_enough)) = within_reach(fewer)
            {
                clues = fewer;
                if is_hard_enough {
                    kept = Some(puzzle);
                }
            }
        }
        kept
    }
}

/// A few random digits, solved. `None` if they happen to have no solution.
fn full_grid(shape: Shape, random: &mut Xoshiro256PlusPlus) -> Option<Grid> {
    let mut grid = Grid::empty(shape);
    let side = shape.side();
    for _ in 0..side * 3 / 2 {
        let cell = Cell::new(random.random_range(0..side), random.random_range(0..side));
        let digit = Digit::from_index(random.random_range(0..side));
        if grid.clash_at(cell, digit).is_none() {
            grid.set(cell, Some(digit));
        }
    }
    // The solver favours low digits, which new names hide.
    let mut names: Vec<Digit> = shape.digits().iter().collect();
    names.shuffle(random);
    let solution = solution_for_seed(&grid)?;
    for (cell, digit) in solution.filled() {
        grid.set(cell, Some(names[digit.index()]));
    }
    Some(grid)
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
            for grade in grades(shape) {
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
        let puzzle = Recipe::new(Shape::Nine).with_symmetry(false).generate(1).unwrap();
        assert!(!is_symmetric(puzzle.clues()));
    }

    // This runs as wasm too, so the page and the command agree.
    #[test]
    fn a_seed_gives_the_same_puzzle_on_every_target() {
        let line = |seed| {
            Recipe::new(Shape::Nine)
                .generate(seeds(seed).next().unwrap())
                .unwrap()
                .clues()
                .to_string()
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
