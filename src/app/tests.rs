use std::cell::RefCell;
use std::rc::Rc;

use super::save::{Save, TheirSave};
use super::*;
use crate::board::{Cell, Grid, Shape};
use crate::format::{Alphabet, Sheet};
use crate::job::{Reply, Request, replies_to};
use crate::solver::Verdict;
use crate::testing::{MISTYPED, TEXTBOOK, grid};
use crate::trace::Strategy;

const OWN_WORK: &str = "12..............";

pub fn opened(line: &str) -> State {
    State::open(Ok(None), format!("#p={line}"))
}

fn type_in(state: &mut State, text: &str) {
    for sign in text.chars() {
        state.apply(Action::Edit(Edit::Enter(Alphabet::Standard.digit(sign))));
    }
}

fn serve(state: &mut State, request: &Request, action: impl Fn(JobEvent) -> Action) {
    replies_to(request).into_iter().for_each(|reply| state.apply(action(JobEvent::Reply(reply))));
}

/// Does what the workers would, until nothing more is asked.
pub fn settle(state: &mut State) {
    if let Some(request) = state.inbox.request() {
        let text = state.inbox.text.clone();
        serve(state, &request, |event| Action::InboxJob(text.clone(), event));
    }
    while let Some(request) = state.request() {
        let grid = *state.grid();
        serve(state, &request, |event| Action::Job(grid, event));
    }
    while let Some(request) = state.coach_request() {
        serve(state, &request, |event| Action::CoachJob(request.clone(), event));
    }
}

fn paste(state: &mut State, text: &str) {
    state.apply(Action::Receive(Inbox::new(text.into(), None, true)));
    settle(state);
}

fn status(state: &State) -> String {
    state.status().unwrap().to_string()
}

#[test]
fn a_puzzle_can_be_typed_straight_over_another() {
    let mut state = opened(MISTYPED);
    let line = EXAMPLES[2].grid().to_string();
    type_in(&mut state, &line);
    assert_eq!(state.grid().to_string(), line);
}

#[test]
fn a_digit_too_high_for_the_board_is_ignored() {
    let mut state = opened("................");
    type_in(&mut state, "152");
    assert_eq!(state.grid().to_string(), OWN_WORK);
}

#[test]
fn backspace_takes_back_what_was_just_typed_across_a_row_end() {
    let mut state = opened("................");
    type_in(&mut state, "1234");
    state.apply(Action::Edit(Edit::Backspace));
    type_in(&mut state, ".3");
    assert_eq!(state.grid().to_string(), "123.3...........");
}

#[test]
fn undo_selects_the_cell_it_changed_and_never_one_off_the_board() {
    let mut state = opened(OWN_WORK);
    state.apply(Action::Replace(Grid::empty(Shape::Nine).into()));
    state.apply(Action::Edit(Edit::Select(Cell::new(8, 7))));
    type_in(&mut state, "9");
    state.apply(Action::Edit(Edit::Undo));
    assert_eq!(state.editor.selection, Some(Cell::new(8, 7)));
    state.apply(Action::Edit(Edit::Undo));
    assert_eq!((*state.grid(), state.editor.selection), (grid(OWN_WORK), None));
}

#[test]
fn a_clash_is_explained_without_a_search() {
    let state = opened("1..1............");
    assert_eq!(status(&state), "No solution. 1 is in row 1 twice, at r1c1 and r1c4.");
}

#[test]
fn a_reply_about_an_earlier_board_is_dropped() {
    let mut state = opened(TEXTBOOK);
    type_in(&mut state, "1");
    serve(&mut state, &Request::Solve(grid(TEXTBOOK)), |event| Action::Job(grid(TEXTBOOK), event));
    assert_eq!(state.request(), Some(Request::Solve(grid(MISTYPED))));
    settle(&mut state);
    assert!(status(&state).starts_with("No solution"));
}

#[test]
fn stopped_is_not_a_verdict() {
    let mut state = opened(TEXTBOOK);
    state.apply(Action::Job(grid(TEXTBOOK), JobEvent::Reply(Reply::Guessing(16_384))));
    assert_eq!(status(&state), "Searching. 16,384 guesses so far.");
    state.apply(Action::Stop);
    assert_eq!((state.request(), &status(&state)[..8]), (None, "Stopped."));
    state.apply(Action::ToggleAnswer);
    settle(&mut state);
    assert!(status(&state).starts_with("One solution. Found"));
}

#[test]
fn several_solutions_are_counted() {
    let mut state = opened("................");
    settle(&mut state);
    assert!(status(&state).starts_with("288 solutions."));
}

