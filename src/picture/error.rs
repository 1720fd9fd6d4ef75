//! Why a picture gives no puzzle.

/// The most pixels that a picture may have. A later release may raise it.
pub const MOST_PIXELS: u64 = 100_000_000;

/// Why a picture gives no puzzle. It displays as a message that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScanError {
    kind: ScanErrorKind,
    /// The columns and rows of a grid of another size.
    pub(crate) size: Option<(usize, usize)>,
}

/// The kinds of [`ScanError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScanErrorKind {
    /// No grid with digits in it was found.
    NoGrid,
    /// The grid is not 9×9.
    OtherSize,
    /// The grid has a killer's cages.
    Cages,
    /// The corners given do not go clockwise round a four-sided shape.
    BadCorners,
    /// The picture has more than [`MOST_PIXELS`].
    TooLarge,
    /// The file is HEIC or AVIF, which is not decoded.
    Heic,
    /// The file or the pixels are damaged, or are no picture.
    Damaged,
}

impl ScanError {
    #[cfg(any(feature = "page", feature = "picture"))]
    pub(crate) fn new(kind: ScanErrorKind) -> Self {
        Self { kind, size: None }
    }

    #[cfg(feature = "picture")]
    pub(crate) fn other_size(columns: usize, rows: usize) -> Self {
        Self { kind: ScanErrorKind::OtherSize, size: Some((columns, rows)) }
    }

    /// What is wrong.
    pub fn kind(&self) -> ScanErrorKind {
        self.kind
    }
}

impl std::error::Error for ScanError {}

#[cfg(any(feature = "page", feature = "picture-files"))]
pub fn is_heic(first_bytes: &[u8]) -> bool {
    let brands = [b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf", b"ftypavi"];
    brands.iter().any(|brand| first_bytes.get(4..11) == Some(&brand[..]))
}
