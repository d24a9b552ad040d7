//! Which of a drawing's bands is the road.
//!
//! Bands that follow one another make a stack: a road with its verges, kerbs, stripes and sector colours. A name
//! chooses among stacks, and then among the bands of one.

use super::bands::{self, Band, Form};
use super::drawing::{Drawing, Naming, Shape};
use crate::ReadOptions;
use crate::error::{Result, refuse};
use crate::text::{listed, quoted};
use crate::track::start::START_NAMES;

/// The last two say which stack is the road, but may be only a stripe in it.
const ROAD_NAMES: [&str; 6] = ["road", "track", "circuit", "course", "centreline", "centerline"];
const SURFACE_NAMES: usize = 4;
/// A band that is narrower than this share of another is a line on it, and no road.
const STRIPE: f32 = 0.25;
/// A band on the middle of another is the road, and the other its edging, if it has this share of the width.
const EDGED: f32 = 0.5;
/// Beside a ring, what has less than this share of the largest band's area is scenery.
const SLIGHT: f32 = 0.3;
/// The most stacks that are told apart.
const MAX_STACKS: usize = 32;

pub(super) enum Road<'a> {
    /// A path is the centre line.
    Centred(&'a Shape),
    /// All that a shape fills.
    Filled(&'a Shape),
    Between([tiny_skia::Path; 2], &'a Shape),
}

impl<'a> Road<'a> {
    pub fn shape(&self) -> &'a Shape {
        match *self {
            Self::Centred(shape) | Self::Filled(shape) | Self::Between(_, shape) => shape,
        }
    }
}

/// With whether other shapes along it had to be told from it.
pub(super) fn choose<'a>(drawing: &'a Drawing, options: &ReadOptions) -> Result<(Road<'a>, bool)> {
    let names = |shapes: &mut dyn Iterator<Item = &'a Shape>| listed(shapes.map(|shape| drawing.name(shape)));
    let meant = options.road.as_ref().map(|name| drawing.meant_by(name));
    if let (Some(name), Some([])) = (&options.road, meant.as_deref()) {
        refuse!("no path is called {}; there are {}", quoted(name), names(&mut drawing.shapes.iter()));
    }
    if let (Some(&[shape]), Some(_)) = (meant.as_deref(), options.width) {
        return Ok((Road::Centred(shape), false));
    }
    let could_be = |shape: &&Shape| {
        let (as_start, as_road) = (drawing.naming(shape, &START_NAMES), drawing.naming(shape, &ROAD_NAMES));
        as_road
            .map_or(!shape.is_hidden && as_start.is_none(), |as_road| as_start.is_none_or(|it| as_road < it))
    };
    let mut bands = match &meant {
        Some(shapes) => bands::find(shapes, None),
        None => bands::find(&drawing.shapes.iter().filter(could_be).collect::<Vec<_>>(), drawing.page),
    };
    // A coloured ring is a beach or a verge if there is a stroke that could be the road.
    let widest_stroke =
        bands.iter().filter(|it| !it.is_ring() && it.is_solid()).map(|it| it.width).fold(0.0, f32::max);
    let naming = |band: &Band| drawing.naming(band.shape, &ROAD_NAMES);
    bands.retain(|it| {
        !it.is_ring() || it.could_be_tarmac() || naming(it).is_some() || widest_stroke < STRIPE * it.width
    });

    let mut stacks = stacked(bands);
    keep_surest(&mut stacks, |stack| stack.iter().filter_map(naming).min());
    if let Some((area, is_ring)) = stacks.first().map(|stack| (stack[0].area(), stack[0].is_ring())) {
        stacks.retain(|stack| !(is_ring || stack[0].is_ring()) || stack[0].area() >= SLIGHT * area);
    }
    if stacks.len() > 1 {
        let rivals = names(&mut stacks.iter().map(|stack| stack[0].shape));
        refuse!("the paths {rivals} could each be the road: choose one with --road");
    }
    let Some(mut stack) = stacks.pop() else {
        return match *meant.unwrap_or_else(|| drawing.called(&ROAD_NAMES)) {
            [shape] if shape.stroke.is_none() && shape.fill.is_some() && options.width.is_none() => {
                Ok((Road::Filled(shape), false))
            }
            [shape] => Ok((Road::Centred(shape), false)),
            _ => refuse!(
                "no long path has a stroke, and no ring is filled: draw the centre line with a stroke as wide as \
                 the road, or use --road and --width"
            ),
        };
    };
    keep_surest(&mut stack, |band| drawing.naming(band.shape, &ROAD_NAMES[..SURFACE_NAMES]));
    let is_guess = stack.len() > 1;
    let Band { shape, form, .. } = stack.swap_remove(surface(&stack));
    let road = match form {
        Form::Stroke => Road::Centred(shape),
        Form::Fill => Road::Filled(shape),
        Form::Between(outlines, _) => Road::Between(outlines, shape),
    };
    Ok((road, is_guess))
}

/// Each with its largest band first.
fn stacked(bands: Vec<Band>) -> Vec<Vec<Band>> {
    let mut stacks = Vec::<Vec<Band>>::new();
    for band in bands {
        match stacks.iter_mut().take(MAX_STACKS).find(|stack| band.follows(&stack[0])) {
            Some(stack) => stack.push(band),
            None => stacks.push(vec![band]),
        }
    }
    stacks
}

/// Keeps those that are named most surely, or all if none is named.
fn keep_surest<T>(items: &mut Vec<T>, naming: impl Fn(&T) -> Option<Naming>) {
    let surest = items.iter().filter_map(&naming).min();
    items.retain(|item| naming(item) == surest);
}

/// The index of the band that is driven on: the widest that could be tarmac, or what covers most of that.
fn surface(stack: &[Band]) -> usize {
    let is_whole =
        |band: &Band| band.is_solid() && band.width >= STRIPE * stack[0].width && stack[0].follows(band);
    let mut whole: Vec<_> = stack.iter().enumerate().filter(|(_, band)| is_whole(band)).collect();
    let Some(&base) = whole.iter().find(|(_, band)| band.could_be_tarmac()).or(whole.first()) else {
        return 0;
    };
    whole.sort_by_key(|(_, band)| band.shape.element);
    let covers = |upper: &Band, lower: &Band| {
        upper.shape.element > lower.shape.element
            && (EDGED * lower.width..lower.width).contains(&upper.width)
            && upper.middle.follows(&lower.middle, 0.5 * (lower.width - upper.width))
    };
    whole.into_iter().fold(base, |lower, upper| if covers(upper.1, lower.1) { upper } else { lower }).0
}
