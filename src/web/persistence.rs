//! Keeping the address and the saved work in step with the state.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::Store;
use super::browser::{self, use_listener};
use super::hooks::{use_change, use_local};
use crate::app::{Action, Keeper, Link, Saving, Storage};

#[hook]
pub fn use_link(store: &Store) {
    let dispatcher = store.dispatcher();
    let on_change =
        Callback::from(move |_: Event| dispatcher.dispatch(Action::OpenLink(browser::fragment())));
    use_listener(window().into(), "hashchange", on_change);

    let is_first = use_mut_ref(|| true);
    use_change(store.link(), move |link| {
        // A damaged link stays in the address bar, where it can be mended, until the board changes.
        if !(is_first.replace(false) && matches!(Link::read(&browser::fragment()), Some(Err(_)))) {
            browser::set_fragment(&link.to_string());
        }
    });
}

/// Saves after each change. The callback writes over a save that could not be read.
#[hook]
pub fn use_saving(
    store: &Store,
    keeper: Rc<RefCell<Keeper<LocalStorage>>>,
) -> Callback<MouseEvent> {
    // Taking in another tab's save may change nothing here, and this tab's work must still be stored.
    let attempts = use_local(0_u32);
    // Coming back from another tab, this one shows what was played there.
    let look_again = {
        let attempts = attempts.clone();
        Callback::from(move |_: Event| attempts.set(attempts.wrapping_add(1)))
    };
    use_listener(window().into(), "focus", look_again);
    use_change((store.save(), *attempts), {
        let (store, keeper) = (store.dispatcher(), keeper.clone());
        move |(save, attempt)| {
            let stored = keeper.borrow_mut().store(&save);
            match stored {
                Ok(None) => store.dispatch(Action::SetSaving(Saving::On)),
                Ok(Some(theirs)) => {
                    store.dispatch(Action::TakeIn(theirs));
                    attempts.set(attempt.wrapping_add(1));
                }
                Err(why) => store.dispatch(Action::SetSaving(why)),
            }
        }
    });

    let store = store.clone();
    Callback::from(move |_| {
        let written = keeper.borrow_mut().replace(&store.save());
        store.dispatch(Action::SetSaving(written.err().unwrap_or_default()));
    })
}

pub struct LocalStorage;

impl LocalStorage {
    const KEY: &str = "clew";

    fn open() -> Result<web_sys::Storage, Saving> {
        window().local_storage().ok().flatten().ok_or(Saving::Refused)
    }
}

impl Storage for LocalStorage {
    fn read(&self) -> Result<Option<String>, Saving> {
        Self::open()?.get_item(Self::KEY).or(Err(Saving::Refused))
    }

    fn set_aside(&self) -> Result<(), Saving> {
        let text = self.read()?.unwrap_or_default();
        Self::open()?.set_item("clew-set-aside", &text).or(Err(Saving::Refused))
    }

    fn write(&self, text: &str) -> Result<(), Saving> {
        Self::open()?.set_item(Self::KEY, text).or(Err(Saving::Refused))
    }
}
