//! The four strategies side by side, and the chart of what each needed.

use std::cell::RefCell;

use yew::prelude::*;

use super::cells;
use super::clock::{FRAME_BUDGET_MS, budget, use_frames};
use crate::app::Race;
use crate::board::Grid;
use crate::trace::{Counts, Search, Strategy, replay::Source};
use crate::web::board::Board;
use crate::web::controls::{button, muted, styled_button};
use crate::words::page::{counted, grouped, strategy as title};

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    pub puzzle: Grid,
    pub on_close: Callback<MouseEvent>,
}

#[component]
pub fn RaceView(RaceProps { puzzle, on_close }: &RaceProps) -> Html {
    let shared = use_memo(*puzzle, |puzzle| RefCell::new(Race::new(puzzle)));
    let is_over = shared.borrow().is_over();
    use_frames(!is_over, {
        let race = shared.clone();
        move |seconds| race.borrow_mut().tick(seconds, budget(FRAME_BUDGET_MS))
    });
    let redraw = use_force_update();
    let stop_or_repeat = {
        let (race, puzzle) = (shared.clone(), *puzzle);
        move |_| {
            if is_over {
                *race.borrow_mut() = Race::new(&puzzle)
            } else {
                race.borrow_mut().stop()
            }
            redraw.force_update();
        }
    };

    let race = shared.borrow();
    let lane = |(lane, strategy): (&Search, Strategy)| {
        let outcome = if lane.solution().is_some() { "solved" } else { "no solution" };
        let standing = match race.place(lane) {
            Some(place) => format!(
                "{}: {outcome} in {}",
                ["1st", "2nd", "3rd", "4th"][place - 1],
                counted(lane.number(), "step", "steps")
            ),
            None if is_over => "not finished".into(),
            None => counted(lane.counts().guesses, "guess", "guesses"),
        };
        html! {
            <section class={classes!("lane", lane.is_finished().then_some("finished"))} aria-label={title(strategy)}>
                <h3>{ title(strategy) }</h3>
                <Board shape={puzzle.shape()} cells={cells::bare(puzzle, &lane.frame())} on_select={Callback::noop()} read_only=true />
                <p>{ standing }</p>
            </section>
        }
    };
    html! {
        <div class="race">
            <div class="row">
                <h2>{ "Race" }</h2>
                { muted(&format!("One clock, speeding up: step {}", grouped(race.clock()))) }
                { button(if is_over { "Race again" } else { "Stop" }, Callback::from(stop_or_repeat)) }
                { styled_button("primary", "Close", on_close.clone()) }
            </div>
            <div class="lanes">{ for race.lanes.iter().zip(Strategy::all()).map(lane) }</div>
            <div class="card results" role="status">
                if is_over { { charts(&race) } } else { { muted("The chart comes when the race ends, or when you stop it.") } }
            </div>
            <p class="muted">
                { "Fewer steps is not the same as less work. A step of Plain tests one digit, while a step of \
                   Singles first looks through every empty cell and every house. The smarter steps pay for \
                   themselves on hard puzzles, and may not on easy ones." }
            </p>
        </div>
    }
}

fn charts(race: &Race) -> Html {
    let decades = race.clock().max(1).ilog10() + 1;
    // Offset by a little, so that a count of 1 has a bar and a count of 0 has none.
    let width = |count: u64| match count {
        0 => "0".into(),
        _ => format!("{}%", (2.0 + (count as f32).log10() * 98.0 / decades as f32) as u32),
    };
    let chart = |name: &'static str, measure: fn(Counts) -> u64| {
        html! {
            <table>
                <caption><b>{ name }</b>{ format!(" log scale, to {}", grouped(10_u64.saturating_pow(decades))) }</caption>
                for (lane, strategy) in race.lanes.iter().zip(Strategy::all()) {
                    <tr>
                        <th scope="row">{ title(strategy) }</th>
                        <td><svg aria-hidden="true"><rect width={width(measure(lane.counts()))} height="100%" rx="2" /></svg></td>
                        <td>{ grouped(measure(lane.counts())) }{ if lane.is_finished() { "" } else { "+" } }</td>
                    </tr>
                }
            </table>
        }
    };
    html! {
        <>
            { chart("Guesses", |counts| counts.guesses) }
            { chart("Undos", |counts| counts.undos) }
            { chart("Steps", |counts| counts.steps) }
        </>
    }
}
