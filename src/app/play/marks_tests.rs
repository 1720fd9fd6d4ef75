use super::tests::{act, notes, playing, top_row, write};
use super::*;
use crate::app::State;
use crate::app::tests::open;
use crate::testing::TEXTBOOK;

fn with_pen(pen: Pen) -> State {
    let mut state = playing(TEXTBOOK);
    act(&mut state, &[PlayAction::ToggleMoreMarks, PlayAction::TakePen(pen)]);
    state
}

/// The corner notes and the colour of a cell of the top row.
fn marks(state: &State, column: usize) -> (String, u8) {
    let marks = state.play.game(state.document.paper()).board().marks(Cell::new(0, column - 1));
    (marks.corner.iter().map(Digit::symbol).collect(), marks.colour.map_or(0, Digit::value))
}

#[test]
fn the_extra_pens_cannot_be_taken_by_a_stray_key() {
    let mut state = playing(TEXTBOOK);
    act(&mut state, &[PlayAction::TakePen(Pen::Colour)]);
    assert_eq!(state.play.pen, Pen::Digit);

    let mut state = with_pen(Pen::Highlight);
    act(&mut state, &[PlayAction::Press(Digit::new(4))]);
    assert_eq!(state.play.highlighted, Digit::new(4));
    act(&mut state, &[PlayAction::ToggleMoreMarks]);
    assert_eq!((state.play.pen, state.play.highlighted), (Pen::Digit, None));
}

#[test]
fn an_entry_hides_a_corner_note_until_it_is_taken_out() {
    let mut state = with_pen(Pen::Corner);
    write(&mut state, 3, 2, false);
    write(&mut state, 3, 4, false);
    assert_eq!((marks(&state, 3), notes(&state, 3)), (("24".into(), 0), String::new()));
    act(&mut state, &[PlayAction::TakePen(Pen::Digit)]);
    write(&mut state, 4, 2, false);
    assert_eq!(marks(&state, 3).0, "4");
    write(&mut state, 4, 0, false);
    assert_eq!(marks(&state, 3).0, "24");
}

#[test]
fn erase_takes_the_entry_then_the_notes_then_the_colour() {
    let mut state = with_pen(Pen::Colour);
    for (pen, key) in [(Pen::Colour, 6), (Pen::Colour, 7), (Pen::Corner, 1), (Pen::Digit, 4)] {
        act(&mut state, &[PlayAction::TakePen(pen)]);
        write(&mut state, 3, key, false);
    }
    for left in [("1", 6), ("", 6), ("", 0)] {
        write(&mut state, 3, 0, false);
        assert_eq!(marks(&state, 3), (left.0.into(), left.1));
    }
}

#[test]
fn a_clue_takes_a_colour_which_is_saved_and_can_be_undone() {
    let mut state = with_pen(Pen::Colour);
    write(&mut state, 1, 3, false);
    let reopened = open(Save::decode(&state.save().encode()).ok(), "");
    assert_eq!((marks(&reopened, 1).1, top_row(&reopened)), (3, "53..7....".into()));
    assert!(reopened.play.preferences.has_more_marks);
    act(&mut state, &[PlayAction::Undo]);
    assert_eq!(marks(&state, 1).1, 0);
}

#[test]
fn a_held_colour_does_not_become_a_digit() {
    let mut state = with_pen(Pen::Colour);
    act(&mut state, &[PlayAction::ToggleDigitFirst, PlayAction::Press(Digit::new(4))]);
    act(&mut state, &[PlayAction::TakePen(Pen::Digit), PlayAction::Select(Cell::new(0, 2))]);
    assert_eq!(top_row(&state), "53..7....");
}
