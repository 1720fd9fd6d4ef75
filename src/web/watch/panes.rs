//! The views beside the board. A wide screen has the code, the stack and one picture; a narrow one has
//! one pane at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::code::Code;
use super::map::SearchMap;
use super::matrix::CoverMatrix;
use super::own::{Output, OwnCode, own_stack};
use super::queue::arc_queue;
use super::stack::call_stack;
use super::tree::SearchTree;
use crate::app::watch::{Pane, Playback, ShownPanes, Stop, WatchAction, WatchState};
use crate::rules::Puzzle;
use crate::trace::listing::Listing;
use crate::trace::replay::Workings;
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::words::page::panes as words;

fn name(pane: Pane) -> &'static str {
    match pane {
        Pane::Code => words::CODE,
        Pane::Stack => words::CALL_STACK,
        Pane::Tree => words::SEARCH_TREE,
        Pane::Map => words::MAP,
        Pane::Queue => words::QUEUE,
        Pane::Matrix => words::MATRIX,
        Pane::Output => words::OUTPUT,
    }
}

pub fn panes(
    puzzle: &Puzzle,
    watch: &WatchState,
    playback: &Rc<Playback>,
    listing: &Rc<Listing>,
) -> Html {
    let panes = watch.panes;
    let frame = &playback.frame;
    let line = playback.line();
    let in_front = watch.panes.front();
    let is_tour_about_picture =
        watch.tour_stop.and_then(Stop::with_id).is_some_and(|stop| stop.pane.is_picture());
    let built_in_code = || {
        html! {
            <Code
                listing={listing.clone()}
                step={frame.step}
                {line}
                puzzle={puzzle.clone()}
                breakpoints={watch.breakpoints.clone()}
                is_by_line={watch.options.is_by_line}
                is_touring={watch.tour_stop.is_some()}
                can_copy={watch.preferences.shows_all_controls}
            />
        }
    };
    let run = watch.reviewed().zip(watch.own.log());
    let (code, stack) = match run {
        Some((reviewed, log)) => (
            html!(<OwnCode reviewed={reviewed.clone()} step={frame.step} breakpoints={watch.breakpoints.clone()} />),
            own_stack(log, frame),
        ),
        None => (built_in_code(), call_stack(listing, frame, &line)),
    };
    let playback = playback.clone();
    let picture = match (watch.panes.picture(), &frame.workings) {
        (Pane::Queue, Some(Workings::Queue(queue))) => arc_queue(queue),
        (Pane::Matrix, Some(Workings::Matrix(matrix))) => {
            html!(<CoverMatrix matrix={matrix.clone()} />)
        }
        (Pane::Output, _) => {
            html!(if let Some((_, log)) = run { <Output log={log.clone()} step={frame.step.number()} /> })
        }
        (Pane::Map, _) if watch.options.is_predicting => {
            html!(<>{ pane_title(Pane::Map, html!()) }<p class="placeholder">{ words::MAP_HIDDEN }</p></>)
        }
        (Pane::Map, _) => html!(<SearchMap {playback} />),
        _ => html!(<SearchTree {playback} />),
    };
    let pane = |pane: Pane, content: Html| {
        let class = classes!(
            "card",
            "pane",
            pane.to_string(),
            pane.is_picture().then_some("picture"),
            (pane == in_front).then_some("front")
        );
        html! {
            <section {class} aria-label={name(pane)}>
                if pane.is_picture() { <PaneTabs {panes} chosen={pane} has_all=false /> }
                { content }
            </section>
        }
    };
    html! {
        <div class={classes!("panes", is_tour_about_picture.then_some("about-picture"))}>
            <div class="pane-bar">
                <PaneTabs {panes} chosen={in_front} has_all=true />
                <EnlargeButton pane={in_front} is_enlarged={watch.panes.is_enlarged} />
            </div>
            { pane(Pane::Code, code) }
            { pane(Pane::Stack, stack) }
            { pane(watch.panes.picture(), picture) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PaneTabsProps {
    panes: ShownPanes,
    chosen: Pane,
    /// Or else only the pictures.
    has_all: bool,
}

#[component]
fn PaneTabs(&PaneTabsProps { panes, chosen, has_all }: &PaneTabsProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="segments" role="tablist" aria-label={words::VIEW}>
            for pane in panes.all().filter(|pane| has_all || pane.is_picture()) {
                <button key={name(pane)} role="tab" aria-selected={(pane == chosen).to_string()} onclick={dispatch.on(WatchAction::ShowPane(pane))}>
                    { name(pane) }
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EnlargeButtonProps {
    pane: Pane,
    #[prop_or_default]
    is_enlarged: bool,
}

#[component]
fn EnlargeButton(&EnlargeButtonProps { pane, is_enlarged }: &EnlargeButtonProps) -> Html {
    let onclick = use_dispatch().on(WatchAction::Enlarge((!is_enlarged).then_some(pane)));
    if is_enlarged {
        html!(<IconButton class="quiet enlarge" name={words::GIVE_SCREEN_BACK} icon={Icon::Shrink} {onclick} />)
    } else {
        html!(<IconButton class="quiet enlarge" name={words::enlarge(name(pane))} icon={Icon::Enlarge} {onclick} />)
    }
}

pub fn pane_title(pane: Pane, contents: Html) -> Html {
    html! {
        <div class="pane-title">
            if !pane.is_picture() { <h2>{ name(pane) }</h2> }
            { contents }
            <EnlargeButton {pane} />
        </div>
    }
}
