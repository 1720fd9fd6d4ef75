use super::*;
use crate::app::import::ImportAction;
use crate::app::save::TheirSave;
use crate::app::tests::{OWN_WORK, answers, apply_all, open, opened};
use crate::app::watch::{Breakpoint, Control, WatchAction};
use crate::app::{Action, State};
use crate::board::Cell;
use crate::testing::{TEXTBOOK, grid};
use crate::trace::{Bug, Strategy};

const SMALL: &str = "......12.1....3.";
/// The second 1 is in the same row as the first.
const CLASHING_TRACE: &str = "0 0 1\n0 1 1\n0 2 4\n";
const PROGRAM: &str = "def solve(board):\n    board[0][0] = 1\n";
/// The tracer's message for two writes, on lines 2 and 3.
const TWO_WRITES: &str = r#"{"steps":{"numbers":[0,0,1,2,0, 0,1,2,3,0],"texts":[]}}"#;

fn in_editor() -> State {
    opened(&format!("{SMALL}&mode=watch&strategy=own"))
}

fn run_number(state: &State) -> u32 {
    state.watch.own.python_run().unwrap().number
}

fn hear(state: &mut State, news: PythonNews) {
    state.apply(OwnAction::Heard(run_number(state), news));
}

fn review(state: &mut State) {
    let replies = answers(state.watch.own.review_request(), OwnAction::Reviewed);
    apply_all(state, replies);
}

fn receive(state: &mut State, text: &str) {
    state.apply(ImportAction::Receive(Incoming::new(Ok(text.into()))));
    review(state);
}

fn status(state: &State) -> String {
    state.watch.own.status().to_string()
}

#[test]
fn a_link_opens_the_editor_and_runs_nothing() {
    let mut state = in_editor();
    state.apply(OwnAction::Type(PROGRAM.into()));
    let link = state.link().to_string();
    assert_eq!(link, format!("#p={SMALL}&mode=watch&strategy=own&step=0"));

    let state = open(Some(state.save()), &link);
    assert!(state.watch.is_editing() && !state.watch.own.is_busy());
    assert_eq!(&*state.watch.own.text, PROGRAM);
}

#[test]
fn python_is_not_wanted_until_the_editor_is_opened() {
    let mut state = opened(&format!("{SMALL}&mode=watch"));
    assert!(!state.watch.own.has_been_opened);
    state.apply(WatchAction::OpenOwnProgram);
    assert!(state.watch.own.has_been_opened && state.watch.own.is_starter());
}

#[test]
fn a_pasted_trace_is_shown_at_its_wrong_step_and_leaves_the_program() {
    let mut state = in_editor();
    state.apply(OwnAction::Type(PROGRAM.into()));
    receive(&mut state, CLASHING_TRACE);
    assert!(status(&state).starts_with("Built on a clash."));
    assert_eq!((state.watch.is_editing(), state.watch.position().step), (false, 2));
    assert!(state.watch.own.is_report_stale());
    state.apply(Control::Back);
    assert_eq!(state.watch.position().step, 1);

    state.apply(OwnAction::Type(CLASHING_TRACE.into()));
    assert_eq!(state.save().program.as_deref(), Some(PROGRAM));
}

#[test]
fn a_pasted_program_waits_for_a_press() {
    let mut state = in_editor();
    receive(&mut state, PROGRAM);
    assert_eq!((&*state.watch.own.text, state.watch.own.is_busy()), (PROGRAM, false));
}

#[test]
fn what_was_traced_before_stop_can_be_watched() {
    let mut state = in_editor();
    state.apply(OwnAction::Run);
    hear(&mut state, PythonNews::Begun);
    hear(&mut state, PythonNews::Message(TWO_WRITES.into()));
    state.apply(OwnAction::Stop);
    assert!(state.watch.own.python_run().is_none());
    review(&mut state);
    assert_eq!(status(&state), "Stopped. Nothing was wrong in its first 2 guesses.");
    assert_eq!((state.watch.is_editing(), state.watch.stops().len()), (false, 2));
}

#[test]
fn news_of_an_earlier_run_is_ignored() {
    let mut state = in_editor();
    state.apply(OwnAction::Run);
    let earlier = run_number(&state);
    state.apply(OwnAction::Stop);
    state.apply(OwnAction::Run);
    state.apply(OwnAction::Heard(earlier, PythonNews::Failed(PythonFault::Download)));
    assert!(status(&state).starts_with("Waiting for Python."));
    hear(&mut state, PythonNews::Failed(PythonFault::Download));
    assert!(status(&state).starts_with("Python did not start. It could not be fetched."));
}

