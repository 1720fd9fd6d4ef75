//! The bar under the search: its buttons, the speed and the counters.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{Control, Playback, Speed};
use crate::web::icons::{Icon, icon};
use crate::words::grouped;

pub fn transport(
    playback: &Playback,
    control: &Callback<Control>,
    speed: &UseStateHandle<Speed>,
) -> Html {
    let search = playback.search();
    let counts = search.counts();
    let press = |pressed: Control| control.reform(move |_| pressed);
    let (at_start, at_end) = ((counts.steps == 0).to_string(), search.is_finished().to_string());
    let set_speed = {
        let speed = speed.setter();
        move |event: InputEvent| {
            speed.set(Speed::at(
                event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize,
            ));
        }
    };
    html! {
        <div class="transport">
            <div class="buttons">
                <button aria-label="Go to the start" aria-disabled={at_start.clone()} onclick={press(Control::GoTo(0))}>{ icon(Icon::Start) }</button>
                <button aria-disabled={at_start} onclick={press(Control::Back)}>{ icon(Icon::Back) }{ "Back" }</button>
                <button class="primary" onclick={press(Control::RunOrPause)}>
                    if playback.is_moving() { { icon(Icon::Pause) }{ "Pause" } } else { { icon(Icon::Forward) }{ "Run" } }
                </button>
                <button aria-disabled={at_end} onclick={press(Control::Step)}>{ "Step" }{ icon(Icon::Forward) }</button>
            </div>
            <div class="speed">
                <label for="speed">{ "Speed" }</label>
                <input
                    id="speed"
                    type="range"
                    max={Speed::FLAT_OUT.notch().to_string()}
                    value={speed.notch().to_string()}
                    aria-valuetext={speed.label()}
                    oninput={set_speed}
                />
                <span aria-hidden="true">{ speed.label() }</span>
            </div>
            <ul class="counters" aria-label="Counters">
                { counter(counts.steps, "step", "steps") }
                { counter(counts.guesses, "guess", "guesses") }
                { counter(counts.undos, "undo", "undos") }
                { counter(counts.rejects, "reject", "rejects") }
                { counter(search.path().len() as u64, "deep", "deep") }
            </ul>
        </div>
    }
}

fn counter(count: u64, one: &str, several: &str) -> Html {
    html!(<li><b>{ grouped(count) }</b>{ format!(" {}", if count == 1 { one } else { several }) }</li>)
}
