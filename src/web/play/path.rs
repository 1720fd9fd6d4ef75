//! The whole path to the solution, as a list to step through.

use std::rc::Rc;

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::app::Play;
use crate::job::Lesson;
use crate::web::browser;
use crate::web::controls::{button, icon_button, styled_button};
use crate::web::hooks::use_change;
use crate::web::icons::Icon;
use crate::words;

#[derive(PartialEq, Properties)]
pub struct PathProps {
    pub lessons: Rc<[Lesson]>,
    pub index: usize,
    pub play: Callback<Play>,
}

#[component]
pub fn Path(PathProps { lessons, index, play }: &PathProps) -> Html {
    let (current, index, hardest) =
        (use_node_ref(), *index, lessons.iter().position(|lesson| lesson.is_hardest));
    use_change(index, {
        let current = current.clone();
        move |_| {
            if browser::has_focus(".path ol") {
                browser::focus(".path [aria-current=step]");
            }
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            current
                .cast::<Element>()
                .inspect(|item| item.scroll_into_view_with_scroll_into_view_options(&options));
        }
    });
    let show = |step: usize| play.reform(move |_| Play::ShowStep(step));
    let item = |(step, lesson): (usize, &Lesson)| {
        let is_current = step == index;
        html! {
            <li>
                <button
                    ref={if is_current { current.clone() } else { NodeRef::default() }}
                    aria-current={is_current.then_some("step")}
                    tabindex={if is_current { "0" } else { "-1" }}
                    onclick={show(step)}
                >
                    <span>{ format!("{} ", step + 1) }</span>
                    { words::technique(lesson.technique) }
                    if hardest == Some(step) { <strong>{ " hardest" }</strong> }
                    <small>{ lesson.place.or(lesson.remove.first().copied()).map(|first| format!(" {}", first.cell)) }</small>
                </button>
            </li>
        }
    };
    html! {
        <div class="path">
            <ol class="card" aria-label="Solution path">{ for lessons.iter().enumerate().map(item) }</ol>
            <div class="path-buttons">
                { icon_button("", "Previous step", Icon::Back, show(index.saturating_sub(1))) }
                { icon_button("", "Next step", Icon::Forward, show(index + 1)) }
                { button("Hardest", show(hardest.unwrap_or(0))) }
                { styled_button("primary", "Back to game", play.reform(|_| Play::Dismiss)) }
            </div>
        </div>
    }
}
