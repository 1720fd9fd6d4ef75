//! The whole picture, and the four corners that the person places on it.

use web_sys::Element;
use yew::prelude::*;

use super::canvas::Canvas;
use super::decode::pixels_of;
use crate::app::scan::{Photo, ScanAction};
use crate::picture::Corners;
use crate::web::browser;
use crate::web::dispatch::use_dispatch;
use crate::words::page::scan as words;

/// These are shares of the picture's longer side.
const RING_RADIUS: f32 = 0.03;
const STEP: f32 = 0.005;
const LONG_STEP: f32 = 0.04;

#[derive(PartialEq, Properties)]
pub struct WholePictureProps {
    pub photo: Photo,
    pub corners: Option<Corners>,
}

#[component]
pub fn WholePicture(WholePictureProps { photo, corners }: &WholePictureProps) -> Html {
    html! {
        <div class="whole-picture">
            <div>
                <Canvas label={words::WHOLE_PICTURE} pixels={pixels_of(photo).cloned()} size={[photo.width, photo.height]} />
                if let Some(corners) = *corners { <Handles size={photo.size()} {corners} /> }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HandlesProps {
    size: [f32; 2],
    corners: Corners,
}

/// A press anywhere takes the nearest corner there, so nothing small has to be hit, nor dragged.
#[component]
fn Handles(&HandlesProps { size, corners }: &HandlesProps) -> Html {
    let dispatch = use_dispatch();
    let node = use_node_ref();
    let dragged = use_mut_ref(|| None);
    use_effect_with((), |()| browser::focus(".handles [tabindex]"));
    let on_pointer = {
        let (node, dispatch) = (node.clone(), dispatch.clone());
        Callback::from(move |event: PointerEvent| {
            let Some(area) = node.cast::<Element>() else { return };
            let point = point_under(&event, &area, size);
            if event.buttons() != 1 {
                dragged.take();
            } else if event.type_() == "pointerdown" {
                let _ = area.set_pointer_capture(event.pointer_id());
                dragged.replace(nearest(&corners, point));
            }
            if let Some(index) = *dragged.borrow() {
                dispatch.send(ScanAction::MoveCorner(index, point));
            }
        })
    };

    let longer_side = size[0].max(size[1]);
    let radius = (RING_RADIUS * longer_side).ceil() as i32;
    let whole = corners.map(|corner| corner.map(|at| at as i32));
    let handle = |index: usize| {
        let dispatch = dispatch.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if let Some([right, down]) = direction(&event.key()) {
                event.prevent_default();
                let step = longer_side * if event.shift_key() { LONG_STEP } else { STEP };
                let [x, y] = corners[index];
                dispatch.send(ScanAction::MoveCorner(index, [x + right * step, y + down * step]));
            }
        };
        let [cx, cy] = whole[index].map(|at| at.to_string());
        html! {
            <circle role="button" tabindex="0" aria-label={words::CORNERS[index]} aria-description={words::CORNER_KEYS} {cx} {cy} r={radius.to_string()} {onkeydown} />
        }
    };
    let points = whole.map(|[x, y]| format!("{x},{y}")).join(" ");
    html! {
        <svg ref={node} class="handles" viewBox={format!("0 0 {} {}", size[0] as u32, size[1] as u32)} preserveAspectRatio="none" onpointerdown={&on_pointer} onpointermove={on_pointer}>
            <polygon class="halo" points={points.clone()} />
            <polygon {points} />
            { for (0..corners.len()).map(handle) }
        </svg>
    }
}

/// In the picture's pixels.
fn point_under(event: &PointerEvent, area: &Element, [width, height]: [f32; 2]) -> [f32; 2] {
    let bounds = area.get_bounding_client_rect();
    let across = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
    let down = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
    [across as f32 * width, down as f32 * height]
}

fn nearest(corners: &Corners, [x, y]: [f32; 2]) -> Option<usize> {
    let squared_distance =
        |&index: &usize| (corners[index][0] - x).powi(2) + (corners[index][1] - y).powi(2);
    (0..corners.len())
        .min_by(|one, other| squared_distance(one).total_cmp(&squared_distance(other)))
}

fn direction(key: &str) -> Option<[f32; 2]> {
    match key {
        "ArrowLeft" => Some([-1.0, 0.0]),
        "ArrowRight" => Some([1.0, 0.0]),
        "ArrowUp" => Some([0.0, -1.0]),
        "ArrowDown" => Some([0.0, 1.0]),
        _ => None,
    }
}
