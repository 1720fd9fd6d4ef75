//! The code, the call stack and the tree: all at once on a wide screen, and as tabs on a narrow one.

use yew::prelude::*;

use crate::web::hooks::use_local;
const NAMES: [&str; 3] = ["Code", "Call stack", "Search tree"];

#[derive(PartialEq, Properties)]
pub struct PanesProps {
    pub code: Html,
    pub stack: Html,
    pub tree: Html,
}

#[component]
pub fn Panes(PanesProps { code, stack, tree }: &PanesProps) -> Html {
    let front = use_local(0);
    let tab = |(index, name): (usize, &str)| {
        let selected = (*front == index).to_string();
        let front = front.clone();
        html!(<button role="tab" aria-selected={selected} onclick={move |_| front.set(index)}>{ name }</button>)
    };
    let pane = |index: usize, class: &'static str, content: &Html| {
        let class = classes!("card", "pane", class, (*front == index).then_some("front"));
        html!(<section {class} aria-label={NAMES[index]}>{ content.clone() }</section>)
    };
    html! {
        <div class="panes">
            <div class="segments" role="tablist" aria-label="View">{ for NAMES.into_iter().enumerate().map(tab) }</div>
            { pane(0, "code", code) }
            { pane(1, "stack", stack) }
            { pane(2, "tree", tree) }
        </div>
    }
}
