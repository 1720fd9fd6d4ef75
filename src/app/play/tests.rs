use super::*;
use crate::app::Paper;
use crate::app::save::tests::MemoryStorage;
use crate::app::save::{SaveStore, TheirSave};
use crate::app::tests::{TODAY, opened, settle};
use crate::app::{Action, State};
use crate::board::{Candidate, Pencilled};
use crate::generate::Recipe;
use crate::logic::Grade;
use crate::testing::{MISTYPED, TEXTBOOK, VERY_HARD, grid};

pub fn playing(line: &str) -> State {
    let mut state = opened(&format!("{line}&mode=play"));
    settle(&mut state);
    state
}

pub fn act(state: &mut State, plays: &[PlayAction]) {
    for play in plays {
        state.apply(play.clone());
        settle(state);
    }
}

pub fn write(state: &mut State, column: usize, value: u8, as_note: bool) {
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
    state.play.game(state.document.paper()).board().grid().to_string()[..9].into()
}

pub fn notes(state: &State, column: usize) -> String {
    state
        .play
        .game(state.document.paper())
        .board()
        .shown
        .notes(top(column))
        .iter()
        .map(Digit::symbol)
        .collect()
}

fn shown(state: &State) -> Pencilled {
    state.play.game(state.document.paper()).board().shown.clone()
}

fn status(state: &State) -> String {
    state.play.status(state.document.paper(), &state.analysis).to_string()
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
        (top_row(&state), state.document.paper().clues().to_string()),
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
        state.play.status(state.document.paper(), &state.analysis).lead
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
        if state.play.game(state.document.paper()).is_solved() {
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
        state.apply(Action::NewGame(grid(&expert(seed)).into(), Grade::Expert));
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
    tabs[0].0.apply(Action::NewGame(grid(&expert(1)).into(), Grade::Expert));
    settle(&mut tabs[0].0);
    act(&mut tabs[0].0, &[PlayAction::FillNotes]);
    tabs.iter_mut().for_each(save);
    assert_eq!((top_row(&tabs[1].0), tabs[1].0.play.games.0.len()), ("53467....".into(), 2));
}

#[test]
fn an_undo_stands_while_another_tabs_timer_runs() {
    let storage = MemoryStorage::default();
    let mut tabs = [(); 2].map(|()| (playing(TEXTBOOK), SaveStore::new(storage.clone())));
    write(&mut tabs[0].0, 3, 4, false);
    for action in [PlayAction::Tick, PlayAction::Tick, PlayAction::Undo, PlayAction::Tick] {
        for ((state, store), action) in tabs.iter_mut().zip([action, PlayAction::Tick]) {
            state.apply(action);
            while let Some(theirs) = store.store(&state.save()).unwrap() {
                state.apply(Action::TakeIn(theirs));
            }
        }
    }
    assert_eq!(tabs.map(|(state, _)| top_row(&state)), ["53..7....", "53..7...."]);
}

#[test]
fn a_stale_copy_written_by_another_tab_takes_no_move_back() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, false);
    let stale = state.save();
    write(&mut state, 4, 6, false);
    state.apply(Action::TakeIn(TheirSave { theirs: stale, base: state.save() }.into()));
    assert_eq!(top_row(&state), "53467....");
}

#[test]
fn a_single_that_rests_on_the_players_notes_says_so() {
    let mut state = playing(VERY_HARD);
    write(&mut state, 2, 1, true);
    act(&mut state, &[PlayAction::Hint, PlayAction::Hint]);
    assert_eq!(status(&state), "Naked single. The notes leave no other digit there, so r1c2 is 1.");
}

/// That many games of one move each, oldest first. The sixth is solved.
fn games(count: usize) -> (Vec<Paper>, Games) {
    let solution = *crate::solve(&grid(TEXTBOOK)).solution().unwrap();
    let cells = Vec::from_iter(solution.shape().cells());
    let mut games = Games::default();
    let mut puzzles = Vec::new();
    for index in 0..count {
        let gaps = [cells[index % 60], cells[60 + index / 60]];
        puzzles.push(solution.with(gaps[0], None).with(gaps[1], None).into());
        let game = games.open(&puzzles[index]);
        let mut board = game.board().clone();
        for cell in gaps.into_iter().take(if index == 5 { 2 } else { 1 }) {
            board.enter(Candidate { cell, digit: solution.digit(cell).unwrap() });
        }
        game.log(MoveKind::Own, &board);
    }
    (puzzles, games)
}

#[test]
fn past_30_games_the_solved_make_room_and_the_unfinished_stay() {
    let (puzzles, mut games) = games(40);
    assert_eq!((games.make_room(), games.0.len()), (0, 39));
    assert!(games.of(puzzles[5].puzzle()).is_none());
}

