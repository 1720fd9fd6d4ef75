use proptest::prelude::{Strategy as _, prop_assert_eq, proptest};

use super::*;
use crate::board::Puzzle;
use crate::testing::random::{any_shape, clues, seeded};
use crate::testing::{AGAINST_PLAIN, puzzle, table};

#[test]
fn totals_match_an_independent_implementation() {
    for row in table(include_str!("../../tests/fixtures/step-counts.tsv")) {
        let mut search =
            Stepper::new(&puzzle(row["puzzle"]), Strategy::named(row["strategy"]).unwrap());
        search.advance_to(u64::MAX);
        let Counts { steps, guesses, undos, rejects } = search.counts();
        let solution =
            if search.step() == Step::Solved { search.grid().to_string() } else { "-".into() };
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

fn searches() -> impl proptest::strategy::Strategy<Value = Stepper> {
    let grids = any_shape().prop_flat_map(|shape| clues(shape, 10..50, 1));
    (grids, proptest::sample::select(&Strategy::ALL[..]))
        .prop_map(|(grid, strategy)| Stepper::new(&Puzzle::new(grid).unwrap(), strategy))
}

fn after_single_steps(mut search: Stepper, steps: u64) -> Stepper {
    for _ in 0..steps {
        search.next_step();
    }
    search
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_to_n_equals_n_steps(start in searches(), targets in proptest::array::uniform3(0..20_000u64)) {
        let mut player = Player::new(start.clone());
        for target in targets {
            while !player.approach(target) {}
            prop_assert_eq!(player.now(), &after_single_steps(start.clone(), target));
        }
    }

    #[test]
    fn forward_then_back_changes_nothing(start in searches(), target in 0..10_000u64) {
        let mut player = Player::new(start);
        while !player.approach(target) {}
        let before = player.now().clone();
        for step in [before.counts().steps + 1, before.counts().steps] {
            while !player.approach(step) {}
        }
        prop_assert_eq!(player.now(), &before);
    }

    #[test]
    fn no_step_leaves_a_clash_and_each_undo_follows_a_dead_end(mut search in searches()) {
        for _ in 0..300 {
            let after_dead_end = matches!(search.step(), Step::DeadEnd(_));
            let Some(step) = search.next_step() else { break };
            prop_assert_eq!(matches!(step, Step::Undo { .. }), after_dead_end);
            prop_assert_eq!(Puzzle::new(*search.grid()).err(), None);
        }
    }
}
