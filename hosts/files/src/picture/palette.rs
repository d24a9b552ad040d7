//! The surfaces of a picture: the colours that cover whole areas, and the pixels that belong to each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use glam::{Vec2, Vec4};

use super::pixels::{Colour, Pixels, contrast, is_clear, lightness};
use super::{Hint, contrast::usual};
use crate::painted::{Mask, Stuff};

/// The most places at which the colour is sampled.
const SAMPLES: usize = 1 << 18;
/// Out of 255: the most that the local mean changes from one pixel to the next within an area.
const FLAT: u8 = 6;
/// Samples are counted in bins of this many levels a channel. A bin with this share of them is a shade.
const BIN: u8 = 8;
const SHADE_SHARE: f32 = 0.0002;
const MAX_SHADES: usize = 128;
/// Shades this near are of one surface, such as tarmac in changing light.
const LINKED: u8 = 12;
/// A surface has this share of the samples, and a large one this share.
const SURFACE_SHARE: f32 = 0.001;
const LARGE_SHARE: f32 = 0.05;
const MAX_SURFACES: usize = 16;
/// The most surfaces that are tried as the road, the largest first.
const MAX_TRIED: usize = 8;
/// A pixel belongs to the nearest surface if it is this near, or this near to a blend of that with another.
const NEAR: u8 = 40;
const BLEND: f32 = 24.0;
/// Road paint is lighter than the road by this much, out of 765.
const LIGHTER: u32 = 90;

const NO_SURFACE: u8 = u8::MAX;

struct Surface {
    /// The commonest first.
    shades: Vec<Colour>,
    share: f32,
}

impl Surface {
    fn distance(&self, colour: Colour) -> u8 {
        self.shades.iter().map(|&shade| contrast(shade, colour)).min().unwrap_or(u8::MAX)
    }
}

pub(super) struct Palette<'a> {
    pixels: &'a Pixels,
    /// The largest first.
    surfaces: Vec<Surface>,
    /// Each pixel's surface.
    labels: Vec<u8>,
    ground: Colour,
}

impl<'a> Palette<'a> {
    /// A colour that the user has `named` is a surface, however little of it there is.
    pub fn of(pixels: &'a Pixels, named: Option<Colour>) -> Self {
        let mut surfaces = linked(shades(pixels));
        if let Some(colour) = named.filter(|&it| surfaces.iter().all(|surface| surface.distance(it) > NEAR)) {
            surfaces.push(Surface { shades: vec![colour], share: 0.0 });
        }
        let mut palette = Self { pixels, surfaces, labels: Vec::new(), ground: usual(pixels.rim()).0 };
        let mut known = vec![None; 1 << 20];
        let label = |colour: &Colour| {
            let bin = colour.iter().fold(0, |bin, channel| bin << 5 | usize::from(channel / BIN));
            *known[bin]
                .get_or_insert_with(|| palette.label(colour.map(|channel| channel / BIN * BIN + BIN / 2)))
        };
        palette.labels = pixels.colours.iter().map(label).collect();
        palette
    }

    pub fn count(&self) -> usize {
        self.surfaces.len()
    }

    pub fn colour(&self, surface: usize) -> Colour {
        self.surfaces[surface].shades[0]
    }

    /// Those that could be the road.
    pub fn surfaces(&self, hint: Hint, named: Option<Colour>) -> Vec<usize> {
        if let Some(colour) = named {
            return self.nearest(colour).into_iter().collect();
        }
        let tones = || {
            self.surfaces.iter().map(|surface| surface.shades[0]).filter(|&it| !is_clear(it)).map(lightness)
        };
        let middle = tones().min().unwrap_or(0).midpoint(tones().max().unwrap_or(0));
        let fits = |&surface: &usize| match (hint, self.colour(surface)) {
            (Hint::None, _) => true,
            (_, colour) if is_clear(colour) => false,
            (Hint::Light, colour) => lightness(colour) >= middle,
            (_, colour) => lightness(colour) <= middle,
        };
        (0..self.count()).filter(fits).take(MAX_TRIED).collect()
    }

    pub fn mask(&self, surface: usize) -> Mask {
        let Pixels { width, height, .. } = *self.pixels;
        Mask::new(width, height, |x, y| usize::from(self.labels[y * width + x]) == surface)
    }

