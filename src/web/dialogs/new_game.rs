//! Starting a game on a new puzzle, or going back to a recent one.

use yew::prelude::*;

use super::choices::{choice, size_and_clues};
use super::recipe::{self, Order};
use crate::app::{Action, Game};
use crate::job::Request;
use crate::web::controls::styled_button;
use crate::web::hooks::use_local;
use crate::web::message::sentence;
use crate::web::runner::use_job;
use crate::web::{StoreProps, send};
use crate::words::page::{clock, counted};

#[component]
pub fn NewGame(StoreProps { store }: &StoreProps) -> Html {
    let order = use_local(Order::like(store));
    let (placed, failure) = (use_local(None::<Order>), use_local(None));
    use_job(placed.map(|Order { recipe, seed }| Request::Generate { recipe, seed, count: 1 }), {
        let (store, placed, failure) = (store.dispatcher(), placed.clone(), failure.clone());
        Callback::from(move |event| match recipe::outcome(event) {
            Some(Ok(puzzles)) => {
                puzzles.iter().for_each(|puzzle| store.dispatch(Action::Deal(puzzle.0)))
            }
            Some(Err(why)) => {
                placed.set(None);
                failure.set(Some(why));
            }
            None => {}
        })
    });
    let start = {
        let (order, placed) = (*order, placed.clone());
        move |_| placed.set(Some(order))
    };

    let recent: Vec<_> = store
        .games
        .all()
        .iter()
        .filter(|game| !game.is_untouched() && game.puzzle.grid != *store.grid())
        .collect();
    html! {
        <>
            { recipe::form(&order) }
            { styled_button("primary", if placed.is_some() { "Making it…" } else { "Start" }, Callback::from(start)) }
            if let Some(failure) = &*failure { <div role="alert">{ sentence(failure) }</div> }
            if !recent.is_empty() {
                <h3>{ "Or go back to a recent game" }</h3>
                <div class="choices">
                    for game in recent {
                        { choice(&game.puzzle.grid, &size_and_clues(&game.puzzle.grid), &standing(game), send(store, Action::Replace(game.puzzle))) }
                    }
                </div>
            }
        </>
    }
}

fn standing(game: &Game) -> String {
    let (left, time) = (game.board().grid.empty_cells().len() as u64, clock(game.time()));
    if game.is_solved() {
        format!("Solved in {time}")
    } else {
        format!("{} to go, after {time}", counted(left, "cell", "cells"))
    }
}
