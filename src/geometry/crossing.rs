//! Swept tests: what a straight move passes through, and when.

use super::{Segment, Vec2, clamp};

/// Where in a move a segment was crossed, and which way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// How much of the move was done, from 0 to 1.
    pub fraction: f32,
    /// Whether the move had the segment's left end on its left.
    pub forward: bool,
}

/// The referee's crossing test: whether the straight move `from` → `to` crosses the segment between `left`
/// and `right`. Forward is the way that has `left` on the left, which turns from +x toward +y.
///
/// A move crosses forward when it goes from strictly before the segment's line to on or past it, at a point of
/// the segment, ends included. Backward is the reverse. So over any path the two take turns, and resting on the
/// line is one crossing. A `radius` moves the segment that far back, and lengthens each end by as much.
///
/// A segment of no length is never crossed, and neither is anything by a move with a NaN in it.
///
/// ```
/// let crossing = chicane::crossing([-3.0, 0.0], [1.0, 0.0], [0.0, 5.0], [0.0, -5.0], 0.0).unwrap();
/// assert!(crossing.forward);
/// assert_eq!(crossing.fraction, 0.75);
/// ```
pub fn crossing(
    from: impl Into<[f32; 2]>,
    to: impl Into<[f32; 2]>,
    left: impl Into<[f32; 2]>,
    right: impl Into<[f32; 2]>,
    radius: f32,
) -> Option<Crossing> {
    Threshold::new(Segment::new(left, right)).crossing(Segment::new(from, to), radius)
}

/// A segment with a forward side: `ends.a` is its left end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Threshold {
    pub ends: Segment,
    pub length: f32,
}

impl Threshold {
    pub fn new(ends: Segment) -> Self {
        Self { ends, length: ends.span().length() }
    }

    pub fn forward(self) -> Vec2 {
        self.ends.span().perp() / self.length
    }

    /// How far `point` is past the line, times the length. It depends on the point alone, so one move ends on
    /// the side on which the next begins, whatever the rounding.
    fn side(self, point: Vec2, radius: f32) -> f32 {
        self.ends.span().perp_dot(point - self.ends.a) + radius * self.length
    }

    pub fn is_reached(self, point: Vec2, radius: f32) -> bool {
        self.side(point, radius) >= 0.0
    }

    /// The segment that the centre of a disc of this radius has to cross.
    pub fn met_by(self, radius: f32) -> Segment {
        let outward = self.ends.span() * (radius / self.length);
        let back = outward.perp();
        Segment { a: self.ends.a - outward - back, b: self.ends.b + outward - back }
    }

    pub fn crossing(self, movement: Segment, radius: f32) -> Option<Crossing> {
        let (before, after) = (self.side(movement.a, radius), self.side(movement.b, radius));
        let forward = before < 0.0 && after >= 0.0;
        let backward = after < 0.0 && before >= 0.0;
        if !forward && !backward {
            return None;
        }
        let ends = self.met_by(radius);
        let leftward = |end: Vec2| movement.span().perp_dot(end - movement.a);
        let (left, right) = if forward { (ends.a, ends.b) } else { (ends.b, ends.a) };
        (leftward(left) >= 0.0 && leftward(right) <= 0.0)
            .then(|| Crossing { fraction: clamp(before / (before - after), 0.0, 1.0), forward })
    }
}

/// The shares at which the line of `movement` enters and leaves a disc. They may lie outside the move.
/// A move of no length has no line.
pub(crate) fn sweep_disc(movement: Segment, centre: Vec2, radius: f32) -> Option<(f32, f32)> {
    let (span, toward) = (movement.span(), centre - movement.a);
    let length = span.length();
    let (ahead, aside) = (span.dot(toward) / length, span.perp_dot(toward) / length);
    let half_chord = libm::sqrtf(radius * radius - aside * aside);
    (half_chord >= 0.0).then(|| ((ahead - half_chord) / length, (ahead + half_chord) / length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_radius_moves_a_threshold_back_and_lengthens_it() {
        let threshold = Threshold::new(Segment::new([1.0, 5.0], [1.0, -5.0]));
        assert_eq!(threshold.forward(), Vec2::X);
        assert_eq!(threshold.met_by(2.5), Segment::new([-1.5, 7.5], [-1.5, -7.5]));
        assert!(threshold.is_reached(Vec2::new(-1.5, 0.0), 2.5));
        assert!(!threshold.is_reached(Vec2::new(-1.75, 0.0), 2.5));
    }

    #[test]
    fn a_move_enters_and_leaves_a_disc() {
        let movement = Segment::new([2.0, 1.0], [18.0, 1.0]);
        assert_eq!(sweep_disc(movement, Vec2::new(10.0, 4.0), 5.0), Some((0.25, 0.75)));
        assert_eq!(sweep_disc(movement, Vec2::new(10.0, 6.0), 5.0), Some((0.5, 0.5)));
        assert_eq!(sweep_disc(movement, Vec2::new(10.0, 7.0), 5.0), None);
        assert_eq!(sweep_disc(Segment::new([1.0, 1.0], [1.0, 1.0]), Vec2::ONE, 5.0), None);
    }
}
