//! Selecting several cells by dragging over them.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::browser;
use crate::board::Cell;

/// How far into a cell, as a share of it, the pointer must come. So a diagonal drag skips the cells
/// whose corners it cuts, and an unsteady tap stays a tap.
const MARGIN: f64 = 0.18;

pub fn extends(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

/// A drag that is under way.
#[derive(Clone, Copy)]
struct Drag {
    last_cell: Cell,
    has_left_first_cell: bool,
}

/// A handler for the grid's `pointerdown` and `pointermove`, given the callbacks that select a cell and
/// that add one. A tap is left to the cell's `click`.
#[hook]
pub fn use_drag(
    grid: &NodeRef,
    side: usize,
    callbacks: Option<(Callback<Cell>, Callback<Cell>)>,
) -> Option<Callback<PointerEvent>> {
    let drag = use_mut_ref(|| None::<Drag>);
    use_drag_without_fling(callbacks.is_some());
    let grid = grid.clone();
    let (on_select, on_extend) = callbacks?;
    Some(Callback::from(move |event: PointerEvent| {
        let Some(grid) = grid.cast::<Element>() else { return };
        let (cell, is_well_inside) = cell_under(&event, &grid, side);
        let mut drag = drag.borrow_mut();
        if event.buttons() != 1 {
            *drag = None;
        } else if event.type_() == "pointerdown" {
            *drag = Some(Drag { last_cell: cell, has_left_first_cell: false });
        } else if let Some(Drag { last_cell, has_left_first_cell }) = *drag
            && last_cell != cell
            && is_well_inside
        {
            *drag = Some(Drag { last_cell: cell, has_left_first_cell: true });
            let on_last =
                if has_left_first_cell || extends(&event) { &on_extend } else { &on_select };
            on_last.emit(last_cell);
            on_extend.emit(cell);
        }
    }))
}

/// A browser takes a quick drag for a fling, even where nothing may scroll, and spends the next tap on
/// stopping it. So a finger that has left its first cell is claimed for the board.
#[hook]
pub fn use_drag_without_fling(can_drag: bool) {
    use_effect_with(can_drag, |&can_drag| {
        let claim = |event: &Event| {
            let touches = event.dyn_ref::<TouchEvent>()?.touches();
            let finger = touches.get(0).filter(|_| touches.length() == 1)?;
            let first_cell =
                event.target_dyn_into::<Element>()?.closest("[role=gridcell]").ok()??;
            let under =
                document().element_from_point(finger.client_x() as f32, finger.client_y() as f32);
            (!first_cell.contains(under.as_deref())).then(|| event.prevent_default())
        };
        let listener = can_drag.then(|| browser::find("main [role=grid]")).flatten().map(|grid| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&grid, "touchmove", options, move |event| {
                claim(event);
            })
        });
        move || drop(listener)
    });
}

/// With whether the pointer is past the cell's margin.
pub fn cell_under(event: &PointerEvent, grid: &Element, side: usize) -> (Cell, bool) {
    let [row, column] = place_of(event.client_x().into(), event.client_y().into(), grid, side);
    let cell = Cell::new((row as usize).min(side - 1), (column as usize).min(side - 1));
    (cell, [row, column].iter().all(|at| (MARGIN..1.0 - MARGIN).contains(&at.fract())))
}

/// A point of the window, as rows down and columns across from the grid's corner.
pub fn place_of(x: f64, y: f64, grid: &Element, side: usize) -> [f64; 2] {
    let bounds = grid.get_bounding_client_rect();
    [(y - bounds.top()) / bounds.height(), (x - bounds.left()) / bounds.width()]
        .map(|share| share * side as f64)
}
