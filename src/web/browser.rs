//! Small pieces of the browser: the address, the clock, keys and focus.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, EventTarget, HtmlElement};
use yew::prelude::*;

use super::hooks::use_steady;
use crate::app::KeyPress;

/// This page's whole address, with another fragment.
pub fn address_with(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split('#').next().unwrap_or_default())
}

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

/// Listens for as long as the component lives, always with its latest `handler`.
#[hook]
pub fn use_listener<E>(target: EventTarget, name: &'static str, handler: Callback<E>)
where
    E: JsCast + 'static,
{
    use_any_listener(target, name, handler.reform(JsCast::unchecked_into));
}

#[hook]
fn use_any_listener(target: EventTarget, name: &'static str, handler: Callback<Event>) {
    let handler = use_steady(handler);
    // Not an effect: Yew may pause before those, with the page already in view.
    use_memo((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&target, name, options, move |event| {
            handler.emit(event.clone())
        })
    });
}

/// Hears keys wherever the focus is, except those that the focused control uses itself. The handler
/// returns `None` for a key that it has no use for.
#[hook]
pub fn use_keys(handler: Callback<KeyPress, Option<()>>) {
    let on_key = Callback::from(move |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        let users_of_key = match key.as_str() {
            " " | "Enter" => "dialog, input:not([type=range]), textarea, select, button, a",
            "Escape" => "body:has(:popover-open), dialog",
            _ => "dialog, input, textarea, select",
        };
        if event.default_prevented() || is_within(&event, users_of_key) {
            return;
        }
        let press = KeyPress {
            key,
            code,
            command: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
            shift: event.shift_key(),
            num_lock: event.get_modifier_state("NumLock"),
        };
        if handler.emit(press).is_some() {
            event.prevent_default();
        }
    });
    use_listener(document().into(), "keydown", on_key);
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// A clicked button does not take the focus, so that a space typed next goes to the board and does not
/// press the button again. A slider or a list gives the focus up, for the same reason.
pub fn keep_focus_off_buttons(event: MouseEvent) {
    if is_within(&event, "button") {
        event.prevent_default();
        if let Some(field) = document()
            .active_element()
            .filter(|focused| focused.matches("input, select") == Ok(true))
        {
            let _ = field.unchecked_into::<HtmlElement>().blur();
        }
    }
}

pub fn has_focus(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}
