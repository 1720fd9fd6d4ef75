//! The code editor. It owns its text while a person types, and tells the state of each change.

use std::rc::Rc;

use wasm_bindgen::prelude::Closure;
use yew::prelude::*;

use super::tools::{Editor, Fetch, use_tools};
use crate::app::watch::OwnAction;
use crate::web::controls::setter;
use crate::web::dispatch::use_dispatch;
use crate::words::page::{common, own as words};

#[derive(PartialEq, Properties)]
pub struct ProgramEditorProps {
    pub text: Rc<str>,
    /// The text is put in the editor only when this changes, or a late render would undo some typing.
    pub revision: u32,
    pub marked_line: Option<u32>,
}

#[component]
pub fn ProgramEditor(
    &ProgramEditorProps { ref text, revision, marked_line }: &ProgramEditorProps,
) -> Html {
    let dispatch = use_dispatch();
    let attempt = use_state(|| 0);
    let fetch = use_tools(*attempt);
    let parent = use_node_ref();
    let editor = use_mut_ref(|| None::<Editor>);
    {
        let (editor, parent, text) = (editor.clone(), parent.clone(), text.clone());
        use_effect_with(fetch.tools(), move |tools| {
            let (type_text, run) =
                (dispatch.callback(OwnAction::Type), dispatch.on(OwnAction::Run));
            let on_change = Closure::new(move |text: String| type_text.emit(text.into()));
            let on_run = Closure::new(move || run.emit(()));
            editor.replace(tools.as_ref().zip(parent.cast()).map(|(tools, parent)| {
                tools.create_editor(&parent, &text, words::YOUR_PROGRAM, &on_change, &on_run)
            }));
            move || {
                editor.take().inspect(Editor::destroy);
                drop((on_change, on_run));
            }
        });
    }
    {
        let (editor, text) = (editor.clone(), text.clone());
        use_effect_with(revision, move |_| {
            editor.borrow().as_ref().inspect(|editor| editor.set_text(&text));
        });
    }
    use_effect_with((marked_line, fetch.tools()), move |&(line, _)| {
        if let (Some(editor), Some(line)) = (&*editor.borrow(), line) {
            editor.go_to_line(line);
        }
    });

    let next_attempt = *attempt + 1;
    html! {
        <>
            <div ref={parent} class="editor" translate="no" />
            if fetch == Fetch::Failed(*attempt) {
                <p class="placeholder">
                    { words::NO_EDITOR }{ " " }
                    <button onclick={setter(&attempt).reform(move |_| next_attempt)}>{ common::TRY_AGAIN }</button>
                </p>
            } else if fetch.tools().is_none() {
                <p class="placeholder">{ words::LOADING_EDITOR }</p>
            }
        </>
    }
}
