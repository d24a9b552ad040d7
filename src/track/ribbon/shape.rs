//! What a ribbon's shape does to a vehicle that crosses it at some heading.

use super::Projection;
use crate::geometry::{Vec2, clamp, lerp, max, root, squared};
use crate::handling::Relief;
use crate::table::record;

/// On the inside of a bend, a lane is taken to be at least this share of the centre line's length.
const SHORTEST_LANE: f32 = 0.2;

record! {
    /// How fast a ribbon's frame turns at a node, in radians for each unit of distance.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(in crate::track) struct Rates {
        /// To the left, within the surface.
        pub turn: f32,
        /// Toward the normal, as at the foot of a loop.
        pub dip: f32,
        /// With the left edge rising.
        pub twist: f32,
        /// How fast `twist` grows with distance.
        pub twist_change: f32,
        /// How fast the centre line's [`Distortion::scale`] does.
        pub scale_change: f32,
    }
}

impl Rates {
    pub fn mix(self, other: Self, mix: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            turn: mix(self.turn, other.turn),
            dip: mix(self.dip, other.dip),
            twist: mix(self.twist, other.twist),
            twist_change: mix(self.twist_change, other.twist_change),
            scale_change: mix(self.scale_change, other.scale_change),
        }
    }
}

/// A ribbon's surface, along one path over one point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub relief: Relief,
    /// The true curvature of a path that keeps its distance from the centre line, to the left.
    pub turn: f32,
    /// Radians by which the unrolled road turns further left than the true one, in each unit of true distance.
    pub excess_turn: f32,
    pub distortion: Distortion,
    /// The surface's Gaussian curvature: what each unit of offset to the left adds to a lane's curvature, over what it
    /// does on flat ground. It is negative where the road twists, so that a vehicle has to steer to keep its lane.
    pub gaussian: f32,
}

record! {
    /// How a path on the unrolled road differs from the true one.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct Distortion {
        /// The unrolled length of a unit of true distance along the road.
        pub scale: f32,
        /// The true curvature of a path that is straight on the unrolled road.
        pub curvature: f32,
    }
}

impl Default for Distortion {
    fn default() -> Self {
        Self { scale: 1.0, curvature: 0.0 }
    }
}

impl Distortion {
    /// What a vehicle steers, on a path with this curvature on the unrolled road.
    pub fn true_curvature(&self, unrolled: f32) -> f32 {
        self.curvature + squared(self.scale) * unrolled
    }
}

impl Projection {
    /// The road's twist here, in radians for each unit of distance.
    pub fn twist(&self) -> f32 {
        self.rates().twist
    }

    fn rates(&self) -> Rates {
        let share = clamp(self.share, 0.0, 1.0);
        self.span.start.rates.mix(self.span.end.rates, |start, end| lerp(start, end, share))
    }

    /// `heading` is a unit vector on the unrolled road. The surface is swept by a straight line across the road, and
    /// these are its geodesic and normal curvatures.
    pub fn shape(&self, heading: Vec2) -> Shape {
        let (Rates { turn, dip, twist, twist_change, scale_change }, axes, span) =
            (self.rates(), self.axes(), &self.span);
        let section = span.stretch.section(self.share);
        let offset = clamp(self.offset, -section.right, section.left);
        let (cosine, sine) = (axes.unrolled.dot(heading), axes.unrolled.perp_dot(heading));

        // A lane at this offset goes so far forward and so far up for each unit of the centre line.
        let (forward, rising) = (max(1.0 - offset * turn, SHORTEST_LANE), offset * twist);
        let lane = root(squared(forward) + squared(rising));
        let lane_turn = (turn * forward - rising * twist) / lane;
        let lane_dip = (squared(rising) * dip + (forward * dip + offset * twist_change) * forward) / lane;
        let path_dip = (squared(cosine) * lane_dip + 2.0 * cosine * sine * twist) / squared(lane);

        let length = span.chord().length();
        let unrolled_turn = turn + 0.5 * (span.start.excess_angle + span.end.excess_angle) / length;
        let relief = Relief {
            climb: axes.in_space(heading).z,
            lean: axes.in_space(heading.perp()).z,
            upright: axes.up.z,
            crest: -path_dip,
        };
        let unrolled_lane = max(span.stretch.start.length / length - offset * unrolled_turn, SHORTEST_LANE);
        let scale = unrolled_lane / lane;
        let curvature = ((lane_turn - scale * unrolled_turn) * cosine + scale_change * sine) / lane;
        Shape {
            relief,
            turn: lane_turn / lane,
            excess_turn: (unrolled_turn - lane_turn) * cosine / lane,
            distortion: Distortion { scale, curvature },
            gaussian: -squared(twist / squared(lane)),
        }
    }
}
