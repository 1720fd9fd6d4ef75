//! A picture in grey, at its own size and at each half of that.

use image::{GrayImage, RgbImage, imageops};

const SMALLEST_SIDE: u32 = 48;

/// In pixels of the largest level, from its top left corner.
pub type Point = (f32, f32);

#[derive(Clone)]
pub struct Pyramid {
    pub levels: Vec<Level>,
}

#[derive(Clone)]
pub struct Level {
    pub greys: GrayImage,
    /// Its pixels to one of the largest level.
    pub scale: f32,
}

impl Pyramid {
    pub fn of(colours: &RgbImage) -> Self {
        let largest = Level { greys: imageops::grayscale(colours), scale: 1.0 };
        let half = |level: &Level| {
            let (width, height) = (level.greys.width() / 2, level.greys.height() / 2);
            (width.min(height) >= SMALLEST_SIDE).then(|| {
                let even = imageops::crop_imm(&level.greys, 0, 0, 2 * width, 2 * height);
                Level {
                    greys: imageops::thumbnail(&*even, width, height),
                    scale: level.scale / 2.0,
                }
            })
        };
        Self { levels: std::iter::successors(Some(largest), half).collect() }
    }

    /// The smallest level at which this length still has so many pixels, or else the largest.
    pub fn level_for(&self, length: f32, pixels: f32) -> &Level {
        let fits = |level: &&Level| length * level.scale >= pixels;
        self.levels.iter().rfind(fits).unwrap_or(&self.levels[0])
    }

    pub fn size(&self) -> Point {
        let (width, height) = self.levels[0].greys.dimensions();
        (width as f32, height as f32)
    }

    pub fn contains(&self, (x, y): Point) -> bool {
        let (width, height) = self.size();
        (0.0..width).contains(&x) && (0.0..height).contains(&y)
    }
}

impl Level {
    /// Interpolated, and unlike the libraries' not rounded, as a faint line is only a level or two deep.
    /// Beyond the picture it is the nearest pixel's.
    pub fn grey(&self, (x, y): Point) -> f32 {
        let (width, height) = (self.greys.width() as usize, self.greys.height() as usize);
        let between = |place: f32, count: usize| {
            let place = (place * self.scale - 0.5).max(0.0).min((count - 1) as f32);
            let before = place as usize;
            (before, (before + 1).min(count - 1), place - before as f32)
        };
        let ((left, right, across), (top, bottom, down)) = (between(x, width), between(y, height));
        let greys = self.greys.as_raw();
        let in_row = |row: usize| {
            let (one, other) =
                (f32::from(greys[row * width + left]), f32::from(greys[row * width + right]));
            one + (other - one) * across
        };
        let (upper, lower) = (in_row(top), in_row(bottom));
        upper + (lower - upper) * down
    }
}
