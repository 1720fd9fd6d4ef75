//! Arguments, files, a clock and output: from the standard library natively, and from Node as wasm.

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use node::*;

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub const TARGET: &str = "native";

    pub fn arguments() -> Vec<String> {
        std::env::args().skip(1).collect()
    }

    pub fn read_file(path: &str) -> Option<String> {
        std::fs::read_to_string(path).ok()
    }

    pub fn milliseconds() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64() * 1000.0
    }

    pub fn print(line: &str) {
        println!("{line}");
    }

    pub fn fail(message: &str) {
        eprintln!("{message}");
        std::process::exit(1);
    }
}

#[cfg(target_arch = "wasm32")]
mod node {
    use wasm_bindgen::prelude::*;

    pub const TARGET: &str = "wasm";

    #[wasm_bindgen(module = "fs")]
    extern "C" {
        #[wasm_bindgen(catch, js_name = readFileSync)]
        fn read_file_sync(path: &str, encoding: &str) -> Result<String, JsValue>;
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["process", "argv"], js_name = slice)]
        fn arguments_from(first: u32) -> Vec<String>;
        #[wasm_bindgen(js_namespace = process)]
        fn exit(status: u32);
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        pub fn milliseconds() -> f64;
        #[wasm_bindgen(js_namespace = console, js_name = log)]
        pub fn print(line: &str);
        #[wasm_bindgen(js_namespace = console)]
        fn error(line: &str);
    }

    pub fn arguments() -> Vec<String> {
        arguments_from(2)
    }

    pub fn read_file(path: &str) -> Option<String> {
        read_file_sync(path, "utf8").ok()
    }

    pub fn fail(message: &str) {
        error(message);
        exit(1);
    }
}
