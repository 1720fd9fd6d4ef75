//! New killers, jigsaws, diagonal puzzles and windokus.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use strum::VariantArray;

use super::{Recipe, cages, regions};
use crate::board::{Digit, Grid, Shape};
use crate::logic::{Grade, Technique, UniqueVariant, hardest_needed};
use crate::rules::{Constraint, Diagonal, Puzzle, Regions, Rules};

/// Solutions tried before giving up, times the cells of one.
pub(super) const BUDGET: usize = 100_000;
/// A puzzle that takes the solver more guesses is far beyond any grade, and is dropped.
const MOST_GUESSES: u64 = 2000;

/// A variant that Clew can make. It displays as its name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// Cages with sums cover the board, and there are no clues.
    Killer,
    /// Irregular regions replace the boxes.
    Jigsaw,
    /// Both diagonals hold every digit.
    Diagonal,
    /// Windows between the boxes hold every digit.
    Windoku,
}

impl Variant {
    /// Every variant that Clew can make.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Its name in the command, such as `killer`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The variant whose rules the puzzle has, if it has no others.
    #[cfg(feature = "page")]
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        use crate::rules::RuleKind;
        match puzzle.rules().kinds(puzzle.shape())[..] {
            [RuleKind::Cage] => Some(Self::Killer),
            [RuleKind::Jigsaw] => Some(Self::Jigsaw),
            [RuleKind::FallingDiagonal, RuleKind::RisingDiagonal] => Some(Self::Diagonal),
            [RuleKind::Windoku] => Some(Self::Windoku),
            _ => None,
        }
    }

    /// The grades that it can have at this size.
    pub fn grades(self, shape: Shape) -> impl Iterator<Item = Grade> {
        // A 16×16 killer is never easy, and an expert one would take minutes to find.
        let is_limited = self == Self::Killer && shape == Shape::Sixteen;
        super::grades(shape)
            .filter(move |grade| !is_limited || matches!(grade, Grade::Medium | Grade::Hard))
    }
}

impl Recipe {
    /// Makes a puzzle of a variant, which hints can finish. A seed gives the same one on any machine.
    /// `None` if a fixed amount of work finds none of the grade.
    ///
    /// ```
    /// use clew::generate::{Recipe, Variant};
    ///
    /// let killer = Recipe::new(clew::Shape::Six).generate_variant(Variant::Killer, 1).unwrap();
    /// assert!(killer.puzzle().clues().is_blank());
    /// assert!(killer.puzzle().to_string().contains(".Cage~"));
    /// ```
    pub fn generate_variant(self, variant: Variant, seed: u64) -> Option<UniqueVariant> {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let shape = self.shape;
        (0..BUDGET / shape.cell_count()).find_map(|_| {
            let made = if variant == Variant::Killer {
                cages::killer(self, self.grade, random, |puzzle| self.within_grade(puzzle))
            } else {
                let (blank, solution) = self.filled_board(variant, random)?;
                self.remove_clues(solution, random, |clues| {
                    let (puzzle, grade) = self.within_grade(blank.with_clues(clues))?;
                    Some((puzzle, grade == self.grade))
                })
            };
            made.filter(|puzzle| self.is_graded_right(puzzle))
        })
    }

