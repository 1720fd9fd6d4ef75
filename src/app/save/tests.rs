use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::*;
use crate::app::play::PlayAction;
use crate::app::play::tests::{act, notes, playing, top_row, write};
use crate::app::tests::{OWN_WORK, open, opened, paste, settle, type_in};
use crate::app::{Action, DocumentAction};
use crate::format::{Alphabet, Sheet};
use crate::logic::Grade;
use crate::testing::{TEXTBOOK, grid};

#[derive(Clone, Default)]
pub struct MemoryStorage {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most bytes that it holds.
    quota: Option<usize>,
    /// Bytes read and written so far.
    traffic: Rc<Cell<usize>>,
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Saving> {
        let text = self.texts.borrow().get(key).cloned();
        self.traffic.update(|bytes| bytes + text.as_ref().map_or(0, String::len));
        Ok(text)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Saving> {
        let mut texts = self.texts.borrow_mut();
        let length = text.map_or(0, str::len);
        let others = texts.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len());
        if self.quota.is_some_and(|quota| others.sum::<usize>() + length > quota) {
            return Err(Saving::Refused);
        }
        self.traffic.update(|bytes| bytes + length);
        match text {
            Some(text) => texts.insert(key.into(), text.into()),
            None => texts.remove(key),
        };
        Ok(())
    }
}

fn holding(text: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.set("clew", Some(text)).unwrap();
    storage
}

/// With no variant in it, a save of version 3 gains nothing but the new number.
fn as_version_4(text: &str) -> String {
    text.trim().replace("\"version\":3", "\"version\":4")
}

fn load(storage: &MemoryStorage) -> Save {
    SaveStore::new(storage.clone()).load_unseen().unwrap().unwrap()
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
        [Sheet { grid: grid("5.....461...1.6...2.4.3....1.3..5..4"), alphabet: Alphabet::Letters }
            .into()]
    );
    let boards =
        [DocumentAction::Redo, DocumentAction::Undo, DocumentAction::Undo, DocumentAction::Undo]
            .map(|action| {
                state.apply(action);
                state.document.paper().clues().to_string()[..3].to_owned()
            });
    assert_eq!(boards, ["123", "12.", "1..", "..."]);
}

