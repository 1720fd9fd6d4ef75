use super::*;
use crate::app::play::tests::top_row;
use crate::app::play::{Advice, PlayAction};
use crate::app::tests::{OWN_WORK, open, opened, settle, status, type_in};
use crate::app::{Action, State, Tab};
use crate::testing::{MISTYPED, TEXTBOOK, grid};

/// The textbook's first row is 534678912, with clues in columns 1, 2 and 5.
fn with_entries(entries: &str) -> State {
    let mut state = opened(TEXTBOOK);
    state.apply(SolveAction::Use(Tool::Entries));
    type_in(&mut state, entries);
    settle(&mut state);
    state
}

fn first_row(state: &State) -> String {
    state.document.paper().board().to_string()[..9].into()
}

#[test]
fn entries_step_over_the_clues_and_leave_the_puzzle_alone() {
    let mut state = with_entries("468");
    assert_eq!(
        (first_row(&state), *state.document.paper().clues()),
        ("534678...".into(), grid(TEXTBOOK))
    );
    assert!(status(&state).starts_with("Right so far."));
    state.apply(SolveAction::Backspace);
    state.apply(SolveAction::Backspace);
    assert_eq!(first_row(&state), "534.7....");
    state.apply(SolveAction::Undo);
    assert_eq!(first_row(&state), "53467....");
}

#[test]
fn an_entry_never_takes_a_clues_place() {
    let mut state = with_entries("");
    state.apply(SolveAction::Select(Cell::FIRST));
    type_in(&mut state, "1");
    state.apply(SolveAction::Delete);
    assert_eq!(first_row(&state), "53..7....");
    assert_eq!(state.shell.notice.unwrap().lead, "That is a clue");
}

#[test]
fn only_the_wrong_entries_are_named() {
    assert_eq!(
        status(&with_entries("1682")),
        "2 mistakes. The puzzle has one solution; these 2 of your digits are wrong: r1c3 and r1c7."
    );
}

#[test]
fn a_well_filled_grid_is_sorted_by_taps_and_gives_no_digit_away() {
    let mut state = opened(&TEXTBOOK.replacen("53..7..", "5316789", 1));
    settle(&mut state);
    assert!(state.solve.suspects_entries(state.document.paper(), &state.analysis));
    state.apply(SolveAction::Use(Tool::Swap));
    state.apply(SolveAction::Select(Cell::new(0, 3)));
    settle(&mut state);
    assert!(status(&state).starts_with("No solution yet."));
    assert_eq!(state.solve.offered_fixes(&state.analysis), []);
    state.apply(SolveAction::Select(Cell::new(0, 2)));
    settle(&mut state);
    assert!(status(&state).starts_with("One mistake."));
    assert_eq!((state.play.games.0.len(), state.document.earlier.0.len()), (0, 0));
}

#[test]
fn a_fix_to_a_clue_keeps_the_entries() {
    let mut state = opened(MISTYPED);
    settle(&mut state);
    assert!(!state.solve.suspects_entries(state.document.paper(), &state.analysis));
    state.apply(SolveAction::Use(Tool::Entries));
    type_in(&mut state, "46");
    state.apply(SolveAction::Fix(state.solve.offered_fixes(&state.analysis)[0]));
    assert_eq!(state.document.paper().entries().len(), 2);
}

#[test]
fn entries_outlast_a_reload_and_another_puzzle() {
    let before = with_entries("46");
    let link = before.link().to_string();
    let mut state = open(Some(before.save()), &link);
    assert_eq!((&state.document, state.solve.tool), (&before.document, Some(Tool::Entries)));
    state.apply(Action::OpenLink(format!("#p={OWN_WORK}")));
    assert_eq!(state.solve.tool, None);
    state.apply(Action::OpenLink(link));
    assert_eq!(first_row(&state), "53467....");
}

#[test]
fn undo_brings_back_entries_that_were_put_away() {
    let mut state = with_entries("46");
    state.apply(SolveAction::StopChecking);
    assert_eq!((first_row(&state), state.solve.tool), ("53..7....".into(), None));
    state.apply(SolveAction::Undo);
    assert_eq!((first_row(&state), state.solve.tool), ("53467....".into(), Some(Tool::Entries)));
}

#[test]
fn a_hint_starts_from_the_paper_and_rewind_keeps_what_is_right() {
    let mut state = with_entries("168");
    state.apply(Action::HintFromPaper);
    assert_eq!((state.shell.tab, top_row(&state)), (Tab::Play, "531678...".into()));
    assert!(matches!(state.play.advice, Advice::WrongEntries { .. }));
    state.apply(PlayAction::Rewind);
    assert_eq!(top_row(&state), "53.678...");
}

#[test]
fn play_begins_with_the_entries_but_changes_a_game_only_when_asked() {
    let mut state = with_entries("46");
    state.apply(ShellAction::ShowTab(Tab::Play));
    state.apply(PlayAction::Select(Cell::new(0, 5)));
    state.apply(PlayAction::Press(Digit::new(8)));
    assert_eq!(top_row(&state), "534678...");

    state.apply(Action::HintFromPaper);
    settle(&mut state);
    assert!(state.play.advice.hint().is_some() && state.shell.notice.is_some());
    assert_eq!(top_row(&state), "53467....");
    state.apply(PlayAction::Undo);
    assert_eq!(top_row(&state), "534678...");
}
