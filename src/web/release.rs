//! This release of the site: where its worker is, keeping it for use offline, and offering the next.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ServiceWorkerRegistration;
use yew::prelude::*;

use super::controls::setter;

/// The build writes the name into the page, and puts the worker in a folder of that name.
pub fn worker_script() -> String {
    let meta = document().query_selector("meta[name=release]").ok().flatten();
    let release = meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
    format!("./worker-{release}/worker_loader.js")
}

/// Once a newer release has been fetched, a callback that reloads into it.
#[hook]
pub fn use_update() -> Option<Callback<MouseEvent>> {
    let update = use_state(|| None);
    let offer = setter(&update).reform(Some);
    use_effect_with((), move |()| {
        spawn_local(async move {
            look_for_releases(offer).await;
        });
    });
    (*update).clone()
}

/// Its listeners last as long as the page.
async fn look_for_releases(offer: Callback<Callback<MouseEvent>>) -> Option<()> {
    // There are no service workers on a page that is not served securely.
    let workers =
        Some(window().navigator().service_worker()).filter(|workers| !workers.is_undefined())?;
    let registered = JsFuture::from(workers.register("./service-worker.js")).await.ok()?;
    let registration: ServiceWorkerRegistration = registered.dyn_into().ok()?;

    let announce = {
        let registration = registration.clone();
        Callback::from(move |()| {
            // The very first release passes through `waiting` too, with none active before it.
            if registration.waiting().is_some() && registration.active().is_some() {
                let registration = registration.clone();
                offer.emit(Callback::from(move |_| reload(&registration)));
            }
        })
    };
    let follow = {
        let registration = registration.clone();
        move || {
            announce.emit(());
            if let Some(next) = registration.installing() {
                let announce = announce.clone();
                EventListener::new(&next, "statechange", move |_| announce.emit(())).forget();
            }
        }
    };
    follow();
    EventListener::new(&registration, "updatefound", move |_| follow()).forget();
    // An installed page can stay open for weeks. Offline the check fails, which is no fault.
    EventListener::new(&window(), "focus", move |_| {
        if let Ok(check) = registration.update() {
            spawn_local(async {
                let _ = JsFuture::from(check).await;
            });
        }
    })
    .forget();
    Some(())
}

fn reload(registration: &ServiceWorkerRegistration) {
    let now = || {
        let _ = window().location().reload();
    };
    match registration.waiting() {
        Some(next) => {
            EventListener::once(&next, "statechange", move |_| now()).forget();
            let _ = next.post_message(&JsValue::NULL);
        }
        // Another tab has already let it in.
        None => now(),
    }
}
