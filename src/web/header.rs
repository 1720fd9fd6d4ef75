//! The bar at the top: the name, the tabs and the menus.

use yew::prelude::*;

use super::menus::{ExamplesMenu, NewMenu};
use super::{StoreProps, browser, send};
use crate::app::{Action, Mode};

const TABS: [(Mode, &str); 2] = [(Mode::Solve, "Solve"), (Mode::Watch, "Watch")];

pub fn tab_id(mode: Mode) -> String {
    format!("tab-{}", mode as usize)
}

#[component]
pub fn Header(StoreProps { store }: &StoreProps) -> Html {
    let onkeydown = {
        let store = store.clone();
        move |event: KeyboardEvent| {
            let turn = match event.key().as_str() {
                "ArrowRight" => 1,
                "ArrowLeft" => TABS.len() - 1,
                _ => return,
            };
            let (mode, _) = TABS[(store.mode as usize + turn) % TABS.len()];
            event.prevent_default();
            store.dispatch(Action::SetMode(mode));
            browser::focus(&format!("#{}", tab_id(mode)));
        }
    };
    html! {
        <header class="top">
            <h1>{ "Clew" }</h1>
            <div role="tablist" aria-label="Mode" {onkeydown}>
                for (mode, name) in TABS {
                    <button
                        id={tab_id(mode)}
                        role="tab"
                        aria-controls="tab-panel"
                        aria-selected={(mode == store.mode).to_string()}
                        tabindex={if mode == store.mode { "0" } else { "-1" }}
                        onclick={send(store, Action::SetMode(mode))}
                    >{ name }</button>
                }
            </div>
            <div class="menus">
                <NewMenu store={store.clone()} />
                <ExamplesMenu store={store.clone()} />
            </div>
        </header>
    }
}
