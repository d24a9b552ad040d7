//! Capsules, and where one that moves first touches another.

use super::{Segment, Vec2, clamp, max, min};

/// Newton steps toward the moment of touching. Two are nearly always enough.
const SEARCH_STEPS: usize = 4;
/// An overlap or a gap below this share of the two radii counts as none.
const SLACK: f32 = 0.005;

/// The shape of a vehicle, an obstacle or a shot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hull {
    pub axis: Segment,
    pub radius: f32,
}

/// Where two hulls met.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    /// A unit vector from the other hull to this one.
    pub normal: Vec2,
    /// How far along the normal this hull has to go to be clear.
    pub depth: f32,
    /// The point of each axis that touched, from that axis's middle: this hull's, then the other's.
    pub arms: [Vec2; 2],
}

impl Hull {
    /// A vehicle's, from its centre, its facing as a unit vector, and its length and width.
    pub fn of_vehicle(centre: [f32; 2], facing: [f32; 2], [length, width]: [f32; 2]) -> Self {
        let (centre, half) = (Vec2::from(centre), Vec2::from(facing) * (0.5 * (length - width)));
        Self { axis: Segment::new(centre - half, centre + half), radius: 0.5 * width }
    }

    pub fn disc(centre: Vec2, radius: f32) -> Self {
        Self { axis: Segment::new(centre, centre), radius }
    }

    /// This hull came to where it is by `travel`, as seen from `other`. However long that was, it does not
    /// pass through.
    pub fn touch(self, other: Self, travel: Vec2) -> Option<Touch> {
        let slack = SLACK * (self.radius + other.radius);
        let mut before = self.shifted(-travel);
        let mut touch = None;
        // The gap is convex in time, so each step stops short of the touch.
        for _ in 0..SEARCH_STEPS {
            let (normal, arms) = before.nearest(other);
            let depth = -self.gap_along(normal, other);
            if depth <= slack {
                return None;
            }
            touch = Some(Touch { normal, depth, arms });
            let gap = before.gap_along(normal, other);
            if gap <= slack {
                break;
            }
            before = before.shifted((self.axis.a - before.axis.a) * (gap / (gap + depth)));
        }
        touch
    }

    /// A quick way to rule out a [`touch`](Self::touch) between two that run side by side: the other was wholly
    /// to one side for all of the move.
    #[inline]
    pub fn stays_beside(self, other: Self, travel: Vec2) -> bool {
        let span = self.axis.span();
        let aside = |point: Vec2| span.perp_dot(point - self.axis.a);
        let (a, b, slide) = (aside(other.axis.a), aside(other.axis.b), span.perp_dot(travel));
        let nearest = max(min(a, b) + min(0.0, slide), -max(a, b) - max(0.0, slide));
        let radii = self.radius + other.radius;
        nearest > 0.0 && nearest * nearest > radii * radii * span.length_squared()
    }

    /// Whether this hull overlaps `other` now, or would on its way by `travel`.
    pub fn would_meet(self, other: Self, travel: Vec2) -> bool {
        self.touch(other, Vec2::ZERO).or_else(|| self.shifted(travel).touch(other, travel)).is_some()
    }

    fn shifted(self, offset: Vec2) -> Self {
        Self { axis: Segment::new(self.axis.a + offset, self.axis.b + offset), ..self }
    }

    /// The room between the two hulls' shadows on a line along `normal`; negative if they overlap.
    fn gap_along(self, normal: Vec2, other: Self) -> f32 {
        let near = (self.axis.a - other.axis.a).dot(normal) + min(0.0, self.axis.span().dot(normal));
        near - max(0.0, other.axis.span().dot(normal)) - self.radius - other.radius
    }

