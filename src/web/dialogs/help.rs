//! What each tab is for, and its keys.

use strum::VariantArray;
use yew::prelude::*;

use crate::app::Tab;
use crate::words::page::help::{self as words, Topic};

/// It begins with the tab `first`.
pub fn help(first: Tab) -> Html {
    let others = Tab::VARIANTS.iter().copied().filter(|&tab| tab != first);
    html! {
        <div class="help" tabindex="0" role="group" aria-label={words::CONTENTS}>
            for topic in [first].into_iter().chain(others).map(topic) {
                <h3>{ topic.title }</h3>
                <p>{ topic.purpose }</p>
                <dl>
                    for (keys, effect) in topic.keys {
                        <dt>for key in keys.split(", ") { <kbd>{ key }</kbd> }</dt>
                        <dd>{ *effect }</dd>
                    }
                </dl>
            }
            <p class="muted">{ words::FOOTNOTE }</p>
        </div>
    }
}

fn topic(tab: Tab) -> Topic {
    match tab {
        Tab::Solve => words::SOLVE,
        Tab::Watch => words::WATCH,
        Tab::Play => words::PLAY,
    }
}
