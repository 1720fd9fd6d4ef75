//! The screen for one search: the board, its views, and the transport.

use std::rc::Rc;

use yew::prelude::*;

use super::cells;
use super::code::Code;
use super::download::Download;
use super::panes::Panes;
use super::predict::QuizCard;
use super::stack::CallStack;
use super::timeline::TimelineSlider;
use super::tour::{TourButton, TourCard};
use super::transport::{Buttons, Counters, SkipMenu, SpeedSlider};
use super::tree::SearchTree;
use crate::app::watch::{Control, Playback, Speed, WatchAction};
use crate::format::{Alphabet, Sheet};
use crate::trace::Strategy;
use crate::trace::listing::Language;
use crate::web::board::Board;
use crate::web::controls::Switch;
use crate::web::dispatch::{use_action, use_dispatch};
use crate::web::message::sentence;
use crate::web::modal::DialogButton;
use crate::words::page::{common, predict, race, watch as words};

#[derive(PartialEq, Properties)]
pub struct SearchViewProps {
    pub sheet: Sheet,
    pub playback: Rc<Playback>,
    pub strategy: Strategy,
    pub speed: Speed,
    pub language: Language,
    pub shows_heat: bool,
    pub tour_stop: Option<usize>,
    pub children: Html,
}

#[component]
pub fn SearchView(props: &SearchViewProps) -> Html {
    let &SearchViewProps { sheet, ref playback, strategy, speed, language, shows_heat, .. } = props;
    let dispatch = use_dispatch();
    let on_select = use_action(Control::Choose);
    let Playback { frame, timeline, .. } = &**playback;
    let tree = use_memo(frame.clone(), |_| playback.tree());

    let clues = sheet.grid;
    let shape = clues.shape();
    let is_moving = playback.is_moving();
    let question = playback.question();
    let is_predicting = playback.quiz.is_some();
    let mut cells = cells::views(&clues, frame);
    if shows_heat {
        cells::add_heat(&mut cells, frame);
    }
    if let Some(cell) = question {
        cells::add_question(&mut cells, cell, shape.side());
    }
    html! {
        <div class={classes!("watch", (!is_moving || speed.is_leisurely()).then_some("leisurely"))}>
            <div class="stage">
                <Board {shape} {cells} selection={playback.chosen} {on_select} read_only=true />
                <div class="side">
                    <Strategies chosen={strategy} />
                    <div class="messages">
                        // Silent while it runs, or a screen reader would never catch up.
                        <div class="card narration" role="status" aria-live={if is_moving { "off" } else { "polite" }}>
                            { sentence(&words::narration(&frame.step)) }
                        </div>
                        { props.children.clone() }
                        if sheet.alphabet != Alphabet::Standard { <p class="muted">{ words::STANDARD_DIGITS }</p> }
                    </div>
                    if let Some(quiz) = &playback.quiz {
                        <QuizCard quiz={quiz.clone()} {question} {shape} is_over={frame.is_last} />
                    }
                    if let Some(number) = props.tour_stop { <TourCard {number} /> }
                    <Panes
                        code={html!(<Code {clues} {strategy} {language} step={frame.step} />)}
                        stack={html!(<CallStack frame={frame.clone()} />)}
                        tree={html!(<SearchTree {tree} frame={frame.clone()} needs_no_guess={timeline.is_complete() && timeline.deepest() == 0} />)}
                    />
                    <div class="tools">
                        <Switch name={words::HEAT_MAP} is_on={shows_heat} onclick={dispatch.on(WatchAction::ToggleHeat)} />
                        <Switch name={predict::PREDICT} is_on={is_predicting} onclick={dispatch.on(Control::SetPredicting(!is_predicting))} />
                        <TourButton />
                        <DialogButton name={common::DOWNLOAD} title={words::DOWNLOAD_TITLE} is_narrow=true>
                            <Download playback={playback.clone()} />
                        </DialogButton>
                    </div>
                </div>
            </div>
            <div class="transport">
                <Buttons {is_moving} is_at_start={frame.step.number() == 0} is_at_end={frame.is_last} />
                <TimelineSlider timeline={timeline.clone()} indexing={playback.indexing} position={playback.position()} span={playback.span()} />
                <Counters frame={frame.clone()} indexed={timeline.length()} is_complete={timeline.is_complete()} />
                <SpeedSlider {speed} />
                <SkipMenu cell={playback.chosen.filter(|&cell| clues.digit(cell).is_none())} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StrategiesProps {
    chosen: Strategy,
}

#[component]
fn Strategies(&StrategiesProps { chosen }: &StrategiesProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="strategies">
            <div class="segments" role="group" aria-label={words::STRATEGY}>
                for strategy in Strategy::all() {
                    <button
                        title={words::idea(strategy)}
                        aria-pressed={(strategy == chosen).to_string()}
                        onclick={dispatch.on(WatchAction::SetStrategy(strategy))}
                    >{ crate::words::strategy(strategy) }</button>
                }
            </div>
            <button onclick={dispatch.on(WatchAction::StartRace)}>{ race::RACE_ALL }</button>
        </div>
    }
}
