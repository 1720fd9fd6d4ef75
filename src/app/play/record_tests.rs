use super::tests::act;
use super::*;
use crate::app::tests::{DAY, open, settle};
use crate::app::{Action, State};
use crate::generate::seeds;
use crate::logic::UniquePuzzle;

const MONDAY: Day = 20_829;

fn puzzle_of(daily: Daily) -> UniquePuzzle {
    let job = daily.job();
    job.recipe.generate(seeds(job.seed).next().unwrap()).unwrap()
}

fn start(state: &mut State, day: Day, grade: Grade) {
    let daily = Daily { day, grade };
    state.apply(Action::DailyGame((*puzzle_of(daily).clues()).into(), daily));
    settle(state);
}

fn finish(state: &mut State, seconds: usize) {
    act(state, &vec![PlayAction::Tick; seconds]);
    let solution = *state.analysis.unique_puzzle().unwrap().solution();
    for cell in state.play.game(state.document.paper()).board().grid().empty_cells().iter() {
        let digit = solution.digit(cell);
        act(state, &[PlayAction::Select(cell), PlayAction::Type { digit, as_note: false }]);
    }
}

fn having_solved(days: &[Day]) -> State {
    let mut state = open(None, "");
    for &day in days {
        start(&mut state, day, Grade::Easy);
        finish(&mut state, 5);
    }
    state
}

#[test]
fn a_day_keeps_its_puzzles_from_release_to_release() {
    let checksums = Grade::all().map(|grade| {
        crc32fast::hash(puzzle_of(Daily { day: MONDAY, grade }).clues().to_string().as_bytes())
    });
    assert_eq!(Vec::from_iter(checksums), [3025326796, 3229646276, 321994427, 2704961527]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_wherever_the_player_flies() {
    let record = having_solved(&[MONDAY - 9, MONDAY - 8, MONDAY - 7, MONDAY, MONDAY + 1])
        .play
        .record
        .clone();
    let streaks = [0, 1, 2, 3].map(|later| record.streak(MONDAY + later));
    assert_eq!((streaks, record.longest_streak()), ([2, 2, 2, 0], 3));
}

#[test]
fn a_puzzle_finished_after_midnight_counts_for_its_own_day() {
    DAY.set(MONDAY);
    let mut state = open(None, "");
    start(&mut state, MONDAY, Grade::Medium);
    DAY.set(MONDAY + 1);
    let mut state = open(Save::decode(&state.save().encode()).ok(), "");
    settle(&mut state);
    finish(&mut state, 7);
    let expected = (Daily { day: MONDAY, grade: Grade::Medium }, Finish { hints: 0, seconds: 7 });
    assert_eq!(Vec::from_iter(state.play.record.dailies.clone()), [expected]);
}

#[test]
fn neither_a_hint_nor_a_restart_sets_a_best_time() {
    let mut state = having_solved(&[MONDAY]);
    act(&mut state, &[PlayAction::Restart]);
    finish(&mut state, 1);
    start(&mut state, MONDAY + 1, Grade::Easy);
    act(&mut state, &[PlayAction::Hint, PlayAction::Hint, PlayAction::Hint, PlayAction::Undo]);
    finish(&mut state, 2);
    let record = &state.play.record;
    assert_eq!(Vec::from_iter(record.best_times.values().copied()), [5]);
    let finishes = Vec::from_iter(record.dailies.values().map(|own| (own.hints, own.seconds)));
    assert_eq!(finishes, [(0, 5), (1, 2)]);
}

#[test]
fn a_game_from_before_hints_were_counted_sets_no_best_time() {
    let mut state = open(None, "");
    start(&mut state, MONDAY, Grade::Easy);
    let older = state.save().encode().replace(",\"hints\":0", "");
    let mut state = open(Save::decode(&older).ok(), "");
    settle(&mut state);
    finish(&mut state, 1);
    assert!(state.play.games.0[0].is_solved() && state.play.record.best_times.is_empty());
}

#[test]
fn the_records_of_two_tabs_are_joined() {
    let mut state = having_solved(&[MONDAY]);
    let theirs = having_solved(&[MONDAY + 1]).save();
    state.apply(Action::TakeIn(TheirSave { theirs, base: Save::default() }.into()));
    assert_eq!(state.play.record.streak(MONDAY + 1), 2);
}

#[test]
fn a_version_4_save_has_the_record_and_the_marks() {
    let text = include_str!("../../../tests/fixtures/saves/version-4-record.json");
    let save = Save::decode(text).unwrap();
    assert_eq!(save.encode(), text.trim());
    assert_eq!((save.record.streak(MONDAY), save.record.finds_of(Technique::XWing)), (2, 3));
    let game = &save.games.0[0];
    let marks = game.board().marks(Cell::FIRST);
    assert_eq!((game.daily, game.hints, marks.corner.len()), (Some(MONDAY), Some(2), 2));
    assert_eq!(marks.colour, Digit::new(5));
}
