//! Leafing through the open collection.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::import::{Collection, ImportAction};
use crate::app::{Dialog, ShellAction};
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::web::message::changing;
use crate::words::page::collection as words;

#[derive(PartialEq, Properties)]
pub struct CollectionBarProps {
    pub collection: Rc<Collection>,
}

#[component]
pub fn CollectionBar(CollectionBarProps { collection }: &CollectionBarProps) -> Html {
    let dispatch = use_dispatch();
    let index = collection.picked.unwrap_or(0);
    let count = collection.len();
    let button = |name, icon, index: Option<usize>| {
        let onclick = index.map(|index| dispatch.on(ImportAction::Pick(index))).unwrap_or_default();
        html!(<IconButton {name} {icon} disabled={index.is_none()} {onclick} />)
    };
    html! {
        <div class="collection-bar">
            { button(words::PREVIOUS_PUZZLE, Icon::Back, collection.listed(0..index).next_back()) }
            <button onclick={dispatch.on(ShellAction::OpenDialog(Dialog::Collection))}>{ changing(words::place(index, count)) }</button>
            { button(words::NEXT_PUZZLE, Icon::Forward, collection.listed(index + 1..count).next()) }
        </div>
    }
}
