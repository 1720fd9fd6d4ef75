//! Drives a playback from the browser's animation frames: one tick and one render for each.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::timers::callback::{Interval, Timeout};
use yew::prelude::*;

use crate::app::{Action, Control, Playback, Speed};
use crate::trace::replay::Goal;
use crate::trace::{Search, replay::Source};
use crate::web::hooks::use_change;
use crate::web::runner::use_job;
use crate::web::{Store, browser};

/// Of a frame's 16 ms, the rest is for drawing.
pub const FRAME_BUDGET_MS: f64 = 2.5;
/// A press may take longer, since one late frame is better than showing a moment nobody asked for.
const PRESS_BUDGET_MS: f64 = 25.0;
/// Browsers limit how often the address may change, so a held key must not change it at each step.
const REST_MS: u32 = 120;

/// Says whether any of these milliseconds, which start now, are left.
pub fn budget(milliseconds: f64) -> impl FnMut() -> bool {
    let deadline = browser::now() + milliseconds;
    move || browser::now() < deadline
}

/// While `is_moving`, calls `tick` before each frame with the seconds since the last, and renders.
#[hook]
pub fn use_frames<F: FnOnce(f64) + 'static>(is_moving: bool, tick: F) {
    let redraw = use_force_update();
    let last_frame = use_mut_ref(|| None);
    use_effect(move || {
        if !is_moving {
            last_frame.take();
        }
        let frame = is_moving.then(|| {
            request_animation_frame(move |now| {
                tick(last_frame.replace(Some(now)).map_or(0.0, |last| (now - last) / 1000.0));
                redraw.force_update();
            })
        });
        move || drop(frame)
    });
}

/// The playback, kept outside the page's state because it is large and changes at every frame.
#[derive(Clone)]
pub struct SharedPlayback(Rc<RefCell<Playback>>);

impl SharedPlayback {
    pub fn borrow(&self) -> Ref<'_, Playback> {
        self.0.borrow()
    }

    /// Most controls finish here and now, without waiting for a frame.
    fn control(&self, control: Control, speed: Speed) {
        let mut playback = self.0.borrow_mut();
        playback.control(control);
        playback.tick(0.0, speed, budget(PRESS_BUDGET_MS));
    }
}

impl PartialEq for SharedPlayback {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub fn use_playback(
    store: &Store,
    start: &Search,
    speed: Speed,
) -> (SharedPlayback, Callback<Control>) {
    let playback =
        SharedPlayback(use_memo(start.clone(), |start| RefCell::new(Playback::new(start.clone()))));
    let epoch = store.watch_epoch;
    use_memo(epoch, |_| playback.control(Control::GoTo(Goal::Step(store.step)), speed));

    let redraw = use_force_update();
    let request = playback.borrow().request();
    use_job(request, {
        let (playback, redraw) = (playback.clone(), redraw.clone());
        Callback::from(move |event| {
            playback.0.borrow_mut().learn(event);
            if !playback.borrow().is_moving() {
                redraw.force_update();
            }
        })
    });

    let (is_moving, step) = (playback.borrow().is_moving(), playback.borrow().search().number());
    use_frames(is_moving, {
        let playback = playback.clone();
        move |seconds| playback.0.borrow_mut().tick(seconds, speed, budget(FRAME_BUDGET_MS))
    });

    let report = {
        let (store, playback) = (store.dispatcher(), playback.clone());
        move || store.dispatch(Action::WatchAt { epoch, step: playback.borrow().heading() })
    };
    use_change((epoch, (!is_moving).then_some(step)), {
        let report = report.clone();
        move |_| {
            (Timeout::new(REST_MS, report.clone()), is_moving.then(|| Interval::new(1000, report)))
        }
    });
    // On leaving the tab, too.
    use_effect_with(epoch, move |_| report);

    let control = use_callback((playback.clone(), speed), move |control, (playback, speed)| {
        playback.control(control, *speed);
        redraw.force_update();
    });
    (playback, control)
}
