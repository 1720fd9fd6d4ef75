//! A sheet of new puzzles for paper, with their answers on a second page.

use yew::prelude::*;

use super::recipe::{Kind, RecipeForm, use_new_puzzles, with_random_seed};
use crate::board::Grid;
use crate::job::{GenerateJob, Request};
use crate::logic::UniqueVariant;
use crate::web::browser;
use crate::web::controls::{OneOf, setter};
use crate::web::message::{changing, sentence};
use crate::web::picture::{Picture, Printout};
use crate::words::page::{common, new_puzzle as words};

const PUZZLES_A_SHEET: [usize; 3] = [1, 4, 6];
const USUAL_COUNT: usize = 4;

#[derive(PartialEq, Properties)]
pub struct PrintPuzzlesProps {
    /// What the form starts with.
    pub like: Kind,
}

#[component]
pub fn PrintPuzzles(PrintPuzzlesProps { like }: &PrintPuzzlesProps) -> Html {
    let request = use_state(|| Request::new(with_random_seed(*like, USUAL_COUNT)));
    let made = use_new_puzzles(Some((*request).clone()));
    let puzzles = made.as_ref().and_then(|made| made.as_deref().ok());

    let job = *request.job();
    let make = setter(&request).reform(Request::new);
    let counts =
        PUZZLES_A_SHEET.map(|count| (common::puzzles(count), GenerateJob { count, ..job }));
    html! {
        <>
            <RecipeForm {job} on_change={&make}>
                { OneOf { label: words::HOW_MANY, options: counts.to_vec(), chosen: job, on_choose: make.clone() }.segments() }
                <div class="thumbnails" aria-hidden="true">
                    for puzzle in puzzles.unwrap_or_default() {
                        <Picture puzzle={puzzle.puzzle().clone()} grid={*puzzle.puzzle().clues()} />
                    }
                </div>
                if let Some(Err(failure)) = &made {
                    <div role="alert">{ sentence(failure) }</div>
                    <button onclick={make.reform(move |_| job)}>{ common::TRY_AGAIN }</button>
                }
                <button class="primary" disabled={puzzles.is_none()} onclick={browser::print}>
                    { changing(if made.is_some() { words::PRINT } else { words::MAKING_SEVERAL }) }
                </button>
            </RecipeForm>
            if let Some(puzzles) = puzzles {
                <Printout>
                    { page(words::page_of_puzzles(job.recipe, job.variant), job.seed, puzzles, |puzzle| puzzle.puzzle().clues()) }
                    { page(words::page_of_answers(job.recipe, job.variant), job.seed, puzzles, UniqueVariant::solution) }
                </Printout>
            }
        </>
    }
}

fn page(
    title: String,
    seed: u64,
    puzzles: &[UniqueVariant],
    shown: fn(&UniqueVariant) -> &Grid,
) -> Html {
    html! {
        <section class={format!("sheet of-{}", puzzles.len())}>
            <h2>{ title }<span>{ words::credit(seed) }</span></h2>
            for (index, puzzle) in puzzles.iter().enumerate() {
                <figure>
                    <figcaption>{ index + 1 }</figcaption>
                    <Picture puzzle={puzzle.puzzle().clone()} grid={*shown(puzzle)} />
                </figure>
            }
        </section>
    }
}
