//! One lesson: its board, its words and its buttons.

use std::rc::Rc;

use yew::prelude::*;

use super::mastery;
use crate::app::learn::{LearnAction, LearnState, Lesson, Stage, lessons};
use crate::app::play::{self, FINDS_TO_MASTER};
use crate::board::{Cell, Shape};
use crate::format::Alphabet;
use crate::logic::exercise::Exercise;
use crate::web::board::{Board, CellView, focus_board, rule_states};
use crate::web::chain_links::chain_links;
use crate::web::dispatch::{use_action, use_dispatch};
use crate::web::hint_marks::draw_hint;
use crate::web::message::{changing, sentence};
use crate::web::workers::{use_job, use_worker};
use crate::words::page::{cell as cell_words, learn as words, lessons as lesson_words};

#[derive(PartialEq, Properties)]
pub struct LessonViewProps {
    pub learn: Rc<LearnState>,
    /// How often its technique has been found.
    pub finds: u32,
}

#[component]
pub fn LessonView(&LessonViewProps { ref learn, finds }: &LessonViewProps) -> Html {
    let dispatch = use_dispatch();
    let on_select = use_action(LearnAction::Tap);
    let worker = use_worker();
    use_job(&worker, learn.making.request().cloned(), dispatch.callback(LearnAction::Made));
    use_job(&worker, learn.judging.request().cloned(), dispatch.callback(LearnAction::Judged));
    // Enter is to go on with the lesson, and not to press the dialog's Close.
    use_effect_with(learn.making.is_waiting(), |_| focus_board());

    let Some(lesson) = &learn.lesson else { return html!() };
    let text = lesson_words::lesson(lesson.technique);
    let exercise = lesson.exercise.as_ref().map(|(exercise, _)| exercise);
    let shape = exercise.map_or(Shape::Nine, |own| own.puzzle.puzzle().shape());
    let rules = exercise.map(|own| own.puzzle.puzzle().rules().clone()).unwrap_or_default();
    let blank = || vec![CellView::default(); shape.cell_count()];
    let awaits_answer = lesson.stage.awaits_answer() && exercise.is_some();
    html! {
        <div class={classes!("lesson", "play", "teaching", lesson.stage.awaits_answer().then_some("asking"))}>
            <Board
                {shape}
                cells={exercise.map_or_else(blank, |exercise| cells(lesson, exercise))}
                rules={rules.clone()}
                selection={lesson.cursor.filter(|_| awaits_answer)}
                {on_select}
                read_only={!awaits_answer}
            >
                if let Some(hint) = lesson.hint() { { chain_links(hint, &rules) } }
            </Board>
            <div class="lesson-side">
                <div class="lesson-words" tabindex="0" role="group" aria-label={crate::words::technique(lesson.technique)}>
                    <p class={classes!("idea", (lesson.stage != Stage::Example).then_some("known"))}>
                        { changing(text.idea) }
                        if lesson.shows_candidates() { { changing(format!(" {}", text.rule)) } }
                    </p>
                    <div class="card" role="status">{ sentence(&lesson.status()) }</div>
                    if lesson.stage == Stage::Example { <p class="muted">{ words::GLOSSARY }</p> }
                </div>
                if lesson.stage == Stage::NameCandidate {
                    <div class="keypad" role="group" aria-label={words::DIGITS} translate="no">
                        for digit in shape.digits().iter() {
                            <button onclick={dispatch.on(LearnAction::Name(digit))}>{ digit.to_string() }</button>
                        }
                    </div>
                }
                <div class="lesson-progress">
                    <button class="quiet" onclick={dispatch.on(LearnAction::List)}>{ words::ALL_LESSONS }</button>
                    <span aria-hidden="true">{ changing(words::mastery(finds, FINDS_TO_MASTER)) }</span>
                    { mastery(finds) }
                </div>
                <div class="lesson-buttons">
                    for (name, action, is_main) in buttons(lesson, finds) {
                        <button key={name} class={is_main.then_some("primary")} disabled={action.is_none()} onclick={action.map(|action| dispatch.on(action))}>{ name }</button>
                    }
                </div>
            </div>
        </div>
    }
}

/// Each with what it does, if it can be pressed, and whether it is the main one.
fn buttons(lesson: &Lesson, finds: u32) -> Vec<(&'static str, Option<LearnAction>, bool)> {
    let next = lessons().skip_while(|&own| own != lesson.technique).nth(1).map(LearnAction::Open);
    let another = |is_main| (words::ANOTHER, Some(LearnAction::Practise), is_main);
    let show =
        (words::SHOW_ANSWER, lesson.exercise.is_some().then_some(LearnAction::ShowAnswer), false);
    let moves_on = finds >= FINDS_TO_MASTER && next.is_some();
    match lesson.stage {
        _ if lesson.exercise.is_none() && lesson.trouble.is_some() => vec![another(true)],
        Stage::Example => vec![
            (words::NEXT_LESSON, next, false),
            (words::PRACTISE, Some(LearnAction::Practise), true),
        ],
        Stage::MarkCells => {
            vec![
                show,
                (words::CHECK, (!lesson.marked.is_empty()).then_some(LearnAction::Next), true),
            ]
        }
        Stage::NameCandidate => vec![show],
        Stage::Found | Stage::Shown => {
            vec![(words::NEXT_LESSON, next, moves_on), another(!moves_on)]
        }
    }
}

fn cells(lesson: &Lesson, Exercise { puzzle, board, .. }: &Exercise) -> Vec<CellView> {
    let (puzzle, alphabet) = (puzzle.puzzle(), Alphabet::Standard);
    let view = |cell: Cell| {
        let mut view = CellView::of_puzzle(puzzle, cell, board.grid.digit(cell));
        if lesson.shows_candidates() && view.digit.is_none() {
            view.candidates = board.notes(cell);
            view.tell(cell_words::candidates(view.candidates));
        }
        if let Some(hint) = lesson.hint() {
            draw_hint(&mut view, cell, hint, play::Stage::Why, alphabet);
        } else if lesson.marked.contains(cell) {
            view.mark("pattern marked", cell_words::MARKED);
        }
        view
    };
    let mut views: Vec<CellView> = puzzle.shape().cells().map(view).collect();
    rule_states(&mut views, puzzle, alphabet);
    views
}
