//! Picture files.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Picture, check_size};
use crate::picture::{ScanError, ScanErrorKind, is_heic};

/// Whether a file that starts so is a picture, and not text. Its first 16 bytes are enough.
pub fn is_picture(first_bytes: &[u8]) -> bool {
    match image::guess_format(first_bytes) {
        // A title may start with these formats' two letters.
        Ok(ImageFormat::Bmp) => first_bytes.contains(&0),
        Ok(ImageFormat::Pnm) => false,
        Ok(_) => true,
        Err(_) => is_heic(first_bytes),
    }
}

impl Picture {
    /// Decodes a JPEG, PNG, WebP, GIF or BMP file, and turns it as its metadata says.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        if is_heic(file) {
            return Err(ScanError::new(ScanErrorKind::Heic));
        }
        let mut reader = ImageReader::new(Cursor::new(file));
        reader.set_format(image::guess_format(file).map_err(refusal)?);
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

fn refusal(error: ImageError) -> ScanError {
    ScanError::new(match error {
        ImageError::Limits(_) => ScanErrorKind::TooLarge,
        _ => ScanErrorKind::Damaged,
    })
}
