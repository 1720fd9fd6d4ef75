//! The page: Yew components, and the hooks through which they reach the browser.

mod board;
mod browser;
mod clipboard;
mod controls;
mod copy_button;
mod dialogs;
mod drag;
mod files;
mod header;
mod hooks;
mod icons;
mod jobs;
mod keypad;
mod message;
mod modal;
mod persistence;
mod play;
mod release;
mod runner;
mod solve;
mod watch;

use std::rc::Rc;

use yew::prelude::*;

use crate::app::{Action, Keeper, KeyPress, Mode, State};
use persistence::LocalStorage;

/// The state, and the way to change it. Components that show much of it take the whole.
type Store = UseReducerHandle<State>;

#[derive(PartialEq, Properties)]
pub struct StoreProps {
    store: Store,
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

fn dispatcher(store: &Store) -> Callback<Action> {
    let store = store.dispatcher();
    Callback::from(move |action| store.dispatch(action))
}

/// A callback that dispatches one action, whatever the event.
fn send<Event>(store: &Store, action: Action) -> Callback<Event> {
    let dispatcher = store.dispatcher();
    Callback::from(move |_| dispatcher.dispatch(action.clone()))
}

/// Starts the page.
pub fn start_page() {
    yew::Renderer::<Page>::new().render();
}

#[component]
fn Page() -> Html {
    let keeper = use_mut_ref(|| Keeper::new(LocalStorage));
    let store =
        use_reducer_eq(|| State::open(keeper.borrow_mut().load_unseen(), browser::fragment()));
    persistence::use_link(&store);
    let replace_save = persistence::use_saving(&store, keeper);
    let lanes = jobs::use_jobs(&store);
    let update = release::use_update();
    clipboard::use_paste_anywhere(&store);
    files::use_drop_anywhere(&store);
    browser::use_keys({
        let store = store.clone();
        Callback::from(move |press: KeyPress| {
            let action = press.action(store.mode, store.sheet().alphabet)?;
            if store.mode != Mode::Watch && !browser::has_focus(".path") {
                board::focus_board();
            }
            store.dispatch(action);
            Some(())
        })
    });

    html! {
        <div class="page" onmousedown={browser::keep_focus_off_buttons}>
            { header::header(&store) }
            { message::banners(&store, replace_save, update) }
            <main>
                <div id="tab-panel" role="tabpanel" aria-labelledby={header::tab_id(store.mode)}>
                    { match store.mode {
                        Mode::Solve => html!(<solve::Solve store={store.clone()} />),
                        Mode::Play => html!(<play::PlayTab store={store.clone()} />),
                        Mode::Watch => watch::watch(&store),
                    } }
                </div>
            </main>
            { dialogs::dialogs(&store) }
            { lanes }
        </div>
    }
}
