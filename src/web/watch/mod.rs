//! The Watch tab: a backtracking search, one step at a time, in views that all read one playback.

mod cells;
mod clock;
mod code;
mod download;
mod panes;
mod predict;
mod race;
mod stack;
mod timeline;
mod tour;
mod transport;
mod tree;

use yew::prelude::*;

use super::board::Board;
use super::browser::use_keys;
use super::controls::{button, muted, switch};
use super::hooks::use_local;
use super::message::{notice, sentence};
use super::modal::Menu;
use super::{Store, send};
use crate::app::{Action, Control, KeyPress, Mode, Speed};
use crate::board::Clash;
use crate::format::Alphabet;
use crate::trace::{self, Strategy, replay::Source};
use crate::words::page::{self as words, Sentence, Tone};

pub fn watch(store: &Store) -> Html {
    match trace::Search::new(store.grid(), store.strategy) {
        Ok(start) => html!(<Search store={store.clone()} {start} />),
        Err(clash) => clash_instead(store, clash),
    }
}

fn clash_instead(store: &Store, clash: Clash) -> Html {
    let detail = format!(
        "{}. No search can succeed until that is put right.",
        words::clash(clash, store.sheet().alphabet)
    );
    html! {
        <div class="watch">
            <div class="stage">
                <Board shape={store.grid().shape()} alphabet={store.sheet().alphabet} cells={cells::clashing(store.grid())} on_select={Callback::noop()} read_only=true />
                <div class="side">
                    <div class="messages">
                        <div class="card verdict">
                            <div role="status">{ sentence(&Sentence::new(Tone::Failure, "The clues clash", detail)) }</div>
                            { button("Edit the clues", send(store, Action::SetMode(Mode::Solve))) }
                        </div>
                        { notice(store) }
                    </div>
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SearchProps {
    store: Store,
    start: trace::Search,
}

#[component]
fn Search(SearchProps { store, start }: &SearchProps) -> Html {
    let puzzle = store.grid();
    let speed = use_local(Speed::default());
    let shows_heat = use_local(false);
    // The race ends when a link or another puzzle starts Watch afresh.
    let raced_in = use_local(None);
    let is_racing = *raced_in == Some(store.watch_epoch);
    let (shared, control) = clock::use_playback(store, start, *speed);
    let set_racing = {
        let (raced_in, control, epoch) = (raced_in.clone(), control.clone(), store.watch_epoch);
        Callback::from(move |is_racing: bool| {
            control.emit(Control::Pause);
            raced_in.set(is_racing.then_some(epoch));
        })
    };
    use_keys({
        let (control, set_racing) = (control.clone(), set_racing.clone());
        Callback::from(move |press: KeyPress| match is_racing {
            true => (press.key == "Escape").then(|| set_racing.emit(false)),
            false => press.control().map(|pressed| control.emit(pressed)),
        })
    });
    let choose = control.reform(Control::Choose);
    if is_racing {
        return html!(<race::RaceView puzzle={*puzzle} on_close={set_racing.reform(|_| false)} />);
    }

    let playback = shared.borrow();
    let (search, shape) = (playback.search(), puzzle.shape());
    let frame = &search.frame();
    let mut cells = cells::views(puzzle, frame);
    if *shows_heat {
        cells::add_heat(&mut cells, frame);
    }
    if let Some(cell) = playback.question() {
        cells::add_question(&mut cells, cell, shape.side());
    }
    let is_predicting = playback.quiz.is_some();
    let toggle_heat = {
        let shows_heat = shows_heat.clone();
        Callback::from(move |_| shows_heat.set(!*shows_heat))
    };
    html! {
        <div class={classes!("watch", (!playback.is_moving() || speed.is_leisurely()).then_some("leisurely"))}>
            <div class="stage">
                <Board {shape} {cells} selection={playback.chosen} on_select={choose} read_only=true />
                <div class="side">
                    <div class="strategies">
                        { strategies(store) }
                        { button("Race all", set_racing.reform(|_| true)) }
                    </div>
                    <div class="messages">
                        // Silent while it runs, or a screen reader would never catch up.
                        <div class="card narration" role="status" aria-live={if playback.is_moving() { "off" } else { "polite" }}>
                            { sentence(&words::narration(&frame.step)) }
                        </div>
                        { notice(store) }
                        if store.sheet().alphabet != Alphabet::Standard {
                            { muted("Watch writes the digits as 1 to 9, then A to G.") }
                        }
                    </div>
                    { predict::quiz_card(&playback, &control) }
                    { tour::stop_card(store) }
                    <panes::Panes
                        code={html!(<code::Code puzzle={*puzzle} strategy={store.strategy} place={code::Place::of(&frame.step)} />)}
                        stack={stack::call_stack(frame, &control)}
                        tree={tree::search_tree(search, &playback.timeline, &control)}
                    />
                    <div class="tools">
                        { switch("Heat map", *shows_heat, toggle_heat) }
                        { switch("Predict", is_predicting, control.reform(move |_| Control::SetPredicting(!is_predicting))) }
                        { tour::menu() }
                        <Menu name="Download" title="Download a stretch of steps" class="narrow">
                            <download::Download playback={shared.clone()} />
                        </Menu>
                    </div>
                </div>
            </div>
            <div class="transport">
                { transport::buttons(&playback, &control) }
                { timeline::timeline(&shared, &control) }
                { transport::counters(&playback) }
                { transport::speed_slider(&speed) }
                { transport::skip_menu(&playback, puzzle, &control) }
            </div>
        </div>
    }
}

fn strategies(store: &Store) -> Html {
    html! {
        <div class="segments" role="group" aria-label="Strategy">
            for strategy in Strategy::all() {
                <button
                    title={words::idea(strategy)}
                    aria-pressed={(strategy == store.strategy).to_string()}
                    onclick={send(store, Action::SetStrategy(strategy))}
                >{ words::strategy(strategy) }</button>
            }
        </div>
    }
}
