//! The whole path to the solution, as a list to step through.

use std::rc::Rc;

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::app::play::PlayAction;
use crate::job::ExplainedHint;
use crate::web::browser;
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::words::page::play as words;

#[derive(PartialEq, Properties)]
pub struct SolutionPathProps {
    pub hints: Rc<Vec<ExplainedHint>>,
    pub index: usize,
}

#[component]
pub fn SolutionPath(&SolutionPathProps { ref hints, index }: &SolutionPathProps) -> Html {
    let dispatch = use_dispatch();
    let current = use_node_ref();
    use_effect_with((index, current.clone()), |(_, current)| {
        if browser::has_focus(".path ol") {
            browser::focus(".path [aria-current=step]");
        }
        if let Some(item) = current.cast::<Element>() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            item.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });

    let show = |step| dispatch.on(PlayAction::ShowStep(step));
    let hardest = hints.iter().position(|hint| hint.is_hardest).unwrap_or(0);
    let item = |(step, hint): (usize, &ExplainedHint)| {
        let is_current = step == index;
        let first_change = hint.place.or(hint.remove.first().copied());
        html! {
            <li>
                <button
                    ref={if is_current { current.clone() } else { NodeRef::default() }}
                    aria-current={is_current.then_some("step")}
                    tabindex={if is_current { "0" } else { "-1" }}
                    onclick={show(step)}
                >
                    <span>{ format!("{} ", step + 1) }</span>
                    { crate::words::technique(hint.technique) }
                    if hint.is_hardest { <strong>{ format!(" {}", words::HARDEST) }</strong> }
                    <small>{ first_change.map(|change| format!(" {}", change.cell)) }</small>
                </button>
            </li>
        }
    };
    html! {
        <div class="path">
            <ol class="card" aria-label={words::SOLUTION_PATH}>{ for hints.iter().enumerate().map(item) }</ol>
            <div class="path-buttons">
                <IconButton name={words::PREVIOUS_STEP} icon={Icon::Back} onclick={show(index.saturating_sub(1))} />
                <IconButton name={words::NEXT_STEP} icon={Icon::Forward} onclick={show(index + 1)} />
                <button onclick={show(hardest)}>{ words::GO_TO_HARDEST }</button>
                <button class="primary" onclick={dispatch.on(PlayAction::Dismiss)}>{ words::BACK_TO_GAME }</button>
            </div>
        </div>
    }
}
