use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::{Strategy as _, prop_assert_eq, proptest};

use super::*;
use crate::board::{Cell, Digit, Grid, Shape};
use crate::testing::random::{any_shape, clues, seeded};
use crate::testing::{AGAINST_PLAIN, search, table};

#[test]
fn totals_match_an_independent_implementation() {
    for row in table(include_str!("../../tests/fixtures/step-counts.tsv")) {
        let mut search = search(row["puzzle"], Strategy::named(row["strategy"]).unwrap());
        search.advance_to(u64::MAX);
        let Counts { steps, guesses, undos, rejects } = search.counts();
        let solution = search.solution().map_or("-".into(), ToString::to_string);
        assert_eq!(
            [guesses.to_string(), undos.to_string(), rejects.to_string(), solution],
            [row["guesses"], row["undos"], row["rejects"], row["first_solution"]],
            "{} under {}",
            row["name"],
            row["strategy"],
        );
        if (row["puzzle"], row["strategy"]) == (AGAINST_PLAIN, "plain") {
            assert_eq!(steps, 760_928_102);
        }
    }
}

pub fn searches() -> impl proptest::strategy::Strategy<Value = Search> {
    let grids = any_shape().prop_flat_map(|shape| clues(shape, 10..50, 1));
    let strategies = proptest::sample::select(Vec::from_iter(Strategy::all()));
    (grids, strategies, proptest::bool::ANY).prop_map(|(grid, strategy, seeks_all)| {
        let search = Search::new(&grid, strategy).unwrap();
        if seeks_all { search.every_solution() } else { search }
    })
}

/// AC-3 as a textbook has it, with one queue entry for each arc. Gives each pruning in order.
fn textbook_prunings(clues: &Grid) -> Vec<(Cell, Digit)> {
    let shape = clues.shape();
    let domain =
        |cell| clues.digit(cell).map_or(shape.digits().iter().collect(), |clue| vec![clue]);
    let mut domains: HashMap<Cell, Vec<Digit>> =
        shape.cells().map(|cell| (cell, domain(cell))).collect();
    let arcs_into =
        |y| shape.cells().filter(move |&x| shape.peers(y).contains(x)).map(move |x| (x, y));
    let mut queue: VecDeque<_> = clues.filled().flat_map(|(clue, _)| arcs_into(clue)).collect();
    let mut prunings = Vec::new();
    while let Some((x, y)) = queue.pop_front() {
        let is_unsupported = |digit: &&Digit| domains[&y].iter().all(|other| other == *digit);
        if let Some(&digit) = domains[&x].iter().find(is_unsupported) {
            domains.get_mut(&x).unwrap().retain(|&other| other != digit);
            prunings.push((x, digit));
            if domains[&x].is_empty() {
                break;
            }
            queue.extend(arcs_into(x).filter(|&(z, _)| z != y));
        }
    }
    prunings
}

#[test]
fn every_strategy_finds_the_288_solutions_of_the_empty_four_by_four() {
    for strategy in Strategy::all() {
        let mut search = search(&".".repeat(16), strategy).every_solution();
        let mut found = HashSet::new();
        while let Some(step) = search.next() {
            if step.kind() == StepKind::Solved {
                assert!(search.grid().is_full() && found.insert(*search.grid()));
            }
        }
        assert_eq!((found.len(), search.solutions_found()), (288, 288), "{strategy}");
        assert_eq!(search.counts().undos, search.counts().guesses);
        assert!(search.grid().is_blank());
        assert!(search.last_step().to_string().ends_with("The puzzle has 288 solutions."));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn arc_consistency_prunes_in_the_order_of_the_textbook(grid in any_shape().prop_flat_map(|shape| clues(shape, 5..30, 1))) {
        let steps = Search::new(&grid, Strategy::Arc).unwrap().take_while(|step| step.kind() == StepKind::Prune);
        let prunings: Vec<_> = steps.map(|step| (step.cell().unwrap(), step.digit().unwrap())).collect();
        prop_assert_eq!(prunings, textbook_prunings(&grid));
    }

    #[test]
    fn a_search_for_every_solution_finds_as_many_as_the_solver(grid in clues(Shape::Six, 25..50, 1)) {
        for strategy in Strategy::all() {
            let mut search = Search::new(&grid, strategy).unwrap().every_solution();
            search.skip_to(u64::MAX);
            prop_assert_eq!(search.solutions_found(), crate::count_solutions(&grid, u64::MAX));
        }
    }

    #[test]
    fn no_step_leaves_a_clash_and_each_undo_follows_a_dead_end_or_a_solution(mut search in searches()) {
        for _ in 0..300 {
            let after_dead_end = matches!(search.last_step().kind(), StepKind::DeadEnd | StepKind::Solved);
            let Some(step) = search.next() else { break };
            prop_assert_eq!(step.kind() == StepKind::Undo, after_dead_end);
            prop_assert_eq!(search.grid().clashes().next(), None);
        }
    }
}
