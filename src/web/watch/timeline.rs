//! The timeline: the search's depth over its whole run, under a slider.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::watch::{Control, Indexing};
use crate::trace::replay::{AnySource, Goal, Timeline};
use crate::web::browser::input_of;
use crate::web::dispatch::use_dispatch;
use crate::words::page::{as_sentence, common, watch as words};

/// The drawing's own units across. It is stretched to fit.
const WIDTH: f64 = 2048.0;

#[derive(PartialEq, Properties)]
pub struct TimelineSliderProps {
    pub timeline: Rc<Timeline<AnySource>>,
    pub indexing: Indexing,
    pub position: u64,
    /// The steps that the slider covers.
    pub span: u64,
}

#[component]
pub fn TimelineSlider(props: &TimelineSliderProps) -> Html {
    let &TimelineSliderProps { ref timeline, indexing, position, span } = props;
    let dispatch = use_dispatch();
    let oninput = dispatch.callback(|event: InputEvent| {
        Control::GoTo(Goal::Step(input_of(&event).value_as_number() as u64))
    });
    let (news, button, control) = match indexing {
        Indexing::Wanted => (words::LOOKING_AHEAD.into(), common::STOP, Control::StopIndexing),
        Indexing::Idle => (words::IT_GOES_ON.into(), words::LOOK_FURTHER, Control::IndexFurther),
        Indexing::Failed(fault) => (as_sentence(fault), common::TRY_AGAIN, Control::IndexFurther),
    };
    let position = position.min(span);
    html! {
        <div class="timeline">
            <div class="track">
                <Depths timeline={timeline.clone()} {span} />
                <input
                    type="range"
                    aria-label={words::TIMELINE}
                    aria-valuetext={words::at_step(position)}
                    max={span.to_string()}
                    value={position.to_string()}
                    {oninput}
                />
            </div>
            if !timeline.is_complete() {
                <div class="lookahead"><span>{ news }</span><button onclick={dispatch.on(control)}>{ button }</button></div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DepthsProps {
    timeline: Rc<Timeline<AnySource>>,
    span: u64,
}

/// A component of its own, so that it is drawn when the timeline grows and not at every step.
#[component]
fn Depths(DepthsProps { timeline, span }: &DepthsProps) -> Html {
    let height = timeline.deepest().max(1);
    let across = |step: u64| (step as f64 / (*span).max(1) as f64 * WIDTH) as u32;
    let outline: String = timeline
        .checkpoints()
        .iter()
        .map(|checkpoint| format!("V{}H{}", height - checkpoint.deepest, across(checkpoint.step)))
        .collect();
    html! {
        <svg viewBox={format!("0 0 {WIDTH} {height}")} preserveAspectRatio="none" aria-hidden="true">
            <path d={format!("M0 {height}{outline}V{height}z")} />
        </svg>
    }
}
