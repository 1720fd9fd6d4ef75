//! Points, inks and strokes. A cell is [`UNIT`] across.
//!
//! Each shape has its colour for paper as an attribute, and its ink's name as a class, by which the page's
//! style sheet gives it the theme's colour.

use std::fmt::{self, Display};
use std::ops::{Add, Mul, Sub};

use crate::board::Cell;

pub const UNIT: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

/// Right, down, left and up: each is a quarter turn clockwise from the one before.
pub const DIRECTIONS: [Point; 4] = [point(1, 0), point(0, 1), point(-1, 0), point(0, -1)];

pub fn top_left(cell: Cell) -> Point {
    point(cell.column() as i32, cell.row() as i32) * UNIT
}

pub fn centre(cell: Cell) -> Point {
    top_left(cell) + point(UNIT / 2, UNIT / 2)
}

/// The cell one step away in a direction, if the largest board has it.
pub fn beside(cell: Cell, direction: Point) -> Option<Cell> {
    let row = cell.row().checked_add_signed(direction.y as isize)?;
    Cell::at(row, cell.column().checked_add_signed(direction.x as isize)?)
}

impl Point {
    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    /// The same direction, at this length.
    pub fn with_length(self, length: i32) -> Self {
        let scale = length as f32 / (self.length_squared().max(1) as f32).sqrt();
        point((self.x as f32 * scale) as i32, (self.y as f32 * scale) as i32)
    }

    pub fn length_squared(self) -> i32 {
        self.x * self.x + self.y * self.y
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// Those that digits are written over are pale.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ink {
    Paper,
    Text,
    Pencil,
    Grey,
    Shade,
    Sand,
    Green,
    Orange,
    Purple,
    Lilac,
    Blue,
    /// A dot keeps its colour in every theme, as that is its meaning.
    White,
    Black,
}

impl Ink {
    fn name(self) -> &'static str {
        self.into()
    }

    fn on_paper(self) -> &'static str {
        match self {
            Self::Paper | Self::White => "#fff",
            Self::Text | Self::Black => "#000",
            Self::Pencil => "#666",
            Self::Grey => "#ccc",
            Self::Shade => "#e3e7ec",
            Self::Sand => "#f6e9c5",
            Self::Green => "#7fd68f",
            Self::Orange => "#f7b877",
            Self::Purple => "#b680dd",
            Self::Lilac => "#ecd9fa",
            Self::Blue => "#86c3f0",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    ink: Ink,
    width: i32,
    dashes: &'static str,
}

pub const fn pen(ink: Ink, width: i32) -> Pen {
    Pen { ink, width, dashes: "none" }
}

impl Pen {
    /// The lengths of a dash and of a gap.
    pub const fn dashed(self, dashes: &'static str) -> Self {
        Self { dashes, ..self }
    }
}

pub fn line_through(points: impl IntoIterator<Item = Point>) -> String {
    let mut path = String::new();
    for point in points {
        path += &format!("{}{point}", if path.is_empty() { 'M' } else { 'L' });
    }
    path
}

pub fn circle(centre: Point, radius: i32) -> String {
    let (start, across) = (centre - point(radius, 0), 2 * radius);
    format!("M{start}a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0 -{across} 0z")
}

pub fn square(centre: Point, side: i32) -> String {
    format!("M{}h{side}v{side}h-{side}z", centre - point(side / 2, side / 2))
}

/// Two strokes that meet at `tip`. `depth` leads there from between their ends.
pub fn chevron(tip: Point, depth: Point) -> String {
    line_through([tip - depth + depth.turned(), tip, tip - depth - depth.turned()])
}

/// SVG elements. Nothing but numbers, digits and fixed signs is ever written in them.
#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    pub fn stroke(&mut self, path: &str, Pen { ink, width, dashes }: Pen) {
        self.0 += &format!(
            "<path class=\"stroke-{}\" d=\"{path}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\"/>\n",
            ink.name(),
            ink.on_paper()
        );
    }

    pub fn fill(&mut self, path: &str, ink: Ink) {
        let (name, colour) = (ink.name(), ink.on_paper());
        self.0 += &format!("<path class=\"fill-{name}\" d=\"{path}\" fill=\"{colour}\"/>\n");
    }

    pub fn outlined(&mut self, path: &str, ink: Ink, outline: Pen) {
        self.fill(path, ink);
        self.stroke(path, outline);
    }

    pub fn text(&mut self, middle: Point, size: i32, ink: Ink, text: &str) {
        // Figures stand about 0.7 of their size above the baseline.
        let Point { x, y } = middle + point(0, size * 36 / 100);
        let (name, colour) = (ink.name(), ink.on_paper());
        self.0 += &format!(
            "<text class=\"fill-{name}\" x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\">{text}</text>\n"
        );
    }

    /// One group, of the canvases from the lowest.
    pub fn group(canvases: &[&Self]) -> String {
        let elements: String = canvases.iter().map(|canvas| canvas.0.as_str()).collect();
        format!(
            "<g stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\" font-weight=\"600\">\n{elements}</g>\n"
        )
    }
}