#[test]
fn a_stopped_count_keeps_its_lower_bound() {
    let mut state = opened(&".".repeat(81));
    settle(&mut state);
    state.apply(Action::CountFurther);
    state.apply(Action::Job(*state.grid(), JobEvent::Reply(Reply::Counting(5001))));
    state.apply(Action::Stop);
    assert!(status(&state).starts_with("More than 5,000 solutions.") && state.request().is_none());
}

#[test]
fn a_fix_is_one_step_of_the_history() {
    let mut state = opened(&TEXTBOOK.replacen("53..7.", "53.7..", 1));
    let mistyped = *state.grid();
    settle(&mut state);
    let fix = state.finding.diagnosis.as_ref().unwrap().fixes()[0];
    state.apply(Action::Edit(Edit::Fix(fix)));
    assert_eq!((*state.grid(), fix.is_move()), (grid(TEXTBOOK), true));
    state.apply(Action::Edit(Edit::Undo));
    assert_eq!(*state.grid(), mistyped);
}

#[test]
fn a_refused_paste_keeps_the_board_and_the_text() {
    let mut state = opened(OWN_WORK);
    paste(&mut state, &TEXTBOOK[1..]);
    assert_eq!(state.notice.as_ref().unwrap().lead, "Not pasted");
    assert_eq!((&state.editor, &*state.inbox.text), (&opened(OWN_WORK).editor, &TEXTBOOK[1..]));
}

#[test]
fn a_collection_is_solved_in_lanes_and_its_results_keep_their_order() {
    let mut state = opened(OWN_WORK);
    paste(
        &mut state,
        &format!("{}{}\n{MISTYPED}", format!("{TEXTBOOK}\n").repeat(2500), &TEXTBOOK[1..]),
    );
    state.apply(Action::SolveAll(true));
    for lane in [1, 0, 0] {
        let request = state.collection.as_ref().unwrap().request(lane, 2).unwrap();
        serve(&mut state, &request, Action::BatchJob);
    }
    let collection = state.collection.clone().unwrap();
    assert_eq!(
        (collection.is_solving, collection.total(Verdict::Unique), collection.verdict(2500)),
        (false, 2500, Some(Verdict::None))
    );
    assert_eq!(collection.contents.refusals, ["line 2501: found 80 cells; a 9×9 puzzle needs 81"]);
    assert_eq!(collection.results().lines().last(), Some(&format!("2502,{MISTYPED},none,")[..]));
}

#[test]
fn a_link_reads_back_and_ignores_what_it_does_not_know() {
    let link = Link {
        puzzle: Sheet { grid: grid(OWN_WORK), alphabet: Alphabet::FromZero },
        mode: Mode::Watch,
        strategy: Strategy::Singles,
        step: 5_000_000_000,
        tour: Some(2),
    };
    assert_eq!(Link::read(&format!("{link}&colour=red&junk")), Some(Ok(link)));
    assert_eq!(Link::read("#section-2"), None);
    assert!(!Link { mode: Mode::Solve, ..link }.to_string().ends_with('.'));
}

#[test]
fn released_links_open_and_are_written_as_they_were() {
    for (given, written) in [
        ("#p=1243431231242431", "#p=1243431231242431"),
        ("#p=1200000000000000", "#p=12..............&mode=solve"),
        ("#mode=play&p=12..............", "#p=12..............&mode=play"),
        ("#p=...............1&digits=A-P", "#p=...............1&digits=A-P"),
        ("#p=...............1&digits=1-g&step=9", "#p=...............1&digits=1-g"),
        ("#p=...............1&digits=0-F&mode=x", "#p=...............1&digits=0-F"),
        ("#p=...............1&digits=1-16&digits=1-G", "#p=...............1&digits=1-16"),
        (
            "#p=......12.1....3.&mode=watch&strategy=x&step=-1",
            "#p=......12.1....3.&mode=watch&strategy=plain&step=0",
        ),
        (
            "#p=......12.1....3.&mode=watch&strategy=FORWARD&step=3&tour=2",
            "#p=......12.1....3.&mode=watch&strategy=forward&step=3&tour=2",
        ),
    ] {
        assert_eq!(State::open(Ok(None), given.into()).link().to_string(), written);
    }
}

#[test]
fn opening_a_link_keeps_the_work_it_replaces() {
    let mut state = State::open(Ok(Some(opened(OWN_WORK).save())), format!("#p={TEXTBOOK}"));
    assert_eq!(
        (*state.grid(), state.earlier.boards()),
        (grid(TEXTBOOK), &[grid(OWN_WORK).into()][..])
    );
    state.apply(Action::Edit(Edit::Undo));
    assert_eq!(*state.grid(), grid(OWN_WORK));
}

