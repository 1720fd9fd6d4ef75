//! Downloading the present moment, the map, or a stretch of steps.

use std::fmt::Display;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::cells;
use super::drawing::{self, moment::Slide};
use super::map::map_of;
use super::own::call_rows;
use crate::app::watch::{Playback, WatchState};
use crate::trace::Step;
use crate::trace::listing::Listing;
use crate::trace::recorded::Log;
use crate::trace::replay::Frame;
use crate::web::browser::input_of;
use crate::web::controls::setter;
use crate::web::files;
use crate::web::message::sentence;
use crate::words::numbered_step;
use crate::words::page::download::{self as words, BadStretch};
use crate::words::page::{own, stack, watch};

#[derive(Clone, PartialEq, Properties)]
pub struct DownloadProps {
    pub watch: Rc<WatchState>,
    pub playback: Rc<Playback>,
    pub listing: Rc<Listing>,
}

/// A file's name without its extension, and its SVG.
type Picture = (String, String);

#[component]
pub fn Download(props: &DownloadProps) -> Html {
    let playback = &props.playback;
    let first = use_state(|| playback.usual_stretch().start().to_string());
    let last = use_state(|| playback.usual_stretch().end().to_string());
    let refusal = use_state(|| None);

    let pictures = |as_svg: &'static str,
                    as_png: &'static str,
                    draw: fn(&DownloadProps) -> Picture| {
        let props = props.clone();
        let picture = Callback::from(move |()| draw(&props));
        let save_svg = {
            let picture = picture.clone();
            move |_| {
                let (stem, svg) = picture.emit(());
                files::download(&format!("{stem}.svg"), "image/svg+xml", svg);
            }
        };
        let refuse = setter(&refusal);
        let save_png = move |_| {
            let (stem, svg) = picture.emit(());
            let refuse = refuse.clone();
            spawn_local(async move {
                let saved = files::download_as_png(&format!("{stem}.png"), &svg).await;
                refuse.emit(saved.err().map(|_| words::no_png()));
            });
        };
        html!(<div class="row"><button onclick={save_svg}>{ as_svg }</button><button onclick={save_png}>{ as_png }</button></div>)
    };
    let field = |name: &'static str, number: &UseStateHandle<String>| {
        let oninput = setter(number).reform(|event: InputEvent| input_of(&event).value());
        html!(<label>{ name }<input type="number" min="1" value={(**number).clone()} {oninput} /></label>)
    };
    let stretch = first.parse::<u64>().ok().zip(last.parse::<u64>().ok());
    let save_with = |save: fn(&str, &[Step])| {
        let playback = playback.clone();
        let attempt = move || {
            let (first, last) = stretch.ok_or(BadStretch::NotNumbers)?;
            let steps = playback.steps(first..=last)?;
            let last = steps.last().map_or(last, Step::number);
            save(&format!("clew-steps-{first}-{last}"), &steps);
            Ok(())
        };
        setter(&refusal).reform(move |_| attempt().err().map(words::bad_stretch))
    };
    html! {
        <>
            <h3>{ words::THIS_MOMENT }</h3>
            { pictures(words::MOMENT_AS_SVG, words::MOMENT_AS_PNG, moment) }
            <h3>{ words::THE_MAP }</h3>
            { pictures(words::MAP_AS_SVG, words::MAP_AS_PNG, map) }
            <h3>{ words::STEPS }</h3>
            <div class="row">{ field(words::FROM_STEP, &first) }{ field(words::TO_STEP, &last) }</div>
            <div class="row">
                <button onclick={save_with(save_text)}>{ words::AS_TEXT }</button>
                <button onclick={save_with(save_csv)}>{ words::AS_CSV }</button>
            </div>
            <div aria-live="polite">
                if let Some(why) = &*refusal { { sentence(why) } }
            </div>
        </>
    }
}

fn moment(DownloadProps { watch, playback, listing }: &DownloadProps) -> Picture {
    let puzzle = watch.shown_puzzle();
    let step = playback.in_view().step;
    let (stem, title) = names(watch);
    let (code, calls) = match (watch.reviewed(), playback.log()) {
        (Some(reviewed), Some(log)) => {
            (reviewed.source.lines().collect(), recorded_calls(log, &playback.frame))
        }
        _ => (
            listing.shown.iter().map(|(_, code)| code.as_str()).collect(),
            built_in_calls(watch, playback),
        ),
    };
    let slide = Slide {
        title: &format!("{title} · {}", watch::at_step(step)),
        cells: &cells::of_playback(&puzzle, watch, playback, None),
        sentence: &playback.sentence(listing.edition),
        puzzle: &puzzle,
        code,
        marked_line: listing.number_of(playback.line().role()).unwrap_or(0),
        calls,
    };
    (format!("{stem}-step-{step}"), slide.file())
}

/// The start of a file's name, and the picture's title.
fn names(watch: &WatchState) -> (String, String) {
    if watch.options.is_own {
        ("clew-own".into(), own::YOUR_PROGRAM.into())
    } else {
        (format!("clew-{}", watch.strategy()), watch::strategy_with_term(watch.strategy()))
    }
}

fn call_in_one_line<N: Display>(function: &str, number: &str, variables: &[(N, String)]) -> String {
    let variables: String =
        variables.iter().map(|(name, value)| format!("  {name} = {value}")).collect();
    format!("{function} {number}{variables}")
}

fn built_in_calls(watch: &WatchState, playback: &Playback) -> Vec<String> {
    let call = |waiting, need, option| {
        let variables = stack::variables(need, option, watch.strategy());
        call_in_one_line(stack::FUNCTION, &stack::call_number(waiting), &variables)
    };
    let line = playback.line();
    let waiting = playback.frame.calls[..line.waiting].iter().enumerate().rev();
    let waiting = waiting.map(|(depth, each)| call(depth, Some(each.need), Some(each.guess)));
    [call(line.waiting, line.need, line.option)].into_iter().chain(waiting).collect()
}

fn recorded_calls(log: &Log, frame: &Frame) -> Vec<String> {
    let (rows, _) = call_rows(log, frame);
    rows.iter().map(|row| call_in_one_line(&row.name, &row.number, &row.variables)).collect()
}

fn map(DownloadProps { watch, playback, .. }: &DownloadProps) -> Picture {
    let stretch = playback.map.stretch(playback.span());
    let (stem, title) = names(watch);
    let svg = drawing::map::file(&map_of(playback, &stretch), stretch, &playback.frame, &title);
    (format!("{stem}-map"), svg)
}

fn save_text(stem: &str, steps: &[Step]) {
    let text: String = steps.iter().map(|step| numbered_step(step) + "\n").collect();
    files::download(&format!("{stem}.txt"), "text/plain", text);
}

fn save_csv(stem: &str, steps: &[Step]) {
    files::download_csv(&format!("{stem}.csv"), steps);
}
