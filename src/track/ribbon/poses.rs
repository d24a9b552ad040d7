//! Motions, poses and sections, between space and the plane in which the rest of the crate works.

use super::Projection;
use crate::geometry::{Vec2, Vec3, vector};
use crate::handling::Motion;
use crate::track::nodes::Road;
use crate::track::{Pose, Section, Stretch, TrackView};

/// A unit vector that is shorter than this in the plane points straight up or down.
const VERTICAL: f32 = 1e-3;

impl Projection {
    /// A motion in space that is at this point, on the unrolled road. Its `up` has the road's normal as its z.
    pub fn unroll_motion(&self, motion: &Motion) -> Motion {
        let axes = self.axes();
        // A vehicle that does not say how it lies is taken to lie on the road.
        let unroll = |plane: [f32; 2], z: f32| match motion.up {
            Some(_) => axes.unroll(vector(plane).extend(z)),
            None => axes.unroll(axes.laid_on(plane.into())),
        };
        let facing = unroll(motion.facing, motion.facing_z);
        let facing = if facing.is_finite() { facing.normalize_or(axes.unrolled) } else { facing };
        let up = motion.up.map(Vec3::from).map(|up| axes.unroll(up).extend(up.dot(axes.up)).into());
        Motion { up, ..Motion::new(self.unrolled(), unroll(motion.velocity, motion.velocity_z), facing) }
            .height(self.level())
    }

    /// The reverse, for a vehicle that lies on the road.
    pub fn motion_in_space(&self, motion: &Motion) -> Motion {
        let axes = self.axes();
        let [velocity, facing] = [motion.velocity, motion.facing].map(|it| axes.in_space(it.into()));
        Motion::in_space(self.in_space(), velocity, facing, axes.up)
    }

    /// A pose in space that is at this point, on the unrolled road.
    pub fn unroll_pose(&self, pose: &Pose) -> Pose {
        let axes = self.axes();
        let facing = axes.unroll(pose.nose().into()).normalize_or(axes.unrolled);
        Pose::new(self.unrolled(), facing).z(self.level())
    }

    /// The pose at this point that faces so on the unrolled road.
    pub fn pose_in_space(&self, facing: Vec2) -> Pose {
        let axes = self.axes();
        lying(self.in_space(), axes.in_space(facing), axes.up)
    }
}

/// A pose whose `facing` is a unit vector, unless the nose is vertical.
fn lying(at: Vec3, nose: Vec3, up: Vec3) -> Pose {
    let level = nose.truncate().length();
    Pose::in_space(at, if level > VERTICAL { nose / level } else { nose }, up)
}

impl Pose {
    /// The same pose with a facing such as the library gives, if it has one. Only a ribbon has room for a vertical nose.
    pub(crate) fn with_unit_facing(self, is_on_ribbon: bool) -> Option<Self> {
        let (facing, nose) = (vector(self.facing), Vec3::from(self.nose()));
        let is_vertical = is_on_ribbon && nose.z.abs() > 1.0 - VERTICAL;
        let level = facing.try_normalize().map(|unit| unit.extend(self.facing_z / facing.length()));
        let nose = if is_vertical { Some(nose) } else { level }
            .filter(|nose| nose.is_finite() && Vec3::from(self.up).is_finite())?;
        Some(Self { facing: nose.truncate().into(), facing_z: nose.z, ..self })
    }
}

impl Stretch {
    /// The rise for each unit of distance in the plane, as a vector that points uphill.
    fn gradient(&self) -> Vec2 {
        self.start.direction * ((self.end.z - self.start.z) / self.start.length)
    }

    /// The normal of a road that is level from side to side. Adding zero turns -0.0 into 0.0.
    pub(super) fn normal(&self) -> Vec3 {
        (-self.gradient()).extend(1.0).normalize_or(Vec3::Z) + Vec3::ZERO
    }
}

impl TrackView<'_> {
    /// What a host is told of a pose on the road, which is `near` a segment if that is known: it lies on the surface.
    pub fn pose_in_space(self, near: Option<u32>, pose: Pose) -> Pose {
        let (at, facing) = (vector(pose.at), vector(pose.facing));
        let segment = near.unwrap_or_else(|| self.find(at, Some(pose.z)).segment);
        if self.is_ribbon() {
            return self.roll_up(segment, at, Some(pose.z)).map_or(pose, |there| there.pose_in_space(facing));
        }
        match self.stretch(self.walk(segment, at).segment) {
            Some(under) if pose.is_level() => {
                Pose { facing_z: under.gradient().dot(facing) + 0.0, up: under.normal().into(), ..pose }
            }
            _ => pose,
        }
    }

    /// A host's pose, where the rest of the crate works.
    pub fn unroll_pose(self, pose: Pose) -> Pose {
        let there = self.is_ribbon().then(|| self.project(None, pose.at.into(), Some(pose.z))).flatten();
        there.map_or(pose, |there| there.unroll_pose(&pose))
    }

    /// What a host is told of the road at a station.
    pub(in crate::track) fn section_in_space(self, road: &Road, station: f32) -> Section {
        let section = self.section_on(road, station);
        let Some(centre) = self.centre_in_space(road, station) else {
            let up = self.stretch_at(road, station).map_or(Vec3::Z, |(stretch, _)| stretch.normal());
            return Section { up: up.into(), ..section };
        };
        let (at, axes) = (centre.in_space(), centre.axes());
        let [across, up] = centre.span.across_and_up(centre.share).map(Vec3::normalize_or_zero);
        Section {
            at: at.truncate().into(),
            z: at.z,
            direction: axes.plan_direction().into(),
            leftward: across.into(),
            up: up.into(),
            ..section
        }
    }
}

impl super::Axes {
    /// The way that the road runs as seen from above, as a unit vector.
    pub fn plan_direction(&self) -> Vec2 {
        let square_to_left = -self.left.truncate().perp().normalize_or(Vec2::Y);
        let forward = self.forward.truncate();
        if forward.length() > VERTICAL { forward.normalize() } else { square_to_left }
    }
}
