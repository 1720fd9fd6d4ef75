use std::collections::HashSet;
use std::ops::Range;

use proptest::array::uniform3;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::testing::random::seeded;
use crate::testing::{TEXTBOOK, search};
use crate::trace::recorded::{Log, Operation};
use crate::trace::tests::searches;
use crate::trace::{Event, Search, StepKind, Strategy};

const ROOM: Room = Room { columns: 13, rows: 10 };

fn after_single_steps(mut search: Search, steps: u64) -> Search {
    for _ in 0..steps {
        search.next();
    }
    search
}

/// The first `parts` parts of a timeline, each of `checkpoints` checkpoints.
fn indexed(start: &Search, parts: usize, checkpoints: usize) -> Timeline<Search> {
    let mut timeline = Timeline::default();
    for _ in 0..parts {
        let mut indexer = timeline.indexer(timeline.furthest().unwrap_or(start));
        for _ in 0..checkpoints {
            if !indexer.is_finished() {
                indexer.make_next_checkpoint();
            }
        }
        timeline.extend(indexer.hand_over());
    }
    timeline
}

#[test]
fn a_timeline_is_bounded_and_the_same_however_it_was_split() {
    let start = search(TEXTBOOK, Strategy::Plain);
    let timeline = indexed(&start, 1, 9999);
    assert!(timeline.is_complete() && timeline.checkpoints().len() <= 2048);
    assert_eq!(timeline, indexed(&start, 99, 101));

    let mut search = start;
    for checkpoint in timeline.checkpoints() {
        let mut deepest = search.path.len();
        while search.number() < checkpoint.step {
            search.next();
            deepest = deepest.max(search.path.len());
        }
        assert_eq!((&*checkpoint.copy, checkpoint.deepest), (&search, deepest));
    }
}

#[test]
fn a_guess_strikes_its_digit_from_the_peers_that_had_it() {
    let mut search = search("......12.1....3.", Strategy::Forward);
    let struck = [(); 2].map(|()| {
        let digit = search.next().unwrap().digit().unwrap();
        format!(
            "{digit} from [{}]",
            crate::words::cells(
                &search.frame().just_struck.iter().map(|struck| struck.cell).collect()
            )
        )
    });
    assert_eq!(struck, ["1 from []", "2 from [r4c2]"]);
}

/// Each guess's depth and steps, from its own to its undo or the end, by taking every step.
fn spans_of_guesses(mut search: Search) -> Vec<(usize, Range<u64>)> {
    let mut spans = Vec::new();
    let mut in_force = Vec::new();
    for step in search.by_ref() {
        match step.kind() {
            StepKind::Guess => in_force.push(step.number()),
            StepKind::Undo => spans.push((step.depth(), in_force.pop().unwrap()..step.number())),
            _ => {}
        }
    }
    spans.extend(
        in_force.into_iter().enumerate().map(|(depth, step)| (depth, step..search.number())),
    );
    spans
}

#[test]
fn the_map_has_every_guess_that_outlasts_an_interval_to_within_one() {
    let start = search(TEXTBOOK, Strategy::Plain);
    let timeline = indexed(&start, 1, 9999);
    let map = Map::of_checkpoints(&timeline, &(0..timeline.length()));
    let long: Vec<_> = spans_of_guesses(start)
        .into_iter()
        .filter(|span| span.1.end - span.1.start > timeline.interval())
        .collect();
    assert!(long.len() > 1000);
    for (depth, steps) in long {
        let block = map.blocks().find(|block| block.steps.start == steps.start).unwrap();
        assert!(
            block.depth == depth
                && (steps.end..steps.end + timeline.interval()).contains(&block.steps.end)
        );
        assert_eq!(block.has_solution, steps.end == timeline.length());
    }
}

