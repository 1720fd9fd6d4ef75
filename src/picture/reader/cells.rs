//! What the network makes of each cell of a grid.

use super::find::{Placement, pitch};
use super::network::{CROP, Opinion, opinion};
use super::pyramid::Pyramid;

/// A crop has the cell, and a tenth of a cell on each side.
const CELLS_ACROSS_A_CROP: f32 = 1.2;
const CELLS_TRIED_AT_EACH_TURN: usize = 12;
const FEWEST_DIGITS: f32 = 6.0;
const FEWEST_CAGE_CELLS: usize = 12;

pub struct Cells {
    /// In reading order.
    pub opinions: [Opinion; 81],
}

impl Cells {
    pub fn at(greys: &Pyramid, placement: &Placement) -> Self {
        Self { opinions: std::array::from_fn(|cell| read(greys, placement, cell)) }
    }

    /// With the grid turned so that its digits stand up.
    pub fn upright(greys: &Pyramid, placement: Placement) -> (Placement, Self) {
        let cells = Self::at(greys, &placement);
        if cells.others() < 0.15 * cells.digits() {
            return (placement, cells);
        }
        let mut sample = Vec::from_iter(0..81);
        sample.sort_by(|&one, &other| {
            cells.opinions[other].other.total_cmp(&cells.opinions[one].other)
        });
        sample.truncate(CELLS_TRIED_AT_EACH_TURN);

        let mut turned = placement.clone();
        let turns = [(); 3].map(|()| {
            turned = turned.turned();
            sample =
                (0..81).filter(|&cell| sample.contains(&Placement::before_turn(cell))).collect();
            let digits: f32 =
                sample.iter().map(|&cell| digit_chance(&read(greys, &turned, cell))).sum();
            (digits, turned.clone())
        });
        let likeliest = turns.into_iter().max_by(|one, other| one.0.total_cmp(&other.0));
        likeliest
            .map(|(_, turned)| (Self::at(greys, &turned), turned))
            .filter(|(turned, _)| turned.digits() > cells.digits())
            .map_or((placement, cells), |(cells, turned)| (turned, cells))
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

fn read(greys: &Pyramid, placement: &Placement, cell: usize) -> Opinion {
    let level = greys.level_for(pitch(placement.projection), 40.0);
    // Each pixel is the mean of four samples.
    let place =
        |pixel: usize, part: f32| ((pixel as f32 + part) / CROP as f32 - 0.5) * CELLS_ACROSS_A_CROP;
    let pixel = |index: usize| {
        let sample = |(right, down)| {
            level.grey(
                placement.point(cell, (place(index % CROP, right), place(index / CROP, down))),
            )
        };
        [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(sample).iter().sum::<f32>()
            / 4.0
    };
    opinion(&Vec::from_iter((0..CROP * CROP).map(pixel)))
}
