//! Reading a picture. The scanner is a worker of its own, so that no other links the engine, and this is
//! no [`Job`](super::Job): its pixels travel beside the message, and never through the page's wasm.
//!
//! The scanner answers with a [`Reading`] or a [`Refusal`]. The straightened picture follows a reading.

use serde::{Deserialize, Serialize};

use super::message::encode;
use crate::board::{CellSet, Grid};
use crate::picture::Corners;
#[cfg(feature = "picture")]
use crate::picture::{Picture, ScanError};

/// In pixels. Nine cells divide it.
pub const STRAIGHTENED_SIDE: u32 = 720;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScanTask {
    pub width: u32,
    pub height: u32,
    /// Without them, the scanner looks for the grid.
    pub corners: Option<Corners>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub clues: Grid,
    pub board: Grid,
    pub doubtful: CellSet,
    pub mended: CellSet,
    pub corners: Corners,
}

/// The engine's message.
type Refusal = String;

#[cfg(feature = "page")]
#[derive(Clone, Debug, PartialEq)]
pub enum ScanOutcome {
    /// With the straightened picture, as RGBA.
    Read(Box<Reading>, std::rc::Rc<Vec<u8>>),
    Refused(Refusal),
    NotFetched,
    Crashed,
}

#[cfg(feature = "page")]
impl ScanTask {
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }
}

#[cfg(feature = "page")]
impl ScanOutcome {
    /// Reads a message from the scanner.
    pub fn decode(message: &[u8]) -> Self {
        match postcard::take_from_bytes(message) {
            Ok((Ok(reading), straightened)) => {
                Self::Read(Box::new(reading), straightened.to_vec().into())
            }
            Ok((Err(refusal), _)) => Self::Refused(refusal),
            Err(_) => Self::Crashed,
        }
    }
}

/// Answers a message from the page, for `src/bin/scanner.rs`. One that cannot be read gets an empty answer.
#[cfg(feature = "picture")]
pub fn serve_scan(message: &[u8], rgba: &[u8]) -> Vec<u8> {
    let Ok(task) = postcard::from_bytes(message) else { return Vec::new() };
    let (answer, straightened): (Result<Reading, Refusal>, _) = match scan(task, rgba) {
        Ok((reading, straightened)) => (Ok(reading), straightened),
        Err(error) => (Err(error.to_string()), Vec::new()),
    };
    [encode(&answer), straightened].concat()
}

#[cfg(feature = "picture")]
fn scan(task: ScanTask, rgba: &[u8]) -> Result<(Reading, Vec<u8>), ScanError> {
    let picture = Picture::from_rgba(task.width, task.height, rgba)?;
    let scan = match task.corners {
        Some(corners) => picture.scan_at(corners)?,
        None => picture.scan()?,
    };
    let reading = Reading {
        clues: scan.puzzle(),
        board: scan.board(),
        doubtful: scan.doubtful(),
        mended: scan.mended(),
        corners: scan.corners(),
    };
    Ok((reading, picture.straightened(scan.corners(), STRAIGHTENED_SIDE)?))
}
