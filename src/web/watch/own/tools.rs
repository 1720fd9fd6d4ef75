//! The scripts in `site/program`, which are fetched on first use.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlElement;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadProgramTools)]
    fn load_program_tools() -> Promise;

    #[derive(Clone, PartialEq)]
    pub type Tools;
    #[wasm_bindgen(method, js_name = createEditor)]
    pub fn create_editor(
        this: &Tools,
        parent: &HtmlElement,
        text: &str,
        label: &str,
        on_change: &Closure<dyn Fn(String)>,
        on_run: &Closure<dyn Fn()>,
    ) -> Editor;
    #[wasm_bindgen(method, js_name = startPython)]
    pub fn start_python(this: &Tools, listener: &Closure<dyn Fn(String, String)>) -> Python;

    pub type Editor;
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &Editor, text: &str);
    #[wasm_bindgen(method, js_name = goToLine)]
    pub fn go_to_line(this: &Editor, number: u32);
    #[wasm_bindgen(method)]
    pub fn destroy(this: &Editor);

    pub type Python;
    #[wasm_bindgen(method)]
    pub fn run(this: &Python, request: &str);
    #[wasm_bindgen(method)]
    pub fn stop(this: &Python);
    #[wasm_bindgen(method)]
    pub fn close(this: &Python);
}

#[derive(Clone, PartialEq)]
pub enum Fetch {
    Pending,
    Done(Tools),
    /// At this attempt.
    Failed(u32),
}

impl Fetch {
    pub fn tools(&self) -> Option<Tools> {
        match self {
            Self::Done(tools) => Some(tools.clone()),
            Self::Pending | Self::Failed(_) => None,
        }
    }
}

/// After a failure, it tries again when `attempt` changes.
#[hook]
pub fn use_tools(attempt: u32) -> Fetch {
    let fetch = use_state_eq(|| Fetch::Pending);
    let setter = fetch.setter();
    use_effect_with(attempt, move |&attempt| {
        spawn_local(async move {
            let loaded = JsFuture::from(load_program_tools()).await;
            setter.set(
                loaded.map_or(Fetch::Failed(attempt), |tools| Fetch::Done(tools.unchecked_into())),
            );
        });
    });
    Fetch::clone(&fetch)
}
