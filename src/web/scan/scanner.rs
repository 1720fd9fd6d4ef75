//! The page's end of the scanner, whose script is in `site/scanner` and is fetched on first use.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ImageData;
use yew::prelude::*;

use super::decode::pixels_of;
use crate::app::scan::{Photo, ScanAction};
use crate::job::{Request, ScanOutcome, ScanTask};
use crate::web::dispatch::use_dispatch;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadScanner)]
    fn load_scanner() -> Promise;

    type Scanner;
    #[wasm_bindgen(method)]
    fn scan(this: &Scanner, message: &Uint8Array, pixels: Option<&ImageData>) -> Promise;
}

/// Has the scanner serve each new request, which ends the one before.
#[hook]
pub fn use_scanner(wanted: Option<(Request<ScanTask>, Photo)>) {
    let dispatch = use_dispatch();
    use_effect_with(wanted, move |wanted| {
        let Some((request, photo)) = wanted.clone() else { return };
        spawn_local(async move {
            let outcome = scan(request.job(), &photo).await.unwrap_or(ScanOutcome::NotFetched);
            dispatch.send(ScanAction::Scanned(request.ticket(), outcome));
        });
    });
}

async fn scan(task: &ScanTask, photo: &Photo) -> Result<ScanOutcome, JsValue> {
    let scanner: Scanner = JsFuture::from(load_scanner()).await?.unchecked_into();
    let message = Uint8Array::from(&task.encode()[..]);
    let answer = JsFuture::from(scanner.scan(&message, pixels_of(photo))).await?;
    Ok(ScanOutcome::decode(&answer.unchecked_into::<Uint8Array>().to_vec()))
}
