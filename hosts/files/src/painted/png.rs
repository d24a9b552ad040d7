//! A PNG as a mask: a pixel for a unit, with y down.

use std::io::Cursor;

use glam::Vec2;
use png::{Decoder, Transformations};

use super::{MAX_MASK_PIXELS, Mask, Placing};
use crate::ReadOptions;
use crate::error::{Error, Result, refuse};
use crate::text::{key, quoted};
use crate::track::draft::Draft;

/// Out of 255, a pixel may be road if it differs from the ground by this much, and so many times the ground's noise.
const LEAST_CONTRAST: usize = 12;
const NOISE: usize = 4;

pub(crate) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Draft> {
    let picture = Picture::decode(bytes)?;
    let ground = match options.road.as_deref().map(key).as_deref() {
        None => Ground::of(picture.rim()),
        Some(tone @ ("light" | "dark")) => Ground::of(picture.half(tone == "dark")),
        Some(other) => refuse!("a mask's --road is light or dark, and not {}", quoted(other)),
    };
    let mut draft = Draft { y_down: true, ..Draft::new() };
    super::pave(
        &mut draft,
        &picture.mask(ground),
        Placing { origin: Vec2::ZERO, size: 1.0 },
        options.closed,
    )?;
    draft.begin(options.start.map(Vec2::from), options.heading.map(Vec2::from))?;

    Ok(draft)
}

/// Red, green and blue, each times the opacity; and the opacity.
type Colour = [u8; 4];

struct Picture {
    width: usize,
    height: usize,
    channels: usize,
    samples: Vec<u8>,
}

/// The colour that is not road, and by how much its pixels differ from that.
struct Ground {
    colour: Colour,
    noise: usize,
}

impl Ground {
    fn of(colours: Vec<Colour>) -> Self {
        let colour =
            std::array::from_fn(|channel| median(colours.iter().map(|colour| colour[channel]), 0) as u8);
        Self { colour, noise: median(colours.iter().map(|&other| contrast(other, colour)), 0) }
    }
}

impl Picture {
    fn decode(bytes: &[u8]) -> Result<Self> {
        let damaged = |why| Error::new(format_args!("this PNG cannot be decoded: {why}"));
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if u64::from(width) * u64::from(height) > MAX_MASK_PIXELS {
            refuse!("the picture is {width} by {height}, and the limit is as many pixels as 4096 by 4096");
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let (width, height) = (frame.width as usize, frame.height as usize);
        Ok(Self { width, height, channels: frame.color_type.samples(), samples })
    }

    fn colour(&self, pixel: usize) -> Colour {
        let [red, green, blue, opacity] = match self.samples[pixel * self.channels..][..self.channels] {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue] => [red, green, blue, u8::MAX],
            [red, green, blue, opacity, ..] => [red, green, blue, opacity],
            [] => [0; 4],
        };
        let faded = |channel: u8| (u16::from(channel) * u16::from(opacity) / 255) as u8;
        [faded(red), faded(green), faded(blue), opacity]
    }

    /// The pixels round the edge, which are mostly ground.
    fn rim(&self) -> Vec<Colour> {
        let (width, height) = (self.width, self.height);
        let rows = (0..width).flat_map(|x| [x, (height - 1) * width + x]);
        let columns = (0..height).flat_map(|y| [y * width, y * width + width - 1]);
        rows.chain(columns).map(|pixel| self.colour(pixel)).collect()
    }

    /// The pixels that are lighter than the mean, or darker. What is transparent counts as such.
    fn half(&self, lighter: bool) -> Vec<Colour> {
        let tone = |[red, green, blue, opacity]: Colour| {
            let backdrop = if lighter { 3 * u64::from(u8::MAX - opacity) } else { 0 };
            u64::from(red) + u64::from(green) + u64::from(blue) + backdrop
        };
        let colours = (0..self.width * self.height).map(|pixel| self.colour(pixel));
        let mean = colours.clone().map(tone).sum::<u64>() / colours.len() as u64;
        colours.filter(|&colour| (tone(colour) > mean) == lighter).collect()
    }

    /// The edge of the road is half way from the ground's colour to the road's usual one.
    fn mask(&self, ground: Ground) -> Mask {
        let contrasts: Vec<u8> =
            (0..self.width * self.height).map(|pixel| contrast(self.colour(pixel), ground.colour)).collect();
        let floor = LEAST_CONTRAST + NOISE * ground.noise;
        let half_way = |least: usize| floor.max(median(contrasts.iter().copied(), least) / 2);
        let edge = half_way(half_way(floor));
        Mask::new(self.width, self.height, |x, y| usize::from(contrasts[y * self.width + x]) > edge)
    }
}

fn contrast(one: Colour, other: Colour) -> u8 {
    one.into_iter().zip(other).map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0)
}

/// Of the values that are no less than `least`.
fn median(values: impl Iterator<Item = u8>, least: usize) -> usize {
    let mut counts = [0usize; 256];
    values.for_each(|value| counts[usize::from(value)] += 1);
    let (total, mut seen) = (counts.iter().skip(least).sum::<usize>(), 0);
    let is_middle = |value: &usize| {
        seen += counts[*value];
        2 * seen > total
    };
    (least..counts.len()).find(is_middle).unwrap_or(least)
}
