//! Choosing what kind of puzzle to make, and making it: what a new game and a printed sheet share.

use std::rc::Rc;

use yew::prelude::*;

use crate::board::Shape;
use crate::generate::{Recipe, Variant};
use crate::job::{GenerateJob, JobEvent, Request};
use crate::logic::UniqueVariant;
use crate::web::browser::input_of;
use crate::web::controls::{OneOf, Switch};
use crate::web::message::{changing, sentence};
use crate::web::workers::use_reply;
use crate::words::page::{Sentence, new_puzzle as words};

/// A random seed is below this, so that it is short enough to write down.
const RANDOM_SEEDS: f64 = 1e6;

/// What a form starts with. `None` is a classic.
pub type Kind = (Recipe, Option<Variant>);

pub fn with_random_seed((recipe, variant): Kind, count: usize) -> GenerateJob {
    let seed = (js_sys::Math::random() * RANDOM_SEEDS) as u64;
    GenerateJob { recipe, variant, seed, count, is_rising: false }.made_possible()
}

#[derive(PartialEq, Properties)]
pub struct RecipeFormProps {
    pub job: GenerateJob,
    pub on_change: Callback<GenerateJob>,
    /// What uses the recipe. Its buttons are off while the seed is not one.
    pub children: Html,
}

#[component]
pub fn RecipeForm(&RecipeFormProps { job, ref on_change, ref children }: &RecipeFormProps) -> Html {
    let recipe = job.recipe;
    let on_choose = on_change.reform(move |recipe| GenerateJob { recipe, ..job }.made_possible());
    let on_kind = on_change.reform(move |variant| GenerateJob { variant, ..job }.made_possible());
    let seed_text = use_state(|| job.seed.to_string());
    let is_seed_bad = seed_text.parse::<u64>().is_err();
    let on_seed = {
        let seed_text = seed_text.clone();
        let on_change = on_change.clone();
        move |event: InputEvent| {
            let text = input_of(&event).value();
            if let Ok(seed) = text.parse() {
                on_change.emit(GenerateJob { seed, ..job });
            }
            seed_text.set(text);
        }
    };
    let toggle_symmetry = on_choose.reform(move |_| recipe.with_symmetry(!recipe.is_symmetric()));
    let kinds = [None]
        .into_iter()
        .chain(Variant::all().map(Some))
        .map(|each| (words::kind(each).into(), each));
    let sizes = Shape::ALL.map(|shape| (shape.to_string(), recipe.with_shape(shape)));
    let grades = job
        .grades()
        .into_iter()
        .map(|grade| (crate::words::grade(grade).into(), recipe.with_grade(grade)));
    html! {
        <>
            <div class="kinds">{ OneOf { label: words::KIND, options: Vec::from_iter(kinds), chosen: job.variant, on_choose: on_kind }.segments() }</div>
            { OneOf { label: words::SIZE, options: Vec::from_iter(sizes), chosen: recipe, on_choose: on_choose.clone() }.segments() }
            { OneOf { label: words::GRADE, options: Vec::from_iter(grades), chosen: recipe, on_choose }.segments() }
            <p class="muted needs">{ changing(words::needs(recipe.grade(), job.variant)) }</p>
            <div class="row spread">
                <Switch name={words::SYMMETRIC} is_on={recipe.is_symmetric()} onclick={toggle_symmetry} />
                <label class="muted" title={words::ABOUT_SEED}>
                    { words::SEED }
                    <input type="number" min="0" required=true aria-invalid={is_seed_bad.to_string()} value={(*seed_text).clone()} oninput={on_seed} />
                </label>
            </div>
            if is_seed_bad { <div role="alert">{ sentence(&words::bad_seed()) }</div> }
            <fieldset class="uses-recipe" disabled={is_seed_bad}>{ children.clone() }</fieldset>
        </>
    }
}

#[derive(Clone, PartialEq)]
pub enum Making {
    /// With how many are done.
    UnderWay(usize),
    Made(Rc<[UniqueVariant]>),
    Failed(Sentence),
}

/// What has come of a request. `None` if there is no request.
#[hook]
pub fn use_new_puzzles(request: Option<Request<GenerateJob>>) -> Option<Making> {
    let event = use_reply(request.clone());
    request.map(|_| match event {
        None | Some(JobEvent::Slow) => Making::UnderWay(0),
        Some(JobEvent::Progress(made)) => Making::UnderWay(made),
        Some(JobEvent::Done(Some(puzzles))) => Making::Made(puzzles),
        Some(JobEvent::Done(None)) => Making::Failed(words::gave_up()),
        Some(JobEvent::Failed(fault)) => Making::Failed(words::failed(fault)),
    })
}
