use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::board::{Cell, Digit};
use crate::testing::random::{any_shape, clues, seeded};
use crate::testing::{TEXTBOOK, grid, reference, table};

/// Also checks that the cases were a real mix: each verdict in at least a twentieth of them.
fn agrees_with_the_reference(grids: impl Strategy<Value = Grid>, cases: u32) {
    let verdicts = RefCell::new(Vec::new());
    let property = |grid: Grid| {
        let expected = reference::solutions(&grid.to_string(), 20);
        let answer = solve(&grid);
        answer.check(&grid).unwrap();
        let found: Vec<String> =
            answer.first.iter().chain(&answer.second).map(Grid::to_string).collect();
        prop_assert_eq!(found.len(), expected.len().min(2));
        prop_assert!(
            expected.len() == 20 || found.iter().all(|solution| expected.contains(solution))
        );
        prop_assert_eq!(count_solutions(&grid, 20), expected.len() as u64);
        let mut visited = BTreeSet::new();
        let count = Count::visiting(19, &grid, &mut |write| {
            assert!(visited.insert(write().unwrap().to_string()));
        });
        if count.complete {
            prop_assert_eq!(visited, BTreeSet::from_iter(expected));
        }
        verdicts.borrow_mut().push(answer.verdict());
        Ok(())
    };
    TestRunner::new(seeded(cases)).run(&grids, property).unwrap();
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        let share = verdicts.borrow().iter().filter(|&&met| met == verdict).count();
        assert!(share >= cases as usize / 20, "only {share} cases were {verdict:?}");
    }
}

#[test]
fn the_kernel_agrees_with_the_reference() {
    agrees_with_the_reference(clues(Shape::Nine, 30..62, 1), 1500);
}

#[test]
fn the_general_solver_agrees_with_the_reference() {
    agrees_with_the_reference(clues(Shape::Four, 15..60, 1), 300);
    agrees_with_the_reference(clues(Shape::Six, 25..60, 1), 300);
    agrees_with_the_reference(clues(Shape::Twelve, 50..75, 1), 100);
    agrees_with_the_reference(clues(Shape::Sixteen, 58..85, 1), 100);
}

proptest! {
    #![proptest_config(seeded(300))]

    // Too sparse for the reference, and hard enough to make the general solver restart.
    #[test]
    fn the_two_solvers_count_alike(grid in clues(Shape::Nine, 22..34, 3)) {
        let mut answer = Answer::nothing();
        let mut general = Tally::new(&mut answer, 2000, None);
        general::search(&grid, &mut general, &mut |_| {});
        prop_assert_eq!(general.solutions, count_solutions(&grid, 2000));
    }

    #[test]
    fn any_clash_means_no_solution(
        mut grid in any_shape().prop_flat_map(|shape| clues(shape, 0..100, 0)),
        (house, a, b, digit) in any::<(usize, usize, usize, usize)>(),
    ) {
let shape = grid.shape();
let side = grid.size();
        let cells: Vec<Cell> = shape.cells_of(shape.houses().nth(house % (3 * side)).unwrap()).collect();
        for index in [a % side, (a % side + 1 + b % (side - 1)) % side] {
            grid.set(cells[index], Some(Digit::from_index(digit % side)));
        }
        prop_assert_eq!(solve(&grid).verdict(), Verdict::None);
    }
}

#[test]
fn grids_that_trip_solvers_up_get_the_right_verdict() {
    for row in table(include_str!("../../tests/fixtures/verdicts.tsv")) {
        let grid = grid(row["puzzle"]);
        let answer = solve(&grid);
        answer.check(&grid).unwrap();
        let verdict = answer.verdict();
        assert_eq!(serde_json::to_value(verdict).unwrap(), row["verdict"], "{}", row["name"]);
    }
}

#[test]
fn many_grids_of_mixed_sizes_get_their_own_answers_in_order() {
    let rows = table(include_str!("../../tests/fixtures/verdicts.tsv"));
    let mut grids = Vec::from_iter(rows.iter().map(|row| grid(row["puzzle"])));
    for (index, shape) in Shape::ALL.into_iter().enumerate() {
        grids.insert(2 * index, Grid::empty(shape));
    }
    assert_eq!(solve_many(&grids), Vec::from_iter(grids.iter().map(solve)));
    assert_eq!(solve_many([]), []);
}

#[test]
fn a_count_is_complete_when_it_just_reaches_the_limit() {
    let empty = Grid::empty(Shape::Four);
    assert_eq!(Count::up_to(288, &empty), Count { solutions: 288, complete: true });
    assert_eq!(Count::up_to(287, &empty), Count { solutions: 287, complete: false });
}

#[test]
fn an_answer_that_breaks_the_rules_is_withheld() {
    let clues = grid(TEXTBOOK);
    let right = solve(&clues);
    let mut wrong = right.clone();
    wrong.first.as_mut().unwrap().set(Cell::new(0, 2), Digit::new(1));
    assert_eq!(wrong.check(&clues), Err(WrongAnswer));
    assert_eq!(Answer { second: right.first, ..right }.check(&clues), Err(WrongAnswer));
}

// Random grids seldom last long enough to reach the fallback search, so these start from hard ones.
#[test]
fn the_fallback_search_counts_as_the_general_solver_does() {
    let hard =
        grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    let trap =
        grid("....5..9...5....6349....5..2..........9.4.6..8.........1.....7...4.913....6.3.4..");
    for original in [hard, trap] {
        for (cell, _) in original.filled() {
            let grid = original.with(cell, None);
            let mut answer = Answer::nothing();
            let mut general = Tally::new(&mut answer, 1001, None);
            general::search(&grid, &mut general, &mut |_| {});
            assert_eq!(count_solutions(&grid, 1001), general.solutions, "{grid}");
            let visited = Count::visiting(1000, &grid, &mut |_| {});
            assert_eq!(visited.solutions, general.solutions.min(1000), "{grid}");
        }
    }
}
