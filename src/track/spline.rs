//! A road that is drawn as a spline, and the points that stand for it.
//!
//! A track's id covers those points, so how they are chosen is fixed for good; a test pins it.

use super::RoadPoint;
use crate::geometry::{Vec2, lerp, max, min, root, vector};

/// A piece of curve is cut in two while its control points turn by an angle with a cosine below this, 2.5 degrees,
pub(super) const STRAIGHT: f32 = 0.999;
/// or lie further from its chord than this share of the road's width,
pub(super) const FLAT: f32 = 0.005;
/// unless it is no longer than this share of the width, as at a cusp,
pub(super) const SHORT: f32 = 0.05;
/// or has been cut so many times.
pub(super) const MOST_CUTS: u8 = 10;

/// A point that a spline passes through. With handles it is the knot of a cubic Bézier curve; with none, the curve
/// takes a smooth way through it.
///
/// ```
/// use chicane::{Knot, Layout};
///
/// let knots = [[100.0, 0.0], [0.0, 100.0], [-100.0, 0.0], [0.0, -100.0]].map(|at| Knot::new(at, 6.0, 6.0));
/// let layout = Layout::circuit().spline(&knots);
/// let circle = layout.build(vec![0; layout.words()])?;
/// assert_eq!(circle.length().round(), 628.0);
/// # Ok::<(), chicane::TrackError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Knot {
    /// Where it is.
    pub at: [f32; 2],
    /// From here to the left edge.
    pub left: f32,
    /// From here to the right edge.
    pub right: f32,
    /// The road's height.
    pub z: f32,
    /// The control points before and after it, relative to it. Two of no length make a corner.
    pub handles: Option<[[f32; 2]; 2]>,
    /// The heights of those, relative to its own. With none, the road climbs smoothly and overshoots no knot.
    pub rises: Option<[f32; 2]>,
    /// The road's normal, as a [`RoadPoint`]'s. The road twists evenly from one knot's to the next.
    pub up: Option<[f32; 3]>,
}

impl Knot {
    /// A knot at height 0 with no handles, and its distances to the edges.
    pub fn new(at: impl Into<[f32; 2]>, left: f32, right: f32) -> Self {
        Self { at: at.into(), left, right, z: 0.0, handles: None, rises: None, up: None }
    }

    /// Sets the height.
    #[must_use]
    pub const fn z(self, z: f32) -> Self {
        Self { z, ..self }
    }

    /// Sets the control points, relative to the knot.
    #[must_use]
    pub fn handles(self, before: impl Into<[f32; 2]>, after: impl Into<[f32; 2]>) -> Self {
        Self { handles: Some([before.into(), after.into()]), ..self }
    }

    /// Sets the control points' heights, relative to the knot's.
    #[must_use]
    pub const fn rises(self, before: f32, after: f32) -> Self {
        Self { rises: Some([before, after]), ..self }
    }

    /// Sets the normal.
    #[must_use]
    pub fn up(self, up: impl Into<[f32; 3]>) -> Self {
        Self { up: Some(up.into()), ..self }
    }

    pub(super) fn point(&self) -> RoadPoint {
        RoadPoint { up: self.up, ..RoadPoint::new(self.at, self.left, self.right).z(self.z) }
    }

    /// As a double click leaves two, or closing a curve in an editor.
    fn is_at(&self, other: &Self) -> bool {
        vector(self.at).distance(other.at.into()) <= FLAT * (self.left + self.right)
    }
}

/// Gives `add` the points of a centre line: few on a straight, and many in a bend or over a crest.
pub(super) fn sample(knots: &[Knot], closed: bool, add: &mut dyn FnMut(RoadPoint)) {
    let spline = Spline { knots, closed };
    for (index, from) in knots.iter().enumerate() {
        match spline.step(index, true) {
            Some((_, to)) if to.is_at(from) => {}
            Some((next, to)) => {
                let ends = [from.point(), to.point()];
                let inner = [spline.control(index, from, true), spline.control(next, to, false)];
                let third =
                    |share: f32, (at, z): (Vec2, f32)| RoadPoint { at: at.into(), z, ..between(ends, share) };
                cut(
                    [ends[0], third(1.0 / 3.0, inner[0]), third(2.0 / 3.0, inner[1]), ends[1]],
                    MOST_CUTS,
                    add,
                );
            }
            None => add(from.point()),
        }
    }
}

#[derive(Clone, Copy)]
struct Spline<'a> {
    knots: &'a [Knot],
    closed: bool,
}

