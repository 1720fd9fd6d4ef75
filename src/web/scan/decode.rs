//! From a picture's file to its pixels, by the browser's own decoders.

use std::rc::Rc;

use gloo::file::ObjectUrl;
use gloo::file::futures::read_as_bytes;
use gloo::utils::{document, window};
use js_sys::{Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlCanvasElement, HtmlImageElement, ImageBitmap, ImageData};

use crate::app::scan::{Photo, ScanAction};
use crate::job::Ticket;
use crate::picture::{MOST_PIXELS, ScanErrorKind, is_heic};
use crate::web::browser::context_of;
use crate::web::dispatch::Dispatch;

/// Enough to tell a file's format.
const FIRST_BYTES: u64 = 64;

/// An SVG is text. Some systems have no media type for HEIC.
pub async fn is_picture(file: &Blob) -> bool {
    match file.type_().as_str() {
        "image/svg+xml" => false,
        "" | "application/octet-stream" => is_heic_file(file).await,
        media_type => media_type.starts_with("image/"),
    }
}

pub fn receive_picture(file: Blob, dispatch: Dispatch) {
    let ticket = Ticket::next();
    dispatch.send(ScanAction::Receive(ticket));
    spawn_local(async move { dispatch.send(ScanAction::Decoded(ticket, decode(&file).await)) });
}

/// The pixels that [`receive_picture`] has put in a photo.
pub fn pixels_of(photo: &Photo) -> Option<&ImageData> {
    photo.pixels.downcast_ref()
}

async fn is_heic_file(file: &Blob) -> bool {
    let start = gloo::file::Blob::from(file.clone()).slice(0, FIRST_BYTES);
    read_as_bytes(&start).await.is_ok_and(|bytes| is_heic(&bytes))
}

async fn decode(file: &Blob) -> Result<Photo, ScanErrorKind> {
    if pixel_count(file).await.is_ok_and(|count| count > MOST_PIXELS) {
        return Err(ScanErrorKind::TooLarge);
    }
    // Safari can decode HEIC, so that is blamed only afterwards.
    match shrink(file).await {
        Ok(pixels) => {
            Ok(Photo { width: pixels.width(), height: pixels.height(), pixels: Rc::new(pixels) })
        }
        Err(_) if is_heic_file(file).await => Err(ScanErrorKind::Heic),
        Err(_) => Err(ScanErrorKind::Damaged),
    }
}

/// An image that is loaded but never drawn has only its header read.
async fn pixel_count(file: &Blob) -> Result<u64, JsValue> {
    let address = ObjectUrl::from(file.clone());
    let image = HtmlImageElement::new()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    JsFuture::from(loaded).await?;
    Ok(u64::from(image.natural_width()) * u64::from(image.natural_height()))
}

/// No canvas of the picture's own size is made: on iOS one fails above 16.7 megapixels.
async fn shrink(file: &Blob) -> Result<ImageData, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let bitmap: ImageBitmap =
        JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    let size = Photo::size_for(bitmap.width(), bitmap.height());
    canvas.set_width(size[0]);
    canvas.set_height(size[1]);
    let [width, height] = size.map(f64::from);
    let context = context_of(&canvas)?;
    // Or thin lines may fall between the samples. web-sys has no setter for it.
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    // What is transparent is paper.
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    let drawn =
        context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height);
    bitmap.close();
    drawn?;
    context.get_image_data(0.0, 0.0, width, height)
}
