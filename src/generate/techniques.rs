//! New puzzles that need a given technique.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::thermometers::thermometers;
use super::variants::{self, within_reach};
use super::{Recipe, Variant, cages, full_grid, rare};
use crate::board::{CellSet, Digit, Grid, House, HouseKind, Shape};
use crate::logic::{Grade, Rating, Technique, UniquePuzzle, UniqueVariant};
use crate::rules::{Puzzle, Rules};

/// Grids tried before giving up, times the cells of one, where each is graded just once.
const UNSTEERED_BUDGET: usize = 4_000_000;

/// The kind of puzzle in which a technique is sought.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Classic,
    Thermometers,
    Variant(Variant),
}

fn home(technique: Technique) -> Home {
    match technique {
        Technique::ExtraRule => Home::Thermometers,
        Technique::SeenPlaces => Home::Variant(Variant::Diagonal),
        Technique::Leftovers => Home::Variant(Variant::Jigsaw),
        _ if technique.is_for_variants() => Home::Variant(Variant::Killer),
        _ => Home::Classic,
    }
}

impl Recipe {
    /// Makes a puzzle whose hardest step is this technique, whatever the recipe's grade. A technique
    /// that only variants have gets a variant that suits it. A seed gives the same puzzle on any machine.
    /// `None` if a fixed amount of work finds none, as for most techniques on a small board.
    ///
    /// ```
    /// use clew::generate::Recipe;
    /// use clew::logic::Technique;
    ///
    /// let puzzle = Recipe::new(clew::Shape::Nine).generate_for(Technique::XWing, 1).unwrap();
    /// assert_eq!(puzzle.rating().hardest(), Some(Technique::XWing));
    /// ```
    pub fn generate_for(self, technique: Technique, seed: u64) -> Option<UniqueVariant> {
        self.attempts(technique, technique, rare::is_hardest_in_stock(technique), seed).find(
            |puzzle| {
                let rating = Rating::up_to(technique, puzzle.start(), puzzle.solution());
                rating.and_then(Rating::hardest) == Some(technique)
            },
        )
    }

    /// As [`Self::generate_for`], but the puzzle may need harder steps too, which is much quicker to find.
    ///
    /// ```
    /// use clew::generate::Recipe;
    /// use clew::logic::Technique;
    ///
    /// let puzzle = Recipe::new(clew::Shape::Nine).generate_using(Technique::XWing, 1).unwrap();
    /// assert!(puzzle.hints().any(|hint| hint.technique() == Technique::XWing));
    /// ```
    pub fn generate_using(self, technique: Technique, seed: u64) -> Option<UniqueVariant> {
        let hardest = match technique {
            // A board that needs no more is nearly full.
            Technique::FullHouse => Technique::HiddenSingle,
            Technique::MergedCages => Technique::LongInniesAndOuties,
            _ => technique,
        };
        self.attempts(technique, hardest, true, seed).find(|puzzle| {
            let path = puzzle.hints().map(|hint| hint.technique());
            path.take_while(|&used| used <= hardest).any(|used| used == technique)
        })
    }

    /// Puzzles that may need the technique. Where it pays, they are steered to need just `hardest`.
    fn attempts(
        self,
        technique: Technique,
        hardest: Technique,
        may_use_stock: bool,
        seed: u64,
    ) -> impl Iterator<Item = UniqueVariant> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_unsteered = home(technique) == Home::Classic
            && self.shape.side() <= Shape::Nine.side()
            && technique > Technique::HiddenSingle;
        let budget = if is_unsteered { UNSTEERED_BUDGET } else { variants::BUDGET };
        (0..budget / self.shape.cell_count()).filter_map(move |_| {
            let is_stocked = may_use_stock && self.shape == Shape::Nine;
            match is_stocked.then(|| rare::varied(technique, &mut random)).flatten() {
                Some(puzzle) => UniqueVariant::new(puzzle).ok(),
                None if is_unsteered => self.minimal(technique, &mut random),
                None => self.steered(technique, hardest, &mut random),
            }
        })
    }

    /// On a small board the solver is so much quicker than a grade that it is best to grade only the result.
    fn minimal(
        self,
        technique: Technique,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<UniqueVariant> {
        let start = self.with_room_for(technique, full_grid(self.shape, random)?, random);
        let unique = |clues| Some((UniquePuzzle::new(clues).ok()?, true));
        self.with_grade(Grade::Expert).remove_clues(start, random, unique).map(UniqueVariant::from)
    }

    fn steered(
        self,
        technique: Technique,
        hardest: Technique,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<UniqueVariant> {
        let blank = |rules| Puzzle::new(Grid::empty(self.shape), rules).ok();
        let (blank, start) = match home(technique) {
            Home::Variant(Variant::Killer) => {
                let within_reach = |puzzle| {
                    let (puzzle, needed) = within_reach(hardest, puzzle)?;
                    Some((puzzle, needed.min(technique)))
                };
                let recipe = self.with_grade(Grade::of(Some(technique)));
                return cages::killer(recipe, technique, random, within_reach);
            }
            Home::Variant(variant) => self.filled_board(variant, random)?,
            Home::Thermometers => {
                let solution = full_grid(self.shape, random)?;
                (blank(thermometers(&solution, random))?, solution)
            }
            Home::Classic => {
                let solution = full_grid(self.shape, random)?;
                (blank(Rules::default())?, self.with_room_for(technique, solution, random))
            }
        };
        // An easy recipe would stop at its share of clues, before it needed the technique.
        self.with_grade(Grade::Expert).remove_clues(start, random, |clues| {
            let (puzzle, needed) = within_reach(hardest, blank.with_clues(clues))?;
            Some((puzzle, needed == hardest))
        })
    }

    /// A large subset needs a house that is nearly empty, and a large fish a digit that is nearly absent.
    fn with_room_for(
        self,
        technique: Technique,
        solution: Grid,
        random: &mut Xoshiro256PlusPlus,
    ) -> Grid {
        let index = random.random_range(0..self.shape.side());
        let room: CellSet = match technique {
            Technique::HiddenTriple | Technique::NakedQuad | Technique::HiddenQuad => {
                let kind = HouseKind::ALL[random.random_range(0..HouseKind::ALL.len())];
                self.shape.cells_in(House::new(kind, index))
            }
            Technique::Swordfish | Technique::Jellyfish => {
                let places = solution.filled().filter(|&(_, own)| own == Digit::from_index(index));
                places.map(|(cell, _)| cell).collect()
            }
            _ => CellSet::EMPTY,
        };
        room.iter()
            .fold(solution, |grid, cell| grid.with(cell, None).with(self.partner(cell), None))
    }
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::testing::reference;

    #[test]
    fn each_technique_is_the_hardest_step_of_its_puzzle() {
        for technique in Technique::all().filter(|&own| own != Technique::Reveal) {
            let made = Recipe::new(Shape::Nine).generate_for(technique, 1);
            let made = made.unwrap_or_else(|| panic!("{technique}"));
            assert_eq!(made.hints().map(|hint| hint.technique()).max(), Some(technique));
            assert_eq!(made.puzzle().is_classic(), !technique.is_for_variants());
            if made.puzzle().is_classic() {
                let solutions = reference::solutions(&made.puzzle().to_string(), 2);
                assert_eq!(solutions, [made.solution().to_string()]);
            }
        }
    }

    #[test]
    fn a_board_too_small_for_the_technique_ends_with_the_budget() {
        assert_eq!(Recipe::new(Shape::Four).generate_for(Technique::SplitCage, 1), None);
    }
}
