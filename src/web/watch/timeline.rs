//! The timeline: the search's depth over its whole run, under a slider.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::clock::SharedPlayback;
use crate::app::{Control, Lookahead};
use crate::trace::replay::Goal;
use crate::web::controls::button;
use crate::words::page::{as_sentence, grouped};

const WIDTH: u64 = 2048;

pub fn timeline(shared: &SharedPlayback, control: &Callback<Control>) -> Html {
    let playback = shared.borrow();
    let oninput = control.reform(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Control::GoTo(Goal::Step(step as u64))
    });
    let offer = match &playback.lookahead {
        _ if playback.timeline.is_complete() => None,
        Lookahead::Running(_) => Some(("Looking ahead…".into(), "Stop", Control::StopLookingAhead)),
        Lookahead::Idle => Some(("It goes on.".into(), "Look further", Control::LookFurther)),
        Lookahead::Failed(why) => Some((as_sentence(why), "Try again", Control::LookFurther)),
    };
    html! {
        <div class="timeline">
            <div class="track">
                <Depths playback={shared.clone()} indexed={playback.timeline.length()} span={playback.span()} />
                <input
                    type="range"
                    aria-label="Timeline"
                    aria-valuetext={format!("step {}", grouped(playback.heading().min(playback.span())))}
                    max={playback.span().to_string()}
                    value={playback.heading().min(playback.span()).to_string()}
                    {oninput}
                />
            </div>
            if let Some((words, name, pressed)) = offer {
                <div class="lookahead"><span>{ words }</span>{ button(name, control.reform(move |_| pressed)) }</div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DepthsProps {
    playback: SharedPlayback,
    /// Here so that the drawing is redone when the timeline grows, and not at every frame.
    indexed: u64,
    span: u64,
}

#[component]
fn Depths(DepthsProps { playback, span, .. }: &DepthsProps) -> Html {
    let playback = playback.borrow();
    let checkpoints = playback.timeline.checkpoints();
    let height = playback.timeline.deepest().max(1);
    let outline: String = checkpoints
        .iter()
        .map(|checkpoint| {
            format!("V{}H{}", height - checkpoint.deepest, checkpoint.step * WIDTH / span.max(&1))
        })
        .collect();
    html! {
        <svg viewBox={format!("0 0 {WIDTH} {height}")} preserveAspectRatio="none" aria-hidden="true">
            <path d={format!("M0 {height}{outline}V{height}z")} />
        </svg>
    }
}
