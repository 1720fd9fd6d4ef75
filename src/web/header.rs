//! The bar at the top: the name, the tabs and the menu.

use yew::prelude::*;

use super::controls::menu_item;
use super::{Store, browser, clipboard, send};
use crate::app::{Action, Dialog, Mode};
use crate::words::page::{Sentence, Tone};

pub fn tab_id(mode: Mode) -> String {
    format!("tab-{}", mode as usize)
}

pub fn header(store: &Store) -> Html {
    let onkeydown = {
        let store = store.clone();
        move |event: KeyboardEvent| {
            let turn = match event.key().as_str() {
                "ArrowRight" => 1,
                "ArrowLeft" => Mode::ALL.len() - 1,
                _ => return,
            };
            let mode = Mode::ALL[(store.mode as usize + turn) % Mode::ALL.len()];
            event.prevent_default();
            store.dispatch(Action::SetMode(mode));
            browser::focus(&format!("#{}", tab_id(mode)));
        }
    };
    let share = {
        let (link, store) = (store.link(), store.dispatcher());
        let report = Callback::from(move |copied| {
            store.dispatch(Action::Notify(Some(match copied {
                true => Sentence::new(
                    Tone::Success,
                    "Link copied",
                    "It opens this puzzle, without its answer.",
                ),
                false => Sentence::new(
                    Tone::Failure,
                    "Not copied",
                    "The browser did not allow it. The link is in the address bar.",
                ),
            })));
        });
        Callback::from(move |_| {
            clipboard::copy(&browser::address_with(&link.to_string()), report.clone())
        })
    };
    let item = |name, onclick| menu_item("menu", name, Some(onclick));
    let opens = |name, dialog| item(name, send(store, Action::OpenDialog(dialog)));
    html! {
        <header class="top">
            <h1>{ "Clew" }</h1>
            <div role="tablist" aria-label="Mode" {onkeydown}>
                for mode in Mode::ALL {
                    <button
                        id={tab_id(mode)}
                        role="tab"
                        aria-controls="tab-panel"
                        aria-selected={(mode == store.mode).to_string()}
                        tabindex={if mode == store.mode { "0" } else { "-1" }}
                        onclick={send(store, Action::SetMode(mode))}
                    >{ mode.title() }</button>
                }
            </div>
            <button class="quiet menu-button" popovertarget="menu">{ "Menu" }</button>
            // A popover on a narrow screen. On a wide one the style sheet lays it out in the bar.
            <nav id="menu" popover="auto">
                { opens("New", Dialog::New) }
                { opens("Examples", Dialog::Examples) }
                { opens("Open", Dialog::Open) }
                { item("Share", share) }
                { opens("Export", Dialog::Export) }
                { opens("Help", Dialog::Help) }
            </nav>
        </header>
    }
}
