use super::import::ImportAction;
use super::play::PlayAction;
use super::save::Save;
use super::solve::SolveAction;
use super::watch::Clock;
use super::*;
use crate::board::{Cell, Grid, Shape};
use crate::format::{Alphabet, Sheet};
use crate::job::{Job, JobEvent, Reply, Request};
use crate::solver::Verdict;
use crate::testing::{MISTYPED, TEXTBOOK, grid};
use crate::trace::Strategy;
use crate::words::page::worker::WorkerFault;

pub const OWN_WORK: &str = "12..............";

/// The clock stands still, so no time budget runs out.
pub fn open(save: Option<Save>, fragment: &str) -> State {
    State::open(Ok(save), fragment.into(), Clock(|| 0.0))
}

pub fn opened(line: &str) -> State {
    open(None, &format!("#p={line}"))
}

pub fn type_in(state: &mut State, text: &str) {
    for sign in text.chars() {
        state.apply(SolveAction::Type(Alphabet::Standard.digit(sign)));
    }
}

/// The actions that a worker's replies would become.
fn answers<J: Job, A: Into<Action>>(
    request: Option<&Request<J>>,
    action: fn(Reply<J>) -> A,
) -> Vec<Action> {
    request.iter().flat_map(|request| request.replies()).map(|reply| action(reply).into()).collect()
}

fn apply_all(state: &mut State, actions: Vec<Action>) {
    for action in actions {
        state.apply(action);
    }
}

fn reply<J: Job>(request: Option<&Request<J>>, event: JobEvent<J>) -> Reply<J> {
    Reply { ticket: request.unwrap().ticket(), event }
}

/// Does what the workers would, until nothing more is asked.
pub fn settle(state: &mut State) {
    loop {
        let jobs = &state.analysis.jobs;
        let actions = [
            answers(state.import.draft.request(), ImportAction::Read),
            answers(jobs.solve.request(), AnalysisAction::Solved),
            answers(jobs.diagnose.request(), AnalysisAction::Diagnosed),
            answers(jobs.count.request(), AnalysisAction::Counted),
            answers(jobs.survey.request(), AnalysisAction::Surveyed),
            answers(jobs.rate.request(), AnalysisAction::Rated),
            answers(state.play.advice.hint_request(), PlayAction::HintFound),
            answers(state.play.advice.path_request(), PlayAction::PathFound),
        ]
        .concat();
        if actions.is_empty() {
            return;
        }
        apply_all(state, actions);
    }
}

fn paste(state: &mut State, text: &str) {
    state.apply(ImportAction::pasted(Ok(text.into())));
    settle(state);
}

fn status(state: &State) -> String {
    state.solve.status(state.document.sheet(), &state.analysis).unwrap().to_string()
}

#[test]
fn a_puzzle_can_be_typed_straight_over_another() {
    let mut state = opened(MISTYPED);
    let line = EXAMPLES[2].grid().to_string();
    type_in(&mut state, &line);
    assert_eq!(state.document.grid().to_string(), line);
}

#[test]
fn a_digit_too_high_for_the_board_is_ignored() {
    let mut state = opened("................");
    type_in(&mut state, "152");
    assert_eq!(state.document.grid().to_string(), OWN_WORK);
}

#[test]
fn backspace_takes_back_what_was_just_typed_across_a_row_end() {
    let mut state = opened("................");
    type_in(&mut state, "1234");
    state.apply(SolveAction::Backspace);
    type_in(&mut state, ".3");
    assert_eq!(state.document.grid().to_string(), "123.3...........");
}

#[test]
fn undo_selects_the_cell_it_changed_and_never_one_off_the_board() {
    let mut state = opened(OWN_WORK);
    state.apply(DocumentAction::Replace(Grid::empty(Shape::Nine).into()));
    state.apply(SolveAction::Select(Cell::new(8, 7)));
    type_in(&mut state, "9");
    state.apply(DocumentAction::Undo);
    assert_eq!(state.solve.selection, Some(Cell::new(8, 7)));
    state.apply(DocumentAction::Undo);
    assert_eq!((*state.document.grid(), state.solve.selection), (grid(OWN_WORK), None));
}

#[test]
fn a_clash_is_explained_without_a_search() {
    let state = opened("1..1............");
    assert_eq!(status(&state), "No solution. 1 is in row 1 twice, at r1c1 and r1c4.");
}

#[test]
fn a_reply_about_an_earlier_board_is_dropped() {
    let mut state = opened(TEXTBOOK);
    let late = answers(state.analysis.jobs.solve.request(), AnalysisAction::Solved);
    type_in(&mut state, "1");
    apply_all(&mut state, late);
    assert_eq!(state.analysis.verdict(), None);
    settle(&mut state);
    assert!(status(&state).starts_with("No solution"));
}

#[test]
fn stopped_is_not_a_verdict() {
    let mut state = opened(TEXTBOOK);
    state.apply(AnalysisAction::Solved(reply(
        state.analysis.jobs.solve.request(),
        JobEvent::Progress(16_384),
    )));
    assert_eq!(status(&state), "Searching. 16,384 guesses so far.");
    state.apply(AnalysisAction::Stop);
    assert_eq!((state.analysis.is_busy(), &status(&state)[..8]), (false, "Stopped."));
    state.apply(SolveAction::ToggleAnswer);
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
    state.apply(AnalysisAction::CountFurther);
    state.apply(AnalysisAction::Counted(reply(
        state.analysis.jobs.count.request(),
        JobEvent::Progress(5001),
    )));
    state.apply(AnalysisAction::Stop);
    assert!(status(&state).starts_with("More than 5,000 solutions.") && !state.analysis.is_busy());
}

