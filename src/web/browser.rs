//! Small pieces of the browser: the address, the clock, events and focus.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, EventTarget, HtmlElement, HtmlInputElement};
use yew::prelude::*;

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

pub fn print(_: MouseEvent) {
    let _ = window().print();
}

/// Listens outside the page's own elements. The handler is given the latest `deps`.
#[hook]
pub fn use_listener<E, D, F>(target: EventTarget, name: &'static str, deps: D, handler: F)
where
    E: JsCast + 'static,
    D: Clone + PartialEq + 'static,
    F: Fn(&E, &D) + 'static,
{
    // Not an effect: Yew may pause before those, with the page already in view.
    use_memo(deps, move |deps| {
        let deps = deps.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&target, name, options, move |event| {
            handler(event.unchecked_ref(), &deps);
        })
    });
}

/// The `input` element that an event comes from.
pub fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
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
        if let Some(focused) = document().active_element()
            && focused.matches("input, select") == Ok(true)
        {
            let _ = focused.unchecked_into::<HtmlElement>().blur();
        }
    }
}

pub fn has_focus(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}
