//! The menus that put another puzzle on the board.

use yew::prelude::*;

use super::dialog::Menu;
use super::{Store, StoreProps, send};
use crate::app::{Action, EXAMPLES};
use crate::board::{Grid, Shape};
use crate::words::counted;

#[component]
pub fn ExamplesMenu(StoreProps { store }: &StoreProps) -> Html {
    html! {
        <Menu name="Examples" title="Examples">
            <div class="choices">
                for example in &EXAMPLES {
                    { choice(store, example.grid(), example.title, example.shows) }
                }
            </div>
        </Menu>
    }
}

#[component]
pub fn NewMenu(StoreProps { store }: &StoreProps) -> Html {
    let earlier = |grid: &Grid| {
        let clues = counted(grid.filled().count() as u64, "clue", "clues");
        let start = format!("{}…", &grid.to_string()[..16]);
        choice(store, *grid, &format!("{}, {clues}", grid.shape()), &start)
    };
    html! {
        <Menu name="New" title="Start an empty board">
            <div class="sizes">
                for shape in Shape::ALL {
                    <button class="closes" onclick={send(store, Action::Replace(Grid::empty(shape)))}>{ shape.to_string() }</button>
                }
            </div>
            if !store.earlier.is_empty() {
                <h3>{ "Or go back to an earlier one" }</h3>
                <div class="choices">{ for store.earlier.iter().map(earlier) }</div>
            }
        </Menu>
    }
}

fn choice(store: &Store, grid: Grid, title: &str, detail: &str) -> Html {
    let dots: String = grid
        .filled()
        .map(|(cell, _)| format!("M{}.1 {}.1h.8v.8h-.8z", cell.column(), cell.row()))
        .collect();
    html! {
        <button class="choice closes" onclick={send(store, Action::Replace(grid))}>
            <svg viewBox={format!("0 0 {0} {0}", grid.size())} aria-hidden="true"><path d={dots} /></svg>
            <strong>{ title }</strong>
            <span>{ detail }</span>
        </button>
    }
}
