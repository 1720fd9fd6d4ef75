use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::board::Shape;
use crate::rules::{Regions, Rules};
use crate::solver::{Answer, Verdict};
use crate::testing::random::{any_shape, clues, seeded};
use crate::testing::random_rules::{WHOLE_BOARD, killer, variant};
use crate::testing::reference::variant_solutions;

const LIMIT: usize = 300;

/// Schedules that make small puzzles restart, learn and forget as often as hard ones do.
const PLAIN: Schedule =
    Schedule { plain_round: 1, guesses_before_learning: u64::MAX, ..Schedule::USUAL };
const LEARNING: Schedule = Schedule {
    plain_round: 1,
    learning_round: 20,
    guesses_before_learning: 0,
    guesses_of_learning: 3000,
    guesses_of_vain_learning: 3000,
    new_lessons: 30,
};
const MIXED: Schedule = Schedule {
    learning_round: 3,
    guesses_before_learning: 1,
    guesses_of_learning: 9,
    guesses_of_vain_learning: 9,
    ..LEARNING
};

fn solutions(puzzle: &Puzzle, schedule: Schedule) -> Vec<Grid> {
    let mut found = Vec::new();
    let mut answer = Answer::nothing();
    let mut visitor = |write: &dyn Fn() -> Option<Grid>| found.extend(write());
    let mut tally = Tally::new(&mut answer, LIMIT as u64, Some(&mut visitor));
    if let Ok((model, state)) = Facts::of(puzzle).and_then(Model::start) {
        Search::new(&model, state, &mut tally, u64::MAX, &mut |_| {}).run(schedule).unwrap();
    }
    found
}

fn assert_all_schedules_find(expected: &[Grid], puzzle: &Puzzle) {
    let by_schedule = [PLAIN, LEARNING, MIXED].map(|schedule| solutions(puzzle, schedule));
    for found in by_schedule.into_iter().chain([puzzle.solutions(LIMIT)]) {
        assert_eq!(found.len(), expected.len(), "{puzzle}");
        assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len(), "{puzzle}");
        assert!(found.iter().all(|solution| puzzle.is_solved_by(solution)), "{puzzle}");
    }
}

fn small_enough_for_the_reference(shape: Shape) -> impl Strategy<Value = Puzzle> {
    let percent = match shape {
        Shape::Four => 0..20,
        Shape::Six => 25..45,
        Shape::Nine => 42..55,
        _ => 62..70,
    };
    variant(shape, percent, 1..shape.side())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_rules_have_the_solutions_that_the_reference_finds(
        puzzle in any_shape().prop_flat_map(small_enough_for_the_reference),
    ) {
        assert_all_schedules_find(&variant_solutions(&puzzle, LIMIT), &puzzle);
    }

    #[test]
    fn a_rule_for_the_whole_board_has_the_solutions_that_the_reference_finds(
        clues in prop_oneof![clues(Shape::Four, 0..15, 0), clues(Shape::Six, 10..20, 0)],
        rule in proptest::sample::select(WHOLE_BOARD.to_vec()),
    ) {
        let puzzle = Puzzle::new(clues, Rules::new(Regions::Boxes, vec![rule])).unwrap();
        assert_all_schedules_find(&variant_solutions(&puzzle, LIMIT), &puzzle);
    }

    /// These are too hard for the reference. A false lesson would lose solutions.
    #[test]
    fn learning_loses_no_solution_of_a_puzzle_with_many_dead_ends(
        puzzle in prop_oneof![
            variant(Shape::Six, 0..1, 6..16),
            variant(Shape::Nine, 0..12, 25..45),
            killer(Shape::Nine, 5),
        ],
    ) {
        prop_assume!(puzzle.solve_within(LIMIT as u64, 1000).is_ok());
        assert_all_schedules_find(&solutions(&puzzle, PLAIN), &puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn more_propagators_than_the_agenda_has_bits_all_run(puzzle in killer(Shape::Sixteen, 2)) {
        let twice = [puzzle.rules().constraints(); 2].concat();
        let crowded = Puzzle::new(*puzzle.clues(), puzzle.rules().with_constraints(twice)).unwrap();
        let (model, _) = Facts::of(&crowded).and_then(Model::start).ok().unwrap();
        assert!(model.propagators.len() > 300);

        let answer = crowded.solve();
        assert_ne!(answer.verdict(), Verdict::None);
        assert_eq!(answer.check_against(&puzzle), Ok(()));
    }
}

#[test]
fn a_latin_square_of_four_has_its_known_count() {
    let puzzle: Puzzle = ".Shape~4x4.NoBoxes".parse().unwrap();
    assert_eq!(puzzle.count_solutions(1000).solutions(), 576);
}

#[test]
fn a_jigsaw_that_cannot_be_filled_is_refuted_once_and_not_for_each_naming_of_its_digits() {
    // The first piece is the top row but for r1c9, which must then equal r2c1.
    // The second is the last column but for r1c9, which must then equal r2c8.
    let layout =
        "111111113 133333322 334444442 444555552 555566662 666667772 777777882 888888892 999999992";
    let puzzle: Puzzle = format!(".NoBoxes.Jigsaw~{layout}").parse().unwrap();
    assert_eq!(puzzle.solve_within(2, 50).map(|answer| answer.verdict()), Ok(Verdict::None));
}

#[test]
fn a_search_that_runs_out_of_guesses_has_no_verdict() {
    let puzzle: Puzzle = ".AntiKing".parse().unwrap();
    assert_eq!(puzzle.solve_within(2, 3), Err(OutOfGuesses));
    assert_eq!(puzzle.solve().verdict(), Verdict::Multiple);
}

#[test]
fn a_long_count_reports_its_guesses() {
    let puzzle: Puzzle = ".Diagonal~1".parse().unwrap();
    let mut reports = Vec::new();
    puzzle.count_visiting(20_000, None, &mut |guesses| reports.push(guesses));
    assert!(reports.len() >= 2 && reports.is_sorted());
}
