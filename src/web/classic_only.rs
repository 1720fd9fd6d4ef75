//! What Watch and Play show of a variant.

use yew::prelude::*;

use super::board::{Board, CellView, rule_states};
use super::dispatch::use_dispatch;
use super::message::sentence;
use crate::app::rule_editor::RuleAction;
use crate::app::{Paper, ShellAction, Tab};
use crate::words::page::rules as words;

#[derive(PartialEq, Properties)]
pub struct ClassicOnlyProps {
    pub paper: Paper,
    /// The title of the tab.
    pub tab: &'static str,
    pub children: Html,
}

#[component]
pub fn ClassicOnly(ClassicOnlyProps { paper, tab, children }: &ClassicOnlyProps) -> Html {
    let dispatch = use_dispatch();
    let (puzzle, alphabet) = (paper.puzzle(), paper.alphabet());
    let mut cells =
        Vec::from_iter(puzzle.shape().cells().map(|cell| CellView::of_puzzle(puzzle, cell, None)));
    rule_states(&mut cells, puzzle, alphabet);
    html! {
        <div class="desk">
            <Board shape={puzzle.shape()} {alphabet} {cells} rules={puzzle.rules().clone()} read_only=true />
            <div class="side">
                <div class="card verdict">
                    <div role="status">{ sentence(&words::classic_only(tab, puzzle.is_classic())) }</div>
                    <div class="offers">
                        <button onclick={dispatch.on(ShellAction::ShowTab(Tab::Solve))}>{ words::BACK_TO_SOLVE }</button>
                        if puzzle.is_classic() {
                            <button onclick={dispatch.on(RuleAction::ForgetUnread)}>{ words::FORGET_UNREAD }</button>
                        }
                    </div>
                </div>
                { children.clone() }
            </div>
        </div>
    }
}
