//! A decoded picture, and places on it.

use std::any::Any;
use std::rc::Rc;

use crate::picture::Corners;

/// The engine needs no more, and a phone's canvas may fail at much more.
const LONGEST_SIDE: u32 = 2000;
/// Where no grid was found, the corners start round this share of the shorter side.
const FIRST_SQUARE: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct Photo {
    pub width: u32,
    pub height: u32,
    /// The browser holds them, in a type that only `web` knows. They go when this does.
    pub pixels: Rc<dyn Any>,
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.pixels, &other.pixels)
    }
}

impl Photo {
    /// The size at which a picture of this size is read.
    pub fn size_for(width: u32, height: u32) -> [u32; 2] {
        let scale = (f64::from(LONGEST_SIDE) / f64::from(width.max(height))).min(1.0);
        [width, height].map(|side| ((f64::from(side) * scale).round() as u32).max(1))
    }

    pub fn size(&self) -> [f32; 2] {
        [self.width as f32, self.height as f32]
    }

    pub(super) fn nearest_within(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [width, height] = self.size();
        [x.max(0.0).min(width), y.max(0.0).min(height)]
    }

    pub(super) fn corners_to_adjust(&self, found: Option<Corners>) -> Corners {
        let [width, height] = self.size();
        let reach = FIRST_SQUARE * width.min(height) / 2.0;
        let square = [[-reach, -reach], [reach, -reach], [reach, reach], [-reach, reach]];
        let in_the_middle = square.map(|[x, y]| [width / 2.0 + x, height / 2.0 + y]);
        found.unwrap_or(in_the_middle).map(|corner| self.nearest_within(corner))
    }
}
