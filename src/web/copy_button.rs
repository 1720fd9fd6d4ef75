//! A button that copies text, and says for a moment whether that worked.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::clipboard;
use super::controls::setter;
use super::message::changing;
use crate::words::page::common as words;

const OUTCOME_SHOWN_MS: u32 = 2000;

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    pub name: &'static str,
    pub class: &'static str,
    /// While it is empty, the button is disabled.
    pub text: AttrValue,
}

#[component]
pub fn CopyButton(CopyButtonProps { name, class, text }: &CopyButtonProps) -> Html {
    let was_copied = use_state(|| None);
    let forget = was_copied.setter();
    use_effect_with(*was_copied, move |outcome| {
        let timer =
            outcome.is_some().then(|| Timeout::new(OUTCOME_SHOWN_MS, move || forget.set(None)));
        move || drop(timer)
    });

    let text = text.clone();
    let on_done = setter(&was_copied).reform(Some);
    let label = match *was_copied {
        None => name,
        Some(true) => words::COPIED,
        Some(false) => words::COPY_REFUSED,
    };
    html! {
        <button class={*class} aria-live="polite" disabled={text.is_empty()} onclick={move |_| clipboard::copy(&text, on_done.clone())}>
            { changing(label) }
        </button>
    }
}
