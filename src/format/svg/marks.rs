//! Small marks: on an edge, on a corner, in a cell and in the margin.

use super::canvas::{
    Canvas, Ink, Pen, Point, UNIT, centre, chevron, circle, line_through, pen, point, square,
    top_left,
};
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Shape};
use crate::format::alphabet::Alphabet;
use crate::rules::{Constraint, Relation, Rules, Slant};

/// The room round the board for the clues that stand outside it.
pub const MARGIN: i32 = 80;
const RIM: Pen = pen(Ink::Text, 3);
/// Between the marks that share an edge.
const SPACING: i32 = 34;

pub fn needs_margin(rules: &Rules) -> bool {
    let is_outside = |constraint: &Constraint| {
        matches!(constraint, Constraint::LittleKiller { .. } | Constraint::Sandwich { .. })
    };
    rules.constraints().iter().any(is_outside)
}

pub fn on_edges(canvas: &mut Canvas, rules: &Rules) {
    let edge_of = |[a, b]: [Cell; 2]| [a.min(b), a.max(b)];
    let marks: Vec<_> = rules.pairs().collect();
    for (index, &(cells, relation)) in marks.iter().enumerate() {
        let sharing = |marks: &[([Cell; 2], Relation)]| {
            marks.iter().filter(|(other, _)| edge_of(*other) == edge_of(cells)).count() as i32
        };
        let shift = (sharing(&marks[..index]) - sharing(&marks[index + 1..])) * SPACING / 2;
        let [first, second] = edge_of(cells).map(centre);
        let across = (second - first).with_length(1);
        let middle = first + across * (UNIT / 2) + across.turned() * shift;
        on_edge(canvas, middle, (centre(cells[1]) - centre(cells[0])).with_length(1), relation);
    }
}

/// `onward` leads from the pair's first cell to its second.
fn on_edge(canvas: &mut Canvas, middle: Point, onward: Point, relation: Relation) {
    let mut dot = |ink, number: Option<u8>, number_ink| {
        canvas.outlined(&circle(middle, if number.is_some() { 17 } else { 12 }), ink, RIM);
        if let Some(number) = number {
            canvas.text(middle, 25, number_ink, &number.to_string());
        }
    };
    match relation {
        Relation::WHITE_DOT => dot(Ink::White, None, Ink::Black),
        Relation::BLACK_DOT => dot(Ink::Black, None, Ink::White),
        Relation::Difference(number) => dot(Ink::White, Some(number), Ink::Black),
        Relation::Ratio(number) => dot(Ink::Black, Some(number), Ink::White),
        Relation::X | Relation::V => {
            canvas.fill(&circle(middle, 17), Ink::Paper);
            canvas.text(middle, 35, Ink::Text, if relation == Relation::X { "X" } else { "V" });
        }
        Relation::Greater => {
            canvas.fill(&circle(middle, 13), Ink::Paper);
            let [tip, back, side] =
                [middle + onward * 7, middle - onward * 7, onward.turned() * 17];
            canvas.stroke(&line_through([back + side, tip, back - side]), pen(Ink::Text, 5));
        }
    }
}

pub fn quadruple(canvas: &mut Canvas, corner: Cell, digits: &[Digit], alphabet: Alphabet) {
    let middle = top_left(corner) + point(UNIT, UNIT);
    canvas.outlined(&circle(middle, 31), Ink::Paper, RIM);
    let rows = digits.chunks(2);
    let top = middle - point(0, 12 * (rows.len() as i32 - 1));
    for (row, index) in rows.zip(0..) {
        let text = symbols(row.iter().copied(), alphabet);
        let size = if text.len() > 3 { 17 } else { 26 };
        canvas.text(top + point(0, 24 * index), size, Ink::Text, &text);
    }
}

fn symbols(digits: impl Iterator<Item = Digit>, alphabet: Alphabet) -> String {
    let symbols: Vec<&str> = digits.map(|digit| alphabet.symbol(digit)).collect();
    symbols.join(if alphabet == Alphabet::Numbers { " " } else { "" })
}

/// A circle for odd and a square for even. Any other digits are listed along the cell's foot.
pub fn limit(canvas: &mut Canvas, cell: Cell, digits: DigitSet, shape: Shape, alphabet: Alphabet) {
    if digits == shape.odd_digits() {
        canvas.fill(&circle(centre(cell), 38), Ink::Grey);
    } else if digits == shape.even_digits() {
        canvas.fill(&square(centre(cell), 72), Ink::Grey);
    } else {
        let text = symbols(digits.iter(), alphabet);
        let size = (150 / text.len().max(1) as i32).min(24);
        canvas.text(centre(cell) + point(0, 35), size, Ink::Pencil, &text);
    }
}

/// A sign towards each of the neighbours, with its point at the lesser cell.
pub fn extreme(canvas: &mut Canvas, cell: Cell, neighbours: CellSet, is_maximum: bool) {
    for neighbour in neighbours.iter() {
        let outward = (centre(neighbour) - centre(cell)).with_length(1);
        let (reach, depth) = if is_maximum { (45, 10) } else { (35, -10) };
        canvas
            .stroke(&chevron(centre(cell) + outward * reach, outward * depth), pen(Ink::Pencil, 4));
    }
}

pub fn little_killer(canvas: &mut Canvas, first: Cell, slant: Slant, sum: u16) {
    let (down, right) = slant.step();
    let heading = point(right as i32, down as i32);
    let corner = centre(first) - heading * (UNIT / 2);
    let tip = corner - heading * 6;
    let arrow = line_through([corner - heading * 21, tip]) + &chevron(tip, heading * 6);
    canvas.stroke(&arrow, RIM);
    canvas.text(corner - heading * 42, 36, Ink::Text, &sum.to_string());
}

/// It stands above or to the left, unless a little killer has that place.
pub fn sandwich(canvas: &mut Canvas, house: House, sum: u16, rules: &Rules, shape: Shape) {
    let (inward, first) = match house.kind() {
        HouseKind::Row => (point(1, 0), Cell::new(house.index(), 0)),
        _ => (point(0, 1), Cell::new(0, house.index())),
    };
    let is_in_the_way = |constraint: &Constraint| match *constraint {
        Constraint::LittleKiller { first: start, slant, .. } => {
            let (down, right) = slant.step();
            centre(start) - point(right as i32, down as i32) * UNIT == centre(first) - inward * UNIT
        }
        _ => false,
    };
    let out = (UNIT + MARGIN) / 2;
    let is_displaced = rules.constraints().iter().any(is_in_the_way);
    let along = if is_displaced { (shape.side() as i32 - 1) * UNIT + out } else { -out };
    canvas.text(centre(first) + inward * along, 44, Ink::Text, &sum.to_string());
}
