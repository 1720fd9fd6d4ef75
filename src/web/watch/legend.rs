//! What the marks and the views mean.

use yew::prelude::*;

use crate::board::{Digit, DigitSet};
use crate::web::board::{CellView, sample_cell};
use crate::web::modal::DialogButton;
use crate::words::page::{cell, legend as words, own};

pub fn legend_button() -> Html {
    html!(<DialogButton name={words::LEGEND} title={words::LEGEND}>{ legend() }</DialogButton>)
}

fn legend() -> Html {
    let definitions = |pairs: &[(&'static str, &'static str)]| html!(<dl>for &(term, meaning) in pairs { <dt>{ term }</dt><dd>{ meaning }</dd> }</dl>);
    html! {
        <div class="legend" tabindex="0" role="group" aria-label={words::LEGEND}>
            <h3>{ words::ON_THE_BOARD }</h3>
            <ul>for (view, meaning) in samples() { <li>{ sample_cell(view) }{ meaning }</li> }</ul>
            <h3>{ words::IN_THE_VIEWS }</h3>
            { definitions(&words::VIEWS) }
            <h3>{ words::IN_TEXTBOOKS }</h3>
            { definitions(&words::TERMS) }
        </div>
    }
}

fn samples() -> [(CellView, &'static str); 12] {
    let sample = |class, fill: fn(&mut CellView)| {
        let mut view = CellView::default();
        view.style(class);
        fill(&mut view);
        view
    };
    let digit = |view: &mut CellView| view.digit = Digit::new(5);
    let ghost = |view: &mut CellView| view.ghost = Digit::new(5);
    let guess = |view: &mut CellView| {
        view.digit = Digit::new(5);
        view.corner = Some("3".into());
    };
    let candidates = |view: &mut CellView| {
        view.candidates = [2, 4, 9].into_iter().filter_map(Digit::new).collect();
        view.struck = DigitSet::from_iter(Digit::new(5));
    };
    [
        (sample("clue", digit), words::CLUE),
        (sample("guessed", guess), words::GUESS),
        (sample("current", guess), words::LATEST),
        (sample("undone", ghost), words::UNDONE),
        (sample("rejected", ghost), words::REJECTED),
        (sample("clash", digit), words::CLASH),
        (sample("stuck", |view| view.cross = true), words::DEAD_END),
        (sample("forced", digit), words::FORCED),
        (sample("", candidates), words::CANDIDATES),
        (sample("leftover", digit), words::LEFTOVER),
        (sample("missed", |view| view.foot = Digit::new(5).map(own::missed_mark)), words::MISSED),
        (sample("heat-5", |view| view.foot = Some(cell::guessed_mark(84))), words::HEAT),
    ]
}
