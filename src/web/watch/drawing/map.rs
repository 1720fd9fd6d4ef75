//! The map of the search: steps across, depth down.

use std::ops::Range;

use super::{ACCENT, INK, LINE, MUTED, SUCCESS, document, filled, rectangle, text};
use crate::trace::replay::{Block, Frame, Map};
use crate::web::size::Size;
use crate::words::page::panes as words;

const UNDONE: &str = "#b7b2a4";
const SOLVING: &str = "#a5d6b7";
const IN_FORCE: &str = "#9cc1fa";

const TALLEST_ROW: f64 = 30.0;
/// Where there are many levels, the upper rows are given this height, and the lower ones less and less.
const LABELLED_ROW: f64 = 20.0;
/// So great an evenness that no row is seen to shrink.
const EVEN: f64 = 1e5;
const LABEL_SIZE: f64 = 11.0;
const LABEL_SIGN_WIDTH: f64 = 6.6;
const NARROWEST_BLOCK: f64 = 1.5;
/// A search with no guess still shows how long it is.
const LOWEST_OUTLINE: f64 = 8.0;
const FILE_SIZE: Size = Size { width: 1280.0, height: 720.0 };
const CAPTION_HEIGHT: f64 = 36.0;

pub struct MapDrawing<'a> {
    map: &'a Map,
    stretch: Range<u64>,
    size: Size,
    /// The levels above this one are in force all through the stretch, and are left out.
    first_level: usize,
    /// The top of each level from the first, and then the bottom of the last.
    tops: Vec<f64>,
}

impl<'a> MapDrawing<'a> {
    /// The levels that vary fill the height, and the upper ones have room for their labels.
    pub fn fitted(map: &'a Map, stretch: Range<u64>, size: Size) -> Self {
        let is_throughout =
            |block: &&Block| block.steps.start <= stretch.start && block.steps.end >= stretch.end;
        let first_level = map.blocks().filter(is_throughout).count().saturating_sub(1);
        let levels = level_count(map.deepest().saturating_sub(first_level), size);
        let mut evenness = EVEN;
        while share_above(1, levels, evenness) * size.height < LABELLED_ROW && evenness > 2.0 {
            evenness *= 0.8;
        }
        Self { map, stretch, size, first_level, tops: tops(levels, evenness, size) }
    }

    /// With even rows, so that several maps can be compared.
    pub fn to_scale(map: &'a Map, stretch: Range<u64>, levels: usize, size: Size) -> Self {
        Self {
            map,
            stretch,
            size,
            first_level: 0,
            tops: tops(level_count(levels, size), EVEN, size),
        }
    }

    pub fn note(&self) -> String {
        words::map_note(self.stretch.start, self.stretch.end, self.first_level)
    }

    fn x(&self, step: u64) -> f64 {
        let Range { start, end } = self.stretch;
        (step.clamp(start, end) - start) as f64 / (end - start).max(1) as f64 * self.size.width
    }

    /// The top of the guesses that have this many above them.
    fn y(&self, depth: usize) -> f64 {
        self.tops.get(depth.saturating_sub(self.first_level)).copied().unwrap_or(self.size.height)
    }

    /// The step at this share of the way across.
    pub fn step_at(stretch: &Range<u64>, across: f64) -> u64 {
        stretch.start + ((stretch.end - stretch.start) as f64 * across.clamp(0.0, 1.0)) as u64
    }

