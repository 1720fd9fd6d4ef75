//! The worker's end of the browser: messages in, jobs run, messages out.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Performance};

use crate::job::{self, Host};

struct Browser {
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
}

impl Host for Browser {
    fn now(&self) -> f64 {
        self.clock.now()
    }

    fn send(&mut self, message: Vec<u8>) {
        self.scope.post_message(&Uint8Array::from(&message[..])).unwrap_throw();
    }
}

/// Starts the page's worker, for `src/bin/worker.rs`. Anything thrown in it reaches the page as the
/// worker's `error` event.
pub fn start_worker() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut browser = Browser { clock: scope.performance().unwrap_throw(), scope: scope.clone() };
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        job::serve(&Uint8Array::new(&event.data()).to_vec(), &mut browser).unwrap_throw();
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // The first message says only that the worker is listening.
    scope.post_message(&JsValue::NULL).unwrap_throw();
}
