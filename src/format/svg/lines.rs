//! Rules that run along a line. Each kind has its own width, pattern or ends, so none needs its colour.

use super::canvas::{Canvas, Ink, Pen, Point, centre, chevron, circle, line_through, pen, point};
use crate::board::{Cell, Shape};

const THIN: Pen = pen(Ink::Pencil, 3);
const RING: i32 = 39;

fn through(line: &[Cell]) -> String {
    // A path of one point would draw nothing.
    line_through(line.iter().chain(line.last()).map(|&cell| centre(cell)))
}

pub fn thermometer(canvas: &mut Canvas, line: &[Cell]) {
    canvas.stroke(&through(line), pen(Ink::Grey, 28));
    if let Some(&bulb) = line.first() {
        canvas.fill(&circle(centre(bulb), RING), Ink::Grey);
    }
}

/// Any but a German whisper is orange, and has its gap written by its first cell.
pub fn whisper(canvas: &mut Canvas, labels: &mut Canvas, line: &[Cell], gap: u8, shape: Shape) {
    let is_german = usize::from(gap) == shape.side().div_ceil(2);
    canvas.stroke(&through(line), pen(if is_german { Ink::Green } else { Ink::Orange }, 15));
    if let Some(&first) = line.first().filter(|_| !is_german) {
        labels.text(centre(first) + point(28, 33), 24, Ink::Text, &format!("≥{gap}"));
    }
}

pub fn renban(canvas: &mut Canvas, line: &[Cell]) {
    canvas.stroke(&through(line), pen(Ink::Purple, 27));
    canvas.stroke(&through(line), pen(Ink::Lilac, 20));
}

pub fn palindrome(canvas: &mut Canvas, line: &[Cell]) {
    canvas.stroke(&through(line), pen(Ink::Grey, 6));
    canvas.stroke(&through(line), pen(Ink::Grey, 18).dashed("20 30"));
}

pub fn region_sum_line(canvas: &mut Canvas, line: &[Cell]) {
    canvas.stroke(&through(line), pen(Ink::Blue, 6));
    canvas.stroke(&through(line), pen(Ink::Blue, 17).dashed("0 20"));
}

pub fn between(canvas: &mut Canvas, line: &[Cell]) {
    let mut points: Vec<Point> = line.iter().map(|&cell| centre(cell)).collect();
    for _ in 0..2 {
        if let [end, next, ..] = &mut points[..] {
            canvas.stroke(&circle(*end, RING), pen(Ink::Pencil, 3));
            *end = *end + (*next - *end).with_length(RING);
        }
        points.reverse();
    }
    canvas.stroke(&line_through(points), pen(Ink::Pencil, 5));
}

pub fn arrow(canvas: &mut Canvas, circle: &[Cell], shaft: &[Cell]) {
    let mut points: Vec<Point> = shaft.iter().map(|&cell| centre(cell)).collect();
    let distance = |from: &Point| points.first().map(|&to| (to - *from).length_squared());
    let start = circle.iter().map(|&cell| centre(cell)).min_by_key(distance);
    if let (Some(start), Some(&first)) = (start, points.first()) {
        points.insert(0, start + (first - start).with_length(RING));
    }
    if let [.., before, tip] = &mut points[..] {
        let heading = *tip - *before;
        // The head is past the middle of its cell, clear of the digit.
        *tip = *tip + heading.with_length(30);
        canvas.stroke(&chevron(*tip, heading.with_length(13)), THIN);
    }
    canvas.stroke(&line_through(points), THIN);
    canvas.stroke(&pill(circle), THIN);
}

/// A ring round one cell, or round several in a row.
fn pill(cells: &[Cell]) -> String {
    match cells {
        [] => String::new(),
        [only] => circle(centre(*only), RING),
        [first, .., last] => {
            let (from, to) = (centre(*first), centre(*last));
            let side = (to - from).with_length(RING).turned();
            let arc = format!("A{RING} {RING} 0 0 1");
            format!("M{}L{}{arc} {}L{}{arc} {0}", from - side, to - side, to + side, from + side)
        }
    }
}
