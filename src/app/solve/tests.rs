use super::*;
use crate::app::play::PlayAction;
use crate::app::tests::{OWN_WORK, opened, settle, status, type_in};
use crate::app::{Action, EXAMPLES, KeyPress, Keymap, State, Tab};
use crate::board::{Grid, Shape};
use crate::format::{Alphabet, Sheet};
use crate::generate::Recipe;
use crate::testing::{MISTYPED, TEXTBOOK, grid};

fn board(state: &State) -> String {
    state.document.paper().clues().to_string()
}

#[test]
fn a_puzzle_can_be_typed_straight_over_another() {
    let mut state = opened(MISTYPED);
    state.apply(SolveAction::Select(Cell::FIRST));
    let line = EXAMPLES[2].grid().to_string();
    type_in(&mut state, &line);
    assert_eq!(state.document.paper().clues().to_string(), line);
}

#[test]
fn a_digit_too_high_for_the_board_is_ignored() {
    let mut state = opened("................");
    type_in(&mut state, "152");
    assert_eq!(state.document.paper().clues().to_string(), OWN_WORK);
}

#[test]
fn backspace_takes_back_what_was_just_typed_across_a_row_end() {
    let mut state = opened("................");
    type_in(&mut state, "1234");
    state.apply(SolveAction::Backspace);
    type_in(&mut state, ".3");
    assert_eq!(state.document.paper().clues().to_string(), "123.3...........");
}

#[test]
fn undo_selects_the_cell_it_changed_and_never_one_off_the_board() {
    let mut state = opened(OWN_WORK);
    state.apply(DocumentAction::Replace(Grid::empty(Shape::Nine).into()));
    state.apply(SolveAction::Select(Cell::new(8, 7)));
    type_in(&mut state, "9");
    state.apply(DocumentAction::Undo);
    assert_eq!(state.solve.selection(), Some(Cell::new(8, 7)));
    state.apply(DocumentAction::Undo);
    assert_eq!((*state.document.paper().clues(), state.solve.selection()), (grid(OWN_WORK), None));
}

#[test]
fn undo_steps_back_over_blanks_before_it_takes_a_digit() {
    let mut state = opened("................");
    type_in(&mut state, "12...");
    for _ in 0..3 {
        state.apply(SolveAction::Undo);
    }
    assert_eq!((board(&state), state.solve.selection()), (OWN_WORK.into(), Some(Cell::new(0, 2))));
    state.apply(SolveAction::Undo);
    assert_eq!(board(&state), "1...............");
}

#[test]
fn a_key_after_the_last_cell_changes_nothing() {
    let mut state = opened("................");
    type_in(&mut state, "...............4.1");
    assert_eq!(board(&state), "...............4");
    assert_eq!(state.shell.notice.unwrap().lead, "That was the last cell");
}

#[test]
fn a_digit_with_no_cell_selected_spoils_neither_own_work_nor_a_game() {
    let mut own_work = opened(OWN_WORK);
    type_in(&mut own_work, "3");
    assert_eq!(board(&own_work), OWN_WORK);

    let mut game = opened(TEXTBOOK);
    game.apply(SolveAction::Select(Cell::FIRST));
    game.apply(Action::Shell(ShellAction::ShowTab(Tab::Play)));
    settle(&mut game);
    game.apply(PlayAction::FillNotes);
    game.apply(ShellAction::ShowTab(Tab::Solve));
    type_in(&mut game, "1");
    assert_eq!(board(&game), TEXTBOOK);
}

#[test]
fn a_16x16_can_be_typed_as_it_is_printed() {
    let puzzle = *Recipe::new(Shape::Sixteen).generate(1).unwrap().clues();
    for alphabet in [Alphabet::Standard, Alphabet::FromZero, Alphabet::Letters, Alphabet::Numbers] {
        let mut state = opened(OWN_WORK);
        state.apply(DocumentAction::Replace(
            Sheet { grid: Grid::empty(Shape::Sixteen), alphabet }.into(),
        ));
        let symbol = |cell| puzzle.digit(cell).map_or(".", |digit| alphabet.symbol(digit));
        let symbols = Vec::from_iter(Shape::Sixteen.cells().map(symbol));
        for key in symbols.join(if alphabet == Alphabet::Numbers { " " } else { "" }).chars() {
            let press = KeyPress { key: key.into(), ..KeyPress::default() };
            state.apply(Keymap::of(&state).action(&press).unwrap());
        }
        assert_eq!(*state.document.paper().clues(), puzzle, "{alphabet}");
    }
}

#[test]
fn an_empty_board_asks_for_clues_and_counts_no_solutions() {
    let mut state = opened("................");
    settle(&mut state);
    assert!(status(&state).starts_with("The board is empty."));
}