    /// A board with the variant's houses and no clues, and a way to fill it.
    pub(super) fn filled_board(
        self,
        variant: Variant,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<(Puzzle, Grid)> {
        let with = |constraints: &[Constraint]| Rules::new(Regions::Boxes, constraints.to_vec());
        let rules = match variant {
            Variant::Killer => Rules::default(),
            Variant::Jigsaw => {
                Rules::new(regions::jigsaw(self.shape, self.is_symmetric, random), Vec::new())
            }
            Variant::Diagonal => {
                with(&[Diagonal::Rising, Diagonal::Falling].map(Constraint::Diagonal))
            }
            Variant::Windoku => with(&[Constraint::Windoku]),
        };
        let blank = Puzzle::new(Grid::empty(self.shape), rules).ok()?;
        let solution = filled(&blank, random)?;
        Some((blank, solution))
    }

    /// The puzzle and its grade, if it has one solution and is no harder than this recipe's grade.
    fn within_grade(self, puzzle: Puzzle) -> Option<(UniqueVariant, Grade)> {
        // Hardly any killer yields to a chain once its sums have run out.
        let is_expert_killer = self.grade == Grade::Expert && puzzle.clues().is_blank();
        let hardest = if is_expert_killer {
            Technique::Contradiction
        } else {
            self.grade.hardest_technique()
        };
        let (puzzle, needed) = within_reach(hardest, puzzle)?;
        Some((puzzle, Grade::of(Some(needed))))
    }

    fn is_graded_right(self, puzzle: &UniqueVariant) -> bool {
        let rating = puzzle.rating();
        rating.grade() == self.grade && rating.hardest() != Some(Technique::Reveal)
    }
}

/// The puzzle and the hardest technique that it needs, if it has one solution and needs none beyond `hardest`.
pub(super) fn within_reach(
    hardest: Technique,
    puzzle: Puzzle,
) -> Option<(UniqueVariant, Technique)> {
    let answer = puzzle.solve_within(2, MOST_GUESSES).ok()?;
    let puzzle = UniqueVariant::from_answer(puzzle, &answer).ok()?;
    let needed = hardest_needed(hardest, puzzle.start(), puzzle.solution())?;
    Some((puzzle, needed))
}

/// Random digits, each kept if a solution is left, until just one is. The solver is asked only how many
/// solutions there are, so a change to its guesses does not change what a seed gives.
fn filled(blank: &Puzzle, random: &mut Xoshiro256PlusPlus) -> Option<Grid> {
    let shape = blank.shape();
    let mut clues = *blank.clues();
    let mut digits: Vec<Digit> = shape.digits().iter().collect();
    let mut cells: Vec<_> = shape.cells().collect();
    cells[shape.side()..].shuffle(random);
    for cell in cells {
        digits.shuffle(random);
        let (more, answer) = digits.iter().find_map(|&digit| {
            let more = clues.with(cell, Some(digit));
            let answer = blank.with_clues(more).solve_within(2, MOST_GUESSES).ok();
            // A layout that is hard to fill is not worth more work.
            answer.as_ref().is_none_or(|answer| answer.first.is_some()).then_some((more, answer))
        })?;
        let answer = answer?;
        if answer.second.is_none() {
            return answer.first;
        }
        clues = more;
    }
    None
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::rules::geometry::is_in_one_piece;

    #[test]
    fn each_grade_of_each_variant_is_unique_and_is_finished_by_hints() {
        for (variant, shape) in Variant::all()
            .flat_map(|own| [Shape::Four, Shape::Six, Shape::Nine].map(|shape| (own, shape)))
        {
            for grade in variant.grades(shape) {
                let made =
                    Recipe::new(shape).with_grade(grade).generate_variant(variant, 1).unwrap();
                assert_eq!(made.puzzle().count_solutions(2).solutions(), 1);
                assert!(made.puzzle().is_solved_by(made.solution()));
                assert_eq!(made.rating().grade(), grade);
                assert!(made.hints().all(|hint| hint.technique() != Technique::Reveal));
            }
        }
    }

    #[test]
    fn cages_and_regions_are_each_in_one_piece_and_cover_the_board_once() {
        let shape = Shape::Nine;
        for seed in 0..5 {
            let make = |variant| Recipe::new(shape).generate_variant(variant, seed).unwrap();
            let (killer, jigsaw) = (make(Variant::Killer), make(Variant::Jigsaw));
            let cages = Vec::from_iter(
                killer.puzzle().rules().constraints().iter().map(|own| own.cells(shape)),
            );
            assert!(killer.puzzle().clues().is_blank());
            assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 4);
            assert_ne!(*jigsaw.puzzle().rules().regions(), Regions::Boxes);
            for areas in [cages, jigsaw.puzzle().rules().regions().areas(shape)] {
                assert!(areas.iter().all(|&area| is_in_one_piece(area, shape)));
                assert!(
                    shape.cells().all(|cell| areas
                        .iter()
                        .filter(|area| area.contains(cell))
                        .count()
                        == 1)
                );
            }
        }
    }

    // This runs as wasm too, so the page and the command agree.
    #[test]
    fn a_seed_gives_the_same_variant_on_every_target() {
        let made = |variant| Recipe::new(Shape::Nine).generate_variant(variant, 7).unwrap();
        let checksums = Variant::all()
            .map(|variant| crc32fast::hash(made(variant).puzzle().to_string().as_bytes()));
        assert_eq!(Vec::from_iter(checksums), [4090991942, 787714113, 338467597, 2700901650]);
    }
}
