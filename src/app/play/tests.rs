use super::*;
use crate::app::save::tests::MemoryStorage;
use crate::app::save::{SaveStore, TheirSave};
use crate::app::tests::{opened, settle};
use crate::app::{Action, State};
use crate::board::Pencilled;
use crate::format::Sheet;
use crate::generate::Recipe;
use crate::logic::Grade;
use crate::testing::{MISTYPED, TEXTBOOK, VERY_HARD, grid};

fn playing(line: &str) -> State {
    let mut state = opened(&format!("{line}&mode=play"));
    settle(&mut state);
    state
}

fn act(state: &mut State, plays: &[PlayAction]) {
    for play in plays {
        state.apply(play.clone());
        settle(state);
    }
}

fn write(state: &mut State, column: usize, value: u8, as_note: bool) {
    act(
        state,
        &[PlayAction::Select(top(column)), PlayAction::Type { digit: Digit::new(value), as_note }],
    );
}

/// The textbook puzzle's top row is `53..7....`, and its solution `534678912`.
fn top(column: usize) -> Cell {
    Cell::new(0, column - 1)
}

pub fn top_row(state: &State) -> String {
    state.play.game(state.document.sheet()).board().grid.to_string()[..9].into()
}

pub fn notes(state: &State, column: usize) -> String {
    state
        .play
        .game(state.document.sheet())
        .board()
        .notes(top(column))
        .iter()
        .map(Digit::symbol)
        .collect()
}

fn status(state: &State) -> String {
    state.play.status(state.document.sheet(), &state.analysis).to_string()
}

fn expert(seed: u64) -> String {
    Recipe::new(crate::Shape::Nine)
        .with_grade(Grade::Expert)
        .generate(seed)
        .unwrap()
        .clues()
        .to_string()
}

#[test]
fn clues_are_locked_and_entries_do_not_become_clues() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 1, 9, false);
    write(&mut state, 3, 4, false);
    assert_eq!(
        (top_row(&state), state.document.grid().to_string()),
        ("534.7....".into(), TEXTBOOK.into())
    );
}

#[test]
fn a_puzzle_without_exactly_one_solution_cannot_be_played() {
    for (line, words) in [(MISTYPED, "No solution"), ("12..............", "Several solutions")] {
        let mut state = playing(line);
        write(&mut state, 3, 4, false);
        assert!(state.play.games.0.is_empty() && status(&state).starts_with(words));
    }
}

#[test]
fn an_entry_clears_its_peers_notes_and_undo_brings_them_back() {
    let mut state = playing(TEXTBOOK);
    act(&mut state, &[PlayAction::FillNotes]);
    write(&mut state, 3, 2, false);
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["", "6"]);
    act(&mut state, &[PlayAction::Undo]);
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["124", "26"]);
}

#[test]
fn a_note_goes_into_all_selected_cells_before_it_leaves_any() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, true);
    act(
        &mut state,
        &[PlayAction::Extend(top(4)), PlayAction::ToggleNotes, PlayAction::Press(Digit::new(4))],
    );
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["4", "4"]);
    act(&mut state, &[PlayAction::Press(Digit::new(4))]);
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["", ""]);
}

#[test]
fn with_digit_first_each_tapped_cell_gets_the_digit() {
    let mut state = playing(TEXTBOOK);
    let four = PlayAction::Press(Digit::new(4));
    act(
        &mut state,
        &[
            PlayAction::ToggleDigitFirst,
            four.clone(),
            PlayAction::Select(top(3)),
            PlayAction::Select(top(9)),
            four,
            PlayAction::Select(top(8)),
        ],
    );
    assert_eq!(top_row(&state), "534.7...4");
}

#[test]
fn check_marks_wrong_entries_and_rewind_goes_to_just_before_the_first() {
    let mut state = playing(TEXTBOOK);
    for (column, value) in [(3, 4), (4, 2), (6, 8), (7, 1)] {
        write(&mut state, column, value, false);
    }
    act(&mut state, &[PlayAction::Check]);
    assert_eq!(
        state.play.advice,
        Advice::WrongEntries {
            cells: [top(4), top(7)].into_iter().collect(),
            next_hint_mends: false
        }
    );
    write(&mut state, 7, 9, false);
    assert_eq!(
        status(&state),
        "One mistake. The puzzle has one solution; your 2 in r1c4 is wrong."
    );
    act(&mut state, &[PlayAction::Hint]);
    assert_eq!(top_row(&state), "5342789..", "a first Hint changes nothing");
    act(&mut state, &[PlayAction::Rewind]);
    assert_eq!(top_row(&state), "534.7....");
}

#[test]
fn a_hint_points_out_a_wrong_entry_and_then_a_lost_digit_before_any_step() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 1, false);
    write(&mut state, 4, 2, true);
    let leads = [(); 5].map(|()| {
        act(&mut state, &[PlayAction::Hint]);
        state.play.status(state.document.sheet(), &state.analysis).lead
    });
    assert_eq!(
        leads,
        ["One mistake", "Erased", "A note is missing", "Notes refilled", "Hidden single"]
    );
}

