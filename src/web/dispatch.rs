//! How a component sends an action to the state.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::{Action, State};

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

/// It never changes, so a component that uses it is drawn again only when its props do.
#[derive(Clone, PartialEq)]
pub struct Dispatch(UseReducerDispatcher<State>);

impl Dispatch {
    pub fn new(dispatcher: UseReducerDispatcher<State>) -> Self {
        Self(dispatcher)
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.0.dispatch(action.into());
    }

    /// A callback that sends this action, whatever the event.
    pub fn on<Event>(&self, action: impl Into<Action>) -> Callback<Event> {
        let action = action.into();
        self.callback(move |_| action.clone())
    }

    /// A callback that makes an action of its input, and sends it.
    pub fn callback<T, A: Into<Action>>(&self, action: impl Fn(T) -> A + 'static) -> Callback<T> {
        let dispatch = self.clone();
        Callback::from(move |input| dispatch.send(action(input)))
    }
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("the page provides it")
}

/// As [`Dispatch::callback`], but the same at every render, so that a child which has it as a prop
/// need not be drawn again.
#[hook]
pub fn use_action<T: 'static, A: Into<Action> + 'static>(action: fn(T) -> A) -> Callback<T> {
    let dispatch = use_dispatch();
    use_callback(dispatch, move |input, dispatch| dispatch.send(action(input)))
}
