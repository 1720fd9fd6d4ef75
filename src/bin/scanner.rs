//! The web worker that reads pictures. `site/scanner/worker.js` runs it.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers the page's message about these pixels.
#[wasm_bindgen]
pub fn scan(message: &[u8], rgba: &[u8]) -> Vec<u8> {
    clew::serve_scan(message, rgba)
}

fn main() {}
