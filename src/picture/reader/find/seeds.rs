//! Smooth four-sided patches, each of which may be a cell or a box.

use image::{GrayImage, Luma};
use imageproc::contours::{BorderType, find_contours};
use imageproc::definitions::Image;
use imageproc::geometric_transformations::Projection;
use imageproc::geometry::contour_area;
use imageproc::gradients::sobel_gradients;

use super::super::pyramid::{Level, Point, Pyramid};
use super::{cross, distance, projection};

const MOST_PIXELS_SEARCHED: usize = 1_300_000;
/// In pixels of the level that is searched.
const SMALLEST_PATCH: f32 = 7.0;
const WIDTH_OF_A_LINE: f32 = 3.0;
const MOST_PATCHES: usize = 600;
/// A pixel is smooth if its slope is under so many times the median, or under the floor.
const SMOOTHNESS: [(f32, f32); 3] = [(4.0, 28.0), (2.0, 10.0), (8.0, 90.0)];

struct Patch {
    corners: [Point; 4],
    middle: Point,
    side: f32,
}

/// A round for each of two levels and each smoothness, the quickest first. A seed maps a unit square to
/// a cell.
pub fn rounds(greys: &Pyramid) -> impl Iterator<Item = Vec<Projection>> {
    let levels = greys.levels.iter().filter(|level| level.greys.len() <= MOST_PIXELS_SEARCHED);
    let levels = Vec::from_iter(levels.take(2));
    levels.into_iter().rev().flat_map(|level| {
        let slopes = sobel_gradients(&level.greys);
        let mut sample = Vec::from_iter(slopes.iter().copied().step_by(31));
        let middle = sample.len() / 2;
        let median = f32::from(*sample.select_nth_unstable(middle).1);
        SMOOTHNESS.into_iter().map(move |(times, floor)| {
            seeds(level, patches(&slopes, (times * median).max(floor) as u16))
        })
    })
}

fn patches(slopes: &Image<Luma<u16>>, steepest: u16) -> Vec<Patch> {
    let (width, height) = slopes.dimensions();
    // The picture's edge closes the cells that touch it.
    let is_inside = |x, y| x > 0 && y > 0 && x + 1 < width && y + 1 < height;
    let smooth = GrayImage::from_fn(width, height, |x, y| {
        Luma([u8::from(is_inside(x, y) && slopes[(x, y)].0[0] < steepest)])
    });
    let outlines = find_contours::<i32>(&smooth).into_iter().filter(|outline| {
        outline.border_type == BorderType::Outer
            && outline.points.len() as f32 >= 3.0 * SMALLEST_PATCH
    });
    let patch = |outline: imageproc::contours::Contour<i32>| {
        let points =
            Vec::from_iter(outline.points.iter().map(|at| (at.x as f32 + 0.5, at.y as f32 + 0.5)));
        Patch::round(&points, contour_area(&outline.points) as f32)
    };
    let mut patches = Vec::from_iter(outlines.filter_map(patch));
    patches.sort_by(|one, other| other.side.total_cmp(&one.side));
    patches.truncate(MOST_PATCHES);
    patches
}

/// Patches with neighbours like themselves come first, and larger ones.
fn seeds(level: &Level, patches: Vec<Patch>) -> Vec<Projection> {
    let shorter = level.greys.width().min(level.greys.height()) as f32;
    let mut seeds = Vec::new();
    for patch in &patches {
        let is_neighbour = |other: &&Patch| {
            (0.8..1.25).contains(&(other.side / patch.side))
                && (0.9..2.2).contains(&(distance(other.middle, patch.middle) / patch.side))
        };
        let spacings =
            patches.iter().filter(is_neighbour).map(|other| distance(other.middle, patch.middle));
        let promise = (1 + spacings.clone().count().min(4)) as f32;
        // Tiles may have wide gaps between them.
        let nearest = spacings.fold(f32::MAX, f32::min) / patch.side;
        let growth = if (1.1..1.55).contains(&nearest) {
            nearest
        } else {
            1.05 + WIDTH_OF_A_LINE / patch.side
        };
        // As a cell, and as a box.
        for (cells, largest) in [(1.0, shorter / 4.0), (3.0, shorter / 2.5)] {
            if (SMALLEST_PATCH * cells..largest).contains(&patch.side) {
                let seed = projection(patch.enlarged(growth, level), cells);
                seeds.extend(seed.map(|seed| (promise * (patch.side / cells).sqrt(), seed)));
            }
        }
    }
    seeds.sort_by(|one, other| other.0.total_cmp(&one.0));
    seeds.into_iter().map(|(_, seed)| seed).collect()
}

impl Patch {
    /// The four points of an outline that are furthest out, if it is close to the shape that they make.
    fn round(outline: &[Point], area: f32) -> Option<Self> {
        let furthest = |measure: &dyn Fn(Point) -> f32| {
            outline.iter().copied().max_by(|&one, &other| measure(one).total_cmp(&measure(other)))
        };
        let first =
            furthest(&|point| distance(point, mean(&[outline[0], outline[outline.len() / 2]])))?;
        let third = furthest(&|point| distance(point, first))?;
        let second = furthest(&|point| cross(first, point, third))?;
        let fourth = furthest(&|point| -cross(first, point, third))?;
        let mut corners = [first, second, third, fourth];
        let top_left = (0..4).min_by(|&one, &other| {
            (corners[one].0 + corners[one].1).total_cmp(&(corners[other].0 + corners[other].1))
        })?;
        corners.rotate_left(top_left);

        let spanned = (cross(first, second, third) - cross(first, fourth, third)) / 2.0;
        let [top, right, bottom, left] =
            [0, 1, 2, 3].map(|at| distance(corners[at], corners[(at + 1) % 4]));
        let is_alike = |one: f32, other: f32, most: f32| one.max(other) < most * one.min(other);
        let is_cell_shaped = is_alike(area, spanned, 1.35)
            && is_alike(top, bottom, 1.3)
            && is_alike(left, right, 1.3)
            && is_alike(top, left, 2.5)
            && spanned > 0.75 * top * left;
        is_cell_shaped.then(|| Self { corners, middle: mean(&corners), side: area.sqrt() })
    }

    /// As a parallelogram, since one cell is too small to show perspective.
    fn enlarged(&self, growth: f32, level: &Level) -> [Point; 4] {
        let [_, second, third, fourth] = self.corners;
        let half = |towards: [Point; 2]| {
            let edge = mean(&towards);
            ((edge.0 - self.middle.0) * growth, (edge.1 - self.middle.1) * growth)
        };
        let (across, down) = (half([second, third]), half([third, fourth]));
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(right, low): Point| {
            let x = self.middle.0 + right * across.0 + low * down.0;
            let y = self.middle.1 + right * across.1 + low * down.1;
            (x / level.scale, y / level.scale)
        })
    }
}

fn mean(points: &[Point]) -> Point {
    let (x, y) = points.iter().fold((0.0, 0.0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
    (x / points.len() as f32, y / points.len() as f32)
}