#[test]
fn a_close_look_at_the_map_has_every_guess_exactly() {
    let start = search(TEXTBOOK, Strategy::Plain);
    let timeline = indexed(&start, 1, 9999);
    let stretch = 30_000..30_900;
    let mut mapper = Mapper::new(&start, &timeline, stretch.clone()).unwrap();
    let map = std::iter::repeat_with(|| mapper.work(&timeline)).flatten().next().unwrap();

    let within = spans_of_guesses(start)
        .into_iter()
        .filter(|span| span.1.start <= stretch.end && span.1.end > stretch.start);
    let expected: HashSet<_> =
        within.map(|(depth, steps)| (depth, steps.start..steps.end.min(stretch.end))).collect();
    assert_eq!(
        HashSet::from_iter(map.blocks().map(|block| (block.depth, block.steps.clone()))),
        expected
    );
    // The first guess, 4 in r1c3, is right, though the stretch ends before that is known.
    assert!(map.blocks().any(|block| block.depth == 0 && block.has_solution));
}

#[test]
fn the_matrix_has_the_rows_and_columns_that_the_board_leaves() {
    let mut search = search("......12.1....3.", Strategy::Cover);
    search.next();
    let Some(Workings::Matrix(matrix)) = search.frame().workings else { panic!("no matrix") };
    let whole = matrix.whole();
    assert_eq!((whole.rows.len(), whole.columns.len()), (64, 64));
    let columns =
        |presence| whole.columns.iter().filter(|&&need| matrix.column(need) == presence).count();
    assert_eq!([Presence::Gone, Presence::Going].map(columns), [4 * 4, 4]);
    for &row in &whole.rows {
        let is_candidate = search.frame().board.notes(row.cell).contains(row.digit);
        assert_eq!(matrix.row(row) == Presence::Present, is_candidate);
    }
    let window = matrix.window(5, 9);
    assert_eq!((window.rows[0], window.columns[0]), (matrix.chosen.unwrap(), matrix.need.unwrap()));
    assert_eq!((window.rows.len(), window.columns.len()), (5, 9));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_to_n_equals_n_steps(start in searches(), parts in 0..4usize, targets in uniform3(0..12_000u64)) {
        let timeline = indexed(&start, parts, 1700);
        let mut cursor = Cursor::new(start.clone());
        for target in targets {
            cursor.go_to(Goal::Step(target), &timeline);
            prop_assert_eq!(cursor.now(), &after_single_steps(start.clone(), target));
        }
    }

    #[test]
    fn forward_then_back_changes_nothing(start in searches(), parts in 0..3usize, target in 0..5_000u64) {
        let timeline = indexed(&start, parts, 1700);
        let mut cursor = Cursor::new(start);
        cursor.go_to(Goal::Step(target), &timeline);
        let before = cursor.now().clone();
        cursor.go_to(Goal::Step(before.number() + 1), &timeline);
        cursor.go_to(Goal::Step(before.number()), &timeline);
        prop_assert_eq!(cursor.now(), &before);
    }

    #[test]
    fn a_skip_stops_at_the_first_step_of_its_kind(start in searches(), from in 0..400u64, index in 0..16usize) {
        let timeline = indexed(&start, 1, 2000);
        let here = after_single_steps(start.clone(), from);
        let cell = here.grid().shape().cells().nth(index).unwrap();
        type IsThere<'a> = &'a dyn Fn(&Search) -> bool;
        let skips: [(Goal, IsThere); 4] = [
            (Goal::next_guess(&here.frame()), &|search| search.step().kind() == StepKind::Guess),
            (Goal::next_undo(&here.frame()), &|search| search.step().kind() == StepKind::Undo),
            (Goal::out_of_subtree(&here.frame()), &|search| search.path.len() < here.path.len()),
            (Goal::next_change(&here.frame(), cell), &|search| {
                search.grid().digit(cell) != here.grid().digit(cell)
                    || search.step().kind() == StepKind::Prune && search.step().cell() == Some(cell)
            }),
        ];
        for (goal, is_there) in skips {
            let mut expected = here.clone();
            if (0..6000).any(|_| expected.next().is_none() || is_there(&expected)) {
                let mut cursor = Cursor::new(start.clone());
                cursor.go_to(Goal::Step(from), &timeline);
                cursor.go_to(goal, &timeline);
                prop_assert_eq!(cursor.now(), &expected);
            }
        }
    }

    #[test]
    fn the_tree_accounts_for_every_guess_in_its_window(mut search in searches(), steps in 0..1500u64) {
        let mut guesses = Vec::new();
        while search.number() < steps && let Some(step) = search.next() {
            if let Event::Guess { cell, digit, .. } = step.event {
                guesses.push((search.number(), cell, digit, search.path.len() - 1));
            }
        }
        let tree = Tree::around(&search, ROOM);
        let levels = tree.hidden_levels..tree.hidden_levels + tree.columns;
        let window_opens = tree.hidden_levels.checked_sub(1).map_or(0, |level| search.guess_step(level).unwrap());
        let mut expected = guesses.iter().filter(|guess| guess.0 > window_opens);
        for node in &tree.nodes {
            prop_assert_eq!(expected.next(), Some(&(node.step, node.cell, node.digit, tree.hidden_levels + node.column)));
            if let NodeState::Folded(size) = node.state {
                prop_assert!(size == 1 || expected.nth(size as usize - 2).is_some());
            }
            prop_assert!(node.column < tree.columns && node.row < tree.rows);
        }
        // What is left out is past the window's right edge, which only happens at the end.
        prop_assert!(expected.all(|guess| guess.3 >= levels.end && search.is_finished()));
        let in_force = tree.nodes.iter().filter(|node| node.state == NodeState::InForce).count();
        prop_assert_eq!(tree.hidden_levels + in_force, search.path.len().min(levels.end));
    }

    #[test]
    fn a_recording_is_sought_and_drawn_as_its_search_is(start in searches(), overwrites: bool, targets in uniform3(0..300u64)) {
        let start = Search::new(start.grid(), Strategy::Plain).unwrap();
        let recording = recording_of(start.clone(), overwrites);
        let mut timeline = Timeline::default();
        timeline.extend(recording.clone().checkpoints());
        let mut cursor = Cursor::new(recording);
        for target in targets {
            cursor.go_to(Goal::Step(target), &timeline);
            cursor.go_to(Goal::next_guess(&cursor.now().frame()), &timeline);
            let recorded = cursor.now().frame();
            if recorded.is_last {
                continue;
            }
            let mut live = start.clone();
            while live.counts().guesses < recorded.counts.guesses && live.advance() {}

            prop_assert_eq!(&recorded.board.grid, live.grid());
            prop_assert_eq!(recorded.counts.undos, live.counts().undos);
            let guesses = |frame: Frame| Vec::from_iter(frame.calls.iter().map(|call| call.guess));
            prop_assert_eq!(guesses(recorded), guesses(live.frame()));
            let shape = |tree: Tree| Vec::from_iter(tree.nodes.iter().map(|node| (node.cell, node.digit, node.column)));
            prop_assert_eq!(shape(Tree::around(cursor.now(), ROOM)), shape(Tree::around(&live, ROOM)));
        }
    }
}

/// What a program that searches in the same way would write. It may not blank a cell between digits.
fn recording_of(search: Search, overwrites: bool) -> Recording {
    let mut log = Log::new(*search.grid());
    for step in search.take(3000) {
        let (cell, value) = match step.event {
            Event::Guess { cell, digit, .. } => (cell, digit.value()),
            Event::Undo { cell, .. } => (cell, 0),
            _ => continue,
        };
        let blank = Operation::Write { cell, value: 0 };
        log.records.pop_if(|last| overwrites && last.operation == blank);
        log.push(Operation::Write { cell, value }, 0, 0);
    }
    log.push(Operation::End, 0, 0);
    Recording::new(log.into())
}
