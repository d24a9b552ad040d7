//! A ribbon that is drawn as a spline. Unlike a road on the ground, it may run straight up, so it is cut up in space.
//!
//! A track's id covers the points, so how they are chosen is fixed for good; a test pins it.

use super::build::BETWEEN;
use super::spline::{FLAT, MOST_CUTS, SHORT, STRAIGHT};
use super::{Knot, RoadPoint};
use crate::geometry::{Vec3, lerp, max, min, root, vector};

/// Where the normal may turn, a piece is no longer than this share of the road's width.
const LONGEST_TWISTED: f32 = 0.5;

/// The curve from one knot to the next.
struct Piece<'a> {
    from: &'a Knot,
    to: &'a Knot,
}

/// Gives `add` the points of a centre line.
pub(super) fn sample(knots: &[Knot], closed: bool, add: &mut dyn FnMut(RoadPoint)) {
    for (index, from) in knots.iter().enumerate() {
        match onward(knots, closed, index, true).next() {
            Some((_, to)) if is_at(from, to) => {}
            Some((next, to)) => {
                let [leaving, arriving] = [(index, from, true), (next, to, false)]
                    .map(|(index, knot, forward)| place(knot) + handle(knots, closed, index, knot, forward));
                Piece { from, to }.cut(
                    [place(from), leaving, arriving, place(to)],
                    [0.0, 1.0],
                    MOST_CUTS,
                    add,
                );
            }
            None => add(from.point()),
        }
    }
}

fn place(knot: &Knot) -> Vec3 {
    knot.point().in_space()
}

/// As a double click leaves two, or closing a curve in an editor.
fn is_at(knot: &Knot, other: &Knot) -> bool {
    place(knot).distance(place(other)) <= FLAT * (knot.left + knot.right)
}

/// The next few knots either way, with their indices.
fn onward(knots: &[Knot], closed: bool, index: usize, forward: bool) -> impl Iterator<Item = (usize, &Knot)> {
    (1..=3).map_while(move |steps: usize| {
        let other = if forward { index + steps } else { index.wrapping_sub(steps) };
        let other = if closed { other.wrapping_add(3 * knots.len()) % knots.len() } else { other };
        Some((other, knots.get(other)?))
    })
}

/// A knot's control point on one side, relative to it. Knots that lie evenly round a circle give that circle.
fn handle(knots: &[Knot], closed: bool, index: usize, knot: &Knot, forward: bool) -> Vec3 {
    let leg = |forward: bool| {
        let other = onward(knots, closed, index, forward).find(|(_, other)| !is_at(knot, other));
        other.map_or(Vec3::ZERO, |(_, other)| place(other) - place(knot))
    };
    let (own, other, side) = (leg(forward), leg(!forward), usize::from(forward));
    let (length, other_length, toward) = (own.length(), other.length(), own.normalize_or_zero());
    let direction =
        (toward * root(other_length) - other.normalize_or_zero() * root(length)).normalize_or_zero();
    let reach =
        min(length, root(length) * root(other_length)) / (1.5 + 1.5 * max(direction.dot(toward), 0.0));
    let smooth = direction * reach;
    let plan = knot.handles.map_or(smooth.truncate(), |handles| vector(handles[side]));
    plan.extend(knot.rises.map_or(smooth.z, |rises| rises[side]))
}

impl Piece<'_> {
    fn is_twisted(&self) -> bool {
        self.from.up.or(self.to.up).is_some()
    }

    /// Adds the start of each flat part of the curve between two shares of the piece, by De Casteljau's halving.
    fn cut(&self, curve: [Vec3; 4], [start, end]: [f32; 2], cuts_left: u8, add: &mut dyn FnMut(RoadPoint)) {
        let (Self { from, to }, [a, b, c, d]) = (self, curve);
        let (left, right) = (lerp(from.left, to.left, start), lerp(from.right, to.right, start));
        if cuts_left == 0 || self.is_flat(curve, left + right) {
            let up = if start == 0.0 { from.up } else { self.is_twisted().then_some(BETWEEN.into()) };
            return add(RoadPoint { up, ..RoadPoint::new(a.truncate(), left, right).z(a.z) });
        }
        let (ab, bc, cd) = (a.midpoint(b), b.midpoint(c), c.midpoint(d));
        let (abc, bcd) = (ab.midpoint(bc), bc.midpoint(cd));
        let (middle, half) = (abc.midpoint(bcd), start.midpoint(end));
        self.cut([a, ab, abc, middle], [start, half], cuts_left - 1, add);
        self.cut([middle, bcd, cd, d], [half, end], cuts_left - 1, add);
    }

    fn is_flat(&self, [start, b, c, end]: [Vec3; 4], width: f32) -> bool {
        let chord = end - start;
        let is_on_chord = |arm: Vec3| {
            let is_straight = arm.length() <= FLAT * width
                || arm.dot(chord).abs() >= STRAIGHT * arm.length() * chord.length();
            let is_short = chord.length() + arm.length() <= SHORT * width;
            is_short || (is_straight && arm.cross(chord).length() <= FLAT * width * chord.length())
        };
        is_on_chord(b - start)
            && is_on_chord(c - end)
            && !(self.is_twisted() && chord.length() > LONGEST_TWISTED * width)
    }
}
