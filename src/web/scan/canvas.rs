//! Pixels on the screen.

use web_sys::{HtmlCanvasElement, ImageData};
use yew::prelude::*;

use crate::web::browser::context_of;

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub label: &'static str,
    pub pixels: Option<ImageData>,
    /// The part to show: its top left, and its width and height.
    #[prop_or_default]
    pub from: [i32; 2],
    pub size: [u32; 2],
}

#[component]
pub fn Canvas(CanvasProps { label, pixels, from, size }: &CanvasProps) -> Html {
    let node = use_node_ref();
    use_effect_with(
        (node.clone(), pixels.clone(), *from, *size),
        |(node, pixels, [x, y], [width, height])| {
            let Some(canvas) = node.cast::<HtmlCanvasElement>() else { return };
            if let (Ok(context), Some(pixels)) = (context_of(&canvas), pixels) {
                context.clear_rect(0.0, 0.0, f64::from(*width), f64::from(*height));
                let _ = context.put_image_data(pixels, f64::from(-x), f64::from(-y));
            }
        },
    );
    html!(<canvas ref={node} role="img" aria-label={*label} width={size[0].to_string()} height={size[1].to_string()} />)
}
