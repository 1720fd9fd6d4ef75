//! Grids whose lines run straight across and down, as a screenshot's do. Such a grid may have no closed
//! cell to grow from, but its lines still show when each column and each row of pixels is summed.

use image::GrayImage;
use imageproc::geometric_transformations::Projection;

use super::super::pyramid::Pyramid;

const MOST_PIXELS_SEARCHED: usize = 1_300_000;
/// In pixels: the smallest cell, and the shortest stretch of a line that counts.
const SMALLEST_PITCH: f32 = 14.0;
const SHORTEST_RUN: u32 = 8;
/// In grey levels.
const LEAST_STEP: i16 = 3;
/// How far a line may be from its place, in cells.
const TOLERANCE: f32 = 0.12;
const MOST_GRIDS: usize = 3;

/// Evenly spaced lines.
#[derive(Clone, Copy)]
struct Comb {
    first: f32,
    pitch: f32,
    merit: f32,
}

/// Each maps a square of 9 cells to a likely grid.
pub fn grids(greys: &Pyramid) -> Vec<Projection> {
    let Some(level) = greys.levels.iter().find(|level| level.greys.len() <= MOST_PIXELS_SEARCHED)
    else {
        return Vec::new();
    };
    let profiles = [false, true].map(|is_of_rows| profile(&level.greys, is_of_rows));
    let largest = profiles[0].len().min(profiles[1].len()) as f32 / 8.8;
    let pitches = std::iter::successors(Some(largest), |pitch| Some(pitch / 1.012));
    let pair = |pitch| profiles.each_ref().map(|profile| best_comb(profile, pitch));
    let mut pairs = Vec::from_iter(pitches.take_while(|&pitch| pitch >= SMALLEST_PITCH).map(pair));
    let merit = |[across, down]: &[Comb; 2]| across.merit.min(down.merit);
    pairs.sort_by(|one, other| merit(other).total_cmp(&merit(one)));

    let mut chosen: Vec<[Comb; 2]> = Vec::new();
    for pair in pairs.into_iter().filter(|pair| merit(pair) > 0.0) {
        let is_new = chosen.iter().all(|other| (pair[0].pitch / other[0].pitch).ln().abs() > 0.06);
        if is_new && chosen.len() < MOST_GRIDS {
            chosen.push(pair);
        }
    }
    let projection = |[across, down]: [Comb; 2]| {
        Projection::scale(across.pitch, down.pitch)
            .and_then(Projection::translate(across.first, down.first))
            .and_then(Projection::scale(1.0 / level.scale, 1.0 / level.scale))
    };
    chosen.into_iter().map(projection).collect()
}

/// For each place between two columns, or two rows: how much of it is a straight edge.
fn profile(greys: &GrayImage, is_of_rows: bool) -> Vec<f32> {
    let (width, height) = greys.dimensions();
    let (places, length) = if is_of_rows { (height, width) } else { (width, height) };
    let grey = |place, along| {
        i16::from(greys[if is_of_rows { (along, place) } else { (place, along) }].0[0])
    };
    let edge_at = |place: u32| {
        let (mut total, mut run, mut last_sign) = (0, 0, 0);
        for along in 0..length {
            let step = grey(place, along) - grey(place.saturating_sub(1), along);
            let sign = if step.abs() < LEAST_STEP { 0 } else { step.signum() };
            run = if sign != 0 && sign == last_sign { run + 1 } else { 0 };
            total += u32::from(run >= SHORTEST_RUN);
            last_sign = sign;
        }
        total as f32
    };
    (0..places).map(edge_at).collect()
}

fn best_comb(profile: &[f32], pitch: f32) -> Comb {
    let reach = (TOLERANCE * pitch) as usize;
    let peak_near = |place: usize| {
        let near = &profile[place.saturating_sub(reach)..profile.len().min(place + reach + 1)];
        // The nearer, the better, so that the comb is centred.
        let weighted = |(index, value): (usize, &f32)| {
            value * (1.0 - 0.3 * index.abs_diff(reach.min(place)) as f32 / reach as f32)
        };
        near.iter().enumerate().map(weighted).fold(0.0, f32::max).sqrt()
    };
    let peaks = Vec::from_iter((0..profile.len()).map(peak_near));
    let at = |place: f32| peaks.get(place as usize).copied().unwrap_or(0.0);
    let comb = |first: f32| {
        let lines = (1..9).map(|line| at(first + line as f32 * pitch));
        let middles: f32 = (0..9).map(|cell| at(first + (cell as f32 + 0.5) * pitch)).sum();
        let merit =
            lines.clone().sum::<f32>() + 4.0 * lines.fold(f32::MAX, f32::min) - 0.5 * middles;
        Comb { first, pitch, merit }
    };
    let overhang = (0.2 * pitch) as i32;
    let firsts = -overhang..=(profile.len() as f32 - 9.0 * pitch) as i32 + overhang;
    let best = firsts
        .map(|first| comb(first as f32))
        .max_by(|one, other| one.merit.total_cmp(&other.merit));
    best.unwrap_or(Comb { first: 0.0, pitch, merit: 0.0 })
}
