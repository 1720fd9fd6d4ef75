//! Measuring an element, for what is laid out to fit it.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

/// Drawings are made for type of this size, and are scaled with the element's own.
pub const USUAL_FONT_PIXELS: f64 = 13.0;

/// In a drawing's own units. It is zero while the element is hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    pub fn is_empty(self) -> bool {
        self.width < 1.0 || self.height < 1.0
    }

    fn of(element: &Element) -> Self {
        let font_pixels = || {
            let style = window().get_computed_style(element).ok()??;
            style.get_property_value("font-size").ok()?.strip_suffix("px").map(js_sys::parse_float)
        };
        let scale = USUAL_FONT_PIXELS / font_pixels().unwrap_or(USUAL_FONT_PIXELS);
        Self {
            width: (f64::from(element.client_width()) * scale).floor(),
            height: (f64::from(element.client_height()) * scale).floor(),
        }
    }
}

/// The element's size must not depend on what is made of this.
#[hook]
pub fn use_size(node: &NodeRef) -> Size {
    let size = use_state_eq(Size::default);
    let setter = size.setter();
    use_resize(node, Callback::from(move |element: HtmlElement| setter.set(Size::of(&element))));
    *size
}

/// Keeps the element's CSS property `--square` at the side of the largest square that fits in it.
#[hook]
pub fn use_largest_square(node: &NodeRef) {
    let measure = |element: HtmlElement| {
        let side = element.client_width().min(element.client_height());
        let _ = element.style().set_property("--square", &format!("{side}px"));
    };
    use_resize(node, measure.into());
}

/// Calls back before the element is first painted, and whenever its size changes.
#[hook]
fn use_resize(node: &NodeRef, on_resize: Callback<HtmlElement>) {
    use_effect_with(node.clone(), move |node| {
        let observing = node.cast::<HtmlElement>().and_then(|element| {
            let measured = element.clone();
            let listener = Closure::<dyn Fn()>::new(move || on_resize.emit(measured.clone()));
            let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, listener))
        });
        move || {
            if let Some((observer, _listener)) = observing {
                observer.disconnect();
            }
        }
    });
}
