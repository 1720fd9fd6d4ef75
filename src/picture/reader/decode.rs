//! Picture files.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Picture, check_size};
use crate::picture::{ScanError, ScanErrorKind, is_heic};

/// Whether a file that starts so is a picture, and not text. Its first 16 bytes are enough.
pub fn is_picture(first_bytes: &[u8]) -> bool {
    match image::guess_format(first_bytes) {
        Ok(
            ImageFormat::Jpeg
            | ImageFormat::Png
            | ImageFormat::WebP
            | ImageFormat::Gif
            | ImageFormat::Tiff,
        ) => true,
        // A title may start with this format's two letters.
        Ok(ImageFormat::Bmp) => first_bytes.contains(&0),
        _ => is_heic(first_bytes),
    }
}

impl Picture {
    /// Decodes a JPEG, PNG, WebP, GIF or BMP file, and turns it as its metadata says.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        if is_heic(file) {
            return Err(ScanError::new(ScanErrorKind::Heic));
        }
        let format = image::guess_format(file).map_err(refusal)?;
        if format == ImageFormat::Jpeg && is_cut_short(file) {
            return Err(ScanError::new(ScanErrorKind::Damaged));
        }
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
        image.apply_orientation(orientation);
        let rgba = image.into_rgba8();
        Self::from_rgba(rgba.width(), rgba.height(), &rgba)
    }
}

/// The decoder would fill the rest with grey. A JPEG may hold a thumbnail, with a start and an end of its own.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let count = |marker: &[u8]| jpeg.windows(marker.len()).filter(|&bytes| bytes == marker).count();
    count(b"\xff\xd9") < count(b"\xff\xd8\xff")
}

fn refusal(error: ImageError) -> ScanError {
    ScanError::new(match error {
        ImageError::Limits(_) => ScanErrorKind::TooLarge,
        _ => ScanErrorKind::Damaged,
    })
}