#[test]
fn a_syntax_error_keeps_the_editor_and_marks_its_line_until_the_next_edit() {
    let mut state = in_editor();
    state.apply(OwnAction::Run);
    hear(&mut state, PythonNews::Begun);
    let end = r#"{"end":{"reason":"syntax","line":7,"message":"expected ':'"}}"#;
    hear(&mut state, PythonNews::Message(end.into()));
    hear(&mut state, PythonNews::Ended(Limit::Crashed));
    review(&mut state);
    assert!(status(&state).starts_with("Syntax error. Python cannot read line 7: expected ':'."));
    assert_eq!((state.watch.is_editing(), state.watch.own.refused_line()), (true, Some(7)));
    state.apply(OwnAction::Type(PROGRAM.into()));
    assert_eq!(state.watch.own.refused_line(), None);
}

#[test]
fn neither_the_starter_nor_a_refused_text_replaces_the_saved_program() {
    let mut state = in_editor();
    state.apply(OwnAction::Type(PROGRAM.into()));
    state.apply(OwnAction::UseStarter);
    let overlong = "#".repeat(MOST_PROGRAM_BYTES + 1);
    for (text, refusal) in [(" \n", "Nothing to run."), (&overlong, "The program is too long.")] {
        state.apply(OwnAction::Type(text.into()));
        state.apply(OwnAction::Run);
        assert!(status(&state).starts_with(refusal) && !state.watch.own.is_busy());
        assert_eq!(state.save().program.as_deref(), Some(PROGRAM));
    }
}

#[test]
fn another_puzzle_ends_the_run_and_keeps_the_program() {
    let mut state = in_editor();
    state.apply(OwnAction::Type(PROGRAM.into()));
    receive(&mut state, CLASHING_TRACE);
    state.apply(Action::OpenLink(format!("#p={OWN_WORK}&mode=watch&strategy=own&step=2")));
    assert_eq!(state.watch.shown_clues(), grid(OWN_WORK));
    assert!(state.watch.is_editing() && &*state.watch.own.text == PROGRAM);
}

#[test]
fn another_tabs_program_is_taken_only_if_this_one_has_not_been_edited() {
    for (edit, expected) in [(None, PROGRAM), (Some("mine = 1"), "mine = 1")] {
        let (mut state, mut other) = (in_editor(), in_editor());
        let base = state.save();
        other.apply(OwnAction::Type(PROGRAM.into()));
        apply_all(&mut state, Vec::from_iter(edit.map(|text| OwnAction::Type(text.into()).into())));
        state.apply(Action::TakeIn(TheirSave { theirs: other.save(), base }.into()));
        assert_eq!(&*state.watch.own.text, expected);
    }
}

#[test]
fn a_bug_has_a_link_and_goes_only_with_the_plain_search() {
    let mut state = opened(&format!("{SMALL}&mode=watch&strategy=cover&all=1"));
    state.apply(WatchAction::SetBug(Some(Bug::NoUndo)));
    let link = state.link().to_string();
    assert_eq!(link, format!("#p={SMALL}&mode=watch&strategy=plain&step=0&bug=no-undo"));
    assert_eq!(open(None, &link).watch.options.bug, Some(Bug::NoUndo));
    state.apply(WatchAction::SetStrategy(Strategy::Cover));
    assert_eq!(state.watch.options.bug, None);
}

#[test]
fn a_breakpoint_goes_if_the_programs_own_board_lacks_its_cell() {
    let mut state = opened(&format!("{TEXTBOOK}&mode=watch&strategy=own"));
    state.apply(WatchAction::ToggleBreakpoint(Breakpoint::Cell(Cell::new(8, 0))));
    state.apply(OwnAction::Run);
    hear(&mut state, PythonNews::Begun);
    let cells = grid(SMALL).to_rows().concat();
    let puzzle = format!(r#"{{"puzzle":{{"cells":{cells:?},"origin":"own","call":""}}}}"#);
    for message in [&puzzle, TWO_WRITES] {
        hear(&mut state, PythonNews::Message(message.into()));
    }
    state.apply(OwnAction::Stop);
    review(&mut state);
    assert_eq!((state.watch.shown_clues(), state.watch.breakpoints.0.len()), (grid(SMALL), 0));
}

#[test]
fn a_trace_among_much_other_output_is_still_a_trace() {
    let mut state = in_editor();
    let board = "| 1 2 | 0 0 |\n".repeat(12);
    receive(&mut state, &CLASHING_TRACE.replace('\n', &format!("\n{board}")));
    assert!(status(&state).starts_with("Built on a clash."));
}

#[test]
fn leaving_ends_a_run_and_stop_ends_a_review() {
    let mut state = in_editor();
    state.apply(OwnAction::Run);
    state.apply(WatchAction::LeaveOwnProgram);
    assert!(!state.watch.own.is_busy());

    state.apply(OwnAction::Type(CLASHING_TRACE.into()));
    state.apply(OwnAction::Run);
    assert!(state.watch.own.review_request().is_some());
    state.apply(OwnAction::Stop);
    assert!(state.watch.own.review_request().is_none() && !state.watch.own.is_busy());
}
