//! The bar under the search, which is all the controls that a first visitor sees.

use std::rc::Rc;

use yew::prelude::*;

use super::legend::legend_button;
use super::own::YourProgramButton;
use super::timeline::TimelineSlider;
use super::tour::TourButton;
use crate::app::Link;
use crate::app::watch::{Control, Playback, Setting, Skip, View, WatchAction};
use crate::web::browser::address_with;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::{Icon, icon};
use crate::web::message::changing;
use crate::words::page::{common, grouped, watch as words};

#[derive(PartialEq, Properties)]
pub struct TransportProps {
    pub link: Link,
    pub playback: Rc<Playback>,
    pub shows_all: bool,
    /// The rest of the controls.
    pub children: Html,
}

#[component]
pub fn Transport(
    &TransportProps { ref link, ref playback, shows_all, ref children }: &TransportProps,
) -> Html {
    let timeline = &playback.timeline;
    let view = link.options.view;
    let main_button = if playback.journey().is_some() {
        MainButton::Stop
    } else if playback.is_running() {
        MainButton::Pause
    } else {
        MainButton::Run
    };
    let own_page =
        (view == View::Embed).then(|| address_with(&link.with_view(View::Page).to_string()));
    html! {
        <div class="transport">
            <div class="bar">
                <Buttons
                    {main_button}
                    is_at_start={playback.in_view() == Default::default()}
                    is_at_end={playback.is_at_end()}
                    has_debugger={link.options.is_by_line || shows_all}
                />
                <div class="progress">
                    <TimelineSlider timeline={timeline.clone()} indexing={playback.indexing} position={link.moment.step} span={playback.span()} />
                    { counters(playback) }
                </div>
                <Extras is_own={link.options.is_own} {view} {shows_all} {own_page} />
            </div>
            if shows_all { { children.clone() } }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum MainButton {
    Run,
    Pause,
    Stop,
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    main_button: MainButton,
    is_at_start: bool,
    is_at_end: bool,
    has_debugger: bool,
}

/// At an end the buttons are `aria-disabled`, because `disabled` would drop the keyboard's focus.
#[component]
fn Buttons(
    &ButtonsProps { main_button, is_at_start, is_at_end, has_debugger }: &ButtonsProps,
) -> Html {
    let dispatch = use_dispatch();
    let (picture, name, control) = match main_button {
        MainButton::Run => (Icon::Forward, words::RUN, Control::RunOrPause),
        MainButton::Pause => (Icon::Pause, words::PAUSE, Control::RunOrPause),
        MainButton::Stop => (Icon::Pause, common::STOP, Control::Pause),
    };
    let skip = |name: &'static str, title: &'static str, skip| html!(<button class="debugger" {title} aria-disabled={is_at_end.to_string()} onclick={dispatch.on(Control::Skip(skip))}>{ name }</button>);
    html! {
        <div class="buttons">
            <button aria-disabled={is_at_start.to_string()} onclick={dispatch.on(Control::Back)}>{ icon(Icon::Back) }{ words::BACK }</button>
            <button class="primary" onclick={dispatch.on(control)}>{ icon(picture) }{ changing(name) }</button>
            <button aria-disabled={is_at_end.to_string()} onclick={dispatch.on(Control::Step)}>{ words::STEP }{ icon(Icon::Forward) }</button>
            if has_debugger {
                { skip(words::STEP_OVER, words::ABOUT_STEP_OVER, Skip::Over) }
                { skip(words::STEP_OUT, words::ABOUT_STEP_OUT, Skip::Out) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ExtrasProps {
    is_own: bool,
    view: View,
    shows_all: bool,
    /// From an embedded search, the address of the same in Clew's own page.
    own_page: Option<String>,
}

#[component]
fn Extras(&ExtrasProps { is_own, view, shows_all, ref own_page }: &ExtrasProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="extras">
            if let Some(href) = own_page.clone() { <a {href} target="_blank">{ words::OPEN_IN_CLEW }</a> }
            if view == View::Present {
                <button class="quiet" onclick={dispatch.on(WatchAction::SetView(View::Page))}>{ words::STOP_PRESENTING }</button>
            }
            if view == View::Page { <div class="invitations">{ invitations(view, is_own) }</div> }
            { legend_button() }
            <button aria-expanded={shows_all.to_string()} onclick={dispatch.on(WatchAction::Toggle(Setting::AllControls))}>
                { words::MORE_CONTROLS }{ icon(Icon::Down) }
            </button>
        </div>
    }
}

/// They are in the bar where it has room, and else under More controls.
pub fn invitations(view: View, is_own: bool) -> Html {
    html!(<>if !is_own && view != View::Embed { <YourProgramButton /> }<TourButton {view} /></>)
}

fn counters(playback: &Playback) -> Html {
    let Playback { frame, timeline, .. } = playback;
    let depth = if frame.is_last { playback.line().waiting } else { frame.calls.len() };
    let counts = frame.counts;
    let counter = |count: u64, name: &str| html!(<li><b translate="no">{ grouped(count) }</b>{ changing(format!(" {name}")) }</li>);
    html! {
        <ul class="counters" aria-label={words::COUNTERS}>
            { counter(counts.steps, &words::of_steps(counts.steps.max(timeline.length()), timeline.is_complete())) }
            if let Some(found) = frame.solutions { { counter(found, words::solutions(found)) } }
            { counter(counts.guesses, words::guesses(counts.guesses)) }
            { counter(counts.undos, words::undos(counts.undos)) }
            if frame.counts_rejects { { counter(counts.rejects, words::rejects(counts.rejects)) } }
            { counter(depth as u64, words::DEEP) }
        </ul>
    }
}
