//! Files in and out: dropped, chosen, and downloaded.

use std::rc::Rc;

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{FileList, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};
use yew::prelude::*;

use super::browser::{context_of, input_of, is_within, use_listener};
use super::dispatch::{Dispatch, use_dispatch};
use super::scan::{is_picture, receive_picture};
use crate::app::import::{ImportAction, Incoming};
use crate::app::{Dialog, ShellAction};
use crate::format::MOST_BYTES;
use crate::words::page::import::NoText;

/// Some browsers have not read a download's data by the time that the click returns.
const KEEP_DOWNLOAD_MS: u32 = 60_000;

/// While the Open dialog is up, what is dropped goes into it and is only previewed.
#[hook]
pub fn use_drop_anywhere(is_previewing: bool, dispatch: &Dispatch) {
    // Without this the browser would leave the page to show the file.
    use_listener(document().into(), "dragover", (), |event: &DragEvent, ()| {
        event.prevent_default();
    });
    use_listener(document().into(), "drop", (!is_previewing, dispatch.clone()), on_drop);
}

fn on_drop(event: &DragEvent, &(opens_at_once, ref dispatch): &(bool, Dispatch)) {
    let Some(data) = event.data_transfer() else { return };
    if let Some(files) = data.files().filter(|files| files.length() > 0) {
        event.prevent_default();
        receive(&files, opens_at_once, dispatch.clone());
    } else if !is_within(event, "textarea, .editor")
        && let Ok(text) = data.get_data("text/plain")
    {
        event.prevent_default();
        dispatch.send(ImportAction::Receive(Incoming {
            opens_at_once,
            ..Incoming::new(Ok(text.into()))
        }));
    }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub name: &'static str,
    /// Or else the file is previewed in the Open dialog.
    #[prop_or_default]
    pub opens_at_once: bool,
}

#[component]
pub fn FileButton(&FileButtonProps { name, opens_at_once }: &FileButtonProps) -> Html {
    let dispatch = use_dispatch();
    let onchange = use_callback(dispatch, move |event: Event, dispatch| {
        let field = input_of(&event);
        if let Some(chosen) = field.files() {
            receive(&chosen, opens_at_once, dispatch.clone());
            if !opens_at_once {
                dispatch.send(ShellAction::OpenDialog(Dialog::Open));
            }
        }
        // Or choosing the same file again, once mended, would not count as a change.
        field.set_value("");
    });
    html!(<label class="file-button">{ name }<input type="file" {onchange} /></label>)
}

fn receive(files: &FileList, opens_at_once: bool, dispatch: Dispatch) {
    let Some(file) = files.get(0) else { return };
    let is_alone = files.length() == 1;
    spawn_local(async move {
        if is_alone && is_picture(&file).await {
            receive_picture(file.into(), dispatch);
            return;
        }
        let file = File::from(file);
        let text = if is_alone { text_of(&file).await } else { Err(NoText::SeveralFiles) };
        dispatch.send(ImportAction::Receive(Incoming {
            text,
            table: None,
            file_name: Some(file.name()),
            opens_at_once,
        }));
    });
}

async fn text_of(file: &File) -> Result<Rc<str>, NoText> {
    if file.raw_mime_type().ends_with("/pdf") {
        return Err(NoText::Pdf);
    }
    if file.size() > MOST_BYTES as u64 {
        return Err(NoText::TooLarge);
    }
    read_as_text(file).await.map(Rc::from).or(Err(NoText::UnreadableFile))
}

pub fn download(name: &str, media_type: &str, contents: impl AsRef<[u8]>) {
    let address = ObjectUrl::from(Blob::new_with_options(contents.as_ref(), Some(media_type)));
    download_from(&address, name);
    Timeout::new(KEEP_DOWNLOAD_MS, move || drop(address)).forget();
}

fn download_from(address: &str, name: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
}

/// The browser draws the SVG at twice its size, so that the picture is sharp on a projector.
pub async fn download_as_png(name: &str, svg: &str) -> Result<(), JsValue> {
    let address = ObjectUrl::from(Blob::new_with_options(svg, Some("image/svg+xml")));
    let image = HtmlImageElement::new()?;
    image.set_src(&address);
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(2 * image.width());
    canvas.set_height(2 * image.height());
    let context = context_of(&canvas)?;
    context.scale(2.0, 2.0)?;
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    download_from(&canvas.to_data_url()?, name);
    Ok(())
}

/// The header is made from the names of the rows' fields.
pub fn download_csv(name: &str, rows: impl IntoIterator<Item: Serialize>) {
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in rows {
        table.serialize(row).expect("a row is a flat record");
    }
    download(name, "text/csv", table.into_inner().expect("writing to memory does not fail"));
}
