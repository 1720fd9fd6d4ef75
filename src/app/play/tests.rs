use super::*;
use crate::app::save::{Save, TheirSave};
use crate::app::tests::{Slot, opened, settle};
use crate::app::{Action, Keeper, Mode};
use crate::format::Sheet;
use crate::generate::Recipe;
use crate::logic::Grade;
use crate::testing::{MISTYPED, TEXTBOOK, VERY_HARD, grid};

fn playing(line: &str) -> State {
    let mut state = opened(&format!("{line}&mode=play"));
    settle(&mut state);
    state
}

fn act(state: &mut State, plays: &[Play]) {
    for &play in plays {
        state.apply(Action::Play(play));
        settle(state);
    }
}

fn write(state: &mut State, column: usize, value: u8, as_note: bool) {
    act(state, &[Play::Select(top(column)), Play::Type { digit: Digit::new(value), as_note }]);
}

/// The textbook puzzle's top row is `53..7....`, and its solution `534678912`.
fn top(column: usize) -> Cell {
    Cell::new(0, column - 1)
}

fn top_row(state: &State) -> String {
    state.game().board().grid.to_string()[..9].into()
}

fn notes(state: &State, column: usize) -> String {
    state.game().board().notes(top(column)).iter().map(Digit::symbol).collect()
}

fn status(state: &State) -> String {
    state.play_status().to_string()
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
    assert_eq!((top_row(&state), state.grid().to_string()), ("534.7....".into(), TEXTBOOK.into()));
}

#[test]
fn a_puzzle_without_exactly_one_solution_cannot_be_played() {
    for (line, words) in [(MISTYPED, "No solution"), ("12..............", "Several solutions")] {
        let mut state = playing(line);
        write(&mut state, 3, 4, false);
        assert!(state.games.all().is_empty() && status(&state).starts_with(words));
    }
}

#[test]
fn an_entry_clears_its_peers_notes_and_undo_brings_them_back() {
    let mut state = playing(TEXTBOOK);
    act(&mut state, &[Play::FillNotes]);
    write(&mut state, 3, 2, false);
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["", "6"]);
    act(&mut state, &[Play::Undo]);
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["124", "26"]);
}

#[test]
fn a_note_goes_into_all_selected_cells_before_it_leaves_any() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, true);
    act(&mut state, &[Play::Extend(top(4)), Play::ToggleNotes, Play::Press(Digit::new(4))]);
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["4", "4"]);
    act(&mut state, &[Play::Press(Digit::new(4))]);
    assert_eq!([3, 4].map(|column| notes(&state, column)), ["", ""]);
}

#[test]
fn with_digit_first_each_tapped_cell_gets_the_digit() {
    let mut state = playing(TEXTBOOK);
    let four = Play::Press(Digit::new(4));
    act(
        &mut state,
        &[
            Play::ToggleDigitFirst,
            four,
            Play::Select(top(3)),
            Play::Select(top(9)),
            four,
            Play::Select(top(8)),
        ],
    );
    assert_eq!(top_row(&state), "534.7...4");
}

#[test]
fn check_marks_wrong_entries_and_rewind_goes_to_just_before_the_first() {
    let mut state = playing(TEXTBOOK);
    [(3, 4), (4, 2), (6, 8), (7, 1)]
        .into_iter()
        .for_each(|(column, value)| write(&mut state, column, value, false));
    act(&mut state, &[Play::Check]);
    assert_eq!(
        state.advice,
        Advice::Wrong { cells: [top(4), top(7)].into_iter().collect(), next_hint_mends: false }
    );
    write(&mut state, 7, 9, false);
    assert_eq!(
        status(&state),
        "One mistake. The puzzle has one solution; your 2 in r1c4 is wrong."
    );
    act(&mut state, &[Play::Hint]);
    assert_eq!(top_row(&state), "5342789..", "a first Hint changes nothing");
    act(&mut state, &[Play::Rewind]);
    assert_eq!(top_row(&state), "534.7....");
}

#[test]
fn a_hint_points_out_a_wrong_entry_and_then_a_lost_digit_before_any_step() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 1, false);
    write(&mut state, 4, 2, true);
    let leads = [(); 5].map(|()| {
        act(&mut state, &[Play::Hint]);
        state.play_status().lead
    });
    assert_eq!(
        leads,
        ["One mistake", "Erased", "A note is missing", "Notes refilled", "Hidden single"]
    );
}

