//! Keeping the second half of a double tap off whatever the first has put under the finger.

use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use web_sys::Element;
use yew::prelude::*;

use super::browser::{Observer, use_listener};

const DOUBLE_TAP_MS: u32 = 350;
/// While the body has this class, the style sheet lets no tap through.
const IGNORING_TAPS: &str = "ignoring-taps";

/// What a tap would land on.
#[derive(PartialEq)]
struct Control {
    element: Element,
    /// A button may stay in its place and take on another purpose.
    purpose: Option<(Option<String>, Option<String>)>,
}

impl Control {
    fn of(target: &Element) -> Option<Self> {
        let element =
            target.closest("button, a, label, input, select, dialog, [role=gridcell]").ok()??;
        let is_button = element.matches("button") == Ok(true);
        let purpose =
            is_button.then(|| (element.text_content(), element.get_attribute("data-does")));
        Some(Self { element, purpose })
    }
}

#[hook]
pub fn use_second_tap_guard() {
    let guard = use_mut_ref(|| None);
    use_listener(window().into(), "pointerup", (), move |event: &MouseEvent, ()| {
        let Some(tapped) = event.target_dyn_into().and_then(|target| Control::of(&target)) else {
            return;
        };
        let x = event.client_x() as f32;
        let y = event.client_y() as f32;
        // A browser gives a tap that just misses to the nearest control, so this may be none.
        let under_finger = move || Control::of(&document().element_from_point(x, y)?);
        let before = under_finger();
        let observer = Observer::new(move || {
            if !tapped.element.is_connected() || under_finger() != before {
                let _ = body().class_list().add_1(IGNORING_TAPS);
            }
        });
        guard.replace(Some(Timeout::new(DOUBLE_TAP_MS, move || {
            drop(observer);
            let _ = body().class_list().remove_1(IGNORING_TAPS);
        })));
    });
}
