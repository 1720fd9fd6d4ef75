//! Leafing through the open collection.

use yew::prelude::*;

use crate::app::import::ImportAction;
use crate::app::{Dialog, ShellAction};
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::words::page::collection as words;

#[derive(PartialEq, Properties)]
pub struct CollectionBarProps {
    /// Of the puzzle on the board.
    pub index: usize,
    pub count: usize,
}

#[component]
pub fn CollectionBar(&CollectionBarProps { index, count }: &CollectionBarProps) -> Html {
    let dispatch = use_dispatch();
    let pick = |index| dispatch.on(ImportAction::Pick(index));
    html! {
        <div class="collection-bar">
            <IconButton name={words::PREVIOUS_PUZZLE} icon={Icon::Back} disabled={index == 0} onclick={pick(index.saturating_sub(1))} />
            <button onclick={dispatch.on(ShellAction::OpenDialog(Dialog::Collection))}>{ words::place(index, count) }</button>
            <IconButton name={words::NEXT_PUZZLE} icon={Icon::Forward} disabled={index + 1 == count} onclick={pick(index + 1)} />
        </div>
    }
}
