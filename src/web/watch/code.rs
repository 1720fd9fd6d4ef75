//! The strategy's program, with the line that has just run.

use strum::IntoEnumIterator;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::app::watch::WatchAction;
use crate::board::{Cell, Grid, HouseKind, Shape};
use crate::trace::listing::{Language, Listing, Role};
use crate::trace::{Event, Step, Strategy};
use crate::web::controls::Select;
use crate::web::copy_button::CopyButton;
use crate::web::dispatch::use_action;
use crate::words::page::watch as words;

/// A listing within these bounds is drawn in larger type.
const SHORT_LINES: usize = 10;
const SHORT_LINE_LENGTH: usize = 52;

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub clues: Grid,
    pub strategy: Strategy,
    pub language: Language,
    pub step: Step,
}

#[component]
pub fn Code(&CodeProps { clues, strategy, language, step }: &CodeProps) -> Html {
    let on_choose = use_action(WatchAction::SetLanguage);
    let listing =
        use_memo((language, strategy, clues), |_| Listing::new(language, strategy, &clues));
    let program = use_memo((language, strategy, clues), |_| AttrValue::from(listing.program()));
    let marked = Role::of_step(&step);
    let scroller = use_node_ref();
    use_effect_with((marked.clone(), language, scroller.clone()), |(.., scroller)| {
        if let Some(scroller) = scroller.cast() {
            reveal_marked_line(&scroller);
        }
    });

    let tone: &'static str = words::narration(&step).tone.into();
    let line = |(role, code): (Role, &str)| {
        let is_marked = marked.contains(&role);
        html! {
            <li class={is_marked.then_some(tone)} aria-current={is_marked.then_some("step")}>
                { code }
                if role == Role::CORNER && let Some(cell) = cell_whose_box_was_tested(&step) {
                    <em>{ corner_sum(cell, clues.shape()) }</em>
                }
            </li>
        }
    };
    let is_short = listing.shown().count() <= SHORT_LINES
        && listing.shown().all(|(_, code)| code.len() <= SHORT_LINE_LENGTH);
    let languages =
        Vec::from_iter(Language::iter().map(|each| (words::language(each).into(), each)));
    html! {
        <>
            <div class="pane-title">
                <h2>{ words::CODE }</h2>
                <Select<Language> label={words::LANGUAGE} options={languages} chosen={language} {on_choose} />
                <CopyButton name={words::COPY_PROGRAM} class="quiet" text={(*program).clone()} />
            </div>
            <div ref={scroller} class="scroller" tabindex="0">
                <ol translate="no" class={is_short.then_some("short")}>{ for listing.shown().map(line) }</ol>
            </div>
        </>
    }
}

/// The box is tested last, so a clash in the row or the column never gets that far.
fn cell_whose_box_was_tested(step: &Step) -> Option<Cell> {
    match step.event {
        Event::Guess { cell, .. } => Some(cell),
        Event::Reject { clash } if clash.house.kind() == HouseKind::Box => Some(clash.cell),
        _ => None,
    }
}

/// The cell, and the top left cell of its box, as the program counts them.
fn corner_sum(cell: Cell, shape: Shape) -> String {
    let top = cell.row() - cell.row() % shape.box_height();
    let left = cell.column() - cell.column() % shape.box_width();
    format!("({}, {}) → ({top}, {left})", cell.row(), cell.column())
}

/// Scrolls the pane alone, and as little as it can: `scrollIntoView` would move the page too.
fn reveal_marked_line(scroller: &Element) {
    let Ok(Some(line)) = scroller.query_selector("[aria-current]") else { return };
    let line: HtmlElement = line.unchecked_into();
    let lowest = line.offset_top() + line.offset_height() - scroller.client_height();
    scroller.set_scroll_top(scroller.scroll_top().max(lowest).min(line.offset_top()));
}
