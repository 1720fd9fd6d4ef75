use super::import::{ImportAction, Incoming};
use super::play::PlayAction;
use super::save::Save;
use super::solve::SolveAction;
use super::*;
use crate::format::{Alphabet, Sheet};
use crate::job::{Job, JobEvent, Reply, Request};
use crate::testing::{TEXTBOOK, grid};
use crate::trace::Strategy;
use crate::words::page::worker::WorkerFault;

pub const TODAY: u64 = 1_800_000_000;
thread_local! {
    pub static DAY: std::cell::Cell<Day> = const { std::cell::Cell::new(20_833) };
}
pub const OWN_WORK: &str = "12..............";

/// The clock stands still, so no time budget runs out.
pub fn open(save: Option<Save>, fragment: &str) -> State {
    State::open(
        Ok(save),
        fragment.into(),
        Clock { stopwatch: || 0.0, date: || TODAY, today: || DAY.get() },
    )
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
pub fn answers<J: Job, A: Into<Action>>(
    request: Option<&Request<J>>,
    action: fn(Reply<J>) -> A,
) -> Vec<Action> {
    request.iter().flat_map(|request| request.replies()).map(|reply| action(reply).into()).collect()
}

pub fn apply_all(state: &mut State, actions: Vec<Action>) {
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
            answers(state.learn.making.request(), learn::LearnAction::Made),
            answers(state.learn.judging.request(), learn::LearnAction::Judged),
        ]
        .concat();
        if actions.is_empty() {
            return;
        }
        apply_all(state, actions);
    }
}

pub fn paste(state: &mut State, text: &str) {
    state.apply(ImportAction::Receive(Incoming::new(Ok(text.into()))));
    settle(state);
}

pub fn status(state: &State) -> String {
    state.solve.status(state.document.paper(), &state.analysis).unwrap().to_string()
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
    let mut state = opened("1...............");
    settle(&mut state);
    assert!(status(&state).starts_with("72 solutions."));
}

#[test]
fn a_stopped_count_keeps_its_lower_bound() {
    let mut state = opened(&format!("{:.<81}", 1));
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
    let mistyped = *state.document.paper().clues();
    settle(&mut state);
    let fix = state.analysis.diagnosis.as_ref().unwrap().fixes()[0];
    state.apply(SolveAction::Fix(fix));
    assert_eq!((*state.document.paper().clues(), fix.is_move()), (grid(TEXTBOOK), true));
    state.apply(DocumentAction::Undo);
    assert_eq!(*state.document.paper().clues(), mistyped);
}

#[test]
fn a_link_reads_back_and_ignores_what_it_does_not_know() {
    let link = Link {
        puzzle: Sheet { grid: grid(OWN_WORK), alphabet: Alphabet::FromZero }.into(),
        tab: Tab::Watch,
        strategy: Strategy::Singles,
        moment: watch::Moment { step: 5_000_000_000, line: 3 },
        tour: Some(2),
        language: Some(crate::trace::listing::Language::Cpp),
        options: watch::Options {
            view: watch::View::Present,
            seeks_every_solution: true,
            is_predicting: true,
            shows_heat: true,
            is_by_line: true,
            bug: Some(crate::trace::Bug::NoUndo),
            is_own: false,
        },
        pane: watch::Pane::Map,
    };
    assert_eq!(Link::read(&format!("{link}&colour=red&junk")), Some(Ok(link.clone())));
    assert!(
        link.to_string()
            .ends_with("&code=cpp&all=1&predict=1&heat=1&lines=1&pane=map&view=present")
    );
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
            "#p=......12.1....3.&mode=watch&strategy=PLAIN&step=3&tour=2",
            "#p=......12.1....3.&mode=watch&strategy=plain&step=3&tour=2",
        ),
    ] {
        assert_eq!(open(None, given).link().to_string(), written);
    }
}

#[test]
fn a_link_may_name_a_tab_alone() {
    let state = open(Some(opened(&format!("{OWN_WORK}&mode=watch")).save()), "#mode=solve");
    assert_eq!((state.shell.tab, *state.document.paper().clues()), (Tab::Solve, grid(OWN_WORK)));
}

#[test]
fn opening_a_link_keeps_the_work_it_replaces() {
    let mut state = open(Some(opened(OWN_WORK).save()), &format!("#p={TEXTBOOK}"));
    assert_eq!(
        (*state.document.paper().clues(), &state.document.earlier.0[..]),
        (grid(TEXTBOOK), &[grid(OWN_WORK).into()][..])
    );
    state.apply(DocumentAction::Undo);
    assert_eq!(*state.document.paper().clues(), grid(OWN_WORK));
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