    pub fn block_at(&self, across: f64, down: f64) -> Option<&'a Block> {
        let step = Self::step_at(&self.stretch, across);
        let y = down * self.size.height;
        let is_there = |block: &&Block| {
            block.steps.contains(&step)
                && (self.y(block.depth)..self.y(block.depth + 1)).contains(&y)
        };
        self.map.blocks().find(is_there)
    }

    /// Left, top, width and height, with a gap from its neighbours. `None` if it is too small to see.
    fn place_of(&self, block: &Block) -> Option<[f64; 4]> {
        let left = self.x(block.steps.start);
        let width = self.x(block.steps.end) - left;
        let top = self.y(block.depth);
        let height = self.y(block.depth + 1) - top;
        (width >= NARROWEST_BLOCK && height > 0.0).then(|| {
            [left, top, width - (width / 8.0).clamp(0.5, 1.5), height - (height / 5.0).min(1.0)]
        })
    }

    fn path_of(&self, is_wanted: impl Fn(&Block) -> bool) -> String {
        let places = self
            .map
            .blocks()
            .filter(|block| is_wanted(block))
            .filter_map(|block| self.place_of(block));
        places.map(|[left, top, width, height]| rectangle(left, top, width, height)).collect()
    }

    pub fn blocks(&self) -> String {
        // A slice narrower than a pixel is merged with the next, but the last is drawn however thin.
        let mut outline = String::from("M0 0");
        let mut solutions = String::new();
        let mut left = 0.0;
        let mut deepest = 0;
        let mut has_solution = false;
        for (index, slice) in self.map.slices.iter().enumerate() {
            deepest = deepest.max(slice.deepest);
            has_solution |= slice.has_solution;
            let right = self.x(slice.last_step);
            if right - left >= 1.0 || index + 1 == self.map.slices.len() {
                let right = right.max(NARROWEST_BLOCK);
                let bottom = self.y(deepest).max(LOWEST_OUTLINE);
                outline += &format!("V{}H{}", super::number(bottom), super::number(right));
                if has_solution {
                    solutions += &rectangle((right - 2.0).max(0.0), 0.0, 2.0, bottom);
                }
                left = right;
                deepest = 0;
                has_solution = false;
            }
        }
        [
            filled("outline", LINE, &format!("{outline}V0z")),
            filled("solutions", SUCCESS, &solutions),
            filled("undone", UNDONE, &self.path_of(|block| !block.has_solution)),
            filled("solving", SOLVING, &self.path_of(|block| block.has_solution)),
        ]
        .concat()
    }

    /// The guesses in force, and a line at the present step with a knob at its depth.
    pub fn now(&self, frame: &Frame) -> String {
        let is_in_force = |block: &Block| {
            !block.has_solution
                && frame.calls.get(block.depth).is_some_and(|call| call.step == block.steps.start)
        };
        let mut drawing = filled("in-force", IN_FORCE, &self.path_of(is_in_force));
        let step = frame.step.number();
        if (self.stretch.start..=self.stretch.end).contains(&step) {
            let x = self.x(step).min(self.size.width - 1.0).max(1.0);
            let y = self.y(frame.calls.len()).min(self.size.height - 4.0).max(4.0);
            let path = rectangle(x - 1.0, 0.0, 2.0, self.size.height)
                + &rectangle(x - 4.0, y - 4.0, 8.0, 8.0);
            drawing += &filled("now", ACCENT, &path);
        }
        drawing
    }

    pub fn labels(&self) -> String {
        let label = |block: &Block| {
            let [left, top, width, height] = self.place_of(block)?;
            let name = words::short_guess(block.guess);
            let fits = height >= LABEL_SIZE && width >= name.len() as f64 * LABEL_SIGN_WIDTH + 4.0;
            fits.then(|| text(left + 3.0, top + height / 2.0, LABEL_SIZE, "", &name))
        };
        let labels: String = self.map.blocks().filter_map(label).collect();
        format!(r#"<g class="labels" fill="{INK}">{labels}</g>"#)
    }
}

/// A shallow search is not spread over the whole height.
fn level_count(levels: usize, size: Size) -> usize {
    levels.max((size.height / TALLEST_ROW) as usize).max(1)
}

/// The share of the height above a level. Rows shrink in proportion to their level plus `evenness`.
fn share_above(level: usize, levels: usize, evenness: f64) -> f64 {
    let down = |level: usize| (1.0 + level as f64 / evenness).ln();
    down(level) / down(levels)
}

fn tops(levels: usize, evenness: f64, size: Size) -> Vec<f64> {
    (0..=levels).map(|level| share_above(level, levels, evenness) * size.height).collect()
}

/// The map as a file, under a caption that starts with `title`.
pub fn file(map: &Map, stretch: Range<u64>, frame: &Frame, title: &str) -> String {
    let room =
        Size { width: FILE_SIZE.width - 32.0, height: FILE_SIZE.height - CAPTION_HEIGHT - 16.0 };
    let drawing = MapDrawing::fitted(map, stretch, room);
    let caption = format!("{title} · {}", drawing.note());
    let contents = format!(
        r#"{}<g transform="translate(16 {CAPTION_HEIGHT})">{}{}{}</g>"#,
        text(16.0, CAPTION_HEIGHT / 2.0, 16.0, &format!(r#"fill="{MUTED}""#), &caption),
        drawing.blocks(),
        drawing.now(frame),
        drawing.labels(),
    );
    document(FILE_SIZE, &caption, &contents)
}