#[test]
fn an_unfinished_game_is_never_dropped_without_a_word() {
    let mut state = playing(TEXTBOOK);
    Rc::make_mut(&mut state.play).games = games(MOST_UNFINISHED + 1).1;
    write(&mut state, 3, 4, false);
    assert_eq!(state.shell.notice, Some(words::games_dropped(1, MOST_UNFINISHED)));
}

#[test]
fn a_dealt_game_is_kept_before_its_first_move_with_its_grade_and_date() {
    let mut state = playing(TEXTBOOK);
    for seed in [1, 2] {
        state.apply(Action::NewGame(grid(&expert(seed)).into(), Grade::Expert));
    }
    let game = state.play.games.of(&grid(&expert(1)).into()).unwrap();
    assert_eq!((game.grade, game.last_played), (Some(Grade::Expert), Some(TODAY)));
}

#[test]
fn taking_a_wrong_entry_out_brings_back_the_notes_that_it_cleared() {
    let typed = |value| PlayAction::Type { digit: Digit::new(value), as_note: false };
    let ways = [
        vec![typed(0)],
        vec![typed(2)],
        vec![typed(1), typed(0)],
        vec![PlayAction::Check, PlayAction::Mend],
        vec![PlayAction::FillNotes, typed(0)],
    ];
    for way in ways {
        let mut state = playing(TEXTBOOK);
        act(&mut state, &[PlayAction::FillNotes]);
        let before = shown(&state);
        write(&mut state, 3, 2, false);
        act(&mut state, &way);
        assert_eq!(shown(&state), before, "{way:?}");
    }
}

#[test]
fn erasing_an_entry_brings_back_no_note_that_the_player_took_out() {
    let mut state = playing(TEXTBOOK);
    act(&mut state, &[PlayAction::FillNotes]);
    write(&mut state, 4, 2, true);
    write(&mut state, 3, 2, false);
    write(&mut state, 3, 0, false);
    assert_eq!(notes(&state, 4), "6");
}

const NEEDS_POINTING: &str =
    "5.....6.2..9....5.768.........5.6..9..34.28..8..7.9.........297.8....3..6.7.....5";

#[test]
fn making_each_hints_move_by_hand_is_the_same_as_apply() {
    for line in [NEEDS_POINTING, &expert(1)] {
        let mut state = playing(line);
        while !state.play.game(state.document.paper()).is_solved() {
            act(&mut state, &[PlayAction::Hint, PlayAction::Hint]);
            let hint = state.play.advice.hint().unwrap().0.clone();
            let mut by_hand = state.clone();
            let changes = hint.place.map_or(hint.remove.clone(), |placed| vec![placed]);
            for Candidate { cell, digit } in changes {
                let key = PlayAction::Type { digit: Some(digit), as_note: hint.place.is_none() };
                act(&mut by_hand, &[PlayAction::Select(cell), key]);
            }
            act(&mut state, &[PlayAction::Hint]);
            let [applied, by_hand] =
                [&state, &by_hand].map(|state| state.play.game(state.document.paper()));
            assert!(applied.board() == by_hand.board(), "{:?}", hint.technique);
        }
    }
}

#[test]
fn after_a_removal_hint_fill_notes_gives_an_erased_digit_back_to_its_peers() {
    let mut state = playing(NEEDS_POINTING);
    let mut placed = Vec::new();
    loop {
        act(&mut state, &[PlayAction::Hint, PlayAction::Hint]);
        let hint = state.play.advice.hint().unwrap().0.clone();
        act(&mut state, &[PlayAction::Hint]);
        let Some(candidate) = hint.place else { break };
        placed.push(candidate);
    }
    let Candidate { cell, digit } = *placed.last().unwrap();
    let erase = PlayAction::Type { digit: None, as_note: false };
    act(&mut state, &[PlayAction::Select(cell), erase, PlayAction::FillNotes]);
    let board = shown(&state);
    let possible = Pencilled::bare(board.grid).completed();
    for peer in board.grid.shape().peers(cell).iter().chain([cell]) {
        assert_eq!(
            board.notes(peer).contains(digit),
            possible.notes(peer).contains(digit),
            "{peer}"
        );
    }
}

#[test]
fn one_undo_takes_back_a_double_restart() {
    let mut state = playing(TEXTBOOK);
    write(&mut state, 3, 4, false);
    act(&mut state, &[PlayAction::Restart, PlayAction::Restart, PlayAction::Undo]);
    assert_eq!(top_row(&state), "534.7....");
}
