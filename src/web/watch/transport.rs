//! The bar under the search: its buttons, the speed and the counters.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::watch::{Control, Skip, Speed, WatchAction};
use crate::board::Cell;
use crate::trace::replay::{Frame, Goal};
use crate::web::browser::input_of;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::{Icon, icon};
use crate::web::menu::{MenuButton, use_menu};
use crate::web::message::changing;
use crate::words::page::{grouped, watch as words};

#[derive(PartialEq, Properties)]
pub struct ButtonsProps {
    pub is_moving: bool,
    pub is_at_start: bool,
    pub is_at_end: bool,
}

/// At an end the buttons are `aria-disabled`, because `disabled` would drop the keyboard's focus.
#[component]
pub fn Buttons(&ButtonsProps { is_moving, is_at_start, is_at_end }: &ButtonsProps) -> Html {
    let dispatch = use_dispatch();
    let small = |name: &'static str, picture, is_off: bool, control: Control| {
        html! {
            <button class="small" aria-label={name} title={name} aria-disabled={is_off.to_string()} onclick={dispatch.on(control)}>
                { icon(picture) }
            </button>
        }
    };
    html! {
        <div class="buttons">
            { small(words::GO_TO_START, Icon::Start, is_at_start, Control::GoTo(Goal::Step(0))) }
            { small(words::REWIND, Icon::Rewind, is_at_start, Control::Rewind) }
            <button aria-disabled={is_at_start.to_string()} onclick={dispatch.on(Control::Back)}>{ icon(Icon::Back) }{ words::BACK }</button>
            <button class="primary" onclick={dispatch.on(Control::RunOrPause)}>
                if is_moving { { icon(Icon::Pause) }{ changing(words::PAUSE) } } else { { icon(Icon::Forward) }{ changing(words::RUN) } }
            </button>
            <button aria-disabled={is_at_end.to_string()} onclick={dispatch.on(Control::Step)}>{ words::STEP }{ icon(Icon::Forward) }</button>
            { small(words::GO_TO_END, Icon::End, is_at_end, Control::GoTo(Goal::END)) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SkipMenuProps {
    /// The cell whose next change can be skipped to.
    pub cell: Option<Cell>,
}

#[component]
pub fn SkipMenu(&SkipMenuProps { cell }: &SkipMenuProps) -> Html {
    let dispatch = use_dispatch();
    let menu = use_menu("skips");
    let field = use_node_ref();
    let onsubmit = use_callback(
        (dispatch.clone(), menu.clone(), field.clone()),
        |event: SubmitEvent, (dispatch, menu, field)| {
            event.prevent_default();
            if let Some(field) = field.cast::<HtmlInputElement>() {
                dispatch.send(Control::GoTo(Goal::Step(field.value_as_number() as u64)));
            }
            menu.close();
        },
    );
    let skip = |skip| dispatch.on(Control::Skip(skip));
    html! {
        <div class="skip">
            <MenuButton menu={menu.clone()}>{ words::SKIP_TO }{ icon(Icon::Down) }</MenuButton>
            <div id={menu.id} class={menu.classes()}>
                <button class="quiet" onclick={skip(Skip::NextGuess)}>{ words::NEXT_GUESS }</button>
                <button class="quiet" onclick={skip(Skip::NextUndo)}>{ words::NEXT_UNDO }</button>
                <button class="quiet" onclick={skip(Skip::OutOfSubtree)}>{ words::OUT_OF_SUBTREE }</button>
                <button class="quiet" disabled={cell.is_none()} onclick={cell.map(Skip::NextChange).map(skip)}>
                    { changing(words::next_change(cell)) }
                </button>
                <form class="row" {onsubmit}>
                    <label>{ words::STEP_NUMBER }<input ref={field} type="number" min="0" required=true /></label>
                    <button>{ words::GO }</button>
                </form>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SpeedSliderProps {
    pub speed: Speed,
}

#[component]
pub fn SpeedSlider(SpeedSliderProps { speed }: &SpeedSliderProps) -> Html {
    let oninput = use_dispatch().callback(|event: InputEvent| {
        WatchAction::SetSpeed(Speed::at(input_of(&event).value_as_number() as usize))
    });
    let label = words::speed(speed.steps_a_second());
    html! {
        <div class="speed">
            <label for="speed">{ words::SPEED }</label>
            <input
                id="speed"
                type="range"
                max={Speed::FLAT_OUT.notch().to_string()}
                value={speed.notch().to_string()}
                aria-valuetext={label.clone()}
                {oninput}
            />
            <span aria-hidden="true">{ changing(label) }</span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CountersProps {
    pub frame: Rc<Frame>,
    /// The steps on the timeline, and whether those are all.
    pub indexed: u64,
    pub is_complete: bool,
}

#[component]
pub fn Counters(CountersProps { frame, indexed, is_complete }: &CountersProps) -> Html {
    let counts = frame.counts;
    let counter = |count: u64, name: &str| html!(<li><b translate="no">{ grouped(count) }</b>{ changing(format!(" {name}")) }</li>);
    html! {
        <ul class="counters" aria-label={words::COUNTERS}>
            { counter(counts.steps, &words::of_steps(counts.steps.max(*indexed), *is_complete)) }
            { counter(counts.guesses, words::guesses(counts.guesses)) }
            { counter(counts.undos, words::undos(counts.undos)) }
            // A search that tries only candidates never rejects one.
            if !frame.keeps_candidates { { counter(counts.rejects, words::rejects(counts.rejects)) } }
            { counter(frame.calls.len() as u64, words::DEEP) }
        </ul>
    }
}
