//! The Solve tab: enter the clues, read the verdict, see the answer.

mod cells;
mod collection_bar;
mod paper_bar;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, focus_board};
use super::clipboard;
use super::dispatch::{use_action, use_dispatch};
use super::keypad::Keypad;
use super::message::{changing, with_quoted_parts_as};
use super::scan::PhotoButton;
use crate::app::solve::{SolveAction, SolveState};
use crate::app::{Analysis, DocumentAction, Paper};
use crate::board::Grid;
use crate::words::page::{common, scan as scan_words, solve as words};
pub use collection_bar::CollectionBar;
use paper_bar::PaperBar;
use verdict::VerdictCard;

#[derive(PartialEq, Properties)]
pub struct SolveTabProps {
    pub paper: Paper,
    pub solve: Rc<SolveState>,
    pub analysis: Rc<Analysis>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Messages to go under the verdict.
    pub children: Html,
}

#[component]
pub fn SolveTab(props: &SolveTabProps) -> Html {
    let SolveTabProps { paper, solve, analysis, can_undo, can_redo, children } = props;
    let dispatch = use_dispatch();
    let on_select = use_action(SolveAction::Select);
    let on_press = use_action(SolveAction::Type);
    let on_paste = use_callback(dispatch.clone(), |_, dispatch| clipboard::paste(dispatch.clone()));
    let shape = paper.clues().shape();
    let alphabet = paper.puzzle().alphabet;
    let on_backspace = use_action(|_| SolveAction::Backspace);
    let clear = dispatch.callback(move |_| {
        // Or a leading blank, typed as a space, would press the button again.
        focus_board();
        DocumentAction::Replace(Grid::empty(shape).into())
    });
    html! {
        <div class="desk">
            <Board {shape} {alphabet} cells={cells::views(paper, solve, analysis)} selection={solve.selection()} {on_select} />
            <div class="side">
                <div class="messages">
                    <VerdictCard paper={*paper} solve={solve.clone()} analysis={analysis.clone()} is_first_board={!can_undo} />
                    { children.clone() }
                    if let Some(tool) = solve.tool { <PaperBar {tool} /> }
                </div>
                <Keypad {shape} {alphabet} blank={words::BLANK} {on_press} {on_backspace} />
                <div class="actions">
                    <button disabled={!can_undo} onclick={dispatch.on(SolveAction::Undo)}>{ common::UNDO }</button>
                    <button disabled={!can_redo} onclick={dispatch.on(DocumentAction::Redo)}>{ common::REDO }</button>
                    <button onclick={on_paste}>{ words::PASTE }</button>
                    <button onclick={clear}>{ words::CLEAR }</button>
                    <PhotoButton name={scan_words::PHOTO} label={scan_words::PHOTO_IN_FULL} />
                    <button class="primary" onclick={dispatch.on(SolveAction::ToggleAnswer)}>
                        { changing(if solve.is_answer_shown(analysis) { words::HIDE } else { words::SOLVE }) }
                    </button>
                </div>
                <ul class="tips">
                    for tip in words::tips(alphabet) { <li key={tip}>{ with_quoted_parts_as("kbd", tip) }</li> }
                </ul>
            </div>
        </div>
    }
}
