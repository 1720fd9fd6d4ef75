//! The card that asks what the search will do next.

use yew::prelude::*;

use crate::app::watch::{Control, Prediction, Quiz};
use crate::board::{Cell, Shape};
use crate::web::dispatch::use_dispatch;
use crate::web::message::{changing, sentence};
use crate::words::page::predict as words;

#[derive(PartialEq, Properties)]
pub struct QuizCardProps {
    pub quiz: Quiz,
    pub question: Option<Cell>,
    pub shape: Shape,
    /// Whether the search is at its last step.
    pub is_over: bool,
}

#[component]
pub fn QuizCard(QuizCardProps { quiz, question, shape, is_over }: &QuizCardProps) -> Html {
    let dispatch = use_dispatch();
    let answer = |prediction| dispatch.on(Control::Predict(prediction));
    let said = match (&quiz.feedback, question) {
        (Some(feedback), _) => feedback.clone(),
        (None, Some(cell)) => words::question(*cell),
        (None, None) if *is_over => words::no_more_questions(),
        (None, None) => words::no_question(),
    };
    html! {
        <section class="card quiz" aria-label={words::PREDICT}>
            <div aria-live="polite">{ sentence(&said) }</div>
            <div class="answers">
                if question.is_some() {
                    for digit in shape.digits().iter() {
                        <button onclick={answer(Prediction::Digit(digit))}>{ digit.symbol() }</button>
                    }
                    <button onclick={answer(Prediction::DeadEnd)}>{ changing(words::DEAD_END) }</button>
                } else if !is_over {
                    <button onclick={dispatch.on(Control::NextQuestion)}>{ changing(words::NEXT_QUESTION) }</button>
                }
                if quiz.asked > 0 { <span class="muted">{ changing(words::score(quiz.right, quiz.asked)) }</span> }
            </div>
        </section>
    }
}
