//! Sentences on the page.

use yew::prelude::*;

use super::controls::{button, icon_button};
use super::icons::Icon;
use super::{Store, send};
use crate::app::{Action, Saving};
use crate::words::page::{Sentence, Tone};

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Progress => "progress",
        Tone::Success => "success",
        Tone::Caution => "caution",
        Tone::Failure => "failure",
    }
}

pub fn sentence(Sentence { tone, lead, detail }: &Sentence) -> Html {
    html!(<p class="sentence"><strong class={tone_class(*tone)}>{ format!("{lead}.") }</strong>{ format!(" {detail}") }</p>)
}

/// What became of the last paste or link.
pub fn notice(store: &Store) -> Html {
    html! {
        <div class="notices" aria-live="polite">
            if let Some(notice) = &store.notice {
                <div class="card notice">
                    { sentence(notice) }
                    { icon_button("quiet", "Dismiss", Icon::Close, send(store, Action::Notify(None))) }
                </div>
            }
        </div>
    }
}

/// What concerns the whole page: work that is not being saved, and a newer release.
pub fn banners(
    store: &Store,
    replace_save: Callback<MouseEvent>,
    update: Option<Callback<MouseEvent>>,
) -> Html {
    let trouble = match store.saving {
        Saving::On => None,
        Saving::Refused => {
            Some("This browser's storage is blocked or full. The address still holds the puzzle.")
        }
        Saving::Damaged => Some("Your saved work could not be read, and has been left as it is."),
        Saving::FromNewerRelease => {
            Some("Your saved work is from a newer Clew, and has been left as it is.")
        }
    };
    let cost = match store.saving {
        Saving::On if store.collection.is_some() => {
            "Your work is saved, but you will need to open the collection again."
        }
        Saving::On => "Your work is saved.",
        _ => "A reload keeps only this puzzle's clues.",
    };
    let banner = |said: Sentence, name: &'static str, onclick: Option<Callback<MouseEvent>>| html!(<div class="banner">{ sentence(&said) } if let Some(onclick) = onclick { { button(name, onclick) } }</div>);
    html! {
        <aside aria-live="polite">
            if let Some(why) = trouble {
                { banner(Sentence::new(Tone::Caution, "Not saving", why), "Replace it", (store.saving != Saving::Refused).then_some(replace_save)) }
            }
            if update.is_some() { { banner(Sentence::new(Tone::Plain, "A new release is ready", cost), "Reload", update) } }
        </aside>
    }
}