#[test]
fn hints_alone_finish_an_expert_puzzle_and_offer_no_elimination_twice() {
    let mut state = playing(&expert(1));
    let mut removed = Vec::new();
    for _ in 0..200 {
        if state.play.game(state.document.sheet()).is_solved() {
            break;
        }
        act(&mut state, &[PlayAction::Hint, PlayAction::Hint]);
        for gone in &state.play.advice.hint().unwrap().0.remove {
            assert!(!removed.contains(gone));
            removed.push(*gone);
        }
        // Filling the notes in afresh must not bring back what a hint removed.
        act(&mut state, &[PlayAction::Hint, PlayAction::FillNotes]);
    }
    assert!(!removed.is_empty() && status(&state).starts_with("Solved in 0:00"));
}

#[test]
fn restart_and_reveal_can_be_undone() {
    let mut state = playing(TEXTBOOK);
    act(&mut state, &[PlayAction::Select(top(9)), PlayAction::Reveal, PlayAction::Restart]);
    let rows = [(); 3].map(|()| {
        let row = top_row(&state);
        act(&mut state, &[PlayAction::Undo]);
        row
    });
    assert_eq!(rows, ["53..7....", "53..7...2", "53..7...."]);
}

#[test]
fn the_path_leaves_the_game_alone() {
    let mut state = playing(TEXTBOOK);
    act(
        &mut state,
        &[
            PlayAction::Select(top(3)),
            PlayAction::ShowPath,
            PlayAction::ShowStep(999),
            PlayAction::Press(Digit::new(4)),
            PlayAction::Hint,
        ],
    );
    assert!(matches!(&state.play.advice, Advice::Path { hints, index: 50 } if hints.len() == 51));
    assert_eq!(top_row(&state), "53..7....");
}

#[test]
fn a_game_goes_on_when_its_puzzle_returns_and_dealt_puzzles_are_not_kept_as_earlier_boards() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, false);
    for seed in 1..4 {
        state.apply(Action::NewGame(grid(&expert(seed))));
    }
    state.apply(Action::OpenLink(format!("#p={TEXTBOOK}")));
    assert_eq!((top_row(&state), state.document.earlier.0.len()), ("534.7....".into(), 0));
}

#[test]
fn two_tabs_keep_each_others_moves_and_games() {
    let storage = MemoryStorage::default();
    let mut tabs = [(); 2].map(|()| (playing(TEXTBOOK), SaveStore::new(storage.clone())));
    let save = |(state, store): &mut (State, SaveStore<MemoryStorage>)| {
        while let Some(their_save) = store.store(&state.save()).unwrap() {
            state.apply(Action::TakeIn(their_save));
        }
    };
    for (tab, column, value) in [(0, 3, 4), (1, 4, 6), (0, 6, 8)] {
        write(&mut tabs[tab].0, column, value, false);
        save(&mut tabs[tab]);
    }
    assert_eq!(top_row(&tabs[0].0), "534678...");

    act(&mut tabs[0].0, &[PlayAction::Undo]);
    tabs[0].0.apply(Action::NewGame(grid(&expert(1))));
    settle(&mut tabs[0].0);
    act(&mut tabs[0].0, &[PlayAction::FillNotes]);
    tabs.iter_mut().for_each(save);
    assert_eq!((top_row(&tabs[1].0), tabs[1].0.play.games.0.len()), ("53467....".into(), 2));
}

#[test]
fn a_stale_copy_written_by_another_tab_takes_no_move_back() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, false);
    let stale = state.save();
    write(&mut state, 4, 6, false);
    state.apply(Action::TakeIn(TheirSave { theirs: stale, base: state.play.games.clone() }.into()));
    assert_eq!(top_row(&state), "53467....");
}

#[test]
fn a_single_that_rests_on_the_players_notes_says_so() {
    let mut state = playing(VERY_HARD);
    write(&mut state, 2, 1, true);
    act(&mut state, &[PlayAction::Hint, PlayAction::Hint]);
    assert_eq!(status(&state), "Naked single. The notes leave no other digit there, so r1c2 is 1.");
}

#[test]
fn a_solved_game_makes_room_before_an_unfinished_one() {
    let mut games = Games::default();
    let solution = *crate::solve(&grid(TEXTBOOK)).solution().unwrap();
    let puzzles: Vec<Sheet> =
        solution.shape().cells().take(31).map(|cell| solution.with(cell, None).into()).collect();
    for (index, &puzzle) in puzzles.iter().enumerate() {
        let game = games.open(puzzle);
        game.log(
            MoveKind::Own,
            &if index == 5 { Pencilled::bare(solution) } else { game.with_all_notes() },
        );
    }
    assert_eq!(
        [0, 5, 30].map(|index| games.of(&puzzles[index].grid).is_some()),
        [true, false, true]
    );
}
