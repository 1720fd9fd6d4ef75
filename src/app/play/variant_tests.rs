use super::tests::{act, notes, playing, top_row, write};
use super::*;
use crate::app::save::tests::MemoryStorage;
use crate::app::save::{Save, SaveStore};
use crate::app::tests::{open, settle};
use crate::app::{Action, State, VARIANT_EXAMPLES};
use crate::board::CellSet;
use crate::words::page::sums;

/// Its top row starts with cages of 11, 11 and 14, and the first has r2c1 too.
fn killer() -> String {
    VARIANT_EXAMPLES[0].puzzle().to_string()
}

fn game(state: &State) -> Rc<Game> {
    state.play.game(state.document.paper())
}

fn status(state: &State) -> String {
    state.play.status(state.document.paper(), &state.analysis).to_string()
}

fn cells(places: &[(usize, usize)]) -> CellSet {
    places.iter().map(|&(row, column)| Cell::new(row - 1, column - 1)).collect()
}

#[test]
fn hints_alone_finish_each_example_and_leave_the_true_digit_in_every_note() {
    for example in VARIANT_EXAMPLES {
        let mut state = playing(&example.puzzle().to_string());
        for _ in 0..2000 {
            act(&mut state, &[PlayAction::Hint]);
            assert!(!matches!(
                state.play.advice,
                Advice::MissingNotes(_) | Advice::WrongEntries { .. }
            ));
            if game(&state).is_solved() {
                break;
            }
        }
        assert!(status(&state).ends_with("Every rule is met."), "{:?}", example.kinds);
    }
}

#[test]
fn a_killers_first_hint_writes_notes_only_in_its_cage() {
    let mut state = playing(&killer());
    act(&mut state, &[PlayAction::Hint, PlayAction::Hint, PlayAction::Hint]);
    let board = game(&state).board().shown.clone();
    let noted = board.grid.shape().cells().filter(|&cell| !board.notes(cell).is_empty());
    assert!((1..=4).contains(&noted.count()));
}

#[test]
fn an_entry_covers_notes_by_the_variants_peers_and_not_by_boxes() {
    let jigsaw = VARIANT_EXAMPLES[1].puzzle();
    let game = Game::new(&jigsaw.into());
    // Its first region has r3c2 and lacks r3c3.
    let peers = game.board().peers(Cell::FIRST);
    assert_eq!(peers & cells(&[(3, 2), (3, 3)]), cells(&[(3, 2)]));

    let mut state = playing(&killer());
    write(&mut state, 4, 5, true);
    act(&mut state, &[PlayAction::Select(Cell::new(1, 2)), PlayAction::Press(Digit::new(5))]);
    assert_eq!(notes(&state, 4), "");
}

#[test]
fn a_broken_rule_is_put_into_words_until_it_is_mended() {
    let mut state = playing(&killer());
    write(&mut state, 1, 1, false);
    assert_eq!(
        status(&state),
        "A rule is broken. The cage at r1c1 has 1 and 1 empty cell, so it cannot total 11."
    );
    act(&mut state, &[PlayAction::Undo]);
    assert!(status(&state).starts_with("Your move"));
}

#[test]
fn a_cage_lists_the_combinations_that_the_board_still_allows() {
    let mut state = playing(&killer());
    let listed = |state: &State| {
        let choices = game(state).cage_choices(cells(&[(2, 1)])).unwrap();
        sums::combinations(&choices.combinations, crate::Shape::Nine, Default::default())
    };
    assert_eq!(listed(&state), "29, 38, 47, 56");
    write(&mut state, 2, 3, false);
    assert_eq!(listed(&state), "29, 47, 56");
    write(&mut state, 1, 7, false);
    assert_eq!(listed(&state), "4");
    assert_eq!(game(&state).cage_choices(cells(&[(1, 1), (1, 2)])), None);
}

#[test]
fn a_selections_sum_counts_its_digits_and_its_whole_cages() {
    let mut state = playing(&killer());
    write(&mut state, 3, 5, false);
    let sum = game(&state).selection_sum(cells(&[(1, 1), (2, 1), (1, 2), (1, 3)]));
    assert_eq!(sum, Some(SelectionSum { cells: 4, total: 16, unknown: 1 }));
    assert_eq!(game(&state).selection_sum(cells(&[(1, 3)])), None);
}

#[test]
fn each_killer_keeps_its_own_game_in_storage_and_in_a_backup() {
    let other = crate::generate::Recipe::new(crate::Shape::Nine);
    let other = other.generate_variant(crate::generate::Variant::Killer, 1).unwrap();
    let mut state = playing(&killer());
    write(&mut state, 1, 7, false);
    state.apply(Action::NewGame(other.puzzle().clone(), Grade::Medium));
    settle(&mut state);
    write(&mut state, 2, 4, false);

    let storage = MemoryStorage::default();
    SaveStore::new(storage.clone()).store(&state.save()).unwrap();
    let stored = SaveStore::new(storage).load_unseen().unwrap();
    for save in [stored, Save::decode(&state.save().encode()).ok()] {
        let mut state = open(save, "");
        assert_eq!(top_row(&state), ".4.......");
        state.apply(Action::OpenLink(format!("#p={}&mode=play", killer())));
        assert_eq!(top_row(&state), "7........");
    }
}

#[test]
fn a_partly_read_puzzle_is_played_with_its_warning() {
    let state = playing(&format!("{}&unread=line-1~~", killer()));
    assert!(status(&state).contains("Clew has left them out: 1 line"));
}

proptest::proptest! {
    #![proptest_config(crate::testing::random::seeded(300))]

    // A game's moves are stored under this name.
    #[test]
    fn a_game_has_the_same_name_after_a_save(puzzle in crate::testing::random_rules::variant(crate::Shape::Six, 0..30, 1..12)) {
        let games = Games(vec![Game::new(&puzzle.into()).into()]);
        let save = Save { games, ..Save::default() };
        let read = Save::decode(&save.encode()).unwrap();
        proptest::prop_assert_eq!(&read.games.0[0].name, &save.games.0[0].name);
    }
}
