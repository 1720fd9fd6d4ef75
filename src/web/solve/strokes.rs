//! Taps and drags on the board, while a tool draws rules.

use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use crate::app::rule_editor::RuleAction;
use crate::board::Cell;
use crate::web::browser::{self, is_within, use_listener};
use crate::web::dispatch::use_dispatch;
use crate::web::drag::{cell_under, place_of, use_drag_without_fling};

const GRID: &str = ".strokes [role=grid]";
const CELL: &str = "[role=gridcell]";

#[derive(Default)]
struct Pointer {
    /// While it is down.
    last_cell: Option<Cell>,
    /// The click that ends a drag is no tap.
    has_dragged: bool,
}

#[derive(PartialEq, Properties)]
pub struct StrokesProps {
    pub side: usize,
    pub is_drawing: bool,
    /// The board.
    pub children: Html,
}

#[component]
pub fn Strokes(&StrokesProps { side, is_drawing, ref children }: &StrokesProps) -> Html {
    let dispatch = use_dispatch();
    use_drag_without_fling(is_drawing);
    let pointer = use_mut_ref(Pointer::default);
    let end_with = |action: RuleAction| {
        let (pointer, dispatch) = (pointer.clone(), dispatch.clone());
        move || {
            let was_down = pointer.borrow_mut().last_cell.take().is_some();
            let was_dragging = was_down && pointer.borrow().has_dragged;
            if was_dragging {
                dispatch.send(action);
            }
        }
    };
    // A mouse may be let go outside the board.
    let (end, cancel) = (end_with(RuleAction::EndDrag), end_with(RuleAction::CancelDrag));
    use_listener(window().into(), "pointerup", (), move |_: &Event, ()| end());

    let on_pointer = {
        let (pointer, dispatch) = (pointer.clone(), dispatch.clone());
        Callback::from(move |event: PointerEvent| {
            let Some(grid) =
                browser::find(GRID).filter(|_| event.is_primary() && event.buttons() == 1)
            else {
                return;
            };
            let (cell, is_well_inside) = cell_under(&event, &grid, side);
            let last_cell = pointer.borrow().last_cell;
            if event.type_() == "pointerdown" {
                pointer.replace(Pointer {
                    last_cell: is_within(&event, CELL).then_some(cell),
                    has_dragged: false,
                });
            } else if let Some(from) = last_cell.filter(|&from| from != cell && is_well_inside) {
                pointer.replace(Pointer { last_cell: Some(cell), has_dragged: true });
                dispatch.send(RuleAction::Drag { from, to: cell });
            }
        })
    };
    let onclick = Callback::from(move |event: MouseEvent| {
        if !(pointer.take().has_dragged && event.detail() > 0)
            && let Some(tap) = tap(&event, side)
        {
            dispatch.send(tap);
        }
    });
    html! {
        <div
            class={classes!("strokes", is_drawing.then_some("drawing"))}
            onpointerdown={is_drawing.then(|| on_pointer.clone())}
            onpointermove={is_drawing.then_some(on_pointer)}
            onpointercancel={move |_| cancel()}
            onclick={is_drawing.then_some(onclick)}
        >{ children.clone() }</div>
    }
}

/// A click that no pointer made, such as a screen reader's, is on the middle of its cell.
fn tap(event: &MouseEvent, side: usize) -> Option<RuleAction> {
    let bounds =
        event.target_dyn_into::<Element>()?.closest(CELL).ok()??.get_bounding_client_rect();
    let (x, y) = (bounds.left() + bounds.width() / 2.0, bounds.top() + bounds.height() / 2.0);
    let [row, column] = place_of(x, y, &*browser::find(GRID)?, side);
    let offset = |at: i32, middle: f64| {
        if event.detail() == 0 {
            0
        } else {
            ((f64::from(at) - middle) / bounds.width() * 100.0) as isize
        }
    };
    Some(RuleAction::Tap {
        cell: Cell::at(row as usize, column as usize)?,
        down: offset(event.client_y(), y),
        right: offset(event.client_x(), x),
    })
}
