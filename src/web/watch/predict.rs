//! The card that asks what the search will do next.

use yew::prelude::*;

use crate::app::{Control, Playback, Prediction};
use crate::web::controls::button;
use crate::web::message::sentence;
use crate::words::page::{Sentence, Tone};

pub fn quiz_card(playback: &Playback, control: &Callback<Control>) -> Html {
    let Some(quiz) = &playback.quiz else { return html!() };
    let say = |lead, detail: String| Sentence::new(Tone::Plain, lead, detail);
    let words = match (&quiz.feedback, playback.question()) {
        (Some(feedback), _) => feedback.clone(),
        (None, Some(cell)) => {
            say("Your turn", format!("Which digit is guessed in {cell}, or is this a dead end?"))
        }
        _ if playback.search().is_finished() => say("That is all", "The search has ended.".into()),
        _ => say("Nothing to predict here", "Go on to the next question.".into()),
    };
    let answer = |prediction| control.reform(move |_| Control::Predict(prediction));
    html! {
        <section class="card quiz" aria-label="Predict">
            <div aria-live="polite">{ sentence(&words) }</div>
            <div class="answers">
                if playback.question().is_some() {
                    for digit in playback.search().grid().shape().digits().iter() {
                        <button onclick={answer(Prediction::Digit(digit))}>{ digit.symbol() }</button>
                    }
                    { button("Dead end", answer(Prediction::DeadEnd)) }
                } else if !playback.search().is_finished() {
                    { button("Next question", control.reform(|_| Control::NextQuestion)) }
                }
                if quiz.asked > 0 {
                    <span class="muted">{ format!("{} of {} right", quiz.right, quiz.asked) }</span>
                }
            </div>
        </section>
    }
}
