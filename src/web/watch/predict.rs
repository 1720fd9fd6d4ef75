//! The card that asks what the search will do next.

use yew::prelude::*;

use crate::app::watch::{Control, Prediction, Question, Quiz};
use crate::board::Shape;
use crate::web::dispatch::use_dispatch;
use crate::web::message::{changing, sentence};
use crate::words::page::predict as words;

#[derive(PartialEq, Properties)]
pub struct QuizCardProps {
    pub quiz: Quiz,
    pub question: Option<Question>,
    pub shape: Shape,
    /// Whether there is a question from here on.
    pub has_more: bool,
}

#[component]
pub fn QuizCard(QuizCardProps { quiz, question, shape, has_more }: &QuizCardProps) -> Html {
    let dispatch = use_dispatch();
    let answer = |prediction| dispatch.on(Control::Predict(prediction));
    let said = match (&quiz.feedback, question) {
        (Some(feedback), _) => feedback.clone(),
        (None, Some(question)) => question.sentence(),
        (None, None) if *has_more => words::no_question(),
        (None, None) => words::no_more_questions(),
    };
    html! {
        <section class="card quiz" aria-label={words::PREDICT}>
            <div aria-live="polite">{ sentence(&said) }</div>
            <div class="answers">
                if question.is_some() {
                    for digit in shape.digits().iter() {
                        <button onclick={answer(Prediction::Digit(digit))}>{ digit.symbol() }</button>
                    }
                    if matches!(question, Some(Question::Guess(_))) {
                        <button onclick={answer(Prediction::DeadEnd)}>{ changing(words::DEAD_END) }</button>
                    }
                } else if *has_more {
                    <button onclick={dispatch.on(Control::NextQuestion)}>{ changing(words::NEXT_QUESTION) }</button>
                }
                if !quiz.answered.is_empty() { <span class="muted">{ changing(words::score(quiz.right, quiz.answered.len())) }</span> }
            </div>
        </section>
    }
}
