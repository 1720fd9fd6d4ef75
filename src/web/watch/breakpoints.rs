//! The dialog that lists the breakpoints, and sets them.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::watch::{Breakpoint, Breakpoints, Control, WatchAction};
use crate::board::Grid;
use crate::trace::listing::{Listing, Role};
use crate::web::controls::OneOf;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::{Icon, icon};
use crate::web::message::{changing, with_quoted_parts_as};
use crate::words::page::breakpoints as words;

pub fn name(breakpoint: Breakpoint, listing: &Listing) -> String {
    match breakpoint {
        Breakpoint::Line(role) => words::line(listing.number_of(role).unwrap_or(0)),
        Breakpoint::Cell(cell) => words::change_of(cell),
        Breakpoint::Depth(depth) => words::depth(depth),
        Breakpoint::Kind(kind) => words::kind(kind).into(),
    }
}

#[derive(PartialEq, Properties)]
pub struct BreakpointListProps {
    pub clues: Grid,
    pub breakpoints: Breakpoints,
    pub stops: Vec<Role>,
    pub listing: Rc<Listing>,
}

#[component]
pub fn BreakpointList(
    BreakpointListProps { clues, breakpoints, stops, listing }: &BreakpointListProps,
) -> Html {
    let dispatch = use_dispatch();
    let toggle = |breakpoint| dispatch.on(WatchAction::ToggleBreakpoint(breakpoint));
    let adder = |label: &'static str, choices: Vec<Breakpoint>| {
        let unset = choices.into_iter().filter(|&choice| !breakpoints.has(choice));
        let options = unset.map(|choice| (name(choice, listing), Some(choice)));
        let options = Vec::from_iter([(label.to_owned(), None)].into_iter().chain(options));
        let dispatch = dispatch.clone();
        let on_choose = Callback::from(move |choice| {
            if let Some(breakpoint) = choice {
                dispatch.send(WatchAction::ToggleBreakpoint(breakpoint));
            }
        });
        let list = OneOf { label, options, chosen: None, on_choose }.select();
        // Made anew after each choice, so that it shows its label again.
        html!(<div key={format!("{label}{}", breakpoints.0.len())}>{ list }</div>)
    };
    let empty_cells = clues.empty_cells();
    let adders = [
        adder(words::AT_A_KIND, Breakpoint::kinds(listing.edition.strategy).collect()),
        adder(words::AT_A_LINE, stops.iter().copied().map(Breakpoint::Line).collect()),
        adder(words::AT_A_CELL, empty_cells.iter().map(Breakpoint::Cell).collect()),
        adder(words::AT_A_DEPTH, (0..=empty_cells.len()).map(Breakpoint::Depth).collect()),
    ];
    let is_empty = breakpoints.0.is_empty();
    html! {
        <>
            <p class="muted">{ with_quoted_parts_as("kbd", words::PURPOSE) }</p>
            <div class="row">{ for adders }</div>
            <div class="row breakpoints">
                <span>{ changing(if is_empty { words::NONE_SET } else { words::PAUSES_AT }) }</span>
                for &breakpoint in &breakpoints.0 {
                    <button aria-label={words::remove(&name(breakpoint, listing))} onclick={toggle(breakpoint)}>
                        { changing(name(breakpoint, listing)) }{ icon(Icon::Close) }
                    </button>
                }
            </div>
            <div class="row">
                <button class="primary closes" disabled={is_empty} onclick={dispatch.on(Control::RunToBreakpoint)}>{ words::RUN_TO_NEXT }</button>
                <button disabled={is_empty} onclick={dispatch.on(WatchAction::ClearBreakpoints)}>{ words::CLEAR }</button>
            </div>
        </>
    }
}
