//! The Open dialog: text or a file, with a preview of what was read.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::app::import::{Draft, ImportAction, Incoming};
use crate::app::{Dialog, ShellAction};
use crate::web::dispatch::use_dispatch;
use crate::web::files::FileButton;
use crate::web::message::sentence;
use crate::web::picture::Picture;
use crate::words::page::import as words;

/// A longer text would make the box sluggish, and is not one to mend by hand.
const LONGEST_SHOWN: usize = 100_000;

#[derive(PartialEq, Properties)]
pub struct OpenProps {
    pub draft: Draft,
    pub has_collection: bool,
}

#[component]
pub fn Open(OpenProps { draft, has_collection }: &OpenProps) -> Html {
    let dispatch = use_dispatch();
    let on_type = dispatch.callback(|event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        ImportAction::Receive(Incoming { opens_at_once: false, ..Incoming::new(Ok(text.into())) })
    });
    let first = draft.first_puzzle();
    let is_shown = draft.text.len() <= LONGEST_SHOWN;
    html! {
        <>
            <div class="two-up">
                <textarea
                    aria-label={words::TEXT}
                    placeholder={if is_shown { words::PLACEHOLDER } else { words::TOO_LONG_TO_SHOW }}
                    autofocus=true
                    spellcheck="false"
                    wrap={if draft.text.is_empty() { "soft" } else { "off" }}
                    value={if is_shown { AttrValue::from(draft.text.clone()) } else { AttrValue::default() }}
                    oninput={on_type}
                />
                <div class="preview">
                    if let Some(paper) = &first {
                        <Picture puzzle={paper.puzzle().clone()} grid={*paper.clues()} alphabet={paper.alphabet()} />
                    } else {
                        <p class="muted">{ words::NO_PREVIEW }</p>
                    }
                </div>
            </div>
            <div class="summary" aria-live="polite">
                if let Some(summary) = draft.summary() { { sentence(&summary) } }
            </div>
            <div class="row">
                <FileButton name={words::CHOOSE_FILE} />
                <span class="muted file-name" translate="no">{ draft.file_name.clone() }</span>
                if *has_collection {
                    <button onclick={dispatch.on(ShellAction::OpenDialog(Dialog::Collection))}>{ words::LAST_COLLECTION }</button>
                }
                <button class="primary" disabled={first.is_none()} onclick={dispatch.on(ImportAction::Open)}>{ words::OPEN_IT }</button>
            </div>
        </>
    }
}
