//! Choosing another board: an example, an empty one, or an earlier one.

use yew::prelude::*;

use crate::app::{Action, EXAMPLES};
use crate::board::{Grid, Shape};
use crate::format::Sheet;
use crate::web::controls::styled_button;
use crate::web::{Store, send};
use crate::words::page::counted;

pub fn examples(store: &Store) -> Html {
    html! {
        <div class="choices">
            for example in &EXAMPLES {
                { choice(&example.grid(), example.title, example.shows, send(store, Action::Replace(example.grid().into()))) }
            }
        </div>
    }
}

pub fn new(store: &Store) -> Html {
    let earlier = |sheet: &Sheet| {
        let start = format!("{}…", &sheet.grid.to_string()[..16]);
        choice(
            &sheet.grid,
            &size_and_clues(&sheet.grid),
            &start,
            send(store, Action::Replace(*sheet)),
        )
    };
    html! {
        <>
            <div class="sizes">
                for shape in Shape::ALL {
                    { styled_button("closes", &shape.to_string(), send(store, Action::Replace(Grid::empty(shape).into()))) }
                }
            </div>
            if !store.earlier.boards().is_empty() {
                <h3>{ "Or go back to an earlier one" }</h3>
                <div class="choices">{ for store.earlier.boards().iter().map(earlier) }</div>
            }
        </>
    }
}

pub fn size_and_clues(grid: &Grid) -> String {
    format!("{}, {}", grid.shape(), counted(grid.filled().count() as u64, "clue", "clues"))
}

pub fn choice(grid: &Grid, title: &str, detail: &str, onclick: Callback<MouseEvent>) -> Html {
    let dots: String = grid
        .filled()
        .map(|(cell, _)| format!("M{}.1 {}.1h.8v.8h-.8z", cell.column(), cell.row()))
        .collect();
    html! {
        <button class="choice closes" {onclick}>
            <svg viewBox={format!("0 0 {0} {0}", grid.size())} aria-hidden="true"><path d={dots} /></svg>
            <strong>{ title }</strong>
            <span>{ detail }</span>
        </button>
    }
}
