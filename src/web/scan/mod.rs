//! The dialog in which a picture is read and reviewed.

mod canvas;
mod corners;
mod decode;
mod review;
mod scanner;

use std::rc::Rc;

use yew::prelude::*;

use super::browser::input_of;
use super::dispatch::use_dispatch;
use super::icons::{Icon, icon};
use super::message::sentence;
use super::workers::{use_job, use_worker};
use crate::app::scan::{ScanAction, ScanState};
use crate::words::page::{common, scan as words};
use corners::WholePicture;
pub use decode::{is_picture, receive_picture};
use review::ReviewPanes;

#[derive(PartialEq, Properties)]
pub struct ScanProps {
    pub scan: Rc<ScanState>,
}

#[component]
pub fn Scan(ScanProps { scan }: &ScanProps) -> Html {
    let dispatch = use_dispatch();
    scanner::use_scanner(scan.request.clone().zip(scan.photo.clone()));
    let solver = use_worker();
    let solving = scan.review.as_ref().map(|review| review.solving.clone());
    use_job(&solver, solving, dispatch.callback(ScanAction::Solved));
    let is_busy = scan.is_busy();
    let button = |name: &'static str, class: &'static str, action: ScanAction, is_enabled: bool| html!(<button key={name} {class} disabled={!is_enabled} onclick={dispatch.on(action)}>{ name }</button>);
    let another =
        html!(<PhotoButton key={words::ANOTHER} name={words::ANOTHER} label={words::ANOTHER} />);
    let mut buttons = if scan.adjusting.is_some() {
        let back = button(words::BACK, "", ScanAction::StopAdjusting, true);
        let way_out = if scan.review.is_some() { back } else { another };
        vec![way_out, button(words::READ, "primary", ScanAction::ReadAtCorners, !is_busy)]
    } else if scan.review.is_some() {
        vec![
            button(words::TURN, "", ScanAction::Turn, true),
            button(words::ADJUST, "", ScanAction::Adjust, true),
            button(words::ACCEPT, "primary chooses", ScanAction::Accept, scan.can_accept()),
        ]
    } else if scan.photo.is_some() && !scan.can_retry() {
        vec![another, button(words::ADJUST, "primary", ScanAction::Adjust, !is_busy)]
    } else {
        vec![another]
    };
    if scan.can_retry() {
        buttons.push(button(common::TRY_AGAIN, "primary", ScanAction::Retry, true));
    }
    html! {
        <div class={classes!("scan", is_busy.then_some("busy"))}>
            <div class="summary" aria-live="polite">{ sentence(&scan.status()) }</div>
            if let Some(review) = scan.review_in_view() {
                <ReviewPanes review={review.clone()} />
            } else if let Some(photo) = &scan.photo {
                <WholePicture photo={photo.clone()} corners={scan.adjusting} />
            }
            <div class="row scan-buttons">{ for buttons }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PhotoButtonProps {
    /// What is written on it, where there is room.
    pub name: &'static str,
    pub label: &'static str,
}

/// It asks for images only, so that a phone offers its camera.
#[component]
pub fn PhotoButton(&PhotoButtonProps { name, label }: &PhotoButtonProps) -> Html {
    let dispatch = use_dispatch();
    let onchange = use_callback(dispatch, |event: Event, dispatch| {
        let field = input_of(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            receive_picture(file.into(), dispatch.clone());
        }
        // Or choosing the same file again would not count as a change.
        field.set_value("");
    });
    html! {
        <label class="file-button photo-button">
            { icon(Icon::Camera) }
            <span>{ name }</span>
            <input type="file" accept="image/*" aria-label={label} title={label} {onchange} />
        </label>
    }
}
