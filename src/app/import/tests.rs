use serde_json::json;

use super::*;
use crate::app::State;
use crate::app::solve::SolveAction;
use crate::app::tests::{OWN_WORK, answers, apply_all, opened, paste, settle, type_in};
use crate::board::Cell;
use crate::solver::Verdict;
use crate::testing::{MISTYPED, TEXTBOOK, grid};
use crate::words::page::import::NoText;

fn solved_collection(lines: &[&str]) -> State {
    let mut state = opened(OWN_WORK);
    paste(&mut state, &lines.join("\n"));
    state.apply(ImportAction::SolveAll { workers: 1 });
    let request = state.import.collection.as_ref().unwrap().workers[0].as_ref();
    let solved = answers(request, ImportAction::BatchSolved);
    apply_all(&mut state, solved);
    state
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
        json!({ "line": 2502, "puzzle": MISTYPED, "verdict": "none", "solution": "" })
    );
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
fn a_late_reply_about_an_earlier_paste_is_not_taken_for_the_latest() {
    let mut state = opened(OWN_WORK);
    state.apply(ImportAction::Receive(Incoming::new(Ok(MISTYPED.into()))));
    let late = answers(state.import.draft.request(), ImportAction::Read);
    state.apply(ImportAction::Receive(Incoming::new(Ok(TEXTBOOK.into()))));
    apply_all(&mut state, late);
    settle(&mut state);
    assert_eq!(*state.document.paper().clues(), grid(TEXTBOOK));
}

#[test]
fn the_results_account_for_every_line_and_keep_a_spreadsheet_from_rounding() {
    let state = solved_collection(&[TEXTBOOK, &TEXTBOOK[1..], MISTYPED]);
    let solution = crate::solve(&grid(TEXTBOOK)).solution().unwrap().to_string();
    let rows = Vec::from_iter(state.import.collection.as_ref().unwrap().results());
    assert_eq!(
        serde_json::to_value(rows).unwrap(),
        json!([
            { "line": 1, "puzzle": TEXTBOOK, "verdict": "unique", "solution": format!("=\"{solution}\"") },
            { "line": 2, "puzzle": "", "verdict": "unreadable", "solution": "" },
            { "line": 3, "puzzle": MISTYPED, "verdict": "none", "solution": "" },
        ])
    );
}

#[test]
fn mending_a_collections_puzzle_keeps_the_list_and_its_filter() {
    let mut state = solved_collection(&[MISTYPED, TEXTBOOK, MISTYPED]);
    state.apply(ImportAction::ToggleOnlyFaulty);
    state.apply(ImportAction::Pick(0));
    state.apply(SolveAction::Select(Cell::FIRST));
    type_in(&mut state, ".");
    let collection = state.import.collection_on(state.document.paper()).unwrap();
    assert_eq!(Vec::from_iter(collection.listed(0..3)), [0, 2]);

    state.apply(DocumentAction::Replace(grid(OWN_WORK).into()));
    assert!(state.import.collection_on(state.document.paper()).is_none());
}

#[test]
fn a_file_without_a_puzzle_leaves_the_typed_text() {
    for text in [Err(NoText::Pdf), Ok("A shopping list".into())] {
        let mut state = opened(OWN_WORK);
        let typed = Incoming { opens_at_once: false, ..Incoming::new(Ok("53..7".into())) };
        state.apply(ImportAction::Receive(typed.clone()));
        settle(&mut state);
        state.apply(ImportAction::Receive(Incoming { text, file_name: Some("a".into()), ..typed }));
        settle(&mut state);
        assert_eq!(&*state.import.draft.text, "53..7");
        assert_eq!(state.import.draft.summary().unwrap().lead, "Not read");
    }
}
