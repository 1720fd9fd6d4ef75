//! The Learn dialog: the list of lessons, and the links that lead to one.

mod lesson;

use std::rc::Rc;

use yew::prelude::*;

use super::dispatch::use_dispatch;
use super::drag::extends;
use super::message::changing;
use crate::app::Link;
use crate::app::learn::{LearnAction, lessons};
use crate::app::play::{FINDS_TO_MASTER, Record};
use crate::logic::{Grade, Technique};
use crate::words::page::learn as words;
pub use lesson::LessonView;

#[derive(PartialEq, Properties)]
pub struct LessonListProps {
    pub record: Rc<Record>,
}

#[component]
pub fn LessonList(LessonListProps { record }: &LessonListProps) -> Html {
    let dispatch = use_dispatch();
    let heading = |technique: &Technique| {
        if technique.is_for_variants() {
            words::FOR_VARIANTS
        } else {
            crate::words::grade(Grade::of(Some(*technique)))
        }
    };
    let all = Vec::from_iter(lessons());
    html! {
        <>
            <p class="muted">{ words::ABOUT }</p>
            for group in all.chunk_by(|one, next| heading(one) == heading(next)) {
                <h3>{ heading(&group[0]) }</h3>
                <div class="lessons">
                    for &technique in group {
                        <button onclick={dispatch.on(LearnAction::Open(technique))}>
                            { crate::words::technique(technique) }
                            { mastery(record.finds_of(technique)) }
                        </button>
                    }
                </div>
            }
        </>
    }
}

/// A dot for each find that mastery takes.
fn mastery(finds: u32) -> Html {
    let in_words = words::mastery(finds, FINDS_TO_MASTER);
    html! {
        <span class={classes!("mastery", (finds >= FINDS_TO_MASTER).then_some("mastered"))} role="img" aria-label={in_words.clone()} title={in_words}>
            for find in 0..FINDS_TO_MASTER { <i class={(find < finds).then_some("found")} /> }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct LessonLinkProps {
    pub technique: Technique,
}

/// A technique's name, which opens its lesson if it has one.
#[component]
pub fn LessonLink(&LessonLinkProps { technique }: &LessonLinkProps) -> Html {
    let dispatch = use_dispatch();
    let name = changing(crate::words::technique(technique));
    if lessons().all(|own| own != technique) {
        return name;
    }
    // Following the link would add to the browser's history. With Ctrl it opens another tab, as usual.
    let onclick = move |event: MouseEvent| {
        if !extends(&event) {
            event.prevent_default();
            dispatch.send(LearnAction::Open(technique));
        }
    };
    html!(<a href={Link::to_lesson(technique)} {onclick}>{ name }</a>)
}
