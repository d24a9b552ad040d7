//! The plain values that a track is made of.

use crate::geometry::{Hull, Segment, Vec3, vector};
use crate::table::record;
use crate::{Motion, Time};

record! {
/// A finite segment that racers cross in their order.
///
/// ```
/// use chicane::Gate;
///
/// let under_the_bridge = Gate::new([40.0, -6.0], [40.0, 6.0]).height(-1.0, 3.0);
/// let split_time_only = Gate::new([90.0, -6.0], [90.0, 6.0]).optional();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gate {
    /// One end. Which end comes first does not matter.
    pub a: [f32; 2],
    /// The other end.
    pub b: [f32; 2],
    /// Points to the gate's forward side. With none, that is the way the road runs through it.
    pub forward: Option<[f32; 2]>,
    /// Whether it may be passed by freely.
    pub optional: bool,
    /// Marks the gate of a branch that stands in for the finish line.
    pub finish: bool,
    /// The lowest and highest heights at which it counts. On a road in space, the band tilts with the road about the
    /// gate's middle.
    pub height: Option<[f32; 2]>,
    /// The heights of `a` and `b`, for a gate on a wall or a loop. With none, it lies on the road.
    pub z: Option<[f32; 2]>,
}
}

impl Gate {
    /// A required gate between two points.
    pub fn new(a: impl Into<[f32; 2]>, b: impl Into<[f32; 2]>) -> Self {
        Self {
            a: a.into(),
            b: b.into(),
            forward: None,
            optional: false,
            finish: false,
            height: None,
            z: None,
        }
    }

    /// States which way is forward.
    #[must_use]
    pub fn forward(self, forward: impl Into<[f32; 2]>) -> Self {
        Self { forward: Some(forward.into()), ..self }
    }

    /// Lets racers pass it by.
    #[must_use]
    pub const fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// Makes it its branch's finish line.
    #[must_use]
    pub const fn finish(self) -> Self {
        Self { finish: true, ..self }
    }

    /// Gives it a height band.
    #[must_use]
    pub const fn height(self, low: f32, high: f32) -> Self {
        Self { height: Some([low, high]), ..self }
    }

    /// Sets the heights of its ends.
    #[must_use]
    pub const fn z(self, a: f32, b: f32) -> Self {
        Self { z: Some([a, b]), ..self }
    }
}

/// A point of a road's centre line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoadPoint {
    /// Where it is.
    pub at: [f32; 2],
    /// From here to the left edge.
    pub left: f32,
    /// From here to the right edge.
    pub right: f32,
    /// The road's height.
    pub z: f32,
    /// The road's normal, as x, y and z. Stating one makes it a road in space, whose lengths and widths are measured on
    /// its surface. With none, it is level from side to side, or in a loop twists as little as it can.
    pub up: Option<[f32; 3]>,
}

impl RoadPoint {
    /// A point at height 0, with its distances to the edges.
    pub fn new(at: impl Into<[f32; 2]>, left: f32, right: f32) -> Self {
        Self { at: at.into(), left, right, z: 0.0, up: None }
    }

    /// Sets the height.
    #[must_use]
    pub const fn z(self, z: f32) -> Self {
        Self { z, ..self }
    }

    /// Sets the normal.
    #[must_use]
    pub fn up(self, up: impl Into<[f32; 3]>) -> Self {
        Self { up: Some(up.into()), ..self }
    }

    pub(super) fn in_space(&self) -> Vec3 {
        vector(self.at).extend(self.z)
    }
}

record! {
    /// A point of a designer's route.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Waypoint {
        /// Where it is.
        pub at: [f32; 2],
        /// The speed to arrive at. With none, it follows from the bend and the vehicle.
        pub speed: Option<f32>,
        /// How near counts as arriving. With none, the driver's own radius holds.
        pub radius: Option<f32>,
        /// Its height.
        pub z: f32,
    }
}

impl Waypoint {
    /// A waypoint with no speed or radius of its own.
    pub fn new(at: impl Into<[f32; 2]>) -> Self {
        Self { at: at.into(), speed: None, radius: None, z: 0.0 }
    }

    /// Sets the ideal speed.
    #[must_use]
    pub const fn speed(self, speed: f32) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// Sets the arrival radius.
    #[must_use]
    pub const fn radius(self, radius: f32) -> Self {
        Self { radius: Some(radius), ..self }
    }

    /// Sets the height.
    #[must_use]
    pub const fn z(self, z: f32) -> Self {
        Self { z, ..self }
    }
}

/// Another way between two gates of the main course: a fork, a pit lane, a joker lap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Branch<'a> {
    /// The gate after which it leaves.
    pub from: usize,
    /// The gate at which it has rejoined.
    pub to: usize,
    /// Its own gates, at least one of them required. With none, one is derived from its road.
    pub gates: &'a [Gate],
    /// Its own road. With none, one is derived from the gates.
    pub road: &'a [RoadPoint],
    /// Whether drivers take it only on an [`Order`](crate::Order), however short it is.
    pub pit_lane: bool,
}

impl<'a> Branch<'a> {
    /// A branch through these gates.
    pub const fn new(from: usize, to: usize, gates: &'a [Gate]) -> Self {
        Self { from, to, gates, road: &[], pit_lane: false }
    }

    /// Gives it a road.
    #[must_use]
    pub const fn road(self, road: &'a [RoadPoint]) -> Self {
        Self { road, ..self }
    }

