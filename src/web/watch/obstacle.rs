//! What Watch shows when there is no search: clues that break a rule, or a strategy that does not apply.

use yew::prelude::*;

use super::cells;
use crate::app::watch::WatchAction;
use crate::app::{Paper, ShellAction, Tab};
use crate::trace::{CannotSearch, Search, Strategy};
use crate::web::board::Board;
use crate::web::dispatch::use_dispatch;
use crate::web::message::sentence;
use crate::words::page::watch as words;

#[derive(PartialEq, Properties)]
pub struct NoSearchProps {
    pub paper: Paper,
    pub why: CannotSearch,
    pub can_edit: bool,
    pub children: Html,
}

#[component]
pub fn NoSearch(NoSearchProps { paper, why, can_edit, children }: &NoSearchProps) -> Html {
    let dispatch = use_dispatch();
    let (puzzle, alphabet) = (paper.puzzle(), paper.alphabet());
    let usable = Strategy::all().filter(|&each| Search::of_puzzle(puzzle, each).is_ok());
    html! {
        <div class="desk">
            <Board shape={puzzle.shape()} {alphabet} cells={cells::clues_only(puzzle, alphabet)} rules={puzzle.rules().clone()} read_only=true />
            <div class="side">
                <div class="card verdict no-search">
                    <div role="status">{ sentence(&words::no_search(*why, puzzle, alphabet)) }</div>
                    <div class="offers">
                        for strategy in usable {
                            <button onclick={dispatch.on(WatchAction::SetStrategy(strategy))}>{ crate::words::strategy(strategy) }</button>
                        }
                        if *can_edit && !why.is_about_strategy() {
                            <button onclick={dispatch.on(ShellAction::ShowTab(Tab::Solve))}>{ words::EDIT_THE_CLUES }</button>
                        }
                    </div>
                </div>
                { children.clone() }
            </div>
        </div>
    }
}
