//! The card that takes the keypad's place when a game is solved.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::play::PlayState;
use crate::app::{Link, Paper, Tab};
use crate::logic::Rating;
use crate::web::browser;
use crate::web::copy_button::CopyButton;
use crate::web::learn::LessonLink;
use crate::web::tiles::tiles;
use crate::words::page::clock;
use crate::words::page::record::{self as words, Boast};

#[derive(PartialEq, Properties)]
pub struct FinishCardProps {
    pub paper: Paper,
    pub play: Rc<PlayState>,
    pub rating: Option<Rating>,
}

#[component]
pub fn FinishCard(FinishCardProps { paper, play, rating }: &FinishCardProps) -> Html {
    let game = play.game(paper);
    let seconds = (!play.preferences.hides_timer).then_some(game.seconds);
    let best = seconds.and(game.kind()).and_then(|kind| play.record.best_times.get(&kind));
    let is_best = game.hints == Some(0) && best == Some(&game.seconds);
    let streak = play.record.streak(play.today());
    let figures = [
        seconds.map(|seconds| {
            (if seconds == game.time() { words::TIME } else { words::TIME_IN_ALL }, clock(seconds))
        }),
        best.map(|&best| (if is_best { words::NEW_BEST } else { words::BEST_TIME }, clock(best))),
        game.hints.map(|hints| (words::HINTS, hints.to_string())),
        (streak > 0).then(|| (words::STREAK, streak.to_string())),
    ];
    let link = match game.daily {
        Some(_) => Link::TO_DAILY.into(),
        None => Link { tab: Tab::Play, ..Link::to(paper.clone()) }.to_string(),
    };
    let text = words::boast(Boast {
        daily: game.daily.map(|day| (browser::iso_date(day), streak)),
        grade: game.grade,
        seconds,
        hints: game.hints,
        address: browser::address_with(&link),
    });
    html! {
        <section class="card finish" aria-label={words::RESULT}>
            { tiles(figures.into_iter().flatten()) }
            <p>
                if let Some(technique) = rating.and_then(Rating::hardest) {
                    { words::HARDEST_STEP }<LessonLink {technique} />
                }
            </p>
            <CopyButton name={words::COPY_RESULT} class="" {text} />
        </section>
    }
}
