//! Finding the focus a new place when the element that had it goes.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{body, document};
use web_sys::Element;
use yew::prelude::*;

use super::board::BOARD_TAB_STOP;
use super::browser::{self, Observer, use_listener};

/// The focus stays within one of these for as long as that is there.
const PANELS: &str = ".quiz, .tour, .pane, .race, .transport";
/// Otherwise it goes to the first of these that the page has.
const FALLBACKS: [&str; 6] = [
    "dialog[open]",
    ".path [aria-current=step]",
    ".race",
    ".finding",
    ".own-program .pane",
    BOARD_TAB_STOP,
];

struct Focused {
    element: Element,
    panel: Option<Element>,
}

#[hook]
pub fn use_focus_rescue() {
    let last: Rc<RefCell<Option<Focused>>> = use_mut_ref(|| None);
    use_memo((), |()| {
        let last = last.clone();
        Observer::new(move || {
            let lost = last.borrow_mut().take_if(|focused| is_gone(&focused.element));
            if let Some(lost) = lost {
                rescue(lost);
            }
        })
    });
    use_listener(document().into(), "focusin", (), move |event: &Event, ()| {
        last.replace(
            event
                .target_dyn_into::<Element>()
                .map(|element| Focused { panel: element.closest(PANELS).ok().flatten(), element }),
        );
    });
}

fn is_gone(element: &Element) -> bool {
    let is = |selector| element.matches(selector) == Ok(true);
    // A closed menu's items are in view on a wide screen.
    let is_hidden = || is(".menu *, dialog *") && element.get_bounding_client_rect().width() == 0.0;
    !element.is_connected() || is(":disabled") || is_hidden()
}

fn rescue(Focused { element, panel }: Focused) {
    let has_moved_on = |focused: Element| focused != element && focused != *body();
    if document().active_element().is_some_and(has_moved_on) {
        return;
    }
    let fallback = || FALLBACKS.into_iter().find_map(browser::find).map(Element::from);
    if let Some(place) = panel.filter(|panel| panel.is_connected()).or_else(fallback) {
        browser::focus_without_scrolling(&place);
    }
}
