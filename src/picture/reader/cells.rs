//! What the network makes of each cell of a grid.

use super::Picture;
use super::find::{Placement, pitch};
use super::network::{CROP, Opinion, opinion};
use super::pyramid::Point;

/// A crop has the cell, and a tenth of a cell on each side.
const CELLS_ACROSS_A_CROP: f32 = 1.2;
const CELLS_TRIED_AT_EACH_TURN: usize = 12;
const FEWEST_DIGITS: f32 = 6.0;
const FEWEST_CAGE_CELLS: usize = 12;
/// In levels. Less than this in one channel may be a camera's noise.
const LEAST_SPREAD_OF_A_COLOUR: f32 = 16.0;

pub struct Cells {
    pub placement: Placement,
    /// In reading order.
    pub opinions: [Opinion; 81],
}

impl Cells {
    pub fn at(picture: &Picture, placement: Placement) -> Self {
        Self { opinions: std::array::from_fn(|cell| read(picture, &placement, cell)), placement }
    }

    /// With the grid turned so that its digits stand up.
    pub fn upright(picture: &Picture, placement: Placement) -> Self {
        let cells = Self::at(picture, placement);
        if cells.others() < 0.15 * cells.digits() {
            return cells;
        }
        let mut sample = Vec::from_iter(0..81);
        sample.sort_by(|&one, &other| {
            cells.opinions[other].other.total_cmp(&cells.opinions[one].other)
        });
        sample.truncate(CELLS_TRIED_AT_EACH_TURN);

        let mut turned = cells.placement.clone();
        let turns = [(); 3].map(|()| {
            turned = turned.turned();
            sample =
                (0..81).filter(|&cell| sample.contains(&Placement::before_turn(cell))).collect();
            let digits: f32 =
                sample.iter().map(|&cell| digit_chance(&read(picture, &turned, cell))).sum();
            (digits, turned.clone())
        });
        let likeliest = turns.into_iter().max_by(|one, other| one.0.total_cmp(&other.0));
        let turned = likeliest.map(|(_, turned)| Self::at(picture, turned));
        turned.filter(|turned| turned.digits() > cells.digits()).unwrap_or(cells)
    }

    pub fn are_of_a_puzzle(&self) -> bool {
        self.digits() >= FEWEST_DIGITS && self.others() < 0.35 * self.digits()
    }

    pub fn have_cages(&self) -> bool {
        self.opinions.iter().filter(|opinion| opinion.cage > 0.8).count() >= FEWEST_CAGE_CELLS
    }

    fn digits(&self) -> f32 {
        self.opinions.iter().map(digit_chance).sum()
    }

    fn others(&self) -> f32 {
        self.opinions.iter().map(|opinion| opinion.other).sum()
    }
}

fn digit_chance(opinion: &Opinion) -> f32 {
    1.0 - opinion.blank - opinion.other
}

fn read(picture: &Picture, placement: &Placement, cell: usize) -> Opinion {
    let level = picture.greys.level_for(pitch(placement.projection), 40.0);
    let point = |pixel: usize, (right, down): Point| {
        let place =
            |at: usize, part: f32| ((at as f32 + part) / CROP as f32 - 0.5) * CELLS_ACROSS_A_CROP;
        placement.point(cell, (place(pixel % CROP, right), place(pixel / CROP, down)))
    };
    let grey = |pixel: usize| {
        let quarters = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
        quarters.iter().map(|&part| level.grey(point(pixel, part))).sum::<f32>() / 4.0
    };
    let greys = Vec::from_iter((0..CROP * CROP).map(grey));

    // A digit may be as bright as its ground, and differ only in colour.
    let colours =
        Vec::from_iter((0..CROP * CROP).map(|pixel| picture.colour(point(pixel, (0.5, 0.5)))));
    let spread_in = |channel: usize| {
        inner_spread(&Vec::from_iter(colours.iter().map(|colour| colour[channel])))
    };
    let clearest =
        (0..3).max_by(|&one, &other| spread_in(one).total_cmp(&spread_in(other))).unwrap_or(0);
    if spread_in(clearest) < LEAST_SPREAD_OF_A_COLOUR.max(2.5 * inner_spread(&greys)) {
        return opinion(&dark_on_light(greys));
    }
    let level_in_clearest = |pixel: usize| {
        let part =
            |index: usize| ((index % 4) as f32 / 4.0 + 0.125, (index / 4) as f32 / 4.0 + 0.125);
        (0..16).map(|index| picture.colour(point(pixel, part(index)))[clearest]).sum::<f32>() / 16.0
    };
    opinion(&dark_on_light((0..CROP * CROP).map(level_in_clearest).collect()))
}

/// The network reads light ink too, but has seen less of it. Ink pulls the mean away from the median.
fn dark_on_light(crop: Vec<f32>) -> Vec<f32> {
    let inside = CROP * 3 / 16..CROP * 13 / 16;
    let mut values =
        Vec::from_iter(inside.clone().flat_map(|row| &crop[row * CROP..][inside.clone()]).copied());
    let (mean, middle) = (values.iter().sum::<f32>() / values.len() as f32, values.len() / 2);
    let median = *values.select_nth_unstable_by(middle, f32::total_cmp).1;
    if mean > median + 2.0 { crop.iter().map(|grey| 255.0 - grey).collect() } else { crop }
}

/// The standard deviation of the middle of a crop.
fn inner_spread(crop: &[f32]) -> f32 {
    let middle = CROP / 4..CROP * 3 / 4;
    let values = || middle.clone().flat_map(|row| &crop[row * CROP..][middle.clone()]);
    let count = middle.len().pow(2) as f32;
    let mean = values().sum::<f32>() / count;
    (values().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt()
}
