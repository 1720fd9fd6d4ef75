//! The bar under the search: its buttons, the speed and the counters.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::app::{Control, Playback, Speed};
use crate::board::Grid;
use crate::trace::replay::{Goal, Source};
use crate::web::controls::menu_item;
use crate::web::hooks::Local;
use crate::web::icons::{Icon, icon};
use crate::words::page::grouped;

pub fn buttons(playback: &Playback, control: &Callback<Control>) -> Html {
    let search = playback.search();
    let press = |pressed: Control| control.reform(move |_| pressed);
    // Not `disabled`, which would drop the keyboard's focus on reaching an end.
    let (at_start, at_end) = ((search.number() == 0).to_string(), search.is_finished().to_string());
    let small = |name: &'static str, picture, is_off: &String, pressed| html!(<button class="small" aria-label={name} title={name} aria-disabled={is_off.clone()} onclick={press(pressed)}>{ icon(picture) }</button>);
    html! {
        <div class="buttons">
            { small("Go to the start", Icon::Start, &at_start, Control::GoTo(Goal::Step(0))) }
            { small("Rewind", Icon::Rewind, &at_start, Control::Rewind) }
            <button aria-disabled={at_start.clone()} onclick={press(Control::Back)}>{ icon(Icon::Back) }{ "Back" }</button>
            <button class="primary" onclick={press(Control::RunOrPause)}>
                if playback.is_moving() { { icon(Icon::Pause) }{ "Pause" } } else { { icon(Icon::Forward) }{ "Run" } }
            </button>
            <button aria-disabled={at_end.clone()} onclick={press(Control::Step)}>{ "Step" }{ icon(Icon::Forward) }</button>
            { small("Go to the end", Icon::End, &at_end, Control::GoTo(Goal::END)) }
        </div>
    }
}

pub fn skip_menu(playback: &Playback, puzzle: &Grid, control: &Callback<Control>) -> Html {
    let search = &playback.search().frame();
    let skip = |name: String, goal: Option<Goal>| {
        menu_item("skips", &name, goal.map(|goal| control.reform(move |_| Control::GoTo(goal))))
    };
    let change = match playback.chosen.filter(|&cell| puzzle.digit(cell).is_none()) {
        Some(cell) => skip(format!("Next change of {cell}"), Some(Goal::next_change(search, cell))),
        None => skip("Next change: pick a cell that is no clue".into(), None),
    };
    let control = control.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let form: Element = event.target_unchecked_into();
        if let Ok(Some(field)) = form.query_selector("input") {
            let number = field.unchecked_into::<HtmlInputElement>().value_as_number();
            control.emit(Control::GoTo(Goal::Step(number as u64)));
        }
        if let Some(menu) = form.parent_element() {
            let _ = menu.unchecked_into::<HtmlElement>().hide_popover();
        }
    };
    html! {
        <div class="skip">
            <button popovertarget="skips">{ "Skip to" }{ icon(Icon::Down) }</button>
            <div id="skips" popover="auto">
                { skip("Next guess".into(), Some(Goal::next_guess(search))) }
                { skip("Next undo".into(), Some(Goal::next_undo(search))) }
                { skip("Out of this subtree".into(), Some(Goal::out_of_subtree(search))) }
                { change }
                <form class="row" {onsubmit}>
                    <label>{ "Step number" }<input type="number" min="0" required=true /></label>
                    <button>{ "Go" }</button>
                </form>
            </div>
        </div>
    }
}

pub fn speed_slider(speed: &Local<Speed>) -> Html {
    let oninput = {
        let speed = speed.clone();
        move |event: InputEvent| {
            speed.set(Speed::at(
                event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize,
            ));
        }
    };
    html! {
        <div class="speed">
            <label for="speed">{ "Speed" }</label>
            <input
                id="speed"
                type="range"
                max={Speed::FLAT_OUT.notch().to_string()}
                value={speed.notch().to_string()}
                aria-valuetext={speed.label()}
                {oninput}
            />
            <span aria-hidden="true">{ speed.label() }</span>
        </div>
    }
}

pub fn counters(playback: &Playback) -> Html {
    let (search, timeline) = (playback.search(), &playback.timeline);
    let counts = search.counts();
    let total = grouped(timeline.length().max(counts.steps));
    let steps = format!("of {total}{} steps", if timeline.is_complete() { "" } else { "+" });
    html! {
        <ul class="counters" aria-label="Counters">
            { counter(counts.steps, &steps, &steps) }
            { counter(counts.guesses, "guess", "guesses") }
            { counter(counts.undos, "undo", "undos") }
            if !search.frame().keeps_candidates { { counter(counts.rejects, "reject", "rejects") } }
            { counter(search.step().depth() as u64, "deep", "deep") }
        </ul>
    }
}

fn counter(count: u64, one: &str, several: &str) -> Html {
    html!(<li><b>{ grouped(count) }</b>{ format!(" {}", if count == 1 { one } else { several }) }</li>)
}
