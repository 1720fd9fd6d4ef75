//! Drives a playback from the browser's animation frames: one tick and one render for each.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::app::{Action, Control, Playback, Speed};
use crate::board::Puzzle;
use crate::web::{Store, browser};

/// Of a frame's 16 ms, the rest is for drawing.
const BUDGET_MS: f64 = 6.0;
/// Browsers limit how often the address may change, so a held key must not change it at each step.
const REST_MS: u32 = 120;

#[hook]
pub fn use_playback(
    store: &Store,
    puzzle: &Puzzle,
    speed: Speed,
) -> (Rc<RefCell<Playback>>, Callback<Control>) {
    let epoch = store.watch_epoch;
    let playback =
        use_memo(epoch, |_| RefCell::new(Playback::new(puzzle, store.strategy, store.step)));
    let redraw = use_force_update();
    let last_tick = use_mut_ref(browser::now);
    let tick = {
        let playback = playback.clone();
        move |control: Option<Control>| {
            let (now, mut playback) = (browser::now(), playback.borrow_mut());
            let seconds = (now - last_tick.replace(now)) / 1000.0;
            control.inspect(|&control| playback.control(control));
            let seconds = if control.is_some() { 0.0 } else { seconds };
            playback.tick(seconds, speed, || browser::now() - now < BUDGET_MS);
            drop(playback);
            redraw.force_update();
        }
    };

    let (is_moving, step) =
        (playback.borrow().is_moving(), playback.borrow().search().counts().steps);
    use_effect({
        let tick = tick.clone();
        move || {
            let frame = is_moving.then(|| request_animation_frame(move |_| tick(None)));
            move || drop(frame)
        }
    });

    let dispatcher = store.dispatcher();
    use_effect_with((!is_moving).then_some((epoch, step)), move |&rest| {
        let timer = rest.map(|(epoch, step)| {
            Timeout::new(REST_MS, move || dispatcher.dispatch(Action::RestAt { epoch, step }))
        });
        move || drop(timer)
    });

    (playback, Callback::from(move |control| tick(Some(control))))
}
