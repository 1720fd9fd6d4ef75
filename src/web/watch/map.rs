//! The map pane: the whole search, to zoom, drag and click.

use std::ops::Range;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::drawing::{self, map::MapDrawing};
use super::panes::pane_title;
use crate::app::watch::{Control, Pane, Playback, Zoom};
use crate::trace::replay::{Goal, Map};
use crate::web::controls::IconButton;
use crate::web::dispatch::use_dispatch;
use crate::web::icons::Icon;
use crate::web::message::changing;
use crate::web::size::use_size;
use crate::words::page::panes as words;

/// A press that moves by more than this share of the width is a drag.
const LONGEST_CLICK: f64 = 0.01;
/// Scrolling this many pixels zooms by a factor of e.
const WHEEL_PIXELS: f64 = 250.0;

/// The best map that there is of the stretch in view.
pub fn map_of(playback: &Playback, stretch: &Range<u64>) -> Rc<Map> {
    playback
        .map
        .detail
        .clone()
        .unwrap_or_else(|| Rc::new(Map::of_checkpoints(&playback.timeline, stretch)))
}

#[derive(PartialEq, Properties)]
pub struct SearchMapProps {
    pub playback: Rc<Playback>,
}

#[derive(Clone, Copy)]
struct Press {
    across: f64,
    has_dragged: bool,
}

#[component]
pub fn SearchMap(SearchMapProps { playback }: &SearchMapProps) -> Html {
    let dispatch = use_dispatch();
    let canvas = use_node_ref();
    let size = use_size(&canvas);
    let pointed_at = use_state_eq(|| None);
    let press = use_mut_ref(|| None);

    let stretch = playback.map.stretch(playback.span());
    let version = (stretch.clone(), playback.timeline.clone(), playback.map.detail.clone());
    let map = use_memo(version.clone(), |_| map_of(playback, &stretch));
    let drawing = MapDrawing::fitted(&map, stretch.clone(), size);
    let layer =
        |contents: String| Html::from_html_unchecked(drawing::layer(size, &contents).into());
    let still = use_memo((version, size), |_| (layer(drawing.blocks()), layer(drawing.labels())));

    let place_of = {
        let canvas = canvas.clone();
        move |event: &MouseEvent| {
            let area = canvas.cast::<Element>()?.get_bounding_client_rect();
            let across = (f64::from(event.client_x()) - area.left()) / area.width();
            Some((across, (f64::from(event.client_y()) - area.top()) / area.height()))
        }
    };
    let onpointerdown = {
        let (place_of, press) = (place_of.clone(), press.clone());
        move |event: PointerEvent| {
            press.replace(place_of(&event).map(|(across, _)| Press { across, has_dragged: false }));
        }
    };
    let onpointermove = {
        let (place_of, press, dispatch) = (place_of.clone(), press.clone(), dispatch.clone());
        let point_at = pointed_at.setter();
        let is_zoomed = playback.map.is_zoomed();
        move |event: PointerEvent| {
            let Some((across, down)) = place_of(&event) else { return };
            point_at.set(Some((across, down)));
            let pressed = *press.borrow();
            if let Some(pressed) = pressed.filter(|_| is_zoomed && event.buttons() == 1)
                && (pressed.across - across).abs() > LONGEST_CLICK
            {
                press.replace(Some(Press { across, has_dragged: true }));
                dispatch.send(Control::Zoom(Zoom::Pan(pressed.across - across)));
            }
        }
    };
    let onclick = {
        let (place_of, dispatch, stretch) = (place_of.clone(), dispatch.clone(), stretch.clone());
        move |event: MouseEvent| {
            let has_dragged = press.take().is_some_and(|press| press.has_dragged);
            if let Some((across, _)) = place_of(&event).filter(|_| !has_dragged) {
                dispatch.send(Control::GoTo(Goal::Step(MapDrawing::step_at(&stretch, across))));
            }
        }
    };
    let onwheel = dispatch.callback(move |event: WheelEvent| {
        event.prevent_default();
        let factor = (-event.delta_y() / WHEEL_PIXELS).exp();
        Control::Zoom(Zoom::ByAt(factor, place_of(&event).map_or(0.5, |(across, _)| across)))
    });
    let stop_pointing = pointed_at.setter();

    let note = drawing.note();
    let pointed =
        pointed_at.and_then(|(across, down)| drawing.block_at(across, down)).map(words::block);
    let zoom = |zoom| dispatch.on(Control::Zoom(zoom));
    let title = html! {
        <>
            <span class="note">{ changing(pointed.as_ref().unwrap_or(&note)) }</span>
            <button class="quiet" aria-disabled={(!playback.map.is_zoomed()).to_string()} onclick={zoom(Zoom::Whole)}>{ words::WHOLE }</button>
            <IconButton class="quiet" name={words::ZOOM_OUT} icon={Icon::Minus} onclick={zoom(Zoom::OUT)} />
            <IconButton class="quiet" name={words::ZOOM_IN} icon={Icon::Plus} onclick={zoom(Zoom::IN)} />
        </>
    };
    html! {
        <>
            { pane_title(Pane::Map, title) }
            <div
                ref={canvas}
                class="canvas search-map"
                role="img"
                aria-label={words::about_the_map(&note)}
                onpointerleave={move |_| stop_pointing.set(None)}
                {onpointerdown}
                {onpointermove}
                {onclick}
                {onwheel}
            >
                if !size.is_empty() {
                    { still.0.clone() }
                    { layer(drawing.now(&playback.frame)) }
                    { still.1.clone() }
                }
            </div>
        </>
    }
}
