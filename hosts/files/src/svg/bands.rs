//! What in a drawing could be a road: long strokes, and rings between two outlines.

use glam::Vec2;
use tiny_skia::{FillRule, Path};

use super::course::{Course, pieces};
use super::drawing::{Colour, Shape, corners};

/// A path that spans fewer of its widths is no road, nor a ring that is fewer of them round.
const SHORTEST: f32 = 3.0;
const SHORTEST_RING: f32 = 8.0;
/// A ring is wider than this share of its length. Outlines that are nearer are copies of one.
const THINNEST_RING: f32 = 1e-4;
/// Two outlines make a ring if each keeps within so many of its widths of the other.
const EVEN: f32 = 2.5;
/// Strokes are the walls of a ring that is so many times as wide as they are.
const WALLED: f32 = 3.0;
/// An outline's ends are within this share of its length, unless it is filled.
const CLOSED: f32 = 0.01;
/// A background fills this share of the page.
const PAGE: f32 = 0.98;
/// The most that are compared, the largest first.
const MAX_STROKES: usize = 1024;
const MAX_OUTLINES: usize = 48;
/// Out of 255: tarmac's channels differ by no more than the first, and none is above the second.
const GREY: u8 = 32;
const DARK: u8 = 190;

pub(super) enum Form<'a> {
    /// The shape's stroke.
    Stroke,
    /// The shape's fill, which has a hole.
    Fill,
    /// The space between two outlines: one of the shape, and one of this.
    Between([Path; 2], &'a Shape),
}

pub(super) struct Band<'a> {
    pub shape: &'a Shape,
    pub form: Form<'a>,
    pub middle: Course,
    pub width: f32,
    /// None between two walls.
    colour: Option<Colour>,
}

impl<'a> Band<'a> {
    pub fn area(&self) -> f32 {
        self.width * self.middle.length
    }

    pub fn is_ring(&self) -> bool {
        !matches!(self.form, Form::Stroke)
    }

    pub fn is_solid(&self) -> bool {
        self.is_ring() || !self.shape.is_dashed
    }

    pub fn could_be_tarmac(&self) -> bool {
        self.colour.is_none_or(|colour @ [red, green, blue]| {
            let least = red.min(green).min(blue);
            colour.iter().all(|&channel| channel <= DARK && channel - least <= GREY)
        })
    }

    /// Whether it lies on another band or along its edge, all the way.
    pub fn follows(&self, other: &Self) -> bool {
        self.middle.follows(&other.middle, 0.5 * (self.width + other.width + self.width.min(other.width)))
    }

    fn is_outlined_by(&self, shape: &Shape) -> bool {
        let is = |other: &Shape| other.element == shape.element;
        self.is_ring() && (is(self.shape) || matches!(self.form, Form::Between(_, inner) if is(inner)))
    }

    fn stroke(shape: &'a Shape) -> Option<Self> {
        let (colour, stroke) = shape.stroke.as_ref()?;
        Some(Self {
            shape,
            form: Form::Stroke,
            middle: Course::of(&shape.path),
            width: stroke.width,
            colour: Some(*colour),
        })
    }
}

/// The largest first.
pub(super) fn find<'a>(shapes: &[&'a Shape], page: Option<Vec2>) -> Vec<Band<'a>> {
    let mut shapes = shapes.to_vec();
    shapes.sort_by(|one, other| other.span().total_cmp(&one.span()));
    let mut bands = rings(&shapes, page);
    let is_long = |shape: &&Shape| {
        shape.stroke_width().is_some_and(|width| shape.span() >= SHORTEST * width)
            && !bands.iter().any(|ring| ring.is_outlined_by(shape))
    };
    let strokes: Vec<_> =
        shapes.into_iter().filter(is_long).take(MAX_STROKES).filter_map(Band::stroke).collect();
    bands.extend(strokes);
    bands.sort_by(|one, other| other.area().total_cmp(&one.area()));
    bands
}

struct Outline<'a> {
    shape: &'a Shape,
    path: Path,
    course: Course,
}

fn rings<'a>(shapes: &[&'a Shape], page: Option<Vec2>) -> Vec<Band<'a>> {
    let paths = shapes
        .iter()
        .take(MAX_OUTLINES)
        .flat_map(|&shape| pieces(&shape.path).into_iter().map(move |path| (shape, path)));
    let mut paths: Vec<_> = paths.collect();
    let size = |path: &Path| path.bounds().width() * path.bounds().height();
    paths.sort_by(|one, other| size(&other.1).total_cmp(&size(&one.1)));
    paths.truncate(MAX_OUTLINES);
    let outlines = paths.into_iter().map(|(shape, path)| Outline { shape, course: Course::of(&path), path });
    let is_outline = |it: &Outline| {
        (it.shape.fill.is_some() || it.course.gap() <= CLOSED * it.course.length)
            && page.is_none_or(|page| it.course.area().abs() < PAGE * page.element_product())
    };
    let outlines: Vec<_> = outlines.filter(is_outline).collect();
    let ring = |outer: &Outline<'a>| {
        let inside = || outlines.iter().filter(|inner| outer.gap_to(inner).is_some());
        let own = inside().find(|inner| inner.shape.element == outer.shape.element);
        outer.ring_round(own.or_else(|| inside().next())?)
    };
    outlines.iter().filter_map(ring).collect()
}

impl<'a> Outline<'a> {
    /// The mean distance to an outline that is inside this one.
    fn gap_to(&self, inner: &Self) -> Option<f32> {
        let [[low, high], [inner_low, inner_high]] = [self, inner].map(|it| corners(it.path.bounds()));
        let length = self.course.length.midpoint(inner.course.length);
        let gap = (self.course.area().abs() - inner.course.area().abs()) / length;
        (low.cmple(inner_low + gap).all()
            && high.cmpge(inner_high - gap).all()
            && gap > THINNEST_RING * length)
            .then_some(gap)
    }

    fn ring_round(&self, inner: &Self) -> Option<Band<'a>> {
        let (shape, width) = (self.shape, self.gap_to(inner)?);
        let (is_one_shape, wall) = (shape.element == inner.shape.element, shape.stroke_width());
        let is_hole = |(_, rule)| rule == FillRule::EvenOdd || self.course.area() * inner.course.area() < 0.0;
        let is_covered =
            shape.fill.is_some() && inner.shape.fill.is_some() && inner.shape.element > shape.element;
        let is_even = || {
            self.course.follows(&inner.course, EVEN * width)
                && inner.course.follows(&self.course, EVEN * width)
        };
        let has_thin_walls = wall.is_none_or(|wall| WALLED * wall < width);
        let form = if is_one_shape && shape.fill.is_some_and(is_hole) {
            Form::Fill
        } else if (is_covered || wall.is_some()) && wall == inner.shape.stroke_width() && is_even() {
            Form::Between([self.path.clone(), inner.path.clone()], inner.shape)
        } else {
            return None;
        };
        let colour = shape.fill.map(|fill| fill.0);
        (has_thin_walls && self.course.length.midpoint(inner.course.length) >= SHORTEST_RING * width)
            .then(|| Band { shape, form, middle: self.course.between(&inner.course), width, colour })
    }
}
