//! A sheet of new puzzles for paper, with their answers on a second page.

use gloo::utils::window;
use yew::prelude::*;

use super::export::{picture, printout};
use super::recipe::{self, Order, Outcome};
use crate::board::Grid;
use crate::job::Request;
use crate::web::StoreProps;
use crate::web::controls::{button, segments, styled_button};
use crate::web::hooks::use_local;
use crate::web::message::sentence;
use crate::web::runner::use_job;
use crate::words::page::{self as words, counted};

#[component]
pub fn PrintPuzzles(StoreProps { store }: &StoreProps) -> Html {
    let (order, count) = (use_local(Order::like(store)), use_local(4));
    let request = Request::Generate { recipe: order.recipe, seed: order.seed, count: *count };
    let made = use_local(None::<(Request, Outcome)>);
    let outcome = made.as_ref().filter(|made| made.0 == request).map(|made| &made.1);
    use_job(outcome.is_none().then(|| request.clone()), {
        let (made, request) = (made.clone(), request.clone());
        Callback::from(move |event| {
            if let Some(outcome) = recipe::outcome(event) {
                made.set(Some((request.clone(), outcome)));
            }
        })
    });
    let puzzles = outcome.and_then(|outcome| outcome.as_ref().ok());

    let retry = {
        let made = made.clone();
        Callback::from(move |_| made.set(None))
    };
    let counts = [1, 4, 6].map(|count| (counted(count as u64, "puzzle", "puzzles"), count));
    let set_count = count.clone();
    let title = format!("{} {} Sudoku", words::grade(order.recipe.grade()), order.recipe.shape());
    html! {
        <>
            { recipe::form(&order) }
            { segments("On the sheet", counts.into(), *count, &Callback::from(move |count| set_count.set(count))) }
            <div class="thumbnails" aria-hidden="true">
                for (clues, _) in puzzles.into_iter().flatten() { { picture(&(*clues).into(), clues) } }
            </div>
            if let Some(Err(failure)) = outcome { <div role="alert">{ sentence(failure) }</div>{ button("Try again", retry) } }
            { styled_button("primary", if outcome.is_some() { "Print, with an answer page" } else { "Making them…" }, puzzles.is_some().then(|| Callback::from(|_| drop(window().print())))) }
            if let Some(puzzles) = puzzles {
                { printout(html! {
                    <>
                        { page(&title, order.seed, puzzles, |puzzle| puzzle.0) }
                        { page(&format!("{title}: answers"), order.seed, puzzles, |puzzle| puzzle.1) }
                    </>
                }) }
            }
        </>
    }
}

fn page(
    title: &str,
    seed: u64,
    puzzles: &[(Grid, Grid)],
    shown: fn(&(Grid, Grid)) -> Grid,
) -> Html {
    html! {
        <section class={format!("sheet of-{}", puzzles.len())}>
            <h2>{ title }<span>{ format!("Clew, seed {seed}") }</span></h2>
            for (index, puzzle) in puzzles.iter().enumerate() {
                <figure><figcaption>{ index + 1 }</figcaption>{ picture(&shown(puzzle).into(), &puzzle.0) }</figure>
            }
        </section>
    }
}