#[test]
fn a_save_that_cannot_be_read_is_left_as_it_is_until_it_is_set_aside() {
    let deeply_nested =
        format!("{{\"x\":{}{},\"version\":2}}", "[".repeat(50_000), "]".repeat(50_000));
    let save = opened(OWN_WORK).save();
    for (text, why) in [
        ("{\"version\":1,", Saving::Damaged),
        (&deeply_nested, Saving::Damaged),
        ("{\"version\":999}", Saving::FromNewerRelease),
    ] {
        let storage = holding(text);
        let mut store = SaveStore::new(storage.clone());
        assert_eq!(store.store(&save), Err(why));
        assert_eq!(storage.get("clew"), Ok(Some(text.into())));

        store.set_aside_unreadable().unwrap();
        assert_eq!(store.store(&save), Ok(None));
        assert_eq!(storage.get("clew-set-aside"), Ok(Some(text.into())));
        assert_eq!(load(&storage), save);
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

#[test]
fn a_version_3_save_has_the_entries_in_solve() {
    let text = include_str!("../../../tests/fixtures/saves/version-3-paper.json");
    let save = Save::decode(text).unwrap();
    assert_eq!(save.document.paper().board().to_string(), "1.....12.1....3.");
    assert_eq!((save.document.paper().entries().len(), save.encode()), (1, as_version_4(text)));
}

const VERSION_2: &str = include_str!("../../../tests/fixtures/saves/version-2.json");

#[test]
fn a_version_2_save_opens_whole() {
    let mut state = open(Save::decode(VERSION_2).ok(), "");
    settle(&mut state);
    assert_eq!(
        (state.shell.tab, state.play.game(state.document.paper()).time(), state.play.games.0.len()),
        (Tab::Play, 65, 2)
    );
    assert_eq!(
        state.play.preferences,
        Preferences { hides_timer: true, is_digit_first: true, has_more_marks: false }
    );
    assert_eq!((top_row(&state), notes(&state, 4)), ("534.7....".into(), "26".into()));
    state.apply(PlayAction::Redo);
    assert_eq!(
        (top_row(&state), state.play.game(state.document.paper()).time()),
        ("53..7....".into(), 5)
    );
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

const VERSION_3: &str = include_str!("../../../tests/fixtures/saves/version-3.json");

#[test]
fn a_version_3_backup_opens_whole() {
    let save = Save::decode(VERSION_3).unwrap();
    assert_eq!(save.encode(), as_version_4(VERSION_3));
    assert_eq!(save.games.0[0].grade, Some(Grade::Easy));
    let mut state = open(Some(save), "");
    settle(&mut state);
    assert_eq!((top_row(&state), notes(&state, 4)), ("532.7....".into(), "6".into()));
    write(&mut state, 3, 0, false);
    assert_eq!(notes(&state, 4), "26");
}

#[test]
fn version_3_keeps_how_watch_was_set_up() {
    let text = include_str!("../../../tests/fixtures/saves/version-3-watch.json");
    let state = open(Some(Save::decode(text).unwrap()), "");
    assert_eq!(
        state.link().to_string(),
        "#p=......12.1....3.&mode=watch&strategy=cover&step=20&code=cpp&all=1"
    );
    assert_eq!(&*state.watch.own.text, "def solve(board):\n\tpass\n");
    assert_eq!(state.save().encode(), as_version_4(text));
}

#[test]
fn version_3_is_read_from_the_browsers_keys_and_written_to_the_same() {
    let mut texts: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../tests/fixtures/saves/version-3-storage.json"))
            .unwrap();
    let save = Save::decode(VERSION_3).unwrap();
    assert_eq!(
        load(&MemoryStorage { texts: Rc::new(texts.clone().into()), ..MemoryStorage::default() }),
        save
    );

    let storage = MemoryStorage::default();
    SaveStore::new(storage.clone()).store(&save).unwrap();
    texts.insert("clew".into(), as_version_4(&texts["clew"]));
    assert_eq!(storage.texts.take(), texts);
}

#[test]
fn a_version_2_save_is_rewritten_whole_or_not_at_all() {
    let old = Save::decode(VERSION_2).unwrap();
    let mut outcomes = Vec::new();
    for quota in (VERSION_2.len()..2 * VERSION_2.len()).step_by(10) {
        let storage = MemoryStorage { quota: Some(quota), ..holding(VERSION_2) };
        let mut store = SaveStore::new(storage.clone());
        let save = store.load_unseen().unwrap().unwrap();
        outcomes.push(store.store(&save));
        assert_eq!(load(&storage), old);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Err(Saving::Refused), Ok(None)]);
}

#[test]
fn what_a_move_reads_and_writes_does_not_grow_with_the_game() {
    let storage = MemoryStorage::default();
    let mut store = SaveStore::new(storage.clone());
    let mut state = playing(TEXTBOOK);
    let mut traffic = Vec::new();
    for _ in 0..1000 {
        write(&mut state, 3, 4, true);
        store.store(&state.save()).unwrap();
        traffic.push(storage.traffic.take());
    }
    assert!(traffic[999] < traffic[99] + 20, "{} against {}", traffic[999], traffic[99]);

    for _ in 0..150 {
        act(&mut state, &[PlayAction::Undo]);
    }
    write(&mut state, 4, 6, false);
    store.store(&state.save()).unwrap();
    assert_eq!(load(&storage), state.save());
}

#[test]
fn two_tabs_keep_each_others_preferences() {
    let storage = MemoryStorage::default();
    let mut tabs = [(); 2].map(|()| (playing(TEXTBOOK), SaveStore::new(storage.clone())));
    for ((state, store), choice) in
        tabs.iter_mut().zip([PlayAction::ToggleTimer, PlayAction::ToggleDigitFirst])
    {
        state.apply(choice);
        while let Some(theirs) = store.store(&state.save()).unwrap() {
            state.apply(Action::TakeIn(theirs));
        }
    }
    assert_eq!(
        load(&storage).preferences,
        Preferences { hides_timer: true, is_digit_first: true, has_more_marks: false }
    );
}

#[test]
fn restoring_a_backup_adds_its_work_and_loses_none() {
    let mut state = opened(OWN_WORK);
    for _ in 0..2 {
        paste(&mut state, VERSION_3);
        assert_eq!(state.play.games, Save::decode(VERSION_3).unwrap().games);
        assert_eq!(state.document.earlier.0, [grid(OWN_WORK).into()]);
    }
    write(&mut state, 4, 6, false);
    paste(&mut state, VERSION_3);
    assert_eq!(top_row(&state), "53267....");
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let mut state = opened(OWN_WORK);
    paste(&mut state, &VERSION_3[..VERSION_3.len() - 20]);
    assert_eq!(state.shell.notice.as_ref().unwrap().lead, "Not restored");
    assert_eq!(state.save(), opened(OWN_WORK).save());
}

const VERSION_4: &str = include_str!("../../../tests/fixtures/saves/version-4.json");

#[test]
fn a_version_4_save_has_the_rules_of_its_boards() {
    let save = Save::decode(VERSION_4).unwrap();
    assert_eq!(save.encode(), VERSION_4.trim());
    let paper = save.document.paper();
    assert_eq!(paper.puzzle().to_string(), ".Shape~4x4.~R1C1_1.Cage~3~R1C1~R1C2.Diagonal~1");
    assert_eq!(paper.entries().len(), 1);
    assert_eq!(save.document.earlier.0[0].puzzle().rule_text(), Some("Lines are whispers."));
}

#[test]
fn a_version_4_game_finds_its_moves_by_its_stored_name() {
    let storage = MemoryStorage::default();
    let keys = include_str!("../../../tests/fixtures/saves/version-4-storage.json");
    for (key, text) in
        serde_json::from_str::<std::collections::BTreeMap<String, String>>(keys).unwrap()
    {
        storage.set(&key, Some(&text)).unwrap();
    }
    let save = SaveStore::new(storage).load_unseen().unwrap();
    let state = open(save, "#p=.Shape~4x4.Cage~3~R1C1~R1C2&mode=play");
    assert_eq!(top_row(&state), "2........");
}

#[test]
fn rules_that_are_missing_or_do_not_fit_are_damage() {
    for (right, wrong) in
        [("\"rules\":1", "\"rules\":2"), ("4x4", "6x6"), ("Cage", "Kage"), ("\"line\"", "\"x\"")]
    {
        assert_eq!(Save::decode(&VERSION_4.replace(right, wrong)), Err(Saving::Damaged), "{wrong}");
    }
}
