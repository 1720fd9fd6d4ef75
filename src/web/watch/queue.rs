//! The queue pane, for arc consistency.

use yew::prelude::*;

use super::panes::pane_title;
use crate::app::watch::Pane;
use crate::trace::replay::Queue;
use crate::web::message::changing;
use crate::words::page::panes as words;

pub fn arc_queue(queue: &Queue) -> Html {
    let item = |class: &'static str, text: String| html!(<li {class}>{ changing(text) }</li>);
    let unseen = queue.length - queue.idle - queue.next.len();
    let title = html!(<span class="note">{ changing(words::queue_note(queue.length)) }</span>);
    html! {
        <>
            { pane_title(Pane::Queue, title) }
            <div class="scroller" tabindex="0">
                <p class="placeholder">{ changing(if queue.length == 0 { words::QUEUE_IS_EMPTY } else { words::ABOUT_THE_QUEUE }) }</p>
                <ol>
                    if queue.idle > 0 { { item("folded", words::idle_arcs(queue.idle)) } }
                    for &(arc, prunes) in &queue.next { { item(if prunes { "prunes" } else { "" }, words::arc(arc)) } }
                    if unseen > 0 { { item("folded", words::more_arcs(unseen)) } }
                </ol>
            </div>
        </>
    }
}
