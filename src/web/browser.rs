//! Small pieces of the browser: the address, the clock, events and focus.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, document, window};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, Element, EventTarget, FocusOptions, HtmlCanvasElement, HtmlElement,
    HtmlInputElement, MutationObserver, MutationObserverInit,
};
use yew::prelude::*;

use crate::app::Day;

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;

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

/// Seconds since 1970 began.
pub fn date() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

/// The day of such a date, as it is written where the person lives.
pub fn day(date: u64) -> String {
    let date = js_sys::Date::new(&(date as f64 * 1000.0).into());
    let language = window().navigator().language().unwrap_or_else(|| "en".into());
    date.to_locale_date_string(&language, &JsValue::UNDEFINED).into()
}

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * MINUTE_MS) / DAY_MS) as Day
}

/// `2026-12-31`, which reads the same in every country.
pub fn iso_date(day: Day) -> String {
    let midnight = js_sys::Date::new(&(f64::from(day) * DAY_MS).into());
    // A damaged save may hold a day beyond the calendar's end, which has no text.
    let text = JsValue::from(midnight.to_json()).as_string().unwrap_or_default();
    text.split('T').next().unwrap_or_default().into()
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

/// Calls a function whenever controls have come, gone, opened or closed, until it is dropped.
pub struct Observer {
    observer: Option<MutationObserver>,
    _on_change: Closure<dyn Fn()>,
}

impl Observer {
    pub fn new(on_change: impl Fn() + 'static) -> Self {
        let attributes = ["disabled", "open", "aria-expanded", "data-does"].map(JsValue::from);
        let options = MutationObserverInit::new();
        options.set_subtree(true);
        options.set_child_list(true);
        options.set_attribute_filter(&js_sys::Array::from_iter(attributes));
        let on_change = Closure::<dyn Fn()>::new(on_change);
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            let _ = observer.observe_with_options(&body(), &options);
        }
        Self { observer, _on_change: on_change }
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}

/// The `input` element that an event comes from.
pub fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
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
        // An embedded page still has to take the keys from the page round it.
        let _ = window().focus();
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

/// It need not be a control.
pub fn focus_without_scrolling(element: &Element) {
    if !element.has_attribute("tabindex") && element.matches("button") != Ok(true) {
        let _ = element.set_attribute("tabindex", "-1");
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Scrolls one box, as little as it can, to show the first match in it. `scrollIntoView` would move the
/// page too, and the page round an embedded one.
pub fn reveal_within(scroller: &NodeRef, selector: &str) {
    reveal(scroller, selector, 0.0);
}

/// The same, with some of what is above and below it.
pub fn reveal_with_neighbours(scroller: &NodeRef, selector: &str) {
    reveal(scroller, selector, 0.3);
}

/// `margin` is a share of the box's height.
fn reveal(scroller: &NodeRef, selector: &str, margin: f64) {
    let Some(scroller) = scroller.cast::<Element>() else { return };
    let Ok(Some(target)) = scroller.query_selector(selector) else { return };
    let outer = scroller.get_bounding_client_rect();
    let inner = target.get_bounding_client_rect();
    let margin = margin * outer.height();
    let shift = |start: f64, end: f64, room: i32| (end - f64::from(room)).max(0.0).min(start);
    scroller.scroll_by_with_x_and_y(
        shift(inner.left() - outer.left(), inner.right() - outer.left(), scroller.client_width()),
        shift(
            inner.top() - outer.top() - margin,
            inner.bottom() - outer.top() + margin,
            scroller.client_height(),
        ),
    );
}
