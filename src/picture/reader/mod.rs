//! From pixels to a puzzle: `find` locates the grid, `cells` has the `network` read each cell, and
//! `reading` settles what the cells say together.

mod cells;
#[cfg(feature = "picture-files")]
mod decode;
mod find;
mod ink;
mod mend;
mod network;
mod pyramid;
mod reading;

use image::imageops::{self, FilterType};
use image::{ImageBuffer, Rgb, RgbImage, Rgba, RgbaImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};

use super::{Corners, MOST_PIXELS, ScanError, ScanErrorKind};
use crate::board::{CellSet, Grid};
use cells::Cells;
#[cfg(feature = "picture-files")]
pub use decode::is_picture;
use find::Candidate;
use pyramid::{Point, Pyramid};
use reading::Reading;

/// A picture is scaled to have its longer side in this range.
const SIDES: (u32, u32) = (600, 2000);
const LARGEST_STRAIGHTENED_SIDE: u32 = 4096;

/// A photo or a screenshot.
#[derive(Clone)]
pub struct Picture {
    colours: RgbImage,
    greys: Pyramid,
    /// The pixels kept for each one given, across and down.
    scale: [f32; 2],
}

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    reading: Reading,
    corners: Corners,
}

impl Picture {
    /// Takes four bytes a pixel, row by row. What is transparent counts as white.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ScanError> {
        check_size(width, height)?;
        let given = ImageBuffer::<Rgba<u8>, _>::from_raw(width, height, rgba)
            .ok_or(ScanError::new(ScanErrorKind::Damaged))?;
        let longer = width.max(height);
        let kept = |side: u32| {
            (u64::from(side) * u64::from(longer.clamp(SIDES.0, SIDES.1)) / u64::from(longer)).max(1)
                as u32
        };
        let colours = if longer > SIDES.1 {
            on_white(kept(width), &imageops::thumbnail(&given, kept(width), kept(height)))
        } else if longer < SIDES.0 {
            imageops::resize(
                &on_white(width, &given),
                kept(width),
                kept(height),
                FilterType::CatmullRom,
            )
        } else {
            on_white(width, &given)
        };
        let scale = [kept(width) as f32 / width as f32, kept(height) as f32 / height as f32];
        Ok(Self { greys: Pyramid::of(&colours), colours, scale })
    }

    /// Finds the grid, works out which way up it is, and reads it.
    pub fn scan(&self) -> Result<Scan, ScanError> {
        let found = find::grids(&self.greys);
        let mut first = None;
        for Candidate { placement, is_in_another_grid } in found.candidates {
            let cells = Cells::upright(self, placement);
            if cells.have_cages() || cells.are_of_a_puzzle() {
                let scan = self.read(&cells);
                if scan.as_ref().is_ok_and(|scan| scan.reading.has_one_solution) {
                    return scan;
                }
                if !is_in_another_grid {
                    first.get_or_insert(scan);
                }
            }
        }
        first.unwrap_or(Err(match found.other_size {
            Some((columns, rows)) => ScanError::other_size(columns, rows),
            None => ScanError::new(ScanErrorKind::NoGrid),
        }))
    }

    /// Reads the grid that has these corners, or that has lines close to them.
    pub fn scan_at(&self, corners: Corners) -> Result<Scan, ScanError> {
        let placement = find::near(&self.greys, self.projection(corners)?);
        self.read(&Cells::at(self, placement))
    }

    /// What lies between the corners, as a square of RGBA pixels. Its side may be up to 4,096.
    pub fn straightened(&self, corners: Corners, side: u32) -> Result<Vec<u8>, ScanError> {
        if side > LARGEST_STRAIGHTENED_SIDE {
            return Err(ScanError::new(ScanErrorKind::TooLarge));
        }
        let zoom = side.max(1) as f32 / 9.0;
        let to_square = self.projection(corners)?.invert().and_then(Projection::scale(zoom, zoom));
        let mut square = RgbImage::new(side, side);
        let outside = Border::Constant(Rgb([128; 3]));
        warp_into(&self.colours, to_square, Interpolation::Bilinear, outside, &mut square);
        Ok(RgbaImage::from(image::DynamicImage::from(square)).into_raw())
    }

    fn read(&self, cells: &Cells) -> Result<Scan, ScanError> {
        if cells.have_cages() {
            return Err(ScanError::new(ScanErrorKind::Cages));
        }
        let inks = ink::of_cells(self, &cells.placement);
        let corners =
            cells.placement.corners().map(|(x, y)| [x / self.scale[0], y / self.scale[1]]);
        Ok(Scan { reading: Reading::of(&cells.opinions, &inks), corners })
    }

    /// The nearest pixel's.
    fn colour(&self, (x, y): Point) -> [f32; 3] {
        let (width, height) = self.colours.dimensions();
        self.colours[((x as u32).min(width - 1), (y as u32).min(height - 1))].0.map(f32::from)
    }

    fn projection(&self, corners: Corners) -> Result<Projection, ScanError> {
        let corners = corners.map(|[x, y]| (x * self.scale[0], y * self.scale[1]));
        find::projection(corners, 9.0).ok_or(ScanError::new(ScanErrorKind::BadCorners))
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}

impl Scan {
    /// The printed clues.
    pub fn puzzle(&self) -> Grid {
        self.reading.clues
    }

    /// Every large digit: the clues, and those that are handwritten or in another colour.
    pub fn board(&self) -> Grid {
        self.reading.board
    }

    /// The cells that a person should compare with the picture. They include the mended ones.
    pub fn doubtful(&self) -> CellSet {
        self.reading.doubtful
    }

    /// The cells that were unclear, and where the rules chose a less likely reading.
    pub fn mended(&self) -> CellSet {
        self.reading.mended
    }

    /// Where the grid is.
    pub fn corners(&self) -> Corners {
        self.corners
    }
}

fn check_size(width: u32, height: u32) -> Result<(), ScanError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ScanError::new(ScanErrorKind::Damaged)),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(ScanError::new(ScanErrorKind::TooLarge)),
    }
}

fn on_white(width: u32, rgba: &[u8]) -> RgbImage {
    let pixels = rgba.as_chunks::<4>().0;
    let mut colours = RgbImage::new(width, pixels.len() as u32 / width);
    for (colour, &[red, green, blue, alpha]) in colours.pixels_mut().zip(pixels) {
        let shown = |level: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
        colour.0 = [red, green, blue].map(shown);
    }
    colours
}
