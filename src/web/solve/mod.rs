//! The Solve tab: enter the clues, read the verdict, see the answer.

mod cells;
mod keypad;

use yew::prelude::*;

use super::board::{Board, focus_board};
use super::browser::{paste_from_clipboard, use_shortcuts};
use super::message::{Notice, sentence};
use super::runner::use_job;
use super::{StoreProps, send};
use crate::app::{Action, Edit, Finding, Mode, Shortcut};
use crate::board::Grid;
use crate::words::{Sentence, Tone};
use keypad::Keypad;

#[component]
pub fn Solve(StoreProps { store }: &StoreProps) -> Html {
    let (grid, dispatcher) = (*store.grid(), store.dispatcher());
    let act = Callback::from(move |action| dispatcher.dispatch(action));
    use_job(store.request(), act.reform(move |event| Action::Job(grid, event)));
    use_shortcuts(Mode::Solve, {
        let act = act.clone();
        Callback::from(move |shortcut| match shortcut {
            Shortcut::Edit(edit) => {
                focus_board();
                act.emit(Action::Edit(edit));
            }
            Shortcut::ToggleAnswer => act.emit(Action::ToggleAnswer),
            Shortcut::Control(_) => {}
        })
    });
    let on_select = use_callback(store.dispatcher(), |cell, store| {
        store.dispatch(Action::Edit(Edit::Select(cell)))
    });

    let history = &store.editor.history;
    let paste = {
        let store = store.clone();
        move |_| paste_from_clipboard(&store)
    };
    let is_answer_shown = store.answer_wanted
        && store.finding.report().is_some_and(|report| report.solution.is_some());
    html! {
        <div class="solve">
            <Board shape={grid.shape()} cells={cells::views(store)} selection={store.editor.selection} {on_select} />
            <div class="side">
                <div class="messages">
                    <Verdict store={store.clone()} />
                    <Notice store={store.clone()} />
                </div>
                <Keypad shape={grid.shape()} on_enter={act.reform(|digit| Action::Edit(Edit::Enter(digit)))} />
                <div class="actions">
                    <button disabled={!history.can_undo()} onclick={send(store, Action::Edit(Edit::Undo))}>{ "Undo" }</button>
                    <button disabled={!history.can_redo()} onclick={send(store, Action::Edit(Edit::Redo))}>{ "Redo" }</button>
                    <button onclick={paste}>{ "Paste" }</button>
                    <button onclick={send(store, Action::Replace(Grid::empty(grid.shape())))}>{ "Clear" }</button>
                    <button class="primary" onclick={send(store, Action::ToggleAnswer)}>
                        { if is_answer_shown { "Hide answer" } else { "Solve" } }
                    </button>
                </div>
                <ul class="tips">
                    <li>{ "Type the clues row by row. " }<kbd>{ "0" }</kbd>{ ", " }<kbd>{ "." }</kbd>{ " or " }<kbd>{ "Space" }</kbd>{ " leaves a cell blank." }</li>
                    <li>{ "Or paste a puzzle anywhere, as one line or as a grid." }</li>
                    <li>{ "Watch shows how backtracking finds the answer." }</li>
                </ul>
            </div>
        </div>
    }
}

#[component]
fn Verdict(StoreProps { store }: &StoreProps) -> Html {
    // The last words stay for the moment that the next take, so that typing does not make them blink.
    let said = use_mut_ref(|| Sentence::new(Tone::Plain, "Checking", ""));
    if let Some(latest) = store.finding.sentence(store.grid(), store.answer_wanted) {
        said.replace(latest);
    }
    let way_on = match store.finding {
        Finding::Searching => Some(("Stop", Action::Stop)),
        Finding::Stopped | Finding::Failed(_) => Some(("Try again", Action::Retry)),
        _ => None,
    };
    html! {
        <div class="card verdict">
            <div role="status" aria-busy={(store.finding == Finding::Asked).to_string()}>{ sentence(&said.borrow()) }</div>
            if let Some((name, action)) = way_on {
                <button onclick={send(store, action)}>{ name }</button>
            }
        </div>
    }
}
