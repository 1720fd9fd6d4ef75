//! Text to and from the clipboard, and pictures from it.

use std::rc::Rc;

use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Clipboard, ClipboardEvent, ClipboardItem};
use yew::prelude::*;

use super::browser::{is_within, use_listener};
use super::dispatch::Dispatch;
use super::scan::receive_picture;
use crate::app::import::{ImportAction, Incoming};
use crate::words::page::import::NoText;

/// There is none on a page that is not served securely, and Firefox before 127 cannot `read`.
fn clipboard_that_can(method: &str) -> Option<Clipboard> {
    let clipboard = window().navigator().clipboard();
    (Reflect::has(&clipboard, &method.into()) == Ok(true)).then_some(clipboard)
}

#[hook]
pub fn use_paste_anywhere(dispatch: &Dispatch) {
    use_listener(document().into(), "paste", dispatch.clone(), on_paste);
}

fn on_paste(event: &ClipboardEvent, dispatch: &Dispatch) {
    let data = |media_type| event.clipboard_data()?.get_data(media_type).ok();
    let incoming = || pasted(data("text/plain"), data("text/html"));
    let file = event.clipboard_data().and_then(|data| data.files()?.get(0));
    if let Some(file) = file.filter(|file| file.type_().starts_with("image/"))
        && is_only_a_label(data("text/plain"), data("text/html"), &file.name())
    {
        event.prevent_default();
        receive_picture(file.into(), dispatch.clone());
    } else if !is_within(event, "input:not([type=range], [type=file]), textarea, .editor") {
        dispatch.send(ImportAction::Receive(incoming()));
    } else if is_within(event, "textarea:placeholder-shown") {
        // The Open dialog's box would take only a table's text, which may lack the empty cells.
        let incoming = Incoming { opens_at_once: false, ..incoming() };
        if incoming.table.is_some() {
            event.prevent_default();
            dispatch.send(ImportAction::Receive(incoming));
        }
    }
}

/// Whether the text that comes with a picture is at most its name or its address. A spreadsheet adds a
/// picture to the cells that it copies, and there the text is what counts.
fn is_only_a_label(text: Option<String>, html: Option<String>, file_name: &str) -> bool {
    let (text, html) = (text.unwrap_or_default(), html.unwrap_or_default().to_ascii_lowercase());
    let text = text.trim();
    !html.contains("<table")
        && (text.is_empty() || text.ends_with(file_name) || html.contains("<img"))
}

/// For the Paste button: a phone has no other way to paste on a page without a text field.
pub fn paste(dispatch: Dispatch) {
    // Browsers allow this only while they are still handling the click.
    let reading = clipboard_that_can("read").map(|clipboard| JsFuture::from(clipboard.read()));
    spawn_local(async move {
        let incoming = match async { reading?.await.ok() }.await {
            Some(items) => {
                let item = items.unchecked_ref::<js_sys::Array>().get(0).dyn_into().ok();
                let text = text_in(item.as_ref(), "text/plain").await;
                let html = text_in(item.as_ref(), "text/html").await;
                if is_only_a_label(text.clone(), html.clone(), ".png")
                    && let Some(picture) = blob_in(item.as_ref(), "image/png").await
                {
                    receive_picture(picture, dispatch);
                    return;
                }
                pasted(text, html)
            }
            None => Incoming::new(Err(NoText::ClipboardBlocked)),
        };
        dispatch.send(ImportAction::Receive(incoming));
    });
}

async fn blob_in(item: Option<&ClipboardItem>, media_type: &str) -> Option<Blob> {
    Some(JsFuture::from(item?.get_type(media_type)).await.ok()?.unchecked_into())
}

async fn text_in(item: Option<&ClipboardItem>, media_type: &str) -> Option<String> {
    JsFuture::from(blob_in(item, media_type).await?.text()).await.ok()?.as_string()
}

/// Reports whether the browser allowed it.
pub fn copy(text: &str, on_done: Callback<bool>) {
    let writing =
        clipboard_that_can("writeText").map(|clipboard| JsFuture::from(clipboard.write_text(text)));
    spawn_local(async move {
        let written = async { writing?.await.ok() }.await;
        on_done.emit(written.is_some());
    });
}

fn pasted(text: Option<String>, html: Option<String>) -> Incoming {
    let text = text.unwrap_or_default();
    let table = html.filter(|html| html.to_ascii_lowercase().contains("<table")).map(Rc::from);
    let is_empty = text.is_empty() && table.is_none();
    Incoming {
        table,
        ..Incoming::new(if is_empty { Err(NoText::ClipboardEmpty) } else { Ok(text.into()) })
    }
}
