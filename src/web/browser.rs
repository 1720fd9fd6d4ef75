//! Small pieces of the browser: the address, storage, the clock, keys and the clipboard.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, Element, EventTarget, HtmlAnchorElement, HtmlElement,
    Url,
};
use yew::prelude::*;

use super::Store;
use crate::app::{Action, KeyPress, Mode, Saving, Shortcut, Storage};
use crate::words::{Sentence, Tone};

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the address without adding to the browser's history.
pub fn set_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub struct LocalStorage;

impl LocalStorage {
    const KEY: &str = "clew";

    fn open() -> Result<web_sys::Storage, Saving> {
        window().local_storage().ok().flatten().ok_or(Saving::Refused)
    }
}

impl Storage for LocalStorage {
    fn read(&self) -> Result<Option<String>, Saving> {
        Self::open()?.get_item(Self::KEY).or(Err(Saving::Refused))
    }

    fn write(&self, text: &str) -> Result<(), Saving> {
        Self::open()?.set_item(Self::KEY, text).or(Err(Saving::Refused))
    }
}

/// Listens for as long as the component lives, always with its latest `handler`.
#[hook]
pub fn use_listener<E>(target: EventTarget, name: &'static str, handler: Callback<E>)
where
    E: JsCast + 'static,
{
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&target, name, options, move |event| {
            let handler = latest.borrow().clone();
            handler.emit(event.clone().unchecked_into());
        });
        move || drop(listener)
    });
}

/// Hears the keys of `mode` wherever the focus is, except those that the focused control uses itself.
#[hook]
pub fn use_shortcuts(mode: Mode, handler: Callback<Shortcut>) {
    let on_key = Callback::from(move |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        let users_of_key = match key.as_str() {
            " " | "Enter" => "dialog, input:not([type=range]), textarea, select, button, a",
            _ => "dialog, input, textarea, select",
        };
        if event.default_prevented() || is_within(&event, users_of_key) {
            return;
        }
        let command = event.ctrl_key() || event.meta_key();
        let press = KeyPress {
            key: &key,
            code: &code,
            command,
            alt: event.alt_key(),
            shift: event.shift_key(),
        };
        if let Some(shortcut) = press.shortcut(mode) {
            event.prevent_default();
            handler.emit(shortcut);
        }
    });
    use_listener(document().into(), "keydown", on_key);
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// A clicked button does not take the focus, so that a space typed next goes to the board and does not
/// press the button again.
pub fn keep_focus_off_buttons(event: MouseEvent) {
    if is_within(&event, "button") {
        event.prevent_default();
    }
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

#[hook]
pub fn use_paste_anywhere(store: &Store) {
    let store = store.dispatcher();
    let on_paste = Callback::from(move |event: ClipboardEvent| {
        if !is_within(&event, "input:not([type=range]), textarea") {
            let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
            store.dispatch(pasted(text.unwrap_or_default()));
        }
    });
    use_listener(document().into(), "paste", on_paste);
}

/// For the Paste button: a phone has no other way to paste on a page without a text field.
pub fn paste_from_clipboard(store: &Store) {
    let (store, clipboard) = (store.dispatcher(), window().navigator().clipboard());
    spawn_local(async move {
        // There is no clipboard object on a page that is not served securely.
        let text = match clipboard.is_undefined() {
            true => None,
            false => {
                JsFuture::from(clipboard.read_text()).await.ok().and_then(|text| text.as_string())
            }
        };
        let refused = || {
            not_pasted(
                "The browser did not allow reading the clipboard. Allow it, or press Ctrl+V.",
            )
        };
        store.dispatch(text.map_or_else(refused, pasted));
    });
}

/// Puts text on the clipboard, and reports whether the browser allowed it.
pub fn copy(text: &str, on_done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| clipboard.write_text(text));
    spawn_local(async move {
        on_done.emit(match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        });
    });
}

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob =
        Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // Some browsers have not read the blob by the time that the click returns.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

fn pasted(text: String) -> Action {
    match text.is_empty() {
        true => {
            not_pasted("The clipboard has no text. Clew reads puzzles as text, not from pictures.")
        }
        false => Action::Paste(text),
    }
}

fn not_pasted(why: &str) -> Action {
    Action::Notify(Some(Sentence::new(Tone::Failure, "Not pasted", why)))
}
