//! The code, the call stack and the tree: all at once on a wide screen, and as tabs on a narrow one.

use yew::prelude::*;

use crate::web::controls::setter;
use crate::words::page::watch as words;

#[derive(PartialEq, Properties)]
pub struct PanesProps {
    pub code: Html,
    pub stack: Html,
    pub tree: Html,
}

#[component]
pub fn Panes(PanesProps { code, stack, tree }: &PanesProps) -> Html {
    let in_front = use_state(|| "code");
    let panes = [
        ("code", words::CODE, code),
        ("stack", words::CALL_STACK, stack),
        ("tree", words::SEARCH_TREE, tree),
    ];
    html! {
        <div class="panes">
            <div class="segments" role="tablist" aria-label={words::VIEW}>
                for (pane, name, _) in panes {
                    <button role="tab" aria-selected={(*in_front == pane).to_string()} onclick={setter(&in_front).reform(move |_| pane)}>
                        { name }
                    </button>
                }
            </div>
            for (pane, name, content) in panes {
                <section class={classes!("card", "pane", pane, (*in_front == pane).then_some("front"))} aria-label={name}>
                    { content.clone() }
                </section>
            }
        </div>
    }
}
