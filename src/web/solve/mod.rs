//! The Solve tab: enter the clues, read the verdict, see the answer.

mod cells;
mod verdict;

use yew::prelude::*;

use super::board::Board;
use super::controls::{button, styled_button};
use super::hooks::use_local;
use super::keypad::keypad;
use super::message::notice;
use super::{StoreProps, clipboard, dispatcher, send};
use crate::app::{Action, Edit, Showing};
use crate::board::Grid;
use crate::format::Sheet;
use verdict::{SHORTLIST, collection_bar, use_verdict};

#[component]
pub fn Solve(StoreProps { store }: &StoreProps) -> Html {
    let Sheet { grid, alphabet } = *store.sheet();
    let edit = dispatcher(store).reform(Action::Edit);
    let on_select = edit.reform(Edit::Select);

    let all_fixes_for = use_local(None);
    let offered = if *all_fixes_for == Some(grid) { usize::MAX } else { SHORTLIST };
    let fixes: Vec<_> = store
        .finding
        .diagnosis
        .iter()
        .flat_map(|diagnosis| diagnosis.fixes())
        .take(offered)
        .copied()
        .collect();
    let on_more = Callback::from(move |_| all_fixes_for.set(Some(grid)));

    let verdict = use_verdict(store, &fixes, &on_more);

    let history = &store.editor.history;
    let paste = {
        let store = store.clone();
        move |_| clipboard::paste(&store)
    };
    let is_answer_shown = store.showing != Showing::Clues && store.solution(0).is_some();
    html! {
        <div class="desk">
            <Board shape={grid.shape()} {alphabet} cells={cells::views(store, &fixes)} selection={store.editor.selection} {on_select} />
            <div class="side">
                <div class="messages">
                    { verdict }
                    { notice(store) }
                    { collection_bar(store) }
                </div>
                { keypad(store, true, &edit.reform(Edit::Enter)) }
                <div class="actions">
                    { button("Undo", history.can_undo().then(|| send(store, Action::Edit(Edit::Undo)))) }
                    { button("Redo", history.can_redo().then(|| send(store, Action::Edit(Edit::Redo)))) }
                    { button("Paste", Callback::from(paste)) }
                    { button("Clear", send(store, Action::Replace(store.sheet().with(Grid::empty(grid.shape()))))) }
                    { styled_button("primary", if is_answer_shown { "Hide" } else { "Solve" }, send(store, Action::ToggleAnswer)) }
                </div>
                <ul class="tips">
                    <li>{ "Type the clues row by row. " }<kbd>{ "0" }</kbd>{ ", " }<kbd>{ "." }</kbd>{ " or " }<kbd>{ "Space" }</kbd>{ " leaves a cell blank." }</li>
                    <li>{ "Or paste a puzzle anywhere, or drop a file." }</li>
                </ul>
            </div>
        </div>
    }
}
