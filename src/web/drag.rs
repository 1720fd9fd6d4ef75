//! Selecting several cells by dragging over them.

use web_sys::Element;
use yew::prelude::*;

use crate::board::Cell;

/// How far into a cell, as a share of it, the pointer must come. So a diagonal drag skips the cells
/// whose corners it cuts, and an unsteady tap stays a tap.
const MARGIN: f64 = 0.18;

pub fn extends(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

/// A handler for the grid's `pointerdown` and `pointermove`. A tap is left to the cell's `click`.
#[hook]
pub fn use_drag(
    grid: &NodeRef,
    side: usize,
    on_select: &Callback<Cell>,
    on_extend: &Option<Callback<Cell>>,
) -> Option<Callback<PointerEvent>> {
    // The cell that the pointer was in last, and whether it has left its first.
    let trail = use_mut_ref(|| None::<(Cell, bool)>);
    let (grid, on_select, on_extend) = (grid.clone(), on_select.clone(), on_extend.clone()?);
    Some(Callback::from(move |event: PointerEvent| {
        let Some(bounds) = grid.cast::<Element>().map(|grid| grid.get_bounding_client_rect())
        else {
            return;
        };
        let row = (f64::from(event.client_y()) - bounds.top()) / bounds.height() * side as f64;
        let column = (f64::from(event.client_x()) - bounds.left()) / bounds.width() * side as f64;
        let cell = Cell::new((row as usize).min(side - 1), (column as usize).min(side - 1));
        let is_well_inside =
            [row, column].iter().all(|at| (MARGIN..1.0 - MARGIN).contains(&at.fract()));
        let last = *trail.borrow();
        match last {
            _ if event.buttons() != 1 => _ = trail.take(),
            _ if event.type_() == "pointerdown" => _ = trail.replace(Some((cell, false))),
            Some((from, has_begun)) if from != cell && is_well_inside => {
                trail.replace(Some((cell, true)));
                let start = if has_begun || extends(&event) { &on_extend } else { &on_select };
                start.emit(from);
                on_extend.emit(cell);
            }
            _ => {}
        }
    }))
}
