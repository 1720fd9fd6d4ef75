use std::rc::Rc;

use super::*;
use crate::app::tests::{OWN_WORK, answers, apply_all, open, opened, settle, status};
use crate::app::{DigitKind, KeyPress, Keymap, State};
use crate::board::{Cell, Digit};
use crate::job::Reading;
use crate::testing::{TEXTBOOK, grid};

const CORNERS: Corners = [[10.0, 10.0], [90.0, 10.0], [90.0, 90.0], [10.0, 90.0]];
const MISREAD: Cell = Cell::new(0, 2);
const MENDED: Cell = Cell::new(1, 0);

fn photo() -> Photo {
    Photo { width: 200, height: 100, pixels: Rc::new(()) }
}

fn choose(state: &mut State, photo: Result<Photo, ScanErrorKind>) {
    let ticket = Ticket::next();
    state.apply(ScanAction::Receive(ticket));
    state.apply(ScanAction::Decoded(ticket, photo));
}

/// The textbook puzzle with two entries, of which the first should be a 4.
fn read() -> ScanOutcome {
    let reading = Reading {
        clues: grid(TEXTBOOK),
        board: grid(&TEXTBOOK.replacen("53..", "5316", 1)),
        doubtful: [MISREAD, MENDED].into_iter().collect(),
        mended: [MENDED].into_iter().collect(),
        corners: CORNERS,
    };
    ScanOutcome::Read(reading.into(), Rc::default())
}

fn reply(state: &State, outcome: ScanOutcome) -> ScanAction {
    ScanAction::Scanned(state.scan.request.as_ref().unwrap().ticket(), outcome)
}

fn corners_asked(state: &State) -> Option<Corners> {
    state.scan.request.as_ref().unwrap().job().corners
}

fn scanned(outcome: ScanOutcome) -> State {
    let mut state = opened(OWN_WORK);
    choose(&mut state, Ok(photo()));
    state.apply(reply(&state, outcome));
    state
}

fn press(state: &mut State, key: &str) {
    let press = KeyPress { key: key.into(), ..KeyPress::default() };
    state.apply(Keymap::of(state).action(&press).unwrap());
}

#[test]
fn nothing_changes_until_it_is_accepted_and_one_undo_takes_it_back() {
    let mut state = scanned(read());
    press(&mut state, "2");
    assert_eq!(*state.document.paper().clues(), grid(OWN_WORK));
    state.apply(ScanAction::Accept);
    settle(&mut state);
    assert!(status(&state).starts_with("One mistake."));
    assert_eq!((state.shell.dialog, &*state.scan), (None, &ScanState::default()));
    assert_eq!(state.document.earlier.0, [grid(OWN_WORK).into()]);
    state.apply(DocumentAction::Undo);
    assert_eq!(*state.document.paper(), grid(OWN_WORK).into());
}

#[test]
fn keys_correct_a_cell_and_go_through_the_doubtful_ones() {
    let mut state = scanned(read());
    for key in ["g", "4", "Enter", "x"] {
        press(&mut state, key);
    }
    let review = state.scan.review.clone().unwrap();
    assert_eq!(
        (review.paper.board().digit(MISREAD), review.paper.kind(MISREAD)),
        (Digit::new(4), Some(DigitKind::Entry))
    );
    assert_eq!(
        (review.selection, review.paper.kind(MENDED)),
        (Some(MENDED), Some(DigitKind::Entry))
    );
    assert!(state.scan.status().detail.contains("rules"));
    press(&mut state, "Delete");
    let review = state.scan.review.clone().unwrap();
    assert_eq!(
        (review.paper.kind(MENDED), review.doubtful.len(), review.mended.len()),
        (None, 0, 0)
    );
    press(&mut state, "6");
    assert_eq!(*state.scan.review.as_ref().unwrap().paper.clues(), grid(TEXTBOOK));
}

