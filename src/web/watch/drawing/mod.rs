//! Watch's pictures, as SVG text. Each part has a class for the page's style sheet, and a colour of its
//! own for when it is downloaded.

pub mod map;
pub mod matrix;
pub mod moment;

use crate::web::size::Size;

const PAPER: &str = "#fff";
const INK: &str = "#1d2026";
const MUTED: &str = "#5d626e";
const LINE: &str = "#ddd7ca";
const TINT: &str = "#f3eee2";
const ACCENT: &str = "#1a5dc4";
const ACCENT_WASH: &str = "#dfeafc";
const SUCCESS: &str = "#186b3b";
const CAUTION: &str = "#9c4a06";
const CAUTION_WASH: &str = "#fdecd5";
const FAILURE: &str = "#bb2318";
const FAILURE_WASH: &str = "#fde6e3";

/// A drawing for the page, which stretches it over its pane.
pub fn layer(size: Size, contents: &str) -> String {
    let [width, height] = [size.width, size.height].map(number);
    format!(
        r#"<svg viewBox="0 0 {width} {height}" preserveAspectRatio="none" aria-hidden="true">{contents}</svg>"#
    )
}

/// A drawing for a file.
pub fn document(size: Size, title: &str, contents: &str) -> String {
    let [width, height] = [size.width, size.height].map(number);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{contents}
</svg>
"#,
        escaped(title)
    )
}

fn number(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn escaped(text: &str) -> String {
    text.replace(|sign: char| sign.is_ascii_control(), " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
}

/// A rectangle, as part of a path.
fn rectangle(x: f64, y: f64, width: f64, height: f64) -> String {
    let [x, y, width, height] = [x, y, width, height].map(number);
    format!("M{x} {y}h{width}v{height}h{}z", -width)
}

fn filled(class: &str, colour: &str, path: &str) -> String {
    format!(r#"<path class="{class}" fill="{colour}" d="{path}"/>"#)
}

/// `y` is the middle of its small letters and figures.
fn text(x: f64, y: f64, font_size: f64, attributes: &str, text: &str) -> String {
    let [x, y, font_size] = [x, y + font_size * 0.36, font_size].map(number);
    format!(
        r#"<text x="{x}" y="{y}" font-size="{font_size}" {attributes}>{}</text>"#,
        escaped(text)
    )
}
