//! The form for a booklet of new puzzles.

use yew::prelude::*;

use super::booklet::{Booklet, PUZZLES_A_PAGE, Pages};
use super::recipe::{Kind, Making, RecipeForm, use_new_puzzles, with_random_seed};
use crate::job::{GenerateJob, Request};
use crate::web::browser::{self, input_of};
use crate::web::controls::{OneOf, Switch, setter};
use crate::web::message::{changing, sentence};
use crate::web::picture::Picture;
use crate::words::page::{booklet as words, common};

const USUAL_COUNT: usize = 4;
const MOST_PUZZLES: usize = 100;
const THUMBNAILS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct PrintPuzzlesProps {
    /// What the form starts with.
    pub like: Kind,
}

#[component]
pub fn PrintPuzzles(PrintPuzzlesProps { like }: &PrintPuzzlesProps) -> Html {
    let request = use_state(|| Request::new(with_random_seed(*like, USUAL_COUNT)));
    let pages = use_state(|| Pages { puzzles_on_each: USUAL_COUNT, is_landscape: false });
    let count_text = use_state(|| USUAL_COUNT.to_string());
    let making = use_new_puzzles(Some((*request).clone())).unwrap_or(Making::UnderWay(0));

    let job = *request.job();
    let make = setter(&request).reform(Request::new);
    let is_count_bad = count_in(&count_text).is_none();
    let on_count = {
        let (count_text, make) = (count_text.clone(), make.clone());
        move |event: InputEvent| {
            let text = input_of(&event).value();
            if let Some(count) = count_in(&text) {
                make.emit(GenerateJob { count, ..job });
            }
            count_text.set(text);
        }
    };
    let puzzles = if let Making::Made(puzzles) = &making { Some(puzzles) } else { None };
    let label = match making {
        Making::UnderWay(made) => words::making(made, job.count),
        _ => words::print(pages.count(job)),
    };
    html! {
        <>
            <RecipeForm {job} on_change={&make}>
                <div class="row spread">
                    <Switch name={words::RISING} is_on={job.is_rising} onclick={make.reform(move |_| GenerateJob { is_rising: !job.is_rising, ..job })} />
                    <label class="muted">
                        { words::HOW_MANY }
                        <input type="number" min="1" max={MOST_PUZZLES.to_string()} required=true aria-invalid={is_count_bad.to_string()} value={(*count_text).clone()} oninput={on_count} />
                    </label>
                </div>
                if is_count_bad { <div role="alert">{ sentence(&words::bad_count(MOST_PUZZLES)) }</div> }
                { page_choices(*pages, setter(&pages)) }
                <div class="thumbnails" aria-hidden="true">
                    for puzzle in puzzles.iter().flat_map(|puzzles| puzzles.iter()).take(THUMBNAILS) {
                        <Picture puzzle={puzzle.puzzle().clone()} grid={*puzzle.puzzle().clues()} />
                    }
                </div>
                if let Making::Failed(failure) = &making {
                    <div role="alert">{ sentence(failure) }</div>
                    <button onclick={make.reform(move |_| job)}>{ common::TRY_AGAIN }</button>
                }
                <button class="primary" disabled={puzzles.is_none() || is_count_bad} onclick={browser::print}>{ changing(label) }</button>
            </RecipeForm>
            if let Some(puzzles) = puzzles { <Booklet {job} pages={*pages} puzzles={puzzles.clone()} /> }
        </>
    }
}

fn count_in(text: &str) -> Option<usize> {
    text.parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count))
}

fn page_choices(chosen: Pages, on_choose: Callback<Pages>) -> Html {
    let counts = PUZZLES_A_PAGE
        .map(|count| (words::on_a_page(count), Pages { puzzles_on_each: count, ..chosen }));
    let ways = [(words::PORTRAIT, false), (words::LANDSCAPE, true)]
        .map(|(name, is_landscape)| (name.into(), Pages { is_landscape, ..chosen }));
    html! {
        <>
            { OneOf { label: words::ON_A_PAGE, options: counts.into(), chosen, on_choose: on_choose.clone() }.segments() }
            { OneOf { label: words::PAPER, options: ways.into(), chosen, on_choose }.segments() }
        </>
    }
}
