//! A straight piece between two points.

use super::{Vec2, clamp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub a: Vec2,
    pub b: Vec2,
}

impl Segment {
    pub fn new(a: impl Into<[f32; 2]>, b: impl Into<[f32; 2]>) -> Self {
        Self { a: super::vector(a), b: super::vector(b) }
    }

    pub fn span(self) -> Vec2 {
        self.b - self.a
    }

    /// The point at `share` of the way from `a` to `b`.
    pub fn at(self, share: f32) -> Vec2 {
        self.a + self.span() * share
    }

    pub fn middle(self) -> Vec2 {
        self.at(0.5)
    }

    /// The share at which the segment is nearest to `point`: 0 if it has no length.
    pub fn nearest_share(self, point: Vec2) -> f32 {
        let span = self.span();
        clamp((point - self.a).dot(span) / span.length_squared(), 0.0, 1.0)
    }

    pub fn distance_squared(self, point: Vec2) -> f32 {
        // Relative to `a`, so that far from the origin no digits are lost.
        (point - self.a).distance_squared(self.span() * self.nearest_share(point))
    }

    pub fn distance(self, point: Vec2) -> f32 {
        libm::sqrtf(self.distance_squared(point))
    }

    /// The part that lies at least `level` along a direction.
    pub fn beyond(self, direction: Vec2, level: f32) -> Option<Self> {
        let (a, b) = (self.a.dot(direction) - level, self.b.dot(direction) - level);
        match (a >= 0.0, b >= 0.0) {
            (true, true) => Some(self),
            (true, false) => Some(Self { b: self.at(a / (a - b)), ..self }),
            (false, true) => Some(Self { a: self.at(a / (a - b)), ..self }),
            (false, false) => None,
        }
    }

    /// The shares of `self` and of `other` at which they meet, ends included. Parallel segments never do.
    pub fn intersection(self, other: Self) -> Option<(f32, f32)> {
        let (apart, turn) = (other.a - self.a, self.span().perp_dot(other.span()));
        let shares = (apart.perp_dot(other.span()) / turn, apart.perp_dot(self.span()) / turn);
        ((0.0..=1.0).contains(&shares.0) && (0.0..=1.0).contains(&shares.1)).then_some(shares)
    }

    /// Where two segments come nearest: the share of `self`, and the point of `other`.
    pub fn nearest_approach(self, other: Self) -> (f32, Vec2) {
        if let Some((share, _)) = self.intersection(other) {
            return (share, self.at(share));
        }
        let from_own = |share: f32| (share, other.at(other.nearest_share(self.at(share))));
        let from_theirs = |end: Vec2| (self.nearest_share(end), end);
        let apart = |(share, point): (f32, Vec2)| self.at(share).distance_squared(point);
        let nearer = |best, pair| if apart(pair) < apart(best) { pair } else { best };
        [from_own(1.0), from_theirs(other.a), from_theirs(other.b)].into_iter().fold(from_own(0.0), nearer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distance_is_to_the_side_or_to_an_end() {
        let segment = Segment::new([1.0, 2.0], [9.0, 2.0]);
        let distances = [[3.0, 5.0], [-2.0, 6.0], [12.0, -2.0]].map(|point| segment.distance(point.into()));
        assert_eq!(distances, [3.0, 5.0, 5.0]);
        assert_eq!(segment.middle(), Vec2::new(5.0, 2.0));
    }

    #[test]
    fn a_segment_of_no_length_is_a_point() {
        assert_eq!(Segment::new([1.0, 1.0], [1.0, 1.0]).distance(Vec2::new(4.0, 5.0)), 5.0);
    }

    #[test]
    fn segments_are_nearest_where_they_cross_or_at_an_end() {
        let level = Segment::new([1.0, 1.0], [9.0, 1.0]);
        let approach = |a: [f32; 2], b: [f32; 2]| level.nearest_approach(Segment::new(a, b));
        assert_eq!(approach([3.0, -2.0], [3.0, 2.0]), (0.25, Vec2::new(3.0, 1.0)));
        assert_eq!(approach([3.0, 2.0], [5.0, 4.0]), (0.25, Vec2::new(3.0, 2.0)));
        assert_eq!(approach([3.0, 4.0], [5.0, 2.0]), (0.5, Vec2::new(5.0, 2.0)));
        assert_eq!(approach([0.0, -3.0], [0.0, 5.0]), (0.0, Vec2::new(0.0, 1.0)));
        assert_eq!(approach([11.0, -3.0], [11.0, 5.0]), (1.0, Vec2::new(11.0, 1.0)));
    }

    #[test]
    fn segments_meet_only_within_both() {
        let level = Segment::new([1.0, 1.0], [9.0, 1.0]);
        assert_eq!(level.intersection(Segment::new([3.0, -2.0], [3.0, 2.0])), Some((0.25, 0.75)));
        assert_eq!(level.intersection(Segment::new([9.0, 1.0], [9.0, 2.0])), Some((1.0, 0.0)));
        assert_eq!(level.intersection(Segment::new([3.0, 2.0], [3.0, 3.0])), None);
        assert_eq!(level.intersection(Segment::new([10.0, 0.0], [10.0, 3.0])), None);
        assert_eq!(level.intersection(level), None);
    }
}
