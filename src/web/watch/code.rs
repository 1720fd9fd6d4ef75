//! The strategy's program, with the line that has just run.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlSelectElement};
use yew::prelude::*;

use crate::board::{Cell, Grid, HouseKind};
use crate::trace::{
    Event, Step, Strategy,
    listing::{Language, Listing, Role},
};
use crate::web::copy_button::CopyButton;
use crate::web::hooks::{use_change, use_local};
use crate::web::message::tone_class;
use crate::words::page::{Tone, language as language_name, narration};
use strum::IntoEnumIterator;

/// Where the program is.
#[derive(PartialEq)]
pub struct Place {
    roles: Vec<Role>,
    tone: Tone,
    /// The cell, if the step got as far as testing its box.
    box_tested: Option<Cell>,
}

impl Place {
    pub fn of(step: &Step) -> Self {
        let box_tested = match step.event {
            Event::Guess { cell, .. } => Some(cell),
            Event::Reject { clash } if clash.house.kind() == HouseKind::Box => Some(clash.cell),
            _ => None,
        };
        Self { roles: Role::of_step(step), tone: narration(step).tone, box_tested }
    }
}

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub puzzle: Grid,
    pub strategy: Strategy,
    pub place: Place,
}

#[component]
pub fn Code(CodeProps { puzzle, strategy, place }: &CodeProps) -> Html {
    let language = use_local(Language::default());
    let listing = use_memo((*language, *strategy, *puzzle), |(language, strategy, puzzle)| {
        Listing::new(*language, *strategy, puzzle)
    });
    let scroller = use_node_ref();
    use_change((place.roles.clone(), *language), {
        let scroller = scroller.clone();
        move |_| scroller.cast().into_iter().for_each(reveal_marked_line)
    });

    let onchange = {
        let language = language.clone();
        move |event: yew::Event| {
            let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            language.set(Language::iter().nth(index as usize).unwrap_or_default());
        }
    };
    let program = {
        let listing = listing.clone();
        Callback::from(move |()| listing.program())
    };
    let is_short =
        listing.shown().count() <= 10 && listing.shown().all(|(_, code)| code.len() <= 52);
    let shape = puzzle.shape();
    let line = |(role, code): (Role, &str)| {
        let is_marked = place.roles.contains(&role);
        let corner = place.box_tested.filter(|_| role == Role::CORNER).map(|cell| {
            let (row, column) = (cell.row(), cell.column());
            format!(
                "({row}, {column}) → ({}, {})",
                row - row % shape.box_height(),
                column - column % shape.box_width()
            )
        });
        html! {
            <li class={is_marked.then(|| tone_class(place.tone))} aria-current={is_marked.then_some("step")}>
                { code }
                if let Some(corner) = corner { <em>{ corner }</em> }
            </li>
        }
    };
    html! {
        <>
            <div class="pane-title">
                <h2>{ "Code" }</h2>
                <select aria-label="Language" {onchange}>
                    for option in Language::iter() {
                        <option selected={option == *language}>{ language_name(option) }</option>
                    }
                </select>
                <CopyButton name="Copy program" class="quiet" text={program} />
            </div>
            <div ref={scroller} class="scroller" tabindex="0"><ol class={is_short.then_some("short")}>{ for listing.shown().map(line) }</ol></div>
        </>
    }
}

/// Scrolls the pane alone, and as little as it can: `scrollIntoView` would move the page too.
fn reveal_marked_line(scroller: Element) {
    let Ok(Some(line)) = scroller.query_selector("[aria-current]") else { return };
    let line: HtmlElement = line.unchecked_into();
    let lowest = line.offset_top() + line.offset_height() - scroller.client_height();
    scroller.set_scroll_top(scroller.scroll_top().max(lowest).min(line.offset_top()));
}
