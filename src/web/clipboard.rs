//! Text to and from the clipboard.

use gloo::utils::{document, window};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, ClipboardEvent};
use yew::prelude::*;

use super::Store;
use super::browser::{is_within, use_listener};
use crate::app::{Action, Inbox};

/// There is none on a page that is not served securely.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

#[hook]
pub fn use_paste_anywhere(store: &Store) {
    let store = store.dispatcher();
    let on_paste = Callback::from(move |event: ClipboardEvent| {
        if !is_within(&event, "input:not([type=range], [type=file]), textarea") {
            let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
            store.dispatch(pasted(text.unwrap_or_default()));
        }
    });
    use_listener(document().into(), "paste", on_paste);
}

/// For the Paste button: a phone has no other way to paste on a page without a text field.
pub fn paste(store: &Store) {
    let (store, reading) =
        (store.dispatcher(), clipboard().map(|clipboard| JsFuture::from(clipboard.read_text())));
    spawn_local(async move {
        let text = async { reading?.await.ok()?.as_string() }.await;
        let refused = || {
            not_pasted(
                "the browser did not allow reading the clipboard. Paste into the box under Open instead",
            )
        };
        store.dispatch(text.map_or_else(refused, pasted));
    });
}

/// Reports whether the browser allowed it.
pub fn copy(text: &str, on_done: Callback<bool>) {
    let writing = clipboard().map(|clipboard| JsFuture::from(clipboard.write_text(text)));
    spawn_local(async move { on_done.emit(async { writing?.await.ok() }.await.is_some()) });
}

fn pasted(text: String) -> Action {
    match text.is_empty() {
        true => {
            not_pasted("the clipboard has no text. Clew reads puzzles as text, not from pictures")
        }
        false => Action::Receive(Inbox::new(text, None, true)),
    }
}

fn not_pasted(why: &str) -> Action {
    Action::Receive(Inbox::refused(why.into(), None, true))
}
