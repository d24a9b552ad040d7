//! All of a picture that differs from its ground.

use super::Hint;
use super::pixels::{Colour, Pixels, contrast, lightness};
use crate::painted::Mask;

/// Out of 255, a pixel may be road if it differs from the ground by this much, and so many times the ground's noise.
const LEAST_CONTRAST: usize = 12;
const NOISE: usize = 4;

/// The edge of the road is half way from the ground's colour to the road's usual one.
pub(super) fn mask(pixels: &Pixels, hint: Hint) -> Mask {
    let (ground, noise) = match hint {
        Hint::Light | Hint::Dark => usual(half(pixels, hint == Hint::Dark)),
        _ => usual(pixels.rim()),
    };
    let contrasts: Vec<u8> = pixels.colours.iter().map(|&colour| contrast(colour, ground)).collect();
    let floor = LEAST_CONTRAST + NOISE * noise;
    let half_way = |least: usize| floor.max(median(contrasts.iter().copied(), least) / 2);
    let edge = half_way(half_way(floor));
    Mask::new(pixels.width, pixels.height, |x, y| usize::from(contrasts[y * pixels.width + x]) > edge)
}

/// The median of some colours, and by how much they usually differ from that.
pub(super) fn usual(colours: impl Iterator<Item = Colour> + Clone) -> (Colour, usize) {
    let colour =
        std::array::from_fn(|channel| median(colours.clone().map(|colour| colour[channel]), 0) as u8);
    (colour, median(colours.map(|other| contrast(other, colour)), 0))
}

/// The pixels that are lighter than the mean, or darker. What is transparent counts as such.
fn half(pixels: &Pixels, lighter: bool) -> impl Iterator<Item = Colour> + Clone {
    let tone = move |colour: Colour| {
        u64::from(lightness(colour)) + if lighter { 3 * u64::from(u8::MAX - colour[3]) } else { 0 }
    };
    let colours = pixels.colours.iter().copied();
    let mean = colours.clone().map(tone).sum::<u64>() / colours.len() as u64;
    colours.filter(move |&colour| (tone(colour) > mean) == lighter)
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
