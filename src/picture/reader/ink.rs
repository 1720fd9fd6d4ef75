//! What each cell's digit is drawn in. An app tells a player's digits from its clues by colour, and
//! print from the back of a page is pale.

use super::Picture;
use super::find::Placement;

const SAMPLES_ACROSS: usize = 24;
/// So many of a cell's samples, those least like its ground, are taken for its ink.
const INK_SAMPLES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    /// The share of red, green and blue that it changes, over the greatest share. So it does not depend
    /// on the ground's colour, the light, or how thin the strokes are.
    pub tint: [f32; 3],
    /// The greatest share.
    pub strength: f32,
}

impl Ink {
    pub const BLACK: Self = Self { tint: [1.0; 3], strength: 1.0 };

    /// In tint, or in being paler than the other.
    pub fn difference(self, other: Self) -> f32 {
        let paleness = 0.7 * (1.0 - self.strength / other.strength);
        (0..3)
            .map(|channel| (self.tint[channel] - other.tint[channel]).abs())
            .fold(paleness, f32::max)
    }
}

pub fn of_cells(picture: &Picture, placement: &Placement) -> [Ink; 81] {
    let place = |index: usize| ((index as f32 + 0.5) / SAMPLES_ACROSS as f32 - 0.5) * 0.7;
    std::array::from_fn(|cell| {
        let sample = |index: usize| {
            picture.colour(
                placement
                    .point(cell, (place(index % SAMPLES_ACROSS), place(index / SAMPLES_ACROSS))),
            )
        };
        ink((0..SAMPLES_ACROSS * SAMPLES_ACROSS).map(sample).collect())
    })
}

fn ink(mut samples: Vec<[f32; 3]>) -> Ink {
    let brightness = |colour: &[f32; 3]| colour.iter().sum::<f32>();
    samples.sort_by(|one, other| brightness(one).total_cmp(&brightness(other)));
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
    let strength = shares.into_iter().fold(0.01, f32::max);
    Ink { tint: shares.map(|share| (share / strength).max(0.0)), strength }
}