#[test]
fn a_fix_is_one_step_of_the_history() {
    let mut state = opened(&TEXTBOOK.replacen("53..7.", "53.7..", 1));
    let mistyped = *state.document.grid();
    settle(&mut state);
    let fix = state.analysis.diagnosis.as_ref().unwrap().fixes()[0];
    state.apply(SolveAction::Fix(fix));
    assert_eq!((*state.document.grid(), fix.is_move()), (grid(TEXTBOOK), true));
    state.apply(DocumentAction::Undo);
    assert_eq!(*state.document.grid(), mistyped);
}

#[test]
fn a_refused_paste_keeps_the_board_and_the_text() {
    let mut state = opened(OWN_WORK);
    paste(&mut state, &TEXTBOOK[1..]);
    assert_eq!(state.shell.notice.as_ref().unwrap().lead, "Not pasted");
    assert_eq!(
        (&state.document, &*state.import.draft.text),
        (&opened(OWN_WORK).document, &TEXTBOOK[1..])
    );
}

#[test]
fn a_collection_is_solved_by_several_workers_and_its_results_keep_their_order() {
    let mut state = opened(OWN_WORK);
    paste(
        &mut state,
        &format!("{}{}\n{MISTYPED}", format!("{TEXTBOOK}\n").repeat(2500), &TEXTBOOK[1..]),
    );
    state.apply(ImportAction::SolveAll { workers: 2 });
    for worker in [1, 1, 0] {
        let request = state.import.collection.as_ref().unwrap().workers[worker].as_ref();
        let solved = answers(request, ImportAction::BatchSolved);
        apply_all(&mut state, solved);
    }
    let collection = state.import.collection.clone().unwrap();
    assert_eq!(
        (collection.is_solving(), collection.total(Verdict::Unique), collection.verdict(2500)),
        (false, 2500, Some(Verdict::None))
    );
    assert_eq!(collection.contents.refusals, ["line 2501: found 80 cells; a 9×9 puzzle needs 81"]);
    assert_eq!(
        serde_json::to_value(collection.results().last()).unwrap(),
        serde_json::json!({ "line": 2502, "puzzle": MISTYPED, "verdict": "none", "solution": "" })
    );
}

#[test]
fn a_link_reads_back_and_ignores_what_it_does_not_know() {
    let link = Link {
        puzzle: Sheet { grid: grid(OWN_WORK), alphabet: Alphabet::FromZero },
        tab: Tab::Watch,
        strategy: Strategy::Singles,
        step: 5_000_000_000,
        tour: Some(2),
    };
    assert_eq!(Link::read(&format!("{link}&colour=red&junk")), Some(Ok(link)));
    assert_eq!(Link::read("#section-2"), None);
    assert!(!Link { tab: Tab::Solve, ..link }.to_string().ends_with('.'));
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
        assert_eq!(open(None, given).link().to_string(), written);
    }
}

#[test]
fn a_link_may_name_a_tab_alone() {
    let state = open(Some(opened(&format!("{OWN_WORK}&mode=watch")).save()), "#mode=solve");
    assert_eq!((state.shell.tab, *state.document.grid()), (Tab::Solve, grid(OWN_WORK)));
}

#[test]
fn leafing_through_a_collection_does_not_fill_the_earlier_boards() {
    let mut state = opened(OWN_WORK);
    paste(&mut state, "1...............\n2...............\n3...............");
    for index in 0..3 {
        state.apply(ImportAction::Pick(index));
    }
    assert_eq!(&state.document.earlier.0[..], [grid(OWN_WORK).into()]);
}

#[test]
fn opening_a_link_keeps_the_work_it_replaces() {
    let mut state = open(Some(opened(OWN_WORK).save()), &format!("#p={TEXTBOOK}"));
    assert_eq!(
        (*state.document.grid(), &state.document.earlier.0[..]),
        (grid(TEXTBOOK), &[grid(OWN_WORK).into()][..])
    );
    state.apply(DocumentAction::Undo);
    assert_eq!(*state.document.grid(), grid(OWN_WORK));
}

#[test]
fn a_grade_that_fails_is_reported_and_can_be_tried_again() {
    let mut state = opened(TEXTBOOK);
    let solved = answers(state.analysis.jobs.solve.request(), AnalysisAction::Solved);
    apply_all(&mut state, solved);
    let failure = JobEvent::Failed(WorkerFault::CannotStart);
    state.apply(AnalysisAction::Rated(reply(state.analysis.jobs.rate.request(), failure)));
    assert_eq!(
        status(&state),
        "One solution. Press Solve to see it. No grade: the solver could not be started."
    );
    state.apply(AnalysisAction::Retry);
    settle(&mut state);
    assert!(state.analysis.rating.is_some());
}

#[test]
fn a_late_reply_about_an_earlier_paste_is_not_taken_for_the_latest() {
    let mut state = opened(OWN_WORK);
    state.apply(ImportAction::pasted(Ok(MISTYPED.into())));
    let late = answers(state.import.draft.request(), ImportAction::Read);
    state.apply(ImportAction::pasted(Ok(TEXTBOOK.into())));
    apply_all(&mut state, late);
    settle(&mut state);
    assert_eq!(*state.document.grid(), grid(TEXTBOOK));
}
