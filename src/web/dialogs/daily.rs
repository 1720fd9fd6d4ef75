//! Choosing a daily puzzle.

use std::rc::Rc;

use yew::prelude::*;

use super::recipe::{Making, use_new_puzzles};
use super::record::record;
use crate::app::Action;
use crate::app::play::{Daily, PlayState};
use crate::job::{GenerateJob, Request};
use crate::logic::Grade;
use crate::web::browser::{self, use_listener};
use crate::web::controls::{OneOf, setter};
use crate::web::dispatch::use_dispatch;
use crate::web::message::{changing, sentence};
use crate::words::page::{new_puzzle, record as words};

#[derive(PartialEq, Properties)]
pub struct DailyPuzzlesProps {
    pub play: Rc<PlayState>,
}

#[component]
pub fn DailyPuzzles(DailyPuzzlesProps { play }: &DailyPuzzlesProps) -> Html {
    let dispatch = use_dispatch();
    let days_ago = use_state(|| 0);
    // The dialog may have been left open overnight.
    let redraw = use_force_update();
    use_listener(gloo::utils::window().into(), "focus", (), move |_: &Event, ()| {
        redraw.force_update();
    });

    let chosen = use_state(|| None::<(Daily, Request<GenerateJob>)>);
    let (daily, request) = (*chosen).clone().unzip();
    let made = use_new_puzzles(request);
    use_effect_with((made.clone(), daily, dispatch), |(made, daily, dispatch)| {
        if let Some(Making::Made(puzzles)) = made
            && let Some((puzzle, daily)) = puzzles.first().zip(*daily)
        {
            dispatch.send(Action::DailyGame(puzzle.puzzle().clone(), daily));
        }
    });

    let day = play.today().saturating_sub(*days_ago);
    let choose = setter(&chosen).reform(|daily: Daily| Some((daily, Request::new(daily.job()))));
    let options = vec![(words::TODAY.into(), 0), (words::YESTERDAY.into(), 1)];
    html! {
        <>
            { OneOf { label: words::WHICH_DAY, options, chosen: *days_ago, on_choose: setter(&days_ago) }.segments() }
            <p class="muted">{ changing(words::about_daily(&browser::iso_date(day))) }</p>
            <div class="dailies">
                for daily in Grade::all().map(|grade| Daily { day, grade }) {
                    <button class={play.record.dailies.contains_key(&daily).then_some("done")} onclick={choose.reform(move |_| daily)}>
                        <strong>{ crate::words::grade(daily.grade) }</strong>
                        <span>{ changing(how_it_stands(daily, play)) }</span>
                    </button>
                }
            </div>
            if let Some(Making::Failed(failure)) = &made { <div role="alert">{ sentence(failure) }</div> }
            { record(&play.record, play.today()) }
        </>
    }
}

fn how_it_stands(daily: Daily, play: &PlayState) -> String {
    let mut games = play.games.0.iter().filter(|game| game.is_in_progress());
    match play.record.dailies.get(&daily) {
        Some(finish) => words::finish(finish.seconds, finish.hints),
        None if games
            .any(|game| (game.daily, game.grade) == (Some(daily.day), Some(daily.grade))) =>
        {
            words::BEGUN.into()
        }
        None => new_puzzle::UNTOUCHED_GAME.into(),
    }
}
