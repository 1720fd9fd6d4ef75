//! Yew's state and effect hooks are compiled afresh for each use. These share that code, which keeps
//! the page within its size budget.

use std::any::Any;
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

/// A component's own state. It reads as the value that it had when the component was drawn.
#[derive(Clone)]
pub struct Local<T> {
    drawn: T,
    latest: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_local<T: Clone + 'static>(first: T) -> Local<T> {
    let latest = use_mut_ref(|| first);
    let drawn = latest.borrow().clone();
    Local { drawn, latest, redraw: use_force_update() }
}

impl<T> Local<T> {
    pub fn set(&self, value: T) {
        self.latest.replace(value);
        self.redraw.force_update();
    }
}

impl<T> Deref for Local<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.drawn
    }
}

/// Runs `effect` after the first render, and after each with another `input`. What it returns, such as
/// a timer, is dropped before the next run.
#[hook]
pub fn use_change<T, Kept, F>(input: T, effect: F)
where
    T: Clone + PartialEq + 'static,
    Kept: 'static,
    F: FnOnce(T) -> Kept + 'static,
{
    let changes = use_mut_ref(|| (0_u32, None::<T>));
    let count = {
        let (count, last) = &mut *changes.borrow_mut();
        if last.as_ref() != Some(&input) {
            (*count, *last) = (count.wrapping_add(1), Some(input.clone()));
        }
        *count
    };
    use_numbered_effect(count, Box::new(move || Box::new(effect(input))));
}

#[hook]
fn use_numbered_effect(number: u32, effect: Box<dyn FnOnce() -> Box<dyn Any>>) {
    use_effect_with(number, |_| {
        let kept = effect();
        move || drop(kept)
    });
}

/// One callback for the component's whole life, which passes its input to the latest `handler`.
#[hook]
pub fn use_steady<T: 'static>(handler: Callback<T>) -> Callback<T> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    use_callback((), move |input, ()| {
        let handler = latest.borrow().clone();
        handler.emit(input);
    })
}
