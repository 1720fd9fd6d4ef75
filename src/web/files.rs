//! Files in and out: dropped, chosen, and downloaded.

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlAnchorElement};
use yew::prelude::*;

use super::Store;
use super::browser::{is_within, use_listener};
use crate::app::{Action, Dialog, Inbox};
use crate::format::MOST_BYTES;

#[hook]
pub fn use_drop_anywhere(store: &Store) {
    // Without this the browser would leave the page to show the file.
    use_listener(
        document().into(),
        "dragover",
        Callback::from(|event: DragEvent| event.prevent_default()),
    );
    let store = store.clone();
    let on_drop = Callback::from(move |event: DragEvent| {
        let Some(data) = event.data_transfer() else { return };
        let opens_at_once = store.dialog != Some(Dialog::Open);
        match (data.files().filter(|files| files.length() > 0), data.get_data("text/plain")) {
            (Some(files), _) => receive(&store, &files, opens_at_once),
            (None, Ok(text)) if !is_within(&event, "textarea") => {
                store.dispatch(Action::Receive(Inbox::new(text, None, opens_at_once)))
            }
            _ => return,
        }
        event.prevent_default();
    });
    use_listener(document().into(), "drop", on_drop);
}

pub fn receive(store: &Store, files: &FileList, opens_at_once: bool) {
    let Some(file) = files.get(0).map(File::from) else { return };
    let (store, count) = (store.dispatcher(), files.length());
    spawn_local(async move {
        let name = Some(file.name());
        let refused = |why: &str| Inbox::refused(why.into(), name.clone(), opens_at_once);
        store.dispatch(Action::Receive(match file.raw_mime_type() {
            _ if count > 1 => {
                refused("Clew opens one file at a time; the clew command takes several")
            }
            kind if kind.starts_with("image/") || kind.ends_with("/pdf") => {
                refused("Clew reads puzzles as text, not from pictures")
            }
            _ if file.size() > MOST_BYTES as u64 => Inbox::too_large(name, opens_at_once),
            _ => match read_as_text(&file).await {
                Ok(text) => Inbox::new(text, name, opens_at_once),
                Err(_) => refused("the browser could not read the file"),
            },
        }));
    });
}

pub fn download(name: &str, media_type: &str, text: &str) {
    let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    else {
        return;
    };
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // Some browsers have not read the blob by the time that the click returns.
    Timeout::new(60_000, move || drop(address)).forget();
}