#[test]
fn once_no_cell_is_marked_the_review_says_if_the_clues_have_no_solution() {
    let mut state = scanned(read());
    let mut detail_after = |keys: &[&str]| {
        for key in keys {
            press(&mut state, key);
        }
        let solving = state.scan.review.as_ref().map(|review| &review.solving);
        let solved = answers(solving, ScanAction::Solved);
        apply_all(&mut state, solved);
        state.scan.status().detail
    };
    assert!(detail_after(&["Enter", "Enter"]).starts_with("Compare"));
    assert!(detail_after(&["5"]).contains("no solution"));
    assert!(detail_after(&["6"]).starts_with("Compare"));
}

#[test]
fn news_of_an_earlier_picture_is_dropped() {
    let mut state = opened(OWN_WORK);
    let slow = Ticket::next();
    state.apply(ScanAction::Receive(slow));
    choose(&mut state, Ok(photo()));
    let late = reply(&state, read());
    choose(&mut state, Ok(photo()));
    let before = state.scan.clone();
    state.apply(ScanAction::Decoded(slow, Ok(photo())));
    state.apply(late);
    assert_eq!(state.scan, before);
}

#[test]
fn closing_the_dialog_forgets_the_picture() {
    let mut state = opened(OWN_WORK);
    let photo = photo();
    choose(&mut state, Ok(photo.clone()));
    let late = reply(&state, read());
    state.apply(ShellAction::CloseDialog(Dialog::Scan));
    state.apply(late);
    assert_eq!((&*state.scan, Rc::strong_count(&photo.pixels)), (&ScanState::default(), 1));
}

#[test]
fn a_damaged_file_leaves_the_review_as_it_is() {
    let mut state = scanned(read());
    choose(&mut state, Err(ScanErrorKind::Damaged));
    assert_eq!((state.scan.status().lead.as_str(), state.scan.can_accept()), ("Not read", true));
}

#[test]
fn two_quick_turns_make_a_half_turn() {
    let mut state = scanned(read());
    state.apply(ScanAction::Turn);
    assert_eq!(corners_asked(&state).unwrap()[0], CORNERS[3]);
    state.apply(ScanAction::Turn);
    assert_eq!((corners_asked(&state).unwrap()[0], state.scan.can_accept()), (CORNERS[2], false));
}

#[test]
fn corners_can_be_placed_where_no_grid_was_found_and_stay_on_the_picture() {
    let mut state = scanned(ScanOutcome::Refused("no grid".into()));
    state.apply(ScanAction::Adjust);
    state.apply(ScanAction::MoveCorner(2, [500.0, f32::NAN]));
    state.apply(ScanAction::ReadAtCorners);
    assert_eq!(
        corners_asked(&state),
        Some([[65.0, 15.0], [135.0, 15.0], [200.0, 0.0], [65.0, 85.0]])
    );
    state.apply(reply(&state, read()));
    assert!(state.scan.can_accept());
}

#[test]
fn a_failed_download_can_be_tried_again() {
    let mut state = scanned(ScanOutcome::NotFetched);
    assert!(state.scan.can_retry());
    state.apply(ScanAction::Retry);
    assert_eq!((corners_asked(&state), state.scan.can_retry()), (None, false));
}

#[test]
fn an_embedded_search_takes_no_picture() {
    let mut state = open(None, &format!("#p={TEXTBOOK}&mode=watch&view=embed"));
    choose(&mut state, Ok(photo()));
    assert_eq!((state.shell.dialog, &state.scan.photo), (None, &None));
}

#[test]
fn only_a_large_picture_is_shrunk() {
    let sizes = [[4000, 3000], [640, 480], [1, 30_000]]
        .map(|[width, height]| Photo::size_for(width, height));
    assert_eq!(sizes, [[2000, 1500], [640, 480], [1, 2000]]);
}

#[cfg(feature = "picture")]
#[test]
fn the_scanner_refuses_a_blank_page() {
    let task = ScanTask { width: 300, height: 300, corners: None };
    let answer = crate::job::serve_scan(&task.encode(), &vec![255; 300 * 300 * 4]);
    let no_grid = ScanError::new(ScanErrorKind::NoGrid).to_string();
    assert_eq!(ScanOutcome::decode(&answer), ScanOutcome::Refused(no_grid));
}
