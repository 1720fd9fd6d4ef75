//! Sentences on the page.

use yew::prelude::*;

use super::controls::IconButton;
use super::dispatch::use_dispatch;
use super::icons::Icon;
use crate::app::ShellAction;
use crate::words::page::{Sentence, shell as words};

pub fn sentence(Sentence { tone, lead, detail }: &Sentence) -> Html {
    let class: &'static str = tone.into();
    html!(<p class="sentence"><strong {class}>{ changing(format!("{lead}.")) }</strong>{ changing(format!(" {detail}")) }</p>)
}

/// For text that may change in place. A page translator swaps text nodes for its own, so a change to
/// the old node would never show. This makes a new element instead.
pub fn changing(text: impl AsRef<str>) -> Html {
    html!(<span key={text.as_ref()} class="changing">{ text.as_ref() }</span>)
}

/// The text, with each part that is between backticks in an element of this name.
pub fn with_quoted_parts_as(element: &'static str, text: &str) -> Html {
    html! {
        for (index, part) in text.split('`').enumerate() {
            if index % 2 == 1 { <@{element}>{ part }</@> } else { { part } }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct NoticeProps {
    pub sentence: Option<Sentence>,
    /// To go under the sentence.
    #[prop_or_default]
    pub children: Html,
}

/// What became of the last paste or link.
#[component]
pub fn Notice(props: &NoticeProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="notices" aria-live="polite">
            if let Some(notice) = &props.sentence {
                <div class="card notice">
                    { sentence(notice) }
                    <IconButton class="quiet" name={words::DISMISS} icon={Icon::Close} onclick={dispatch.on(ShellAction::DismissNotice)} />
                    { props.children.clone() }
                </div>
            }
        </div>
    }
}
