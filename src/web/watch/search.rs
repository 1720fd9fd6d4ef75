//! The screen for one search: the board, its views, and the transport.

use std::rc::Rc;

use yew::prelude::*;

use super::cells;
use super::finding::{FindingCard, use_bug_report};
use super::more_controls::MoreControls;
use super::panes::panes;
use super::predict::QuizCard;
use super::tour::{TourCard, Welcome};
use super::transport::Transport;
use crate::app::Link;
use crate::app::watch::{Control, Playback, View, WatchState};
use crate::board::Shape;
use crate::format::{Alphabet, outline};
use crate::trace::listing::Listing;
use crate::web::board::Board;
use crate::web::dispatch::use_action;
use crate::web::message::{changing, sentence};
use crate::web::size::use_largest_square;
use crate::words::page::{breakpoints, watch as words};

#[derive(PartialEq, Properties)]
pub struct SearchViewProps {
    /// To what is in view.
    pub link: Link,
    pub watch: Rc<WatchState>,
    pub playback: Rc<Playback>,
    pub children: Html,
}

#[component]
pub fn SearchView(SearchViewProps { link, watch, playback, children }: &SearchViewProps) -> Html {
    let on_select = use_action(Control::Choose);
    let board_area = use_node_ref();
    use_largest_square(&board_area);
    let puzzle = watch.shown_puzzle();
    let clues = *puzzle.clues();
    let shape = clues.shape();
    let view = watch.options.view;
    let edition = watch.edition();
    let listing = use_memo((edition, shape), |&(edition, shape)| Listing::new(edition, shape));
    let bug_report = use_bug_report(clues, watch.options.bug);
    let report = watch.reviewed().map(|reviewed| reviewed.report.clone()).or(bug_report);
    let wrong_step = report
        .as_ref()
        .and_then(|report| report.wrong_step)
        .filter(|wrong| wrong.number == playback.in_view().step);
    let is_own = watch.options.is_own;

    let is_welcoming = !watch.preferences.is_introduced
        && view == View::Page
        && playback.quiz.is_none()
        && watch.options.is_correct_search();
    let class = classes!(
        "watch",
        playback.is_leisurely().then_some("leisurely"),
        playback.journey().is_some().then_some("seeking"),
        (!puzzle.is_classic()).then_some("variant"),
        (shape == Shape::Four).then_some("smallest"),
        playback.quiz.is_some().then_some("predicting"),
        watch.panes.is_enlarged.then_some("enlarged"),
        (is_welcoming
            || watch.tour_stop.is_some()
            || playback.quiz.is_some()
            || !watch.options.is_correct_search())
        .then_some("has-card"),
    );
    html! {
        <div {class}>
            <div class="lead">
                if let Some(id) = watch.tour_stop {
                    <TourCard {id} {view} />
                } else if is_welcoming {
                    <Welcome />
                }
                <div ref={board_area} class="board-area">
                    <Board
                        {shape}
                        cells={cells::of_playback(&puzzle, watch, playback, wrong_step)}
                        rules={puzzle.rules().clone()}
                        selection={playback.chosen}
                        {on_select}
                        read_only=true
                    >
                        if let Some((_, cells)) = playback.frame.step.broken_rule() {
                            <path class="broken-rule" transform="scale(0.01)" d={outline(cells, 0)} />
                        }
                    </Board>
                </div>
                if let Some(quiz) = &playback.quiz {
                    <QuizCard quiz={quiz.clone()} question={playback.question()} {shape} has_more={playback.has_question_ahead()} />
                }
            </div>
            <div class="messages">
                if let Some(report) = report { <FindingCard {report} {is_own} is_at_wrong_step={wrong_step.is_some()} /> }
                // Silent while it runs, or a screen reader would never catch up.
                <div class="card narration" role={(!is_own).then_some("status")} aria-live={if playback.is_moving() { "off" } else { "polite" }}>
                    { sentence(&playback.sentence(edition)) }
                    if let Some(hit) = playback.hit {
                        <div class="hit">{ sentence(&breakpoints::paused_at(&super::breakpoints::name(hit, &listing))) }</div>
                    }
                </div>
                if let Some(note) = words::about_the_rules(&puzzle) { <p class="muted">{ changing(note) }</p> }
                if link.puzzle.alphabet() != Alphabet::Standard { <p class="muted">{ words::STANDARD_DIGITS }</p> }
            </div>
            { panes(&puzzle, watch, playback, &listing) }
            { children.clone() }
            <Transport link={link.clone()} playback={playback.clone()} shows_all={watch.preferences.shows_all_controls}>
                <MoreControls {clues} watch={watch.clone()} playback={playback.clone()} {listing} />
            </Transport>
        </div>
    }
}
