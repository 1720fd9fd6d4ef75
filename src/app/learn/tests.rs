use super::*;
use crate::app::State;
use crate::app::save::Save;
use crate::app::tests::{answers, apply_all, open, settle};

fn act(state: &mut State, action: LearnAction) {
    state.apply(action);
    settle(state);
}

fn lesson(state: &State) -> &Lesson {
    state.learn.lesson.as_ref().unwrap()
}

fn answer(state: &State) -> Rc<ExplainedHint> {
    lesson(state).exercise.clone().unwrap().1
}

fn practising(name: &str) -> State {
    let mut state = open(None, &format!("#learn={name}"));
    act(&mut state, LearnAction::Practise);
    state
}

fn mark_the_pattern(state: &mut State) {
    for cell in answer(state).drawing.cells.iter() {
        act(state, LearnAction::Tap(cell));
    }
}

fn name(state: &mut State, Candidate { cell, digit }: Candidate) {
    act(state, LearnAction::Tap(cell));
    act(state, LearnAction::Name(digit));
}

#[test]
fn every_lesson_opens_from_its_link_with_an_example_of_its_technique() {
    assert_eq!(lessons().count(), Technique::all().count() - 1);
    for technique in lessons() {
        let mut state = open(None, &format!("#learn={technique}"));
        settle(&mut state);
        assert_eq!(state.shell.dialog, Some(Dialog::Learn));
        assert_eq!(lesson(&state).hint().map(|hint| hint.technique), Some(technique));
    }
}

#[test]
fn three_finds_on_fresh_positions_master_a_technique_for_good() {
    let mut state = practising("x-wing");
    let mut boards = Vec::new();
    for _ in 0..3 {
        assert!(!state.play.record.has_mastered(Technique::XWing));
        assert!(!boards.contains(&answer(&state).board));
        boards.push(answer(&state).board.clone());
        mark_the_pattern(&mut state);
        act(&mut state, LearnAction::Next);
        let removal = answer(&state).remove[0];
        name(&mut state, removal);
        assert_eq!(lesson(&state).stage, Stage::Found);
        // A second tap is no second find.
        name(&mut state, removal);
        act(&mut state, LearnAction::Next);
    }
    let reopened = open(Save::decode(&state.save().encode()).ok(), "");
    assert_eq!(reopened.play.record.finds_of(Technique::XWing), 3);
}

#[test]
fn an_answer_that_was_shown_does_not_count() {
    let mut state = practising("hidden-single");
    let placement = answer(&state).place.unwrap();
    act(&mut state, LearnAction::ShowAnswer);
    name(&mut state, placement);
    assert_eq!(state.play.record.finds_of(Technique::HiddenSingle), 0);
}

#[test]
fn a_miss_is_explained_and_keeps_the_marks() {
    let mut state = practising("naked-pair");
    let cell = answer(&state).drawing.cells.first().unwrap();
    act(&mut state, LearnAction::Tap(cell));
    act(&mut state, LearnAction::Next);
    assert_eq!(lesson(&state).status().to_string(), "Not yet. This pattern has 2 cells.");
    assert_eq!((lesson(&state).stage, lesson(&state).marked.len()), (Stage::MarkCells, 1));
}

#[test]
fn a_judgement_of_marks_that_have_since_changed_is_dropped() {
    let mut state = practising("naked-pair");
    mark_the_pattern(&mut state);
    state.apply(LearnAction::Next);
    let late = answers(state.learn.judging.request(), LearnAction::Judged);
    state.apply(LearnAction::TapAtCursor);
    apply_all(&mut state, late);
    assert_eq!(lesson(&state).stage, Stage::MarkCells);
}
