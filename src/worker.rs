//! The worker's end of the browser: messages in, jobs served, messages out.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Performance};

use crate::job::{self, Host, Reply};

struct Browser {
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
}

impl Host for Browser {
    fn now(&self) -> f64 {
        self.clock.now()
    }

    fn reply(&mut self, reply: Reply) {
        let bytes = postcard::to_allocvec(&reply).unwrap_throw();
        self.scope.post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
    }
}

/// Starts listening to the page. Anything thrown here reaches the page as the worker's `error` event.
pub fn start_worker() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut browser = Browser { clock: scope.performance().unwrap_throw(), scope: scope.clone() };
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        job::serve(&postcard::from_bytes(&bytes).unwrap_throw(), &mut browser);
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // The first message says only that the worker is listening.
    scope.post_message(&JsValue::NULL).unwrap_throw();
}
