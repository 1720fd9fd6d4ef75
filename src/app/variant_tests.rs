//! A variant's way through the page: its answers, its link, and Watch.

use super::import::ImportAction;
use super::rule_editor::RuleAction;
use super::save::Save;
use super::solve::{SolveAction, Tool};
use super::tests::{answers, apply_all, open, opened, paste, settle, status, type_in};
use super::*;
use crate::format::{Alphabet, Format};
use crate::rules::{DrawingKind, Puzzle, Unread};
use crate::testing::TEXTBOOK;

fn killer() -> String {
    VARIANT_EXAMPLES[0].puzzle().to_string()
}

fn settled(text: &str) -> State {
    let mut state = opened(text);
    settle(&mut state);
    state
}

/// The killer with a wrong sum, as an f-puzzles link with a rule text.
fn partly_read() -> String {
    let puzzle: Puzzle = killer().replacen("Cage~11", "Cage~12", 1).parse().unwrap();
    let puzzle =
        puzzle.with_unread(Some(Unread::new("One cage <b>lies</b> & 100% ~ more.", [], None)));
    Format::Fpuzzles.write_puzzle(&puzzle, Alphabet::Standard).unwrap()
}

#[test]
fn a_killer_has_a_verdict_and_a_grade() {
    let state = settled(&killer());
    assert_eq!(status(&state), "One solution. Press Solve to see it.");
    assert_eq!(
        (state.analysis.rating.is_some(), state.link().to_string()),
        (true, format!("#p={}", killer()))
    );
}

#[test]
fn a_stray_key_does_not_write_in_a_killer() {
    let mut state = settled(&killer());
    type_in(&mut state, "5");
    assert!(state.document.paper().clues().is_blank());
}

#[test]
fn a_change_of_rules_alone_starts_a_new_analysis_and_keeps_the_old_board() {
    let mut state = settled(".Shape~4x4.Cage~3~R1C1~R1C2");
    let before = state.document.paper().clone();
    state.apply(Action::OpenLink("#p=.Shape~4x4.Cage~2~R1C1~R1C2".into()));
    assert!(status(&state).starts_with("No solution. The cage at r1c1"));
    assert_eq!(state.document.earlier.0, [before]);
}

#[test]
fn a_jigsaw_is_not_held_to_boxes() {
    let state = settled(".Shape~4x4.NoBoxes.Jigsaw~1112132233243444.~R1C1_1~R2C2_1");
    assert!(!state.analysis.breaks_a_rule());
}

#[test]
fn a_wrong_sum_is_mended_in_one_step() {
    let mut state = settled(&killer().replacen("Cage~11", "Cage~12", 1));
    assert!(
        status(&state).starts_with("No solution. The sums come to 406, and a full board to 405.")
    );
    let fixes = state.solve.offered_rule_fixes(&state.analysis);
    let right = fixes.iter().position(|fix| fix.corrected().to_string() == killer());
    state.apply(SolveAction::FixRule(right.unwrap()));
    assert_eq!(state.document.paper().puzzle().to_string(), killer());
}

#[test]
fn entries_are_checked_against_a_variants_solution() {
    let mut state = settled(&killer());
    let right = state.analysis.only_solution().unwrap().to_string();
    state.apply(SolveAction::Use(Tool::Entries));
    type_in(&mut state, &right[..1].repeat(2));
    assert!(status(&state).starts_with("One mistake") && status(&state).contains("r1c2"));
}

#[test]
fn watch_keeps_a_variants_rules_and_drops_what_knows_only_classics() {
    let clues = Format::Iss.write(&TEXTBOOK.parse().unwrap());
    for more in ["bug=no-undo", "strategy=own"] {
        let mut state = settled(&format!("{clues}.Cage~10~R1C3~R1C4&mode=watch&{more}"));
        assert!(state.watch.options.is_correct_search());
        state.apply(watch::Control::GoTo(crate::trace::replay::Goal::Step(3)));
        let step = state.watch.playback.as_ref().unwrap().frame.step;
        assert!(step.to_string().contains("this cage has 1 of its 10"), "{step}");

        state.apply(watch::WatchAction::OpenOwnProgram);
        assert!(!state.watch.options.is_own && state.shell.notice.is_some());
    }
}

#[test]
fn a_partly_read_puzzle_is_warned_of_before_a_typo_also_by_its_link_and_its_save() {
    let mut pasted = opened(TEXTBOOK);
    paste(&mut pasted, &partly_read());
    let link = pasted.link().to_string();
    let reloaded = open(Save::decode(&pasted.save().encode()).ok(), &link);
    assert_eq!(reloaded.document.history.past.len(), pasted.document.history.past.len());

    for mut state in [open(None, &link), reloaded, pasted] {
        settle(&mut state);
        let said = status(&state);
        assert!(
            said.starts_with("No solution, by the rules that were read. ") && !said.contains("406")
        );
        assert_eq!(
            state.document.paper().puzzle().rule_text(),
            Some("One cage <b>lies</b> & 100% ~ more.")
        );
        assert!(state.solve.offered_rule_fixes(&state.analysis).is_empty());

        state.apply(SolveAction::SeekTypo);
        assert!(!state.solve.offered_rule_fixes(&state.analysis).is_empty());
        state.apply(RuleAction::ForgetUnread);
        settle(&mut state);
        assert!(status(&state).starts_with("No solution. "));
    }
}

#[test]
fn the_link_keeps_drawings_hides_the_answer_and_warns_even_if_damaged() {
    let answer = Some(crate::testing::grid("1243431231242431"));
    let drawn = Unread::new("", [(DrawingKind::Line, 2), (DrawingKind::ShadedCell, 1)], answer);
    assert_eq!(unread_key::write(&drawn), "line-2.shaded_cell-1~~");
    assert_eq!(
        unread_key::read("line-2.shaded_cell-1~~"),
        Some(Unread { solution: None, ..drawn })
    );

    let only_answer = Unread::new("", [], answer);
    assert_eq!(unread_key::read(&unread_key::write(&only_answer)), Some(only_answer));
    let damaged = settled(&format!("{TEXTBOOK}&unread=lin"));
    assert!(
        status(&damaged).contains("rule text")
            && damaged.link().to_string().starts_with("#p=.~R1C1_5")
    );
}

#[test]
fn a_collection_of_variants_is_solved_with_its_warnings() {
    let mut state = opened(TEXTBOOK);
    paste(&mut state, &[TEXTBOOK.into(), killer(), partly_read()].join("\n"));
    state.apply(ImportAction::SolveAll { workers: 1 });
    let request = state.import.collection.as_ref().unwrap().workers[0].clone();
    apply_all(&mut state, answers(request.as_ref(), ImportAction::BatchSolved));

    let collection = state.import.collection.clone().unwrap();
    let rows = serde_json::to_value(Vec::from_iter(collection.results())).unwrap();
    assert_eq!(
        [&rows[1]["verdict"], &rows[1]["warning"], &rows[2]["verdict"]],
        ["unique", "", "none"]
    );
    assert!(rows[2]["warning"].as_str().unwrap().contains("One cage"));
    state.apply(ImportAction::Pick(2));
    assert!(state.document.paper().puzzle().rule_text().is_some());
}
