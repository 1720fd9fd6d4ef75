//! The colour of each cell's digit, by which an app tells a player's digits from its clues.

use image::RgbImage;

use super::find::Placement;

const SAMPLES_ACROSS: usize = 24;
/// So many of a cell's samples, those least like its ground, are taken for its ink.
const INK_SAMPLES: usize = 24;

/// The share of red, green and blue that the ink changes, of the greatest share. So it does not depend on
/// the ground's colour, the light, or how thin the strokes are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink(pub [f32; 3]);

impl Ink {
    /// Black, grey or white.
    pub const NEUTRAL: Self = Self([1.0; 3]);

    pub fn distance(self, other: Self) -> f32 {
        (0..3).map(|channel| (self.0[channel] - other.0[channel]).abs()).fold(0.0, f32::max)
    }
}

pub fn of_cells(colours: &RgbImage, placement: &Placement) -> [Ink; 81] {
    let place = |index: usize| ((index as f32 + 0.5) / SAMPLES_ACROSS as f32 - 0.5) * 0.7;
    std::array::from_fn(|cell| {
        let sample = |index: usize| {
            let (x, y) = placement
                .point(cell, (place(index % SAMPLES_ACROSS), place(index / SAMPLES_ACROSS)));
            colours.get_pixel_checked(x as u32, y as u32).map(|colour| colour.0.map(f32::from))
        };
        ink((0..SAMPLES_ACROSS * SAMPLES_ACROSS).filter_map(sample).collect())
    })
}

fn ink(mut samples: Vec<[f32; 3]>) -> Ink {
    let brightness = |colour: &[f32; 3]| colour.iter().sum::<f32>();
    samples.sort_by(|one, other| brightness(one).total_cmp(&brightness(other)));
    if samples.len() < 2 * INK_SAMPLES {
        return Ink::NEUTRAL;
    }
    let mean_from = |first: usize| {
        let part = &samples[first..][..INK_SAMPLES];
        [0, 1, 2].map(|channel| {
            part.iter().map(|colour| colour[channel]).sum::<f32>() / INK_SAMPLES as f32
        })
    };
    let last = samples.len() - INK_SAMPLES;
    let [darkest, ground, lightest] = [0, last / 2, last].map(mean_from);
    let is_dark = 2.0 * brightness(&ground) > brightness(&darkest) + brightness(&lightest);
    // The 20 keeps a channel in which the ground has no room from counting for much.
    let shares = [0, 1, 2].map(|channel| {
        let (change, room) = if is_dark {
            (ground[channel] - darkest[channel], ground[channel])
        } else {
            (lightest[channel] - ground[channel], 255.0 - ground[channel])
        };
        change / (room + 20.0)
    });
    let greatest = shares.into_iter().fold(0.01, f32::max);
    Ink(shares.map(|share| (share / greatest).max(0.0)))
}
