//! A call before each frame that the browser draws.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::prelude::*;

/// While `is_running`, calls `on_frame` with the seconds since the last frame.
#[hook]
pub fn use_animation(is_running: bool, on_frame: Callback<f64>) {
    use_effect_with(is_running, move |&is_running| {
        // Dropping this cancels the frame that has been asked for, which ends the loop.
        let next_frame = Rc::default();
        if is_running {
            request_frame(Rc::downgrade(&next_frame), None, on_frame);
        }
        move || drop(next_frame)
    });
}

fn request_frame(
    next_frame: Weak<Cell<Option<AnimationFrame>>>,
    last_ms: Option<f64>,
    on_frame: Callback<f64>,
) {
    let Some(holder) = next_frame.upgrade() else { return };
    holder.set(Some(request_animation_frame(move |now_ms| {
        on_frame.emit(last_ms.map_or(0.0, |last_ms| (now_ms - last_ms) / 1000.0));
        request_frame(next_frame, Some(now_ms), on_frame);
    })));
}