    /// Makes it a pit lane.
    #[must_use]
    pub const fn pit_lane(self) -> Self {
        Self { pit_lane: true, ..self }
    }
}

record! {
    /// A disc that each racer can collect.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Pickup {
        /// Its centre.
        pub at: [f32; 2],
        /// Its radius.
        pub radius: f32,
        /// Seconds for which it freezes the collector's chrono, to the nearest thousandth.
        pub freeze: f32,
        /// The lowest and highest heights at which it counts. On a road in space, it stands in the middle of the band,
        /// which tilts with the road.
        pub height: Option<[f32; 2]>,
        /// For the host to tell one kind from another.
        pub tag: u32,
    }
}

impl Pickup {
    /// A pickup that freezes nothing.
    pub fn new(at: impl Into<[f32; 2]>, radius: f32) -> Self {
        Self { at: at.into(), radius, freeze: 0.0, height: None, tag: 0 }
    }

    /// Sets the seconds that it freezes.
    #[must_use]
    pub const fn freeze(self, freeze: f32) -> Self {
        Self { freeze, ..self }
    }

    /// Gives it a height band.
    #[must_use]
    pub const fn height(self, low: f32, high: f32) -> Self {
        Self { height: Some([low, high]), ..self }
    }

    /// Sets the tag.
    #[must_use]
    pub const fn tag(self, tag: u32) -> Self {
        Self { tag, ..self }
    }

    /// Whole seconds and milliseconds apart, so that `0.1` is a tenth of a second exactly, with no `f64`.
    pub(crate) fn frozen_for(&self) -> Time {
        let seconds = self.freeze as u32;
        let millis = ((self.freeze - seconds as f32) * 1000.0 + 0.5) as u32;
        Time::from_millis(i64::from(seconds) * 1000 + i64::from(millis))
    }
}

record! {
    /// A circle or a capsule that vehicles have to go round.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Obstacle {
        /// Its centre, or a capsule's first end.
        pub at: [f32; 2],
        /// A capsule's second end.
        pub to: Option<[f32; 2]>,
        /// Its radius: 0 for a thin wall.
        pub radius: f32,
        /// The height that it stands at. With none, it is on every level.
        pub z: Option<f32>,
        /// On a road in space, the height of the second end, if that is not `z`.
        pub to_z: Option<f32>,
    }
}

impl Obstacle {
    /// A circle.
    pub fn new(at: impl Into<[f32; 2]>, radius: f32) -> Self {
        Self { at: at.into(), to: None, radius, z: None, to_z: None }
    }

    /// Stretches it into a capsule.
    #[must_use]
    pub fn to(self, to: impl Into<[f32; 2]>) -> Self {
        Self { to: Some(to.into()), ..self }
    }

    /// Sets the height.
    #[must_use]
    pub const fn z(self, z: f32) -> Self {
        Self { z: Some(z), ..self }
    }

    /// Sets the height of the second end.
    #[must_use]
    pub const fn to_z(self, z: f32) -> Self {
        Self { to_z: Some(z), ..self }
    }

    pub(crate) fn axis(&self) -> Segment {
        Segment::new(self.at, self.to.unwrap_or(self.at))
    }

    pub(crate) fn hull(&self) -> Hull {
        Hull { axis: self.axis(), radius: self.radius }
    }
}

record! {
    /// Where to put a vehicle: a grid slot, or a respawn.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Pose {
        /// Its centre.
        pub at: [f32; 2],
        /// Where its nose points, as seen from above. Poses that the library gives have a unit vector, unless the nose
        /// is vertical.
        pub facing: [f32; 2],
        /// Its height.
        pub z: f32,
        /// The upward part of the facing, to the same scale as `facing`: see [`nose`](Self::nose).
        pub facing_z: f32,
        /// Where its roof points, as x, y and z. Poses that the library gives have the road's unit normal.
        pub up: [f32; 3],
    }
}

impl Pose {
    /// A level pose at height 0.
    pub fn new(at: impl Into<[f32; 2]>, facing: impl Into<[f32; 2]>) -> Self {
        Self { at: at.into(), facing: facing.into(), z: 0.0, facing_z: 0.0, up: Vec3::Z.into() }
    }

    /// A pose in three dimensions, each vector as x and y in the plane and then the height.
    pub fn in_space(at: impl Into<[f32; 3]>, nose: impl Into<[f32; 3]>, up: impl Into<[f32; 3]>) -> Self {
        let ([at @ .., z], [facing @ .., facing_z]) = (at.into(), nose.into());
        Self { at, facing, z, facing_z, up: up.into() }
    }

    /// Sets the height.
    #[must_use]
    pub const fn z(self, z: f32) -> Self {
        Self { z, ..self }
    }

    /// Where its nose points, as a unit vector in three dimensions.
    pub fn nose(&self) -> [f32; 3] {
        vector(self.facing).extend(self.facing_z).normalize_or_zero().into()
    }

    pub(crate) fn is_level(&self) -> bool {
        self.facing_z == 0.0 && self.up == Vec3::Z.to_array()
    }
}

/// At rest.
impl From<Pose> for Motion {
    fn from(pose: Pose) -> Self {
        let level = Self::new(pose.at, [0.0; 2], pose.facing).height(pose.z);
        if pose.is_level() { level } else { Self { facing_z: pose.facing_z, ..level.up(pose.up) } }
    }
}
