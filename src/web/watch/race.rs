//! The strategies side by side, and the chart of what each needed.

use std::rc::Rc;

use yew::prelude::*;

use super::cells;
use super::drawing::{self, map::MapDrawing};
use crate::app::watch::{Lane, Race, WatchAction};
use crate::rules::Puzzle;
use crate::trace::{Counts, Search, Strategy};
use crate::web::board::Board;
use crate::web::dispatch::use_dispatch;
use crate::web::message::changing;
use crate::web::size::Size;
use crate::words::page::{as_sentence, common, grouped, race as words};
use crate::words::strategy;

/// A count of 1 has a bar this wide, so that it differs from a count of 0.
const SHORTEST_BAR_PERCENT: f64 = 2.0;
/// Each map is drawn at this size, and stretched to its place.
const MAP_SIZE: Size = Size { width: 400.0, height: 100.0 };

#[derive(PartialEq, Properties)]
pub struct RaceViewProps {
    pub puzzle: Puzzle,
    pub race: Rc<Race>,
}

#[component]
pub fn RaceView(RaceViewProps { puzzle, race }: &RaceViewProps) -> Html {
    let dispatch = use_dispatch();
    let lanes = race.lanes();
    let is_over = race.is_over();
    let decades = race.clock().max(1).ilog10() + 1;
    let levels = lanes.iter().map(|lane| lane.map.deepest()).max().unwrap_or(0);
    let absent = use_memo(puzzle.clone(), |puzzle| {
        Vec::from_iter(Strategy::all().filter_map(|each| Search::of_puzzle(puzzle, each).err()))
    });
    let stop_or_repeat = if is_over { WatchAction::StartRace } else { WatchAction::StopRace };
    html! {
        <div class="race">
            <div class="row">
                <h2>{ words::TITLE }</h2>
                <p class="muted">{ changing(words::clock(race.clock())) }</p>
                <button onclick={dispatch.on(stop_or_repeat)}>{ changing(if is_over { words::RACE_AGAIN } else { common::STOP }) }</button>
                <button class="primary" onclick={dispatch.on(WatchAction::CloseRace)}>{ common::CLOSE }</button>
            </div>
            <p class="muted">{ words::ABOUT_THE_MAPS }</p>
            <div class="lanes">{ for lanes.iter().map(|each| lane(each, puzzle, race, levels)) }</div>
            for why in absent.iter() { <p class="muted">{ changing(as_sentence(why)) }</p> }
            <div class="card results" role="status">
                if is_over {
                    { chart(words::GUESSES, &lanes, decades, |counts| counts.guesses) }
                    { chart(words::UNDOS, &lanes, decades, |counts| counts.undos) }
                    { chart(words::STEPS, &lanes, decades, |counts| counts.steps) }
                } else {
                    <p class="muted">{ words::NO_CHART_YET }</p>
                }
            </div>
            <p class="muted">{ words::STEPS_ARE_NOT_WORK }</p>
        </div>
    }
}

/// `levels` is the greatest depth of any lane.
fn lane(lane: &Lane, puzzle: &Puzzle, race: &Race, levels: usize) -> Html {
    let frame = &lane.frame;
    let standing = match lane.place {
        Some(place) => words::finished(place, lane.solutions, frame.counts.steps),
        None if race.is_over() => words::NOT_FINISHED.into(),
        None => words::under_way(frame.counts.guesses),
    };
    let map = MapDrawing::to_scale(lane.map, 0..race.clock(), levels, MAP_SIZE).blocks();
    html! {
        <section class={classes!("lane", frame.is_last.then_some("finished"))} aria-label={strategy(lane.strategy)}>
            <h3>{ strategy(lane.strategy) }</h3>
            <Board shape={puzzle.shape()} cells={cells::digits_only(puzzle, frame)} rules={puzzle.rules().clone()} read_only=true />
            <p>{ changing(standing) }</p>
            <div class="canvas search-map" role="img" aria-label={words::about_a_map(frame.counts.steps, race.clock())}>
                { Html::from_html_unchecked(drawing::layer(MAP_SIZE, &map).into()) }
            </div>
        </section>
    }
}

/// Bars on a logarithmic scale that spans this many powers of ten.
fn chart(name: &'static str, lanes: &[Lane], decades: u32, measure: fn(Counts) -> u64) -> Html {
    let width = |count: u64| {
        if count == 0 {
            return "0".into();
        }
        let share = (count as f64).ln() / std::f64::consts::LN_10 / f64::from(decades);
        format!("{:.1}%", SHORTEST_BAR_PERCENT + share * (100.0 - SHORTEST_BAR_PERCENT))
    };
    html! {
        <table>
            <caption><b>{ name }</b>{ format!(" {}", words::scale(10_u64.saturating_pow(decades))) }</caption>
            for Lane { strategy: each, frame, .. } in lanes {
                <tr>
                    <th scope="row">{ strategy(*each) }</th>
                    <td><svg aria-hidden="true"><rect width={width(measure(frame.counts))} height="100%" rx="2" /></svg></td>
                    <td>{ grouped(measure(frame.counts)) }{ if frame.is_last { "" } else { "+" } }</td>
                </tr>
            }
        </table>
    }
}
