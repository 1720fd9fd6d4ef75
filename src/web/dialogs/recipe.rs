//! Choosing what kind of puzzle to make: the form that a new game and a printed sheet share.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{JobEvent, State};
use crate::board::{Grid, Shape};
use crate::generate::{Recipe, grades};
use crate::job::Reply;
use crate::logic::Grade;
use crate::web::controls::{segments, switch};
use crate::web::hooks::Local;
use crate::words::page::{self as words, Sentence, Tone, as_sentence};

#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub recipe: Recipe,
    pub seed: u64,
}

impl Order {
    /// Another like the puzzle on the board.
    pub fn like(state: &State) -> Self {
        let usual = Recipe::new(Shape::Nine);
        let grade = state.finding.rating.map_or(usual.grade(), |rating| rating.grade());
        let seed = (js_sys::Math::random() * 1e6) as u64;
        Self { recipe: usual.with_grade(grade).with_shape(state.grid().shape()), seed }
    }
}

pub fn form(order: &Local<Order>) -> Html {
    let Order { recipe, seed } = **order;
    let set = {
        let order = order.clone();
        Callback::from(move |recipe| order.set(Order { recipe, seed }))
    };
    let oninput = {
        let order = order.clone();
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value().parse();
            typed.into_iter().for_each(|seed| order.set(Order { recipe, seed }));
        }
    };
    let sizes = Shape::ALL.map(|shape| (shape.to_string(), recipe.with_shape(shape)));
    let grades =
        grades(recipe.shape()).map(|grade| (words::grade(grade).into(), recipe.with_grade(grade)));
    html! {
        <>
            { segments("Size", sizes.into(), recipe, &set) }
            { segments("Grade", grades.collect(), recipe, &set) }
            <p class="muted needs">{ needs(recipe.grade()) }</p>
            <div class="row spread">
                { switch("Symmetric", recipe.is_symmetric(), set.reform(move |_| recipe.with_symmetry(!recipe.is_symmetric()))) }
                <label class="muted" title="The same seed gives the same puzzle">
                    { "Seed" }
                    <input type="number" min="0" required=true value={seed.to_string()} {oninput} />
                </label>
            </div>
        </>
    }
}

fn needs(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Singles are enough, and notes are not needed.",
        Grade::Medium => "Needs pointing, claiming, pairs or triples.",
        Grade::Hard => "Needs a fish, a wing or the like.",
        Grade::Expert => "Needs a chain.",
    }
}

/// The puzzles with their solutions, or why there are none.
pub type Outcome = Result<Vec<(Grid, Grid)>, Sentence>;

pub fn outcome(event: JobEvent) -> Option<Outcome> {
    let failure = |why: String| Sentence::new(Tone::Failure, "No puzzle", why);
    match event {
        JobEvent::Reply(Reply::Generated(puzzles)) => Some(
            puzzles
                .ok_or_else(|| failure("This seed gave none of that grade. Try another.".into())),
        ),
        JobEvent::Failed(why) => Some(Err(failure(as_sentence(why)))),
        _ => None,
    }
}
