use proptest::prelude::*;

use super::*;
use crate::board::Shape;
use crate::solver::count_solutions;
use crate::testing::random::{clues, seeded};
use crate::testing::{TEXTBOOK, grid, reference};

fn solutions(grid: &Grid, limit: usize) -> Vec<String> {
    reference::solutions(&grid.to_string(), limit)
}

/// Every grid that is one slip away from `puzzle`.
fn slips(puzzle: &Grid) -> Vec<Grid> {
    let mut slips = Vec::new();
    for (cell, digit) in puzzle.filled() {
        slips.extend(puzzle.shape().digits().iter().map(|other| puzzle.with(cell, Some(other))));
        let beside = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1)]
            .map(|(down, right)| puzzle.shape().moved(cell, down, right));
        let empty = beside.into_iter().filter(|&other| puzzle.digit(other).is_none());
        slips.extend(empty.map(|other| puzzle.with(cell, None).with(other, Some(digit))));
    }
    slips.retain(|slip| count_solutions(slip, 1) == 0);
    slips
}

#[test]
fn the_true_puzzle_is_offered_for_every_slip_and_nearly_always_in_the_first_five() {
    let puzzles = [
        TEXTBOOK,
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        "5.....461...1.6...2.4.3....1.3..5...",
    ];
    let mut ranks = Vec::new();
    for puzzle in puzzles.map(grid) {
        for slip in slips(&puzzle) {
            let rank =
                diagnose(&slip).unwrap().fixes.iter().position(|fix| *fix.corrected() == puzzle);
            ranks.push(rank.unwrap_or_else(|| panic!("not offered for {slip}")));
        }
    }
    let in_first_five = ranks.iter().filter(|&&rank| rank < 5).count();
    assert!(
        ranks.len() > 500 && in_first_five * 100 >= ranks.len() * 95,
        "{in_first_five} of {}",
        ranks.len()
    );
}

#[test]
fn a_grid_with_a_solution_has_no_diagnosis() {
    assert_eq!(diagnose(&grid(TEXTBOOK)), None);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_fix_leaves_one_solution_and_a_conflict_is_minimal(
        grid in prop_oneof![clues(Shape::Six, 30..60, 4), clues(Shape::Four, 30..60, 3)].prop_filter("solvable", |grid| count_solutions(grid, 1) == 0),
    ) {
        let Diagnosis { fixes, conflict, .. } = diagnose(&grid).unwrap();
        prop_assert!(fixes.iter().all(|fix| solutions(fix.corrected(), 2).len() == 1));
        if fixes.is_empty() {
            let core = grid.filled().filter(|(cell, _)| !conflict.contains(*cell)).fold(grid, |core, (cell, _)| core.with(cell, None));
            prop_assert!(solutions(&core, 1).is_empty());
            prop_assert!(conflict.iter().all(|cell| !solutions(&core.with(cell, None), 1).is_empty()));
        }
    }

    #[test]
    #[cfg(feature = "worker")]
    fn a_survey_allows_exactly_the_digits_that_some_solution_has(grid in clues(Shape::Six, 5..45, 0), cell in any::<prop::sample::Index>()) {
        let survey = survey::Survey::of(&grid.into()).unwrap();
        let cell = grid.shape().cells().nth(cell.index(36)).unwrap();
        for digit in grid.shape().digits().iter() {
            let is_possible = grid.digit(cell).is_none_or(|clue| clue == digit) && !solutions(&grid.with(cell, Some(digit)), 1).is_empty();
            prop_assert_eq!(survey.possible(cell).contains(digit), is_possible);
        }
        prop_assert_eq!(survey.solutions.len() as u64, count_solutions(&grid, 1000));
    }
}
