//! The picture that a track was read from, to be shown under it.

use std::fmt;
use std::sync::Arc;

use base64::Engine;
use glam::Vec2;
use image::ImageEncoder;
use image::codecs::png::PngEncoder;

/// Pixels. A larger picture is made smaller to be shown.
const LONGEST_SIDE: u32 = 1600;

/// The picture that a track was read from, and where it lies.
#[derive(Clone)]
pub struct Backdrop {
    /// Its top left, top right and bottom left corners, in the track's plane.
    pub corners: [[f32; 2]; 3],
    file: Arc<[u8]>,
}

impl Backdrop {
    pub(super) fn new(file: &[u8], size: Vec2) -> Self {
        Self { corners: [[0.0, 0.0], [size.x, 0.0], [0.0, size.y]], file: file.into() }
    }

    /// The picture as a PNG in a `data:` URL, for SVG or HTML. None if it cannot be encoded.
    pub fn data_url(&self) -> Option<String> {
        let mut image = super::pixels::decode(&self.file).ok()?.into_rgba8();
        let factor = image.width().max(image.height()).div_ceil(LONGEST_SIDE);
        if factor > 1 {
            image = image::imageops::thumbnail(
                &image,
                image.width().div_ceil(factor),
                image.height().div_ceil(factor),
            );
        }
        let mut png = Vec::new();
        PngEncoder::new(&mut png)
            .write_image(&image, image.width(), image.height(), image::ExtendedColorType::Rgba8)
            .ok()?;
        Some(format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(png)))
    }
}

impl fmt::Debug for Backdrop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Backdrop").field("corners", &self.corners).finish_non_exhaustive()
    }
}