#[test]
fn hints_alone_finish_an_expert_puzzle_and_offer_no_elimination_twice() {
    let (mut state, mut removed) = (playing(&expert(1)), Vec::new());
    for _ in 0..200 {
        if state.game().is_solved() {
            break;
        }
        act(&mut state, &[Play::Hint, Play::Hint]);
        for gone in &state.advice.lesson().unwrap().0.remove {
            assert!(!removed.contains(gone));
            removed.push(*gone);
        }
        // Filling the notes in afresh must not bring back what a hint removed.
        act(&mut state, &[Play::Hint, Play::FillNotes]);
    }
    assert!(!removed.is_empty() && status(&state).starts_with("Solved in 0:00"));
}

#[test]
fn restart_and_reveal_can_be_undone() {
    let mut state = playing(TEXTBOOK);
    act(&mut state, &[Play::Select(top(9)), Play::Reveal, Play::Restart]);
    let rows = [(); 3].map(|()| {
        let row = top_row(&state);
        act(&mut state, &[Play::Undo]);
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
            Play::Select(top(3)),
            Play::ShowPath,
            Play::ShowStep(999),
            Play::Press(Digit::new(4)),
            Play::Hint,
        ],
    );
    assert!(matches!(&state.advice, Advice::Path(lessons, 50) if lessons.len() == 51));
    assert_eq!(top_row(&state), "53..7....");
}

#[test]
fn a_game_goes_on_when_its_puzzle_returns_and_dealt_puzzles_stay_off_the_shelf() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, false);
    (1..4).for_each(|seed| state.apply(Action::Deal(grid(&expert(seed)))));
    state.apply(Action::OpenLink(format!("#p={TEXTBOOK}")));
    assert_eq!((top_row(&state), state.earlier.boards().len()), ("534.7....".into(), 0));
}

#[test]
fn two_tabs_keep_each_others_moves_and_games() {
    let slot = Slot::default();
    let mut tabs = [(); 2].map(|()| (playing(TEXTBOOK), Keeper::new(slot.clone())));
    let save = |(state, keeper): &mut (State, Keeper<Slot>)| {
        while let Some(their_save) = keeper.store(&state.save()).unwrap() {
            state.apply(Action::TakeIn(their_save));
        }
    };
    for (tab, column, value) in [(0, 3, 4), (1, 4, 6), (0, 6, 8)] {
        write(&mut tabs[tab].0, column, value, false);
        save(&mut tabs[tab]);
    }
    assert_eq!(top_row(&tabs[0].0), "534678...");

    act(&mut tabs[0].0, &[Play::Undo]);
    tabs[0].0.apply(Action::Deal(grid(&expert(1))));
    settle(&mut tabs[0].0);
    act(&mut tabs[0].0, &[Play::FillNotes]);
    tabs.iter_mut().for_each(save);
    assert_eq!((top_row(&tabs[1].0), tabs[1].0.games.all().len()), ("53467....".into(), 2));
}

#[test]
fn a_stale_copy_written_by_another_tab_takes_no_move_back() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, false);
    let stale = state.save();
    write(&mut state, 4, 6, false);
    state.apply(Action::TakeIn(TheirSave { theirs: stale, base: state.games.clone() }.into()));
    assert_eq!(top_row(&state), "53467....");
}

#[test]
fn a_single_that_rests_on_the_players_notes_says_so() {
    let mut state = playing(VERY_HARD);
    write(&mut state, 2, 1, true);
    act(&mut state, &[Play::Hint, Play::Hint]);
    assert_eq!(status(&state), "Naked single. The notes leave no other digit there, so r1c2 is 1.");
}

#[test]
fn a_solved_game_makes_room_before_an_unfinished_one() {
    let (mut games, solution) = (Games::default(), *playing(TEXTBOOK).only_solution().unwrap());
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

const VERSION_2: &str = include_str!("../../../tests/fixtures/saves/version-2.json");

#[test]
fn a_version_2_save_opens_whole() {
    let mut state = State::open(Save::decode(VERSION_2).map(Some), String::new());
    settle(&mut state);
    assert_eq!((state.mode, state.game().time(), state.games.all().len()), (Mode::Play, 65, 2));
    assert_eq!(state.preferences, Preferences { hides_timer: true, is_digit_first: true });
    assert_eq!((top_row(&state), notes(&state, 4)), ("534.7....".into(), "26".into()));
    act(&mut state, &[Play::Redo]);
    assert_eq!((top_row(&state), state.game().time()), ("53..7....".into(), 5));
    assert_eq!(Save::decode(VERSION_2).unwrap().encode().unwrap(), VERSION_2.trim());
}

#[test]
fn moves_that_do_not_fit_the_puzzle_are_skipped() {
    let text = VERSION_2
        .replace("[2,4,0]", "[0,4,0],[255,1,0],[5,16,65535]")
        .replace("\"played\":2", "\"played\":1");
    let state = State::open(Save::decode(&text).map(Some), String::new());
    assert_eq!((top_row(&state), notes(&state, 6)), ("53..7....".into(), "123456789".into()));
}