    /// What the colour at a point says of a thing that lies on the road.
    pub fn stuff(&self, road: usize, at: Vec2) -> Stuff {
        let (road, colour) = (self.colour(road), self.pixels.at(at).unwrap_or(self.ground));
        let tends_to = |other: Colour| is_blend(colour, road, other);
        let mut large = self.surfaces.iter().filter(|surface| surface.share > LARGE_SHARE);
        if is_clear(road) || tends_to(self.ground) {
            Stuff::Solid
        } else if lightness(colour) > lightness(road) + LIGHTER {
            Stuff::Paint
        } else if tends_to([0, 0, 0, u8::MAX]) || large.any(|surface| tends_to(surface.shades[0])) {
            Stuff::Solid
        } else {
            Stuff::Unknown
        }
    }

    fn nearest(&self, colour: Colour) -> Option<usize> {
        (0..self.count()).min_by_key(|&surface| self.surfaces[surface].distance(colour))
    }

    fn label(&self, colour: Colour) -> u8 {
        let belongs = |&surface: &usize| {
            self.surfaces[surface].distance(colour) <= NEAR
                || self.surfaces.iter().any(|other| is_blend(colour, self.colour(surface), other.shades[0]))
        };
        self.nearest(colour).filter(belongs).map_or(NO_SURFACE, |surface| surface as u8)
    }
}

/// Whether a colour lies between two others, as on a soft edge.
fn is_blend(colour: Colour, one: Colour, other: Colour) -> bool {
    let [colour, one, other] = [colour, one, other].map(|colour| Vec4::from(colour.map(f32::from)));
    let share = (colour - one).dot(other - one) / one.distance_squared(other).max(1.0);
    colour.distance(one.lerp(other, share.clamp(0.0, 1.0))) <= BLEND
}

/// The colours of flat areas with their shares of the picture, the commonest first.
fn shades(pixels: &Pixels) -> Vec<(Colour, f32)> {
    let Pixels { width, height, ref colours } = *pixels;
    // A mean of nine pixels evens out a texture's grain.
    let mean = |x: usize, y: usize| -> Colour {
        let around = || (y - 1..=y + 1).flat_map(|y| &colours[y * width + x - 1..][..3]);
        std::array::from_fn(|channel| (around().map(|it| u32::from(it[channel])).sum::<u32>() / 9) as u8)
    };
    let stride = (colours.len() / SAMPLES).isqrt() + 1;
    let inner = |side: usize| (2..side.saturating_sub(2)).step_by(stride);
    let mut bins = BTreeMap::<Colour, ([u32; 4], u32)>::new();
    for (x, y) in inner(height).flat_map(|y| inner(width).map(move |x| (x, y))) {
        let colour = mean(x, y);
        if [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            .iter()
            .all(|&(x, y)| contrast(mean(x, y), colour) <= FLAT)
        {
            let (sums, count) = bins.entry(colour.map(|channel| channel / BIN)).or_default();
            sums.iter_mut().zip(colour).for_each(|(sum, channel)| *sum += u32::from(channel));
            *count += 1;
        }
    }
    let mut bins: Vec<_> = bins.into_values().collect();
    bins.sort_by_key(|&(_, count)| Reverse(count));
    let samples = (inner(width).count() * inner(height).count()) as f32;
    let shades =
        bins.into_iter().map(|(sums, count)| (sums.map(|sum| (sum / count) as u8), count as f32 / samples));
    shades.take_while(|&(_, share)| share >= SHADE_SHARE).take(MAX_SHADES).collect()
}

fn linked(mut shades: Vec<(Colour, f32)>) -> Vec<Surface> {
    let mut surfaces = Vec::new();
    while !shades.is_empty() {
        let (first, share) = shades.remove(0);
        let mut surface = Surface { shades: vec![first], share };
        while let Some(index) = shades.iter().position(|&(shade, _)| surface.distance(shade) <= LINKED) {
            let (shade, share) = shades.remove(index);
            surface.shades.push(shade);
            surface.share += share;
        }
        surfaces.extend(Some(surface).filter(|surface| surface.share >= SURFACE_SHARE));
    }
    surfaces.sort_by(|one, other| other.share.total_cmp(&one.share));
    surfaces.truncate(MAX_SURFACES);
    surfaces
}
