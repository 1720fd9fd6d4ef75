//! What concerns the whole page: work that is not being saved, and a newer release.

use yew::prelude::*;

use super::message::sentence;
use super::release::use_update;
use crate::app::save::Saving;
use crate::words::page::shell as words;

#[derive(PartialEq, Properties)]
pub struct BannersProps {
    pub saving: Saving,
    pub has_collection: bool,
    pub on_replace_save: Callback<MouseEvent>,
}

#[component]
pub fn Banners(BannersProps { saving, has_collection, on_replace_save }: &BannersProps) -> Html {
    let on_reload = use_update();
    let trouble = match saving {
        Saving::On => None,
        Saving::Refused => Some(words::storage_refused()),
        Saving::Damaged => Some(words::save_damaged()),
        Saving::FromNewerRelease => Some(words::save_from_newer_release()),
    };
    html! {
        <aside aria-live="polite">
            if let Some(trouble) = trouble {
                <div class="banner">
                    { sentence(&trouble) }
                    if *saving != Saving::Refused {
                        <button onclick={on_replace_save}>{ words::REPLACE_SAVE }</button>
                    }
                </div>
            }
            if let Some(onclick) = on_reload {
                <div class="banner">
                    { sentence(&words::new_release(*saving == Saving::On, *has_collection)) }
                    <button {onclick}>{ words::RELOAD }</button>
                </div>
            }
        </aside>
    }
}
