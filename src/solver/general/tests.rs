//! Few random grids last long enough to reach the fallback search, so these give it them directly.

use proptest::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::board::Shape;
use crate::solver::{Answer, solutions};
use crate::testing::random::{clues, seeded};
use crate::testing::reference;

const LIMIT: usize = 300;

fn fallback_solutions(grid: &Grid) -> Vec<String> {
    let mut found = Vec::new();
    let mut visitor = |write: &dyn Fn() -> Option<Grid>| found.push(write().unwrap());
    let mut answer = Answer::nothing();
    let mut tally = Tally::new(&mut answer, LIMIT as u64, Some(&mut visitor));
    let needs = Needs::new(grid.shape());
    if let Ok(start) = Search::new(&needs, &mut tally, &mut |_| {}).start_from(grid) {
        let flow = fallback::search(&needs, &start, &mut tally, &mut |_| {});
        assert_eq!(flow.is_break(), tally.is_full());
    }
    assert!(found.iter().all(|solution| solution.solves(grid)));
    found.iter().map(Grid::to_string).collect()
}

fn assert_same_solutions(mut found: Vec<String>, mut expected: Vec<String>) {
    assert_eq!(found.len(), expected.len());
    found.sort();
    expected.sort();
    assert!(found.is_sorted_by(|a, b| a < b), "a solution came twice");
    assert!(found.len() == LIMIT || found == expected);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fallback_search_agrees_with_the_reference(
        grid in prop_oneof![clues(Shape::Four, 0..50, 1), clues(Shape::Six, 15..50, 2)],
    ) {
        assert_same_solutions(fallback_solutions(&grid), reference::solutions(&grid.to_string(), LIMIT));
    }

    // Too sparse for the reference, and hard enough to learn from.
    #[test]
    fn the_fallback_search_agrees_with_the_kernel(grid in clues(Shape::Nine, 24..36, 3)) {
        let expected = solutions(&grid, LIMIT).iter().map(Grid::to_string).collect();
        assert_same_solutions(fallback_solutions(&grid), expected);
    }
}
