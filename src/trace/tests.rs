use proptest::prelude::{Strategy as _, prop_assert_eq, proptest};

use super::*;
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
    (grids, proptest::sample::select(Vec::from_iter(Strategy::all())))
        .prop_map(|(grid, strategy)| Search::new(&grid, strategy).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_step_leaves_a_clash_and_each_undo_follows_a_dead_end(mut search in searches()) {
        for _ in 0..300 {
            let after_dead_end = search.last_step().kind() == StepKind::DeadEnd;
            let Some(step) = search.next() else { break };
            prop_assert_eq!(step.kind() == StepKind::Undo, after_dead_end);
            prop_assert_eq!(search.grid().clashes().next(), None);
        }
    }
}
