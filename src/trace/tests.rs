use proptest::array::uniform3;
use proptest::prelude::{Strategy as _, prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::board::Puzzle;
use crate::testing::random::{any_shape, clues, seeded};
use crate::testing::{AGAINST_PLAIN, TEXTBOOK, puzzle, table};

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

/// The first `parts` parts of a timeline, each of `checkpoints` checkpoints.
fn indexed(start: &Stepper, parts: usize, checkpoints: usize) -> Timeline {
    let mut timeline = Timeline::default();
    for _ in 0..parts {
        let mut scout = timeline.scout(start);
        for _ in 0..checkpoints {
            if !scout.is_finished() {
                scout.advance();
            }
        }
        timeline.extend(scout.hand_over());
    }
    timeline
}

fn go(player: &mut Player, goal: Goal, timeline: &Timeline) {
    while !player.approach(goal, timeline) {}
}

#[test]
fn a_timeline_is_bounded_and_the_same_however_it_was_split() {
    let start = Stepper::new(&puzzle(TEXTBOOK), Strategy::Plain);
    let timeline = indexed(&start, 1, 9999);
    assert!(timeline.is_complete() && timeline.checkpoints().len() <= 2048);
    assert_eq!(timeline, indexed(&start, 99, 101));

    let mut search = start;
    for checkpoint in timeline.checkpoints() {
        let mut deepest = search.path().len();
        while search.number() < checkpoint.search.number() {
            search.next_step();
            deepest = deepest.max(search.path().len());
        }
        assert_eq!((&checkpoint.search, checkpoint.deepest), (&search, deepest));
    }
}

#[test]
fn a_guess_strikes_its_digit_from_the_peers_that_had_it() {
    let mut search = Stepper::new(&puzzle("......12.1....3."), Strategy::Forward);
    search.next_step();
    let (digit, cells) = search.just_struck().unwrap();
    assert_eq!((digit.value(), cells.first()), (1, None));
    search.next_step();
    let (digit, cells) = search.just_struck().unwrap();
    assert_eq!(
        (digit.value(), cells.iter().map(|cell| cell.to_string()).collect()),
        (2, vec!["r4c2".to_owned()])
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_to_n_equals_n_steps(start in searches(), parts in 0..4usize, targets in uniform3(0..12_000u64)) {
        let timeline = indexed(&start, parts, 1700);
        let mut player = Player::new(start.clone());
        for target in targets {
            go(&mut player, Goal::Step(target), &timeline);
            prop_assert_eq!(player.now(), &after_single_steps(start.clone(), target));
        }
    }

    #[test]
    fn forward_then_back_changes_nothing(start in searches(), parts in 0..3usize, target in 0..5_000u64) {
        let timeline = indexed(&start, parts, 1700);
        let mut player = Player::new(start);
        go(&mut player, Goal::Step(target), &timeline);
        let before = player.now().clone();
        go(&mut player, Goal::Step(before.number() + 1), &timeline);
        go(&mut player, Goal::Step(before.number()), &timeline);
        prop_assert_eq!(player.now(), &before);
    }

    #[test]
    fn a_skip_stops_at_the_first_step_of_its_kind(start in searches(), from in 0..400u64, index in 0..16usize) {
        let timeline = indexed(&start, 1, 2000);
        let here = after_single_steps(start.clone(), from);
        let cell = here.grid().shape().cells().nth(index).unwrap();
        type IsThere<'a> = &'a dyn Fn(&Stepper) -> bool;
        let skips: [(Goal, IsThere); 4] = [
            (Goal::next_guess(&here), &|search| matches!(search.step(), Step::Guess { .. })),
            (Goal::next_undo(&here), &|search| matches!(search.step(), Step::Undo { .. })),
            (Goal::out_of_subtree(&here), &|search| search.path().len() < here.path().len()),
            (Goal::next_change(&here, cell), &|search| search.grid().digit(cell) != here.grid().digit(cell)),
        ];
        for (goal, is_there) in skips {
            let mut expected = here.clone();
            if (0..6000).any(|_| expected.next_step().is_none() || is_there(&expected)) {
                let mut player = Player::new(start.clone());
                go(&mut player, Goal::Step(from), &timeline);
                go(&mut player, goal, &timeline);
                prop_assert_eq!(player.now(), &expected);
            }
        }
    }

    #[test]
    fn the_tree_accounts_for_every_guess_in_its_window(mut search in searches(), steps in 0..1500u64) {
        let mut guesses = Vec::new();
        while search.number() < steps && let Some(step) = search.next_step() {
            if let Step::Guess { cell, digit } = step {
                guesses.push((search.number(), cell, digit, search.path().len() - 1));
            }
        }
        let tree = Tree::around(&search);
        let window_opens = tree.hidden_levels.checked_sub(1).map_or(0, |level| search.made_at(&search.path()[level]));
        let mut expected = guesses.iter().filter(|guess| guess.0 > window_opens);
        for node in &tree.nodes {
            prop_assert_eq!(expected.next(), Some(&(node.step, node.cell, node.digit, tree.hidden_levels + node.column)));
            if let Fate::Folded(size) = node.fate {
                prop_assert!(search.grid().size() > 4 && expected.nth(size as usize - 2).is_some());
            }
            prop_assert!(node.column < tree.columns && node.row < tree.rows);
        }
        prop_assert_eq!(expected.next(), None);
        let in_force = tree.nodes.iter().filter(|node| node.fate == Fate::InForce).count();
        prop_assert_eq!(tree.hidden_levels + in_force, search.path().len());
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
