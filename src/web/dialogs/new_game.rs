//! Starting a game on a new puzzle, or going back to a recent one.

use yew::prelude::*;

use super::choices::{Choice, first_kind};
use super::recipe::{Kind, Making, RecipeForm, use_new_puzzles, with_random_seed};
use crate::app::learn::LearnAction;
use crate::app::play::{Game, Games};
use crate::app::{Action, Dialog, ShellAction};
use crate::job::{GenerateJob, Request};
use crate::rules::Puzzle;
use crate::web::browser;
use crate::web::controls::setter;
use crate::web::dispatch::use_dispatch;
use crate::web::message::{changing, sentence};
use crate::words::page::{learn, new_puzzle as words, record};

#[derive(PartialEq, Properties)]
pub struct NewGameProps {
    /// What the form starts with.
    pub like: Kind,
    pub games: Games,
    pub on_board: Puzzle,
}

#[component]
pub fn NewGame(NewGameProps { like, games, on_board }: &NewGameProps) -> Html {
    let dispatch = use_dispatch();
    let job = use_state(|| with_random_seed(*like, 1));
    let request = use_state(|| None::<Request<GenerateJob>>);
    let made = use_new_puzzles((*request).clone());
    let grade = request.as_ref().map(|request| request.job().recipe.grade());
    use_effect_with((made.clone(), grade, dispatch.clone()), |(made, grade, dispatch)| {
        if let Some(Making::Made(puzzles)) = made
            && let Some(puzzle) = puzzles.first()
            && let Some(grade) = *grade
        {
            dispatch.send(Action::NewGame(puzzle.puzzle().clone(), grade));
        }
    });

    let is_making = request.is_some() && !matches!(made, Some(Making::Failed(_)));
    let start = {
        let job = *job;
        let request = request.clone();
        move |_| {
            let is_under_way = is_making && request.as_ref().map(Request::job) == Some(&job);
            if !is_under_way {
                request.set(Some(Request::new(job)));
            }
        }
    };
    let present = games.of(on_board);
    let recent: Vec<_> = games.worth_keeping().filter(|game| Some(*game) != present).collect();
    html! {
        <>
            <RecipeForm job={*job} on_change={setter(&job)}>
                <button class="primary" onclick={start}>{ changing(if is_making { words::MAKING_ONE } else { words::START }) }</button>
            </RecipeForm>
            if let Some(Making::Failed(failure)) = &made { <div role="alert">{ sentence(failure) }</div> }
            <div class="other-ways">
                <button class="quiet" onclick={dispatch.on(ShellAction::OpenDialog(Dialog::Daily))}>{ record::DAILY_AND_RECORD }</button>
                <button class="quiet" onclick={dispatch.on(LearnAction::List)}>{ learn::LEARN_A_TECHNIQUE }</button>
            </div>
            if !recent.is_empty() {
                <h3>{ words::RECENT_GAMES }</h3>
                <div class="choices">
                    for game in recent {
                        <Choice
                            grid={*game.puzzle.clues()}
                            kind={first_kind(game.puzzle.puzzle())}
                            title={words::recent_game(game.grade, game.puzzle.puzzle())}
                            detail={how_it_stands(game)}
                            onclick={dispatch.on(Action::ResumeGame(game.puzzle.clone()))}
                        />
                    }
                </div>
            }
        </>
    }
}

fn how_it_stands(game: &Game) -> String {
    let progress = if game.is_solved() {
        words::solved_game(game.time())
    } else if game.is_untouched() {
        words::UNTOUCHED_GAME.into()
    } else {
        words::unfinished_game(game.board().grid().empty_cells().len(), game.time())
    };
    words::dated(progress, game.last_played.map(browser::day))
}
