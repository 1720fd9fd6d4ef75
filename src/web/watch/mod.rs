//! The Watch tab: a backtracking search, one step at a time.

mod cells;
mod clock;
mod stack;
mod transport;

use yew::prelude::*;

use super::board::Board;
use super::browser::use_shortcuts;
use super::message::{Notice, sentence};
use super::{Store, StoreProps, send};
use crate::app::{Action, Mode, Shortcut, Speed};
use crate::board::{Clash, Puzzle};
use crate::words::{self, Sentence, Tone};

#[component]
pub fn Watch(StoreProps { store }: &StoreProps) -> Html {
    match Puzzle::new(*store.grid()) {
        Ok(puzzle) => html!(<Search store={store.clone()} {puzzle} />),
        Err(clash) => clash_instead(store, clash),
    }
}

fn clash_instead(store: &Store, clash: Clash) -> Html {
    let detail = format!("{}. No search can succeed until that is put right.", words::clash(clash));
    html! {
        <div class="watch">
            <div class="stage">
                <Board shape={store.grid().shape()} cells={cells::clashing(store.grid())} on_select={Callback::noop()} read_only=true />
                <div class="side">
                    <div class="messages">
                        <div class="card verdict">
                            <div role="status">{ sentence(&Sentence::new(Tone::Failure, "The clues clash", detail)) }</div>
                            <button onclick={send(store, Action::SetMode(Mode::Solve))}>{ "Edit the clues" }</button>
                        </div>
                        <Notice store={store.clone()} />
                    </div>
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SearchProps {
    store: Store,
    puzzle: Puzzle,
}

#[component]
fn Search(SearchProps { store, puzzle }: &SearchProps) -> Html {
    let speed = use_state_eq(Speed::default);
    let (playback, control) = clock::use_playback(store, puzzle, *speed);
    use_shortcuts(Mode::Watch, {
        let (store, control) = (store.dispatcher(), control.clone());
        Callback::from(move |shortcut| match shortcut {
            Shortcut::Control(pressed) => control.emit(pressed),
            Shortcut::Edit(edit) => store.dispatch(Action::Edit(edit)),
            Shortcut::ToggleAnswer => {}
        })
    });
    let on_select = use_callback((), |_, ()| {});

    let playback = playback.borrow();
    let search = playback.search();
    html! {
        <div class="watch">
            <div class="stage">
                <Board shape={puzzle.grid().shape()} cells={cells::views(puzzle, search)} {on_select} read_only=true />
                <div class="side">
                    <div class="messages">
                        // Silent while it runs, or a screen reader would never catch up.
                        <div class="card narration" role="status" aria-live={if playback.is_moving() { "off" } else { "polite" }}>
                            { sentence(&words::narrate(search)) }
                        </div>
                        <Notice store={store.clone()} />
                    </div>
                    { stack::call_stack(search) }
                </div>
            </div>
            { transport::transport(&playback, &control, &speed) }
        </div>
    }
}
