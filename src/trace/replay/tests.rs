use std::rc::Rc;

use proptest::array::uniform3;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::board::Cell;
use crate::testing::random::seeded;
use crate::testing::{TEXTBOOK, search};
use crate::trace::checkpoints::{Checkpoint, Checkpoints};
use crate::trace::search::Branch;
use crate::trace::tests::searches;
use crate::trace::{Counts, Event, Search, Step, StepKind, Strategy};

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
        let mut indexer = timeline.indexer(start);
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
        format!("{digit} from [{}]", crate::words::cells(&search.frame().just_struck))
    });
    assert_eq!(struck, ["1 from []", "2 from [r4c2]"]);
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
            (Goal::next_change(&here.frame(), cell), &|search| search.grid().digit(cell) != here.grid().digit(cell)),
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
        let tree = Tree::around(&search);
        let window_opens = tree.hidden_levels.checked_sub(1).map_or(0, |level| search.guess_step(level).unwrap());
        let mut expected = guesses.iter().filter(|guess| guess.0 > window_opens);
        for node in &tree.nodes {
            prop_assert_eq!(expected.next(), Some(&(node.step, node.cell, node.digit, tree.hidden_levels + node.column)));
            if let NodeState::Folded(size) = node.state {
                prop_assert!(search.grid().size() > 4 && expected.nth(size as usize - 2).is_some());
            }
            prop_assert!(node.column < tree.columns && node.row < tree.rows);
        }
        prop_assert_eq!(expected.next(), None);
        let in_force = tree.nodes.iter().filter(|node| node.state == NodeState::InForce).count();
        prop_assert_eq!(tree.hidden_levels + in_force, search.path.len());
    }

    #[test]
    fn a_recording_is_sought_and_drawn_as_its_search_is(start in searches(), targets in uniform3(0..400u64)) {
        let recording = Recording::of(start.clone(), 600);
        let mut timeline = Timeline::default();
        let checkpoint = |step| {
            let mut copy = recording.clone();
            let deepest = copy.advance_to(step);
            Checkpoint { step: copy.number(), copy: Rc::new(copy), deepest }
        };
        timeline.extend(Checkpoints { interval: 128, list: vec![checkpoint(128), checkpoint(256)] });
        let mut recorded = Cursor::new(recording);
        let mut live = Cursor::new(start);
        for target in targets {
            recorded.go_to(Goal::Step(target), &timeline);
            live.go_to(Goal::Step(target), &Timeline::default());
            let next_guess = Goal::next_guess(&live.now().frame());
            recorded.go_to(next_guess, &timeline);
            live.go_to(Goal::Step(recorded.now().number()), &Timeline::default());
            prop_assert_eq!(recorded.now().frame(), live.now().frame());
            prop_assert_eq!(Tree::around(recorded.now()), Tree::around(live.now()));
        }
    }
}

/// A source with no algorithm behind it: a log, and a place in it.
#[derive(Clone)]
struct Recording {
    log: Rc<[Frame]>,
    at: usize,
}

impl Recording {
    fn of(mut search: Search, most_steps: usize) -> Self {
        let mut log = vec![search.frame()];
        while log.len() <= most_steps && search.advance() {
            log.push(search.frame());
        }
        Self { log: log.into(), at: 0 }
    }

    fn here(&self) -> &Frame {
        &self.log[self.at]
    }
}

impl Source for Recording {
    fn advance_to(&mut self, number: u64) -> usize {
        let from = self.at;
        self.at = (number as usize).clamp(from, self.log.len() - 1);
        self.log[from..=self.at].iter().map(|frame| frame.calls.len()).max().unwrap()
    }

    fn frame(&self) -> Frame {
        self.here().clone()
    }

    fn step(&self) -> Step {
        self.here().step
    }

    fn counts(&self) -> Counts {
        self.here().counts
    }

    fn is_finished(&self) -> bool {
        self.at + 1 == self.log.len()
    }

    fn guess_step(&self, depth: usize) -> Option<u64> {
        self.here().calls.get(depth).map(|call| call.step)
    }

    fn changes_in(&self, cell: Cell) -> u64 {
        self.here().cell_counts[cell.slot()].changes
    }

    fn revisit(&mut self, branch: &Branch) {
        self.at = branch.step as usize;
    }
}
