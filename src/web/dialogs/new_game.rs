//! Starting a game on a new puzzle, or going back to a recent one.

use yew::prelude::*;

use super::choices::Choice;
use super::recipe::{RecipeForm, use_new_puzzles, with_random_seed};
use crate::app::play::{Game, Games};
use crate::app::{Action, DocumentAction};
use crate::board::Grid;
use crate::generate::Recipe;
use crate::job::{GenerateJob, Request};
use crate::web::browser;
use crate::web::controls::setter;
use crate::web::dispatch::use_dispatch;
use crate::web::message::{changing, sentence};
use crate::words::page::new_puzzle as words;

#[derive(PartialEq, Properties)]
pub struct NewGameProps {
    /// What the form starts with.
    pub like: Recipe,
    pub games: Games,
    pub on_board: Grid,
}

#[component]
pub fn NewGame(NewGameProps { like, games, on_board }: &NewGameProps) -> Html {
    let dispatch = use_dispatch();
    let job = use_state(|| with_random_seed(*like, 1));
    let request = use_state(|| None::<Request<GenerateJob>>);
    let made = use_new_puzzles((*request).clone());
    let grade = request.as_ref().map(|request| request.job().recipe.grade());
    use_effect_with((made.clone(), grade, dispatch.clone()), |(made, grade, dispatch)| {
        if let Some(Ok(puzzles)) = made
            && let Some(puzzle) = puzzles.first()
            && let Some(grade) = *grade
        {
            dispatch.send(Action::NewGame(*puzzle.clues(), grade));
        }
    });

    let is_making = request.is_some() && !matches!(made, Some(Err(_)));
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
    let recent: Vec<_> =
        games.worth_keeping().filter(|game| game.puzzle.grid != *on_board).collect();
    html! {
        <>
            <RecipeForm job={*job} on_change={setter(&job)}>
                <button class="primary" onclick={start}>{ changing(if is_making { words::MAKING_ONE } else { words::START }) }</button>
            </RecipeForm>
            if let Some(Err(failure)) = &made { <div role="alert">{ sentence(failure) }</div> }
            if !recent.is_empty() {
                <h3>{ words::RECENT_GAMES }</h3>
                <div class="choices">
                    for game in recent {
                        <Choice
                            grid={game.puzzle.grid}
                            title={words::recent_game(game.grade, &game.puzzle.grid)}
                            detail={how_it_stands(game)}
                            onclick={dispatch.on(DocumentAction::Replace(game.puzzle.into()))}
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
