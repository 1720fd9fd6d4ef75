//! Reading a 9×9 puzzle from a photo or a screenshot. It needs the Cargo feature `picture`, and
//! `picture-files` to decode files.
//!
//! ```no_run
//! # #[cfg(feature = "picture-files")] {
//! let bytes = std::fs::read("newspaper.jpg")?;
//! let scan = clew::picture::Picture::decode(&bytes)?.scan()?;
//!
//! println!("{}", scan.puzzle());
//! for cell in scan.doubtful().iter() {
//!     println!("check {cell}");
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
#[cfg(feature = "picture")]
mod reader;

#[cfg(any(feature = "page", feature = "picture-files"))]
pub(crate) use error::is_heic;
pub use error::{MOST_PIXELS, ScanError, ScanErrorKind};
#[cfg(feature = "picture-files")]
pub use reader::is_picture;
#[cfg(feature = "picture")]
pub use reader::{Picture, Scan};

/// A grid's corners as `[x, y]`, in pixels from the picture's top left. They go clockwise from the
/// corner that is the grid's own top left, so rotating the array turns the grid.
pub type Corners = [[f32; 2]; 4];
