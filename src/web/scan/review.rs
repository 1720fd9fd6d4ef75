//! What was read, with the picture that it was read from, and the means to correct a cell.

use js_sys::Uint8ClampedArray;
use web_sys::ImageData;
use yew::prelude::*;

use super::canvas::Canvas;
use crate::app::DigitKind;
use crate::app::scan::{Correction, Review, ScanAction};
use crate::board::{Cell, Shape};
use crate::format::Alphabet;
use crate::job::STRAIGHTENED_SIDE;
use crate::web::board::{Board, CellView, focus_board};
use crate::web::browser;
use crate::web::controls::OneOf;
use crate::web::dispatch::{use_action, use_dispatch};
use crate::web::keypad::Keypad;
use crate::web::message::changing;
use crate::words::page::scan as words;

const SHAPE: Shape = Shape::Nine;
const CELL_SIDE: u32 = STRAIGHTENED_SIDE / 9;
/// A crop has this many pixels of its neighbours, as handwriting strays over the lines.
const CROP_MARGIN: u32 = CELL_SIDE / 8;

#[derive(PartialEq, Properties)]
pub struct ReviewPanesProps {
    pub review: Review,
}

#[component]
pub fn ReviewPanes(ReviewPanesProps { review }: &ReviewPanesProps) -> Html {
    let on_select = use_action(|cell| ScanAction::Correct(Correction::Select(cell)));
    let on_press = use_action(|digit| ScanAction::Correct(Correction::Write(digit)));
    let pixels = use_memo(review.straightened.clone(), |rgba| {
        // A copy, as a view of the wasm's memory is lost when that grows.
        ImageData::new_with_js_u8_clamped_array(
            &Uint8ClampedArray::from(&rgba[..]),
            STRAIGHTENED_SIDE,
        )
        .ok()
    });
    let pixels = Option::clone(&pixels);
    let selection = review.selection;
    use_effect_with((), move |()| match selection {
        Some(_) => focus_board(),
        None => browser::focus(".scan-buttons .primary"),
    });
    let cells: Vec<_> = SHAPE.cells().map(|cell| view(review, cell)).collect();
    html! {
        <div class="review">
            <Board shape={SHAPE} {cells} {selection} {on_select} />
            <div class={classes!("cell-editor", selection.is_none().then_some("idle"))}>
                if let Some(cell) = selection {
                    <SelectedCell {cell} review={review.clone()} pixels={pixels.clone()} />
                } else {
                    <p class="muted">{ words::SELECT_A_CELL }</p>
                }
                <Keypad shape={SHAPE} alphabet={Alphabet::Standard} blank={words::EMPTY} disabled={selection.is_none()} {on_press} />
            </div>
            <div class="straightened">
                <Canvas label={words::STRAIGHTENED} {pixels} size={[STRAIGHTENED_SIDE; 2]} />
                <svg viewBox="0 0 9 9" aria-hidden="true">
                    if let Some(cell) = selection {
                        <rect x={cell.column().to_string()} y={cell.row().to_string()} width="1" height="1" />
                    }
                </svg>
            </div>
        </div>
    }
}

fn view(review: &Review, cell: Cell) -> CellView {
    let mut view = CellView::of_paper(&review.paper, cell);
    if review.doubtful.contains(cell) {
        let (state, sign) =
            if review.mended.contains(cell) { words::MENDED } else { words::DOUBTFUL };
        view.mark("doubtful", state);
        view.corner = Some(sign.into());
    }
    view
}

#[derive(PartialEq, Properties)]
struct SelectedCellProps {
    cell: Cell,
    review: Review,
    pixels: Option<ImageData>,
}

#[component]
fn SelectedCell(SelectedCellProps { cell, review, pixels }: &SelectedCellProps) -> Html {
    let dispatch = use_dispatch();
    let is_doubtful = review.doubtful.contains(*cell);
    let from = [cell.column(), cell.row()]
        .map(|index| index as i32 * CELL_SIDE as i32 - CROP_MARGIN as i32);
    let kinds = review.paper.kind(*cell).map(|chosen| OneOf {
        label: words::KIND,
        options: vec![
            (words::CLUE.into(), DigitKind::Clue),
            (words::ENTRY.into(), DigitKind::Entry),
        ],
        chosen,
        on_choose: dispatch.callback(|kind| ScanAction::Correct(Correction::SetKind(kind))),
    });
    html! {
        <>
            <Canvas label={words::CROP} pixels={pixels.clone()} {from} size={[CELL_SIDE + 2 * CROP_MARGIN; 2]} />
            <p class="caption">{ changing(words::cell_caption(*cell, is_doubtful, review.mended.contains(*cell))) }</p>
            <div class="cell-choices">
                { kinds.map(OneOf::segments) }
                if !review.doubtful.is_empty() {
                    <button class="next" data-does={cell.to_string()} onclick={dispatch.on(ScanAction::Correct(Correction::Next))}>
                        { changing(if is_doubtful { words::LOOKS_RIGHT } else { words::NEXT_MARKED }) }
                    </button>
                }
            </div>
        </>
    }
}
