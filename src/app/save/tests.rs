use std::cell::RefCell;

use super::*;
use crate::app::play::PlayAction;
use crate::app::play::tests::{notes, top_row};
use crate::app::tests::{OWN_WORK, open, opened, settle, type_in};
use crate::app::{Action, DocumentAction};
use crate::format::{Alphabet, Sheet};
use crate::testing::{TEXTBOOK, grid};

#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<Option<String>>>);

impl Storage for MemoryStorage {
    fn read(&self) -> Result<Option<String>, Saving> {
        Ok(self.0.borrow().clone())
    }

    fn set_aside(&self) -> Result<(), Saving> {
        Ok(())
    }

    fn write(&self, text: &str) -> Result<(), Saving> {
        self.0.replace(Some(text.into()));
        Ok(())
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let save = Save::decode(include_str!("../../../tests/fixtures/saves/version-1.json")).unwrap();
    let mut state = open(Some(save), "");
    assert_eq!(
        state.link().to_string(),
        format!("#p={OWN_WORK}&mode=watch&strategy=fewest&step=7")
    );
    assert_eq!(
        &state.document.earlier.0[..],
        [Sheet { grid: grid("5.....461...1.6...2.4.3....1.3..5..4"), alphabet: Alphabet::Letters }]
    );
    let boards =
        [DocumentAction::Redo, DocumentAction::Undo, DocumentAction::Undo, DocumentAction::Undo]
            .map(|action| {
                state.apply(action);
                state.document.grid().to_string()[..3].to_owned()
            });
    assert_eq!(boards, ["123", "12.", "1..", "..."]);
}

#[test]
fn a_save_that_cannot_be_read_is_left_as_it_is() {
    for (text, why) in
        [("{\"version\":1,", Saving::Damaged), ("{\"version\":999}", Saving::FromNewerRelease)]
    {
        let storage = MemoryStorage::default();
        storage.write(text).unwrap();
        assert_eq!(SaveStore::new(storage.clone()).store(&opened(OWN_WORK).save()), Err(why));
        assert_eq!(storage.read(), Ok(Some(text.into())));
    }
}

#[test]
fn another_tabs_work_is_taken_in_before_it_is_written_over() {
    let storage = MemoryStorage::default();
    let mut state = opened(TEXTBOOK);
    let mut store = SaveStore::new(storage.clone());
    SaveStore::new(storage.clone()).store(&opened(OWN_WORK).save()).unwrap();

    state.apply(Action::TakeIn(store.store(&state.save()).unwrap().unwrap()));
    assert_eq!(store.store(&state.save()), Ok(None));
    assert_eq!(
        SaveStore::new(storage).load_unseen().unwrap().unwrap().document.earlier.0,
        [grid(OWN_WORK).into()]
    );
}

#[test]
fn typing_in_two_tabs_by_turns_does_not_fill_the_earlier_boards() {
    let mut tabs = [opened(&".".repeat(81)), opened(&".".repeat(36))];
    for turn in 0..30 {
        let theirs = tabs[1 - turn % 2].save();
        tabs[turn % 2].apply(Action::TakeIn(TheirSave { theirs, base: Default::default() }.into()));
        type_in(&mut tabs[turn % 2], "1");
    }
    assert_eq!(tabs.map(|tab| tab.document.earlier.0.len()), [1, 1]);
}

#[test]
fn an_earlier_board_stays_though_another_tab_has_it_open() {
    let mut state = opened(OWN_WORK);
    let theirs = state.save();
    state.apply(Action::OpenLink(format!("#p={TEXTBOOK}")));
    state.apply(Action::TakeIn(TheirSave { theirs, base: Default::default() }.into()));
    assert_eq!(&state.document.earlier.0[..], [grid(OWN_WORK).into()]);
}

const VERSION_2: &str = include_str!("../../../tests/fixtures/saves/version-2.json");

#[test]
fn a_version_2_save_opens_whole() {
    let mut state = open(Save::decode(VERSION_2).ok(), "");
    settle(&mut state);
    assert_eq!(
        (state.shell.tab, state.play.game(state.document.sheet()).time(), state.play.games.0.len()),
        (Tab::Play, 65, 2)
    );
    assert_eq!(state.play.preferences, Preferences { hides_timer: true, is_digit_first: true });
    assert_eq!((top_row(&state), notes(&state, 4)), ("534.7....".into(), "26".into()));
    state.apply(PlayAction::Redo);
    assert_eq!(
        (top_row(&state), state.play.game(state.document.sheet()).time()),
        ("53..7....".into(), 5)
    );
    assert_eq!(Save::decode(VERSION_2).unwrap().encode(), VERSION_2.trim());
}

#[test]
fn moves_that_do_not_fit_the_puzzle_are_skipped() {
    let text = VERSION_2
        .replace("[2,4,0]", "[0,4,0],[255,1,0],[5,16,65535]")
        .replace("\"played\":2", "\"played\":1");
    let state = open(Save::decode(&text).ok(), "");
    assert_eq!((top_row(&state), notes(&state, 6)), ("53..7....".into(), "123456789".into()));
}

#[test]
fn a_value_that_no_release_wrote_is_damage() {
    for (right, wrong) in
        [("[2,4,0]", "[2,17,0]"), ("1-G", "1-Z"), ("\"play\"", "\"x\""), ("53..7", "5")]
    {
        assert_eq!(Save::decode(&VERSION_2.replace(right, wrong)), Err(Saving::Damaged), "{wrong}");
    }
}
