//! The Solve tab: enter the clues, read the verdict, see the answer.

mod cells;
mod collection_bar;
mod paper_bar;
mod rule_tools;
mod strokes;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, focus_board};
use super::clipboard;
use super::dispatch::{use_action, use_dispatch};
use super::keypad::Keypad;
use super::message::{changing, with_quoted_parts_as};
use super::scan::PhotoButton;
use crate::app::rule_editor::{RuleEditor, Starter};
use crate::app::solve::{SolveAction, SolveState};
use crate::app::{Action, Analysis, DocumentAction, Paper};
use crate::words::page::{
    common, rule_editor as editor_words, rules as rule_words, scan as scan_words, solve as words,
};
pub use collection_bar::CollectionBar;
use paper_bar::PaperBar;
use rule_tools::{Margin, RuleBar, RuleKeypad};
use strokes::Strokes;
use verdict::VerdictCard;

/// There is room beside the board for the meanings of this many kinds of rule.
const MOST_EXPLAINED: usize = 3;

#[derive(PartialEq, Properties)]
pub struct SolveTabProps {
    pub paper: Paper,
    pub solve: Rc<SolveState>,
    pub editor: Rc<RuleEditor>,
    pub analysis: Rc<Analysis>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Messages to go under the verdict.
    pub children: Html,
}

#[component]
pub fn SolveTab(props: &SolveTabProps) -> Html {
    let SolveTabProps { paper, solve, editor, analysis, can_undo, can_redo, children } = props;
    let dispatch = use_dispatch();
    let on_select = use_action(SolveAction::Select);
    let on_press = use_action(SolveAction::Type);
    let on_paste = use_callback(dispatch.clone(), |_, dispatch| clipboard::paste(dispatch.clone()));
    let shape = paper.clues().shape();
    let alphabet = paper.alphabet();
    let on_backspace = use_action(|_| SolveAction::Backspace);
    let starter = Starter::for_tool(editor.tool);
    let clear = dispatch.callback(move |_| {
        // Or a leading blank, typed as a space, would press the button again.
        focus_board();
        Action::NewBoard(shape, starter)
    });
    let preview = editor.preview(paper);
    let kinds = paper.rules().kinds(shape);
    let is_drawing = editor.tool.is_some();
    let tips = if is_drawing { editor_words::TIPS } else { words::tips(alphabet) };
    html! {
        <div class="desk">
            <Strokes side={shape.side()} {is_drawing}>
                <Board
                    {shape}
                    {alphabet}
                    cells={cells::views(paper, solve, analysis, editor, &preview)}
                    rules={preview.puzzle.rules().clone()}
                    selection={if is_drawing { editor.cursor() } else { solve.selection() }}
                    on_select={(!is_drawing).then_some(on_select)}
                    margin={editor.margin_cursor().map(|cursor| html!(<Margin {shape} {cursor} />))}
                />
            </Strokes>
            <div class="side">
                <div class="messages">
                    if let Some(undrawn) = rule_words::undrawn(paper.puzzle()) { <p class="undrawn">{ changing(undrawn) }</p> }
                    if is_drawing || !paper.is_plain() {
                        <RuleBar tool={editor.tool} at_hand={editor.tool_at_hand(paper.puzzle())} can_remove={editor.can_remove()} />
                    }
                    <VerdictCard paper={paper.clone()} solve={solve.clone()} editor={editor.clone()} analysis={analysis.clone()} is_first_board={!can_undo} />
                    { children.clone() }
                    if let Some(tool) = solve.tool { <PaperBar {tool} /> }
                </div>
                if let Some(tool) = editor.tool {
                    <RuleKeypad {tool} {shape} {alphabet} />
                } else {
                    <Keypad {shape} {alphabet} blank={words::BLANK} {on_press} {on_backspace} />
                }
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
                if is_drawing || kinds.is_empty() {
                    <ul class="tips">
                        for tip in tips {
                            <li key={tip}>{ with_quoted_parts_as("kbd", tip) }</li>
                        }
                    </ul>
                } else if kinds.len() > MOST_EXPLAINED {
                    <p class="tips">{ changing(rule_words::see_rules(&kinds)) }</p>
                } else {
                    <ul class="tips meanings">
                        for kind in kinds {
                            <li key={kind as usize}><strong>{ format!("{kind}. ") }</strong>{ changing(rule_words::meaning(kind, shape)) }</li>
                        }
                    </ul>
                }
            </div>
        </div>
    }
}