    /// The shortest way from the other axis to this one, and the arms to its ends.
    fn nearest(self, other: Self) -> (Vec2, [Vec2; 2]) {
        let (own, others) = (self.axis, other.axis);
        let (share, other_share) = nearest_shares(own, others);
        let apart = (own.a - others.a) + own.span() * share - others.span() * other_share;
        let arms = [own.span() * (share - 0.5), others.span() * (other_share - 0.5)];
        let slack = SLACK * (self.radius + other.radius);
        if apart.length_squared() > slack * slack {
            return (apart / libm::sqrtf(apart.length_squared()), arms);
        }
        // The axes cross, as when a vehicle is put down on a wall: it leaves by the side that its middle is on.
        let across = others.span().perp().normalize_or(own.span().perp().normalize_or(Vec2::Y));
        (if across.dot(own.middle() - others.a) < 0.0 { -across } else { across }, arms)
    }
}

/// The shares of two segments at which they come nearest.
fn nearest_shares(first: Segment, second: Segment) -> (f32, f32) {
    // Start where the two lines cross, then project back and forth. Parallel lines give NaN, and so an end.
    let crossing = (second.a - first.a).perp_dot(second.span()) / first.span().perp_dot(second.span());
    let second_share = second.nearest_share(first.at(clamp(crossing, 0.0, 1.0)));
    (first.nearest_share(second.at(second_share)), second_share)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn hull(a: [f32; 2], b: [f32; 2], radius: f32) -> Hull {
        Hull { axis: Segment::new(a, b), radius }
    }

    /// The true gap, by another way than `nearest_shares`.
    fn gap(first: Hull, second: Hull) -> f32 {
        let (own, other) = (first.axis, second.axis);
        let ends =
            [own.distance(other.a), own.distance(other.b), other.distance(own.a), other.distance(own.b)];
        let apart =
            if own.intersection(other).is_some() { 0.0 } else { ends.into_iter().fold(f32::MAX, min) };
        apart - first.radius - second.radius
    }

    #[test]
    fn a_long_move_does_not_pass_through_a_thin_wall() {
        let wall = hull([0.0, -9.0], [0.0, 9.0], 0.0);
        let touch = hull([20.0, 0.0], [22.0, 0.0], 1.0).touch(wall, Vec2::X * 50.0).unwrap();
        assert_eq!((touch.normal, touch.depth, touch.arms[0]), (-Vec2::X, 23.0, Vec2::X));
    }

    #[test]
    fn a_hull_put_down_across_a_wall_leaves_by_the_nearer_side() {
        let wall = hull([0.0, -9.0], [0.0, 9.0], 0.0);
        let touch = hull([-0.5, 0.0], [1.5, 0.0], 1.0).touch(wall, Vec2::ZERO).unwrap();
        assert_eq!((touch.normal, touch.depth), (Vec2::X, 1.5));
    }

    fn any_hull() -> impl Strategy<Value = Hull> {
        // Whole coordinates make points and parallel axes common.
        let point = || [-4..=4_i8, -4..=4_i8].prop_map(|point| point.map(f32::from));
        (point(), point(), 0.1..1.0_f32).prop_map(|(a, b, radius)| hull(a, b, radius))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_touch_is_found_where_sampling_finds_one(
            own in any_hull(), other in any_hull(), travel in [-9.0..9.0_f32, -9.0..9.0_f32],
        ) {
            let travel = Vec2::from(travel);
            let gaps = (0..=200_u8).map(|step| gap(own.shifted(-travel * (f32::from(step) / 200.0)), other));
            let least = gaps.fold(f32::MAX, min);
            prop_assert!(least > -1e-3 || !own.stays_beside(other, travel));
            match own.touch(other, travel) {
                Some(touch) => {
                    prop_assert!(least < 0.1);
                    prop_assert!(gap(own.shifted(touch.normal * touch.depth), other) > -0.02);
                }
                // A hull that starts inside another may leave it freely.
                None => prop_assert!(least > -0.02 || gap(own.shifted(-travel), other) < 0.0),
            }
        }
    }
}
