//! What More controls opens: the strategies, the speed, the ways to skip, and a teacher's tools.

use std::rc::Rc;

use strum::IntoEnumIterator;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::breakpoints::BreakpointList;
use super::download::Download;
use super::transport::invitations;
use crate::app::watch::{
    Control, Options, Playback, Setting, Skip, Speed, View, WatchAction, WatchState,
};
use crate::board::{Cell, Grid, Shape};
use crate::trace::listing::Listing;
use crate::trace::replay::Goal;
use crate::trace::{Bug, RuleSet, Strategy};
use crate::web::browser::input_of;
use crate::web::controls::{IconButton, Switch};
use crate::web::dispatch::use_dispatch;
use crate::web::icons::{Icon, icon};
use crate::web::menu::{MenuButton, use_menu};
use crate::web::message::changing;
use crate::web::modal::DialogButton;
use crate::words::page::{breakpoints, common, download, own, predict, race, watch as words};

#[derive(PartialEq, Properties)]
pub struct MoreControlsProps {
    pub clues: Grid,
    pub watch: Rc<WatchState>,
    pub playback: Rc<Playback>,
    pub listing: Rc<Listing>,
}

#[component]
pub fn MoreControls(
    &MoreControlsProps { clues, ref watch, ref playback, ref listing }: &MoreControlsProps,
) -> Html {
    let dispatch = use_dispatch();
    let options = watch.options;
    let cell = playback.chosen.filter(|&cell| clues.digit(cell).is_none());
    html! {
        <div class="more" role="group" aria-label={words::MORE_CONTROLS}>
            <div>
                <Strategies chosen={(!options.is_own).then_some(watch.strategy())} />
                <Switches {options} shape={clues.shape()} />
            </div>
            <div>
                <Skips {cell} />
                <SpeedSlider speed={watch.speed} is_by_line={options.is_by_line} />
                <div class="tools">
                    <DialogButton name={breakpoints::BREAKPOINTS} title={breakpoints::BREAKPOINTS}>
                        <BreakpointList {clues} breakpoints={watch.breakpoints.clone()} stops={watch.stops()} listing={listing.clone()} />
                    </DialogButton>
                    <DialogButton name={common::DOWNLOAD} title={download::TITLE} is_narrow=true>
                        <Download watch={watch.clone()} playback={playback.clone()} listing={listing.clone()} />
                    </DialogButton>
                    if options.view == View::Page {
                        <button class="quiet" onclick={dispatch.on(WatchAction::SetView(View::Present))}>{ words::PRESENT }</button>
                    }
                    <div class="invitations">{ invitations(options.view, options.is_own) }</div>
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StrategiesProps {
    chosen: Option<Strategy>,
}

#[component]
fn Strategies(&StrategiesProps { chosen }: &StrategiesProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="strategies">
            <div class="segments" role="group" aria-label={words::STRATEGY}>
                for strategy in Strategy::all() {
                    <button
                        title={words::idea(strategy, RuleSet::Classic)}
                        data-term={words::textbook_term(strategy)}
                        aria-label={crate::words::strategy(strategy)}
                        aria-pressed={(Some(strategy) == chosen).to_string()}
                        onclick={dispatch.on(WatchAction::SetStrategy(strategy))}
                    >{ crate::words::strategy(strategy) }</button>
                }
            </div>
            <button onclick={dispatch.on(WatchAction::StartRace)}>{ race::RACE_ALL }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SwitchesProps {
    shape: Shape,
    options: Options,
}

#[component]
fn Switches(&SwitchesProps { shape, options }: &SwitchesProps) -> Html {
    let dispatch = use_dispatch();
    let switch = |name, is_on, setting| html!(<Switch {name} {is_on} onclick={dispatch.on(WatchAction::Toggle(setting))} />);
    let menu = use_menu("bugs");
    let bug_switch = |bug| {
        let is_on = options.bug == Some(bug);
        html!(<Switch name={own::bug(bug, shape)} {is_on} onclick={dispatch.on(WatchAction::SetBug((!is_on).then_some(bug)))} />)
    };
    html! {
        <div class="tools">
            if options.is_correct_search() { { switch(words::EVERY_SOLUTION, options.seeks_every_solution, Setting::EverySolution) } }
            { switch(words::HEAT_MAP, options.shows_heat, Setting::Heat) }
            if options.is_correct_search() { { switch(predict::PREDICT, options.is_predicting, Setting::Predict) } }
            <MenuButton class="quiet" menu={menu.clone()}>{ own::BREAK_IT }{ icon(Icon::Down) }</MenuButton>
            <div id={menu.id} class={menu.classes()}>{ for Bug::iter().map(bug_switch) }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SkipsProps {
    /// The cell whose next change can be skipped to.
    cell: Option<Cell>,
}

#[component]
fn Skips(&SkipsProps { cell }: &SkipsProps) -> Html {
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
        <div class="skips">
            <IconButton name={words::GO_TO_START} icon={Icon::Start} onclick={dispatch.on(Control::GoTo(Goal::Step(0)))} />
            <IconButton name={words::REWIND} icon={Icon::Rewind} onclick={dispatch.on(Control::Rewind)} />
            <IconButton name={words::GO_TO_END} icon={Icon::End} onclick={dispatch.on(Control::GoTo(Goal::END))} />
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
struct SpeedSliderProps {
    speed: Option<Speed>,
    is_by_line: bool,
}

#[component]
fn SpeedSlider(&SpeedSliderProps { speed, is_by_line }: &SpeedSliderProps) -> Html {
    let dispatch = use_dispatch();
    let oninput = dispatch.callback(|event: InputEvent| {
        WatchAction::SetSpeed(Some(Speed::at(input_of(&event).value_as_number() as usize)))
    });
    let toggle = dispatch.on(WatchAction::SetSpeed(speed.xor(Some(Speed::default()))));
    let label = speed.map_or(words::SPEEDING_UP.into(), |speed| {
        words::speed(speed.steps_a_second(), is_by_line)
    });
    html! {
        <div class="speed">
            <Switch name={words::SPEED_UP} is_on={speed.is_none()} onclick={toggle} />
            <input
                type="range"
                aria-label={words::SPEED}
                max={Speed::FLAT_OUT.notch().to_string()}
                value={speed.unwrap_or_default().notch().to_string()}
                aria-valuetext={label.clone()}
                {oninput}
            />
            <span aria-hidden="true">{ changing(label) }</span>
        </div>
    }
}