impl<'a> Spline<'a> {
    fn step(self, index: usize, forward: bool) -> Option<(usize, &'a Knot)> {
        let count = self.knots.len();
        let next = if forward { index + 1 } else { index.wrapping_sub(1) };
        let next = if self.closed && next >= count { if forward { 0 } else { count - 1 } } else { next };
        Some((next, self.knots.get(next)?))
    }

    /// The way to the next knot that is somewhere else, and the climb to it; nothing at an open end.
    fn leg(self, index: usize, knot: &Knot, forward: bool) -> (Vec2, f32) {
        let onward = core::iter::successors(self.step(index, forward), |step| self.step(step.0, forward));
        let other = onward.take(3).map(|step| step.1).find(|other| !other.is_at(knot)).unwrap_or(knot);
        (vector(other.at) - vector(knot.at), other.z - knot.z)
    }

    /// A knot's control point on one side, and its height.
    fn control(self, index: usize, knot: &Knot, forward: bool) -> (Vec2, f32) {
        let ((own, own_climb), (other, other_climb)) =
            (self.leg(index, knot, forward), self.leg(index, knot, !forward));
        let side = usize::from(forward);
        let handle = knot.handles.map_or_else(|| smooth_handle(own, other), |handles| handles[side].into());
        // The harmonic mean of the slopes on either side, and level at a crest or a dip.
        let slopes = [own_climb / own.length(), -other_climb / other.length()];
        let is_steady = slopes[0] * slopes[1] > 0.0;
        let slope = if is_steady { 2.0 / (1.0 / slopes[0] + 1.0 / slopes[1]) } else { 0.0 };
        let rise =
            knot.rises.map_or_else(|| slope * min(handle.length(), own.length() / 2.0), |rises| rises[side]);
        (vector(knot.at) + handle, knot.z + rise)
    }
}

/// Knots that lie evenly round a circle give that circle. A short leg beside a long one makes no loop or bulge.
fn smooth_handle(own: Vec2, other: Vec2) -> Vec2 {
    let (length, other_length) = (own.length(), other.length());
    let (toward, onward) = (own.normalize_or_zero(), -other.normalize_or_zero());
    let direction = (toward * root(other_length) + onward * root(length)).normalize_or_zero();
    direction
        * (min(length, root(length) * root(other_length)) / (1.5 + 1.5 * max(direction.dot(toward), 0.0)))
}

fn between([from, to]: [RoadPoint; 2], share: f32) -> RoadPoint {
    let mix = |from: f32, to: f32| lerp(from, to, share);
    let at = [mix(from.at[0], to.at[0]), mix(from.at[1], to.at[1])];
    RoadPoint::new(at, mix(from.left, to.left), mix(from.right, to.right)).z(mix(from.z, to.z))
}

/// Adds the start of each flat piece of a curve, by De Casteljau's halving.
fn cut(curve @ [a, b, c, d]: [RoadPoint; 4], cuts_left: u8, add: &mut dyn FnMut(RoadPoint)) {
    if cuts_left == 0 || is_flat(&curve) {
        return add(a);
    }
    let half = |from, to| between([from, to], 0.5);
    let (ab, bc, cd) = (half(a, b), half(b, c), half(c, d));
    let (abc, bcd) = (half(ab, bc), half(bc, cd));
    let middle = half(abc, bcd);
    cut([a, ab, abc, middle], cuts_left - 1, add);
    cut([middle, bcd, cd, d], cuts_left - 1, add);
}

fn is_flat([start, b, c, end]: &[RoadPoint; 4]) -> bool {
    let (width, chord) = (start.left + start.right, vector(end.at) - vector(start.at));
    let is_on_chord = |control: &RoadPoint, anchor: &RoadPoint| {
        let (arm, offset) = (vector(control.at) - vector(anchor.at), vector(control.at) - vector(start.at));
        let height = lerp(start.z, end.z, offset.dot(chord) / chord.length_squared());
        let is_short = chord.length() + arm.length() <= SHORT * width;
        let is_straight =
            arm.length() <= FLAT * width || arm.dot(chord).abs() >= STRAIGHT * arm.length() * chord.length();
        let aside = chord.perp_dot(offset).abs() / chord.length();
        is_short || (is_straight && aside <= FLAT * width && (control.z - height).abs() <= FLAT * width)
    };
    is_on_chord(b, start) && is_on_chord(c, end)
}
