//! Sentences on the page.

use yew::prelude::*;

use super::icons::{Icon, icon};
use super::{StoreProps, send};
use crate::app::{Action, Saving};
use crate::words::{Sentence, Tone};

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
#[component]
pub fn Notice(StoreProps { store }: &StoreProps) -> Html {
    html! {
        <div class="notices" aria-live="polite">
            if let Some(notice) = &store.notice {
                <div class="card notice">
                    { sentence(notice) }
                    <button class="quiet" aria-label="Dismiss" onclick={send(store, Action::Notify(None))}>
                        { icon(Icon::Close) }
                    </button>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SavingBannerProps {
    pub saving: Saving,
    pub on_replace: Callback<MouseEvent>,
}

#[component]
pub fn SavingBanner(SavingBannerProps { saving, on_replace }: &SavingBannerProps) -> Html {
    let why = match saving {
        Saving::On => return html!(),
        Saving::Refused => {
            "This browser's storage is blocked or full. The address still holds the puzzle."
        }
        Saving::Damaged => "Your saved work could not be read, and has been left as it is.",
        Saving::FromNewerRelease => {
            "Your saved work is from a newer Clew, and has been left as it is."
        }
    };
    html! {
        <aside class="banner">
            { sentence(&Sentence::new(Tone::Caution, "Not saving", why)) }
            if *saving != Saving::Refused {
                <button onclick={on_replace}>{ "Replace it" }</button>
            }
        </aside>
    }
}
