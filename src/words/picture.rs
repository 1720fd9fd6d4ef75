//! Why a picture gives no puzzle.

use std::fmt;

use crate::picture::{MOST_PIXELS, ScanError, ScanErrorKind};

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind(), self.size) {
            (ScanErrorKind::NoGrid, _) => {
                write!(
                    f,
                    "no Sudoku was found in the picture: it should show the whole grid, flat and sharp"
                )
            }
            (ScanErrorKind::OtherSize, Some((columns, rows))) => write!(
                f,
                "the grid in the picture seems to be {columns}×{rows}, and only a whole 9×9 can be read"
            ),
            (ScanErrorKind::OtherSize, None) => write!(f, "only a 9×9 can be read from a picture"),
            (ScanErrorKind::Cages, _) => {
                write!(
                    f,
                    "the grid has cages, and only a classic Sudoku can be read from a picture"
                )
            }
            (ScanErrorKind::BadCorners, _) => {
                write!(f, "the corners do not go round a grid: its sides must not cross")
            }
            (ScanErrorKind::TooLarge, _) => {
                write!(f, "the picture has more than {} million pixels", MOST_PIXELS / 1_000_000)
            }
            (ScanErrorKind::Heic, _) => write!(
                f,
                "the picture is HEIC or AVIF, which cannot be read: save it as JPEG, or take a screenshot of it"
            ),
            (ScanErrorKind::Damaged, _) => {
                write!(f, "the file is damaged, or is not a JPEG, PNG, WebP, GIF or BMP picture")
            }
        }
    }
}
