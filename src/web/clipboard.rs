//! Text to and from the clipboard.

use gloo::utils::{document, window};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, ClipboardEvent};
use yew::prelude::*;

use super::browser::{is_within, use_listener};
use super::dispatch::Dispatch;
use crate::app::import::ImportAction;
use crate::words::page::import::NoText;

/// There is none on a page that is not served securely.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

#[hook]
pub fn use_paste_anywhere(dispatch: &Dispatch) {
    use_listener(document().into(), "paste", dispatch.clone(), on_paste);
}

fn on_paste(event: &ClipboardEvent, dispatch: &Dispatch) {
    if !is_within(event, "input:not([type=range], [type=file]), textarea") {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        dispatch.send(pasted(text.unwrap_or_default()));
    }
}

/// For the Paste button: a phone has no other way to paste on a page without a text field.
pub fn paste(dispatch: Dispatch) {
    // Browsers allow this only while they are still handling the click.
    let reading = clipboard().map(|clipboard| JsFuture::from(clipboard.read_text()));
    spawn_local(async move {
        let text = async { reading?.await.ok()?.as_string() }.await;
        dispatch.send(text.map_or(ImportAction::pasted(Err(NoText::ClipboardBlocked)), pasted));
    });
}

/// Reports whether the browser allowed it.
pub fn copy(text: &str, on_done: Callback<bool>) {
    let writing = clipboard().map(|clipboard| JsFuture::from(clipboard.write_text(text)));
    spawn_local(async move {
        let written = async { writing?.await.ok() }.await;
        on_done.emit(written.is_some());
    });
}

fn pasted(text: String) -> ImportAction {
    ImportAction::pasted(if text.is_empty() {
        Err(NoText::ClipboardEmpty)
    } else {
        Ok(text.into())
    })
}
