//! Draws puzzles, in a typeface and a hand that the network was not trained on, and spoils the drawings.

use std::io::Cursor;

use ab_glyph::{Font, FontRef};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use imageproc::noise::gaussian_noise;
use imageproc::rect::Rect;

pub const CELL: f32 = 60.0;
pub const BLACK: Rgb<u8> = Rgb([20; 3]);
pub const WHITE: Rgb<u8> = Rgb([245; 3]);
pub const BLUE: Rgb<u8> = Rgb([30, 90, 220]);

/// The corners of each digit's strokes, in tenths of a cell.
const HAND: [&[&[(f32, f32)]]; 3] = [
    &[&[(3.4, 4.2), (5.8, 1.8), (5.0, 8.4)]],
    &[&[(3.0, 3.4), (4.2, 2.0), (6.0, 1.9), (6.8, 3.4), (5.4, 5.8), (2.8, 8.2), (7.6, 7.8)]],
    &[&[(5.2, 1.6), (2.4, 6.0), (7.8, 5.6)], &[(6.0, 4.0), (5.5, 8.6)]],
];

/// Places are in cells, from the grid's top left.
pub struct Drawing {
    pub pixels: RgbImage,
    pub side: usize,
    margin: f32,
}

impl Drawing {
    pub fn new(side: usize, margin: f32, ground: Rgb<u8>) -> Self {
        let pixels = ((side as f32 + 2.0 * margin) * CELL) as u32;
        Self { pixels: RgbImage::from_pixel(pixels, pixels, ground), side, margin }
    }

    pub fn printed(puzzle: &str) -> Self {
        let side = puzzle.len().isqrt();
        Self::new(side, 1.0, WHITE).lines(BLACK).digits(puzzle, BLACK)
    }

    pub fn fill(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), colour: Rgb<u8>) {
        let corner = Rect::at(self.pixel(x) as i32, self.pixel(y) as i32);
        let size = [width, height].map(|length| (length * CELL).round().max(1.0) as u32);
        draw_filled_rect_mut(&mut self.pixels, corner.of_size(size[0], size[1]), colour);
    }

    pub fn lines(mut self, colour: Rgb<u8>) -> Self {
        let side = self.side as f32;
        for line in 0..=self.side {
            let width = if line % self.side.isqrt() == 0 { 0.07 } else { 0.02 };
            let place = line as f32 - width / 2.0;
            self.fill((place, 0.0), (width, side), colour);
            self.fill((0.0, place), (side, width), colour);
        }
        self
    }

    /// Cells with gaps between them, and no lines.
    pub fn tiles(mut self, colour: Rgb<u8>) -> Self {
        for (x, y) in self.places() {
            self.fill((x + 0.04, y + 0.04), (0.92, 0.92), colour);
        }
        self
    }

    pub fn digits(mut self, puzzle: &str, colour: Rgb<u8>) -> Self {
        for (sign, (x, y)) in puzzle.chars().zip(self.places()).filter(|&(sign, _)| sign != '.') {
            self.glyph(sign, (x + 0.5, y + 0.5), 1.0, colour);
        }
        self
    }

    /// Three small digits in each empty cell.
    pub fn notes(mut self, board: &str, colour: Rgb<u8>) -> Self {
        for (index, (x, y)) in
            self.places().enumerate().filter(|&(index, _)| board.as_bytes()[index] == b'.')
        {
            for digit in [index % 9, (index + 2) % 9, (index + 4) % 9] {
                let place =
                    (x + 0.22 + 0.28 * (digit % 3) as f32, y + 0.22 + 0.28 * (digit / 3) as f32);
                self.glyph((b'1' + digit as u8).into(), place, 0.36, colour);
            }
        }
        self
    }

    /// The hand has only 1, 2 and 4.
    pub fn handwriting(mut self, entries: &str) -> Self {
        for (sign, (x, y)) in entries.chars().zip(self.places()) {
            for line in "124"
                .find(sign)
                .into_iter()
                .flat_map(|at| HAND[at])
                .flat_map(|stroke| stroke.windows(2))
            {
                for share in (0..=40).map(|step| step as f32 / 40.0) {
                    let along = |from: f32, to: f32| (from + (to - from) * share) / 10.0;
                    let pen = (
                        self.pixel(x + along(line[0].0, line[1].0)),
                        self.pixel(y + along(line[0].1, line[1].1)),
                    );
                    draw_filled_circle_mut(
                        &mut self.pixels,
                        (pen.0 as i32, pen.1 as i32),
                        1,
                        Rgb([70; 3]),
                    );
                }
            }
        }
        self
    }

    /// A dashed cage, with its sum, round each three cells of a row.
    pub fn cages(mut self) -> Self {
        for (x, y) in self.places().step_by(3) {
            for along in (0..20).map(|dash| 0.1 + 0.14 * dash as f32) {
                for side in [0.09, 0.89] {
                    self.fill((x + along, y + side), (0.08, 0.025), BLACK);
                }
                for side in [0.09, 2.89].into_iter().filter(|_| along < 0.85) {
                    self.fill((x + side, y + along), (0.025, 0.08), BLACK);
                }
            }
            self.glyph('9', (x + 0.2, y + 0.22), 0.32, BLACK);
        }
        self
    }

    /// As a camera would see it on a table, with the grid's corners at these places of 1000×800.
    pub fn photographed(&self, corners: [[f32; 2]; 4]) -> RgbImage {
        let (near, far) = (self.pixel(0.0), self.pixel(self.side as f32));
        let flat = [(near, near), (far, near), (far, far), (near, far)];
        let view = Projection::from_control_points(flat, corners.map(|[x, y]| (x, y))).unwrap();
        let mut photo = RgbImage::new(1000, 800);
        warp_into(
            &self.pixels,
            view,
            Interpolation::Bilinear,
            Border::Constant(Rgb([110, 80, 50])),
            &mut photo,
        );
        for (x, y, colour) in photo.enumerate_pixels_mut() {
            let light = 0.95 - (x + y) as f32 / 4000.0;
            colour.0 = colour.0.map(|level| (f32::from(level) * light) as u8);
        }
        gaussian_noise(&gaussian_blur_f32(&photo, 1.0), 0.0, 4.0, 1)
    }

    fn glyph(&mut self, sign: char, (x, y): (f32, f32), size: f32, colour: Rgb<u8>) {
        let font = FontRef::try_from_slice(notosans::REGULAR_TTF).unwrap();
        let outline = font.outline_glyph(font.glyph_id(sign).with_scale(size * CELL)).unwrap();
        let bounds = outline.px_bounds();
        let (left, top) =
            (self.pixel(x) - bounds.width() / 2.0, self.pixel(y) - bounds.height() / 2.0);
        outline.draw(|right, down, cover| {
            let pixel = &mut self.pixels[(left as u32 + right, top as u32 + down)];
            *pixel = imageproc::pixelops::interpolate(colour, *pixel, cover.min(1.0));
        });
    }

    fn places(&self) -> impl Iterator<Item = (f32, f32)> + use<> {
        let side = self.side;
        (0..side * side).map(move |index| ((index % side) as f32, (index / side) as f32))
    }

    fn pixel(&self, place: f32) -> f32 {
        (place + self.margin) * CELL
    }
}

pub fn file(pixels: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(pixels.clone()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
