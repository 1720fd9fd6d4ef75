//! The tools for checking a paper.

use yew::prelude::*;

use crate::app::solve::{SolveAction, Tool};
use crate::web::controls::{IconButton, OneOf};
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::words::page::paper as words;

#[derive(PartialEq, Properties)]
pub struct PaperBarProps {
    pub tool: Tool,
}

#[component]
pub fn PaperBar(&PaperBarProps { tool }: &PaperBarProps) -> Html {
    let dispatch = use_dispatch();
    let options = vec![
        (words::CLUES.into(), Tool::Clues),
        (words::ENTRIES.into(), Tool::Entries),
        (words::SWAP.into(), Tool::Swap),
    ];
    let on_choose = dispatch.callback(SolveAction::Use);
    html! {
        <div class="paper-bar">
            { OneOf { label: words::TOOLS, options, chosen: tool, on_choose }.segments() }
            <IconButton class="quiet" name={words::STOP} icon={Icon::Close} onclick={dispatch.on(SolveAction::StopChecking)} />
        </div>
    }
}
