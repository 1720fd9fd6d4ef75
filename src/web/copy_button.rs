//! A button that copies text, and says for a moment whether that worked.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::clipboard;
use super::hooks::{use_change, use_local};

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    pub name: &'static str,
    #[prop_or_default]
    pub class: &'static str,
    /// Makes the text, when it is wanted.
    pub text: Callback<(), String>,
}

#[component]
pub fn CopyButton(CopyButtonProps { name, class, text }: &CopyButtonProps) -> Html {
    let copied = use_local(None);
    use_change(*copied, {
        let copied = copied.clone();
        move |outcome| outcome.map(|_| Timeout::new(2000, move || copied.set(None)))
    });
    let onclick = {
        let (text, copied) = (text.clone(), copied.clone());
        let on_done = Callback::from(move |worked| copied.set(Some(worked)));
        move |_| clipboard::copy(&text.emit(()), on_done.clone())
    };
    html! {
        <button class={*class} aria-live="polite" {onclick}>
            { match *copied {
                None => name,
                Some(true) => "Copied",
                Some(false) => "Not allowed",
            } }
        </button>
    }
}
