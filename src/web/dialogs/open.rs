//! The Open dialog: text or a file, with a preview of what was read.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::export::picture;
use crate::app::{Action, Dialog, Inbox};
use crate::web::controls::{button, muted, styled_button};
use crate::web::message::sentence;
use crate::web::{Store, files, send};

/// A longer text would make the box sluggish, and is not one to mend by hand.
const LONGEST_SHOWN: usize = 100_000;

pub fn open(store: &Store) -> Html {
    let inbox = &store.inbox;
    let oninput = {
        let store = store.dispatcher();
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            store.dispatch(Action::Receive(Inbox::new(text, None, false)));
        }
    };
    let onchange = {
        let store = store.clone();
        move |event: Event| {
            let field: HtmlInputElement = event.target_unchecked_into();
            field.files().inspect(|chosen| files::receive(&store, chosen, false));
            // Or choosing the same file again, once mended, would not count as a change.
            field.set_value("");
        }
    };
    let first = inbox.contents.as_ref().and_then(|contents| contents.sheet(0));
    let text =
        Some(inbox.text.clone()).filter(|text| text.len() <= LONGEST_SHOWN).map(AttrValue::from);
    html! {
        <>
            <div class="two-up">
                <textarea
                    aria-label="Puzzle text"
                    placeholder={if text.is_some() { "Paste a line, a grid, a list from a program, spreadsheet cells or a link. Or drop a file here." } else { "The text is too long to show." }}
                    autofocus=true
                    spellcheck="false"
                    wrap={if inbox.text.is_empty() { "soft" } else { "off" }}
                    value={text.clone().unwrap_or_default()}
                    {oninput}
                />
                <div class="preview">
                    if let Some(sheet) = &first { { picture(sheet, &sheet.grid) } } else { { muted("The puzzle appears here.") } }
                </div>
            </div>
            <div class="summary" aria-live="polite">
                if let Some(summary) = inbox.summary() { { sentence(&summary) } }
            </div>
            <div class="row">
                <label class="file-button">{ "Choose a file" }<input type="file" {onchange} /></label>
                <span class="muted file-name">{ inbox.file_name.clone() }</span>
                if store.collection.is_some() {
                    { button("Last collection", send(store, Action::OpenDialog(Dialog::Collection))) }
                }
                { styled_button("primary", "Open it", first.is_some().then(|| send(store, Action::OpenInbox))) }
            </div>
        </>
    }
}
