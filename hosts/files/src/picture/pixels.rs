//! A decoded picture.

use std::io::Cursor;

use glam::Vec2;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::error::{Error, Result, refuse};
use crate::painted::MAX_MASK_PIXELS;

/// Red, green and blue, each times the opacity; and the opacity.
pub(super) type Colour = [u8; 4];

pub(super) fn faded([red, green, blue, opacity]: [u8; 4]) -> Colour {
    let faded = |channel: u8| (u16::from(channel) * u16::from(opacity) / 255) as u8;
    [faded(red), faded(green), faded(blue), opacity]
}

/// The largest difference in any channel.
pub(super) fn contrast(one: Colour, other: Colour) -> u8 {
    one.into_iter().zip(other).map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0)
}

/// From 0 to 765.
pub(super) fn lightness([red, green, blue, _]: Colour) -> u32 {
    u32::from(red) + u32::from(green) + u32::from(blue)
}

pub(super) fn is_clear(colour: Colour) -> bool {
    colour[3] < 128
}

/// As `--road` takes it.
pub(super) fn hex(colour @ [red, green, blue, _]: Colour) -> String {
    if is_clear(colour) { "clear".into() } else { format!("#{red:02x}{green:02x}{blue:02x}") }
}

fn format(bytes: &[u8]) -> Option<ImageFormat> {
    // Two letters alone could begin a table's title.
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [0xff, 0xd8, 0xff, ..] => Some(ImageFormat::Jpeg),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some(ImageFormat::Bmp),
        [b'P', b'1'..=b'6', rest @ ..] if rest.first().is_some_and(u8::is_ascii_whitespace) => {
            matches!(rest.trim_ascii_start(), [b'#' | b'0'..=b'9', ..]).then_some(ImageFormat::Pnm)
        }
        _ => None,
    }
}

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    format(bytes).is_some()
}

/// The way up that a viewer shows it. Its size is checked before it is decoded.
pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let Some(format) = format(bytes) else { refuse!("this is no PNG, JPEG, PGM or BMP picture") };
    let damaged = |why| Error::new(format_args!("this picture cannot be decoded: {why}"));
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if !(1..=MAX_MASK_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        refuse!("the picture is {width} by {height}, and the limit is as many pixels as 4096 by 4096");
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image)
}

pub(super) struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub colours: Vec<Colour>,
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let image = decode(bytes)?;
        let (kind, width, height) = (image.color(), image.width() as usize, image.height() as usize);
        let mut samples = image.into_bytes();
        if kind.bytes_per_pixel() > kind.channel_count() {
            samples =
                samples.as_chunks().0.iter().map(|&pair| u16::from_ne_bytes(pair).to_be_bytes()[0]).collect();
        }
        let colour = |pixel: &[u8]| match *pixel {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, opacity] => faded([grey, grey, grey, opacity]),
            [red, green, blue] => [red, green, blue, u8::MAX],
            [red, green, blue, opacity, ..] => faded([red, green, blue, opacity]),
            [] => [0; 4],
        };
        Ok(Self { width, height, colours: samples.chunks(kind.channel_count().into()).map(colour).collect() })
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    pub fn at(&self, point: Vec2) -> Option<Colour> {
        let is_inside = point.cmpge(Vec2::ZERO).all() && point.cmplt(self.size()).all();
        is_inside.then(|| self.colours[point.y as usize * self.width + point.x as usize])
    }

    /// The pixels round the edge, which are mostly ground.
    pub fn rim(&self) -> impl Iterator<Item = Colour> + Clone {
        let (width, height) = (self.width, self.height);
        let rows = (0..width).flat_map(move |x| [x, (height - 1) * width + x]);
        let columns = (0..height).flat_map(move |y| [y * width, y * width + width - 1]);
        rows.chain(columns).map(|pixel| self.colours[pixel])
    }
}
