//! Keeping the address and the saved work in step with the state.
//!
//! Both are written while the root component renders, not in an effect. That is before any view is
//! drawn, so a panic in a view loses nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HashChangeEvent;
use yew::prelude::*;

use super::browser::{self, use_listener};
use super::dispatch::Dispatch;
use crate::app::save::{Save, SaveStore, Saving, Storage};
use crate::app::watch::{Moment, View};
use crate::app::{Action, Link, ShellAction, State};

/// Watch's position is written once it has rested for this long, and at the second interval while it
/// moves. Browsers limit how often the address may change.
const REST_MS: u32 = 120;
const WHILE_MOVING_MS: u32 = 1000;

/// An embedded page has none.
type SharedStore = Rc<RefCell<Option<SaveStore<LocalStorage>>>>;

/// Returns a callback that sets aside a save that could not be read.
#[hook]
pub fn use_persistence(
    state: &State,
    store: SharedStore,
    dispatch: &Dispatch,
) -> Callback<MouseEvent> {
    let due_at = use_time_to_write_position(state.watch.position(), state.watch.has_work());
    use_address(state.link(), due_at, dispatch);
    // Goes up to store again, even though nothing has changed here.
    let attempt = use_state(|| 0_u32);
    use_saving(state.save(), due_at, attempt.clone(), store.clone(), dispatch);
    let has_work = state.play.games.0.iter().any(|game| !game.is_untouched())
        || !state.document.earlier.0.is_empty();
    use_effect_with(has_work && store.borrow().is_some(), |&has_work| {
        if has_work {
            ask_browser_to_keep_storage();
        }
    });

    Callback::from(move |_| {
        // If this fails, the next attempt says so.
        let _ = store.borrow_mut().as_mut().map(SaveStore::set_aside_unreadable);
        attempt.set(attempt.wrapping_add(1));
    })
}

/// Firefox puts the question to the person, so it waits until there is work to lose.
fn ask_browser_to_keep_storage() {
    let storage = window().navigator().storage();
    // There is none on a page that is not served securely.
    if !storage.is_undefined()
        && let Ok(answer) = storage.persist()
    {
        spawn_local(async move { drop(JsFuture::from(answer).await) });
    }
}

/// The time at which Watch's position was last due to be written.
#[hook]
fn use_time_to_write_position(position: Moment, is_moving: bool) -> f64 {
    let due_at = use_state(|| 0.0);
    let setter = due_at.setter();
    use_effect_with((!is_moving).then_some(position), move |_| {
        let now = move || setter.set(browser::now());
        let once = Timeout::new(REST_MS, now.clone());
        let again = is_moving.then(|| Interval::new(WHILE_MOVING_MS, now));
        move || drop((once, again))
    });
    *due_at
}

#[hook]
fn use_address(link: Link, due_at: f64, dispatch: &Dispatch) {
    use_listener(
        window().into(),
        "hashchange",
        (link.options.view == View::Embed, dispatch.clone()),
        on_hash_change,
    );

    // A damaged link stays in the address bar, where it can be mended, until the board changes.
    let written = use_mut_ref(|| {
        matches!(Link::read(&browser::fragment()), Some(Err(_))).then(|| link.clone())
    });
    use_memo((Link { moment: Moment::default(), ..link.clone() }, due_at), |_| {
        if written.replace(Some(link.clone())).as_ref() != Some(&link) {
            browser::set_fragment(&link.to_string());
        }
    });
}

/// The fragment is taken from the event, because a running Watch may have rewritten the address since.
fn on_hash_change(event: &HashChangeEvent, (is_embedded, dispatch): &(bool, Dispatch)) {
    let address = event.new_url();
    let Some((_, fragment)) = address.split_once('#') else { return };
    if (Link::view_in(fragment) == View::Embed) == *is_embedded {
        dispatch.send(Action::OpenLink(fragment.into()));
    } else {
        // Whether the page has a save is settled when it starts.
        browser::set_fragment(&format!("#{fragment}"));
        let _ = window().location().reload();
    }
}

#[hook]
fn use_saving(
    save: Save,
    due_at: f64,
    attempt: UseStateHandle<u32>,
    store: SharedStore,
    dispatch: &Dispatch,
) {
    // Coming back from another tab, this one shows what was played there.
    use_listener(window().into(), "focus", attempt.clone(), |_: &Event, attempt| {
        attempt.set(attempt.wrapping_add(1));
    });
    use_memo((Save { step: 0, ..save.clone() }, due_at, *attempt), |_| {
        let Some(stored) = store.borrow_mut().as_mut().map(|store| store.store(&save)) else {
            return;
        };
        match stored {
            Ok(None) => dispatch.send(ShellAction::SetSaving(Saving::On)),
            Ok(Some(theirs)) => {
                dispatch.send(Action::TakeIn(theirs));
                attempt.set(attempt.wrapping_add(1));
            }
            Err(why) => dispatch.send(ShellAction::SetSaving(why)),
        }
    });
}

pub struct LocalStorage;

impl LocalStorage {
    fn open() -> Result<web_sys::Storage, Saving> {
        window().local_storage().ok().flatten().ok_or(Saving::Refused)
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Saving> {
        Self::open()?.get_item(key).or(Err(Saving::Refused))
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Saving> {
        let storage = Self::open()?;
        let outcome = match text {
            Some(text) => storage.set_item(key, text),
            None => storage.remove_item(key),
        };
        outcome.or(Err(Saving::Refused))
    }
}