#[test]
fn a_version_1_save_opens_whole() {
    let save = Save::decode(include_str!("../../tests/fixtures/saves/version-1.json")).unwrap();
    let mut state = State::open(Ok(Some(save)), String::new());
    assert_eq!(
        state.link().to_string(),
        format!("#p={OWN_WORK}&mode=watch&strategy=fewest&step=7")
    );
    assert_eq!(
        state.earlier.boards(),
        [Sheet { grid: grid("5.....461...1.6...2.4.3....1.3..5..4"), alphabet: Alphabet::Letters }]
    );
    let boards = [Edit::Redo, Edit::Undo, Edit::Undo, Edit::Undo].map(|edit| {
        state.apply(Action::Edit(edit));
        state.grid().to_string()[..3].to_owned()
    });
    assert_eq!(boards, ["123", "12.", "1..", "..."]);
}

#[derive(Clone, Default)]
pub struct Slot(Rc<RefCell<Option<String>>>);

impl Storage for Slot {
    fn read(&self) -> Result<Option<String>, Saving> {
        Ok(self.0.borrow().clone())
    }

    fn set_aside(&self) -> Result<(), Saving> {
        Ok(())
    }

    fn write(&self, text: &str) -> Result<(), Saving> {
        self.0.replace(Some(text.into()));
        Ok(())
    }
}

#[test]
fn a_save_that_cannot_be_read_is_left_as_it_is() {
    for (text, why) in
        [("{\"version\":1,", Saving::Damaged), ("{\"version\":999}", Saving::FromNewerRelease)]
    {
        let slot = Slot::default();
        slot.write(text).unwrap();
        assert_eq!(Keeper::new(slot.clone()).store(&opened(OWN_WORK).save()), Err(why));
        assert_eq!(slot.read(), Ok(Some(text.into())));
    }
}

#[test]
fn another_tabs_work_is_taken_in_before_it_is_written_over() {
    let slot = Slot::default();
    let (mut state, mut keeper) = (opened(TEXTBOOK), Keeper::new(slot.clone()));
    Keeper::new(slot.clone()).store(&opened(OWN_WORK).save()).unwrap();

    state.apply(Action::TakeIn(keeper.store(&state.save()).unwrap().unwrap()));
    assert_eq!(keeper.store(&state.save()), Ok(None));
    assert_eq!(
        Keeper::new(slot).load_unseen().unwrap().unwrap().earlier.boards(),
        [grid(OWN_WORK).into()]
    );
}

#[test]
fn typing_in_two_tabs_by_turns_does_not_fill_the_shelf() {
    let mut tabs = [opened(&".".repeat(81)), opened(&".".repeat(36))];
    for turn in 0..30 {
        let theirs = tabs[1 - turn % 2].save();
        tabs[turn % 2].apply(Action::TakeIn(TheirSave { theirs, base: Default::default() }.into()));
        type_in(&mut tabs[turn % 2], "1");
    }
    assert_eq!(tabs.map(|tab| tab.earlier.boards().len()), [1, 1]);
}

#[test]
fn a_shelved_board_stays_though_another_tab_has_it_open() {
    let (mut state, theirs) = (opened(OWN_WORK), opened(OWN_WORK).save());
    state.apply(Action::OpenLink(format!("#p={TEXTBOOK}")));
    state.apply(Action::TakeIn(TheirSave { theirs, base: Default::default() }.into()));
    assert_eq!(state.earlier.boards(), [grid(OWN_WORK).into()]);
}

#[test]
fn a_grade_that_fails_is_reported_and_can_be_tried_again() {
    let mut state = opened(TEXTBOOK);
    let (grid, request) = (*state.grid(), state.request().unwrap());
    serve(&mut state, &request, |event| Action::Job(grid, event));
    state.apply(Action::CoachJob(Request::Rate(grid), JobEvent::Failed("it crashed".into())));
    assert_eq!(status(&state), "One solution. Press Solve to see it. No grade: it crashed.");
    state.apply(Action::Retry);
    settle(&mut state);
    assert!(state.finding.rating.is_some());
}

#[test]
fn a_late_reply_about_an_earlier_paste_is_not_taken_for_the_latest() {
    let mut state = opened(OWN_WORK);
    state.apply(Action::Receive(Inbox::new(MISTYPED.into(), None, true)));
    let earlier = state.inbox.request().unwrap();
    state.apply(Action::Receive(Inbox::new(TEXTBOOK.into(), None, true)));
    serve(&mut state, &earlier, |event| Action::InboxJob(MISTYPED.into(), event));
    settle(&mut state);
    assert_eq!(*state.grid(), grid(TEXTBOOK));
}
