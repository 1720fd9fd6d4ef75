//! Inline icons, drawn on a 16-unit square.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Start,
    Back,
    Forward,
    End,
    Rewind,
    Pause,
    Down,
    Close,
    Backspace,
    Plus,
    Minus,
    Enlarge,
    Shrink,
    Camera,
    Bin,
}

pub fn icon(icon: Icon) -> Html {
    let (class, path) = match icon {
        Icon::Start => ("icon", "M2 2h2v12H2zM14 2v12L5 8z"),
        Icon::Back => ("icon", "M13 2v12L3 8z"),
        Icon::Forward => ("icon", "M3 2v12l10-6z"),
        Icon::End => ("icon", "M12 2h2v12h-2zM2 2v12l9-6z"),
        Icon::Rewind => ("icon", "M8 2v12L0 8zM16 2v12L8 8z"),
        Icon::Down => ("icon stroked", "M4 6l4 4 4-4"),
        Icon::Pause => ("icon", "M3 2h3.5v12H3zM9.5 2H13v12H9.5z"),
        Icon::Backspace => ("icon outlined", "M5 3h10v10H5L1 8zM7.5 6l4 4M11.5 6l-4 4"),
        Icon::Plus => ("icon stroked", "M2 8h12M8 2v12"),
        Icon::Minus => ("icon stroked", "M2 8h12"),
        Icon::Enlarge => ("icon stroked", "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4"),
        Icon::Shrink => ("icon stroked", "M1 6h5V1M10 1v5h5M15 10h-5v5M6 15v-5H1"),
        Icon::Camera => (
            "icon outlined",
            "M1 4.5h3.5l1.2-2h4.6l1.2 2H15v9H1zM5.4 8.8a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0",
        ),
        Icon::Bin => {
            ("icon outlined", "M2 4h12M6 4V2h4v2M3.5 4l.8 10h7.4l.8-10M6.5 6.5v5M9.5 6.5v5")
        }
        Icon::Close => ("icon stroked", "M3 3l10 10M13 3L3 13"),
    };
    html!(<svg {class} viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg>)
}
