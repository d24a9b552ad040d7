//! The plain values that a track is made of.

use chicane::{Gate, Obstacle, Pickup, Pose, RoadPoint, Waypoint};

use crate::border::{ChicaneVec2, Import, check_reserved};
use crate::result::Outcome;

/// A finite segment that racers cross in their order.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneGate {
    /// One end. Which end comes first does not matter.
    pub a: ChicaneVec2,
    /// The other end.
    pub b: ChicaneVec2,
    /// Points to the gate's forward side.
    pub forward: ChicaneVec2,
    /// The lowest and highest heights at which it counts.
    pub height: [f32; 2],
    /// If not, forward is the way the road runs through it.
    pub has_forward: bool,
    /// If not, it counts at any height.
    pub has_height: bool,
    /// Whether it may be passed by freely.
    pub optional: bool,
    /// Marks the gate of a branch that stands in for the finish line.
    pub finish: bool,
    reserved: [u64; 2],
}

/// A required gate between two points.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_gate_new(a: ChicaneVec2, b: ChicaneVec2) -> ChicaneGate {
    Gate::new(a, b).into()
}

impl From<Gate> for ChicaneGate {
    fn from(Gate { a, b, forward, optional, finish, height, .. }: Gate) -> Self {
        Self {
            a: a.into(),
            b: b.into(),
            forward: forward.unwrap_or_default().into(),
            height: height.unwrap_or_default(),
            has_forward: forward.is_some(),
            has_height: height.is_some(),
            optional,
            finish,
            reserved: Default::default(),
        }
    }
}

impl Import for ChicaneGate {
    type Native = Gate;

    fn import(&self) -> Outcome<Gate> {
        check_reserved(&self.reserved, "ChicaneGate")?;
        let mut gate = Gate::new(self.a, self.b);
        gate.forward = self.has_forward.then_some(self.forward.into());
        gate.height = self.has_height.then_some(self.height);
        (gate.optional, gate.finish) = (self.optional, self.finish);
        Ok(gate)
    }
}

/// A point of a road's centre line.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneRoadPoint {
    /// Where it is.
    pub at: ChicaneVec2,
    /// From here to the left edge.
    pub left: f32,
    /// From here to the right edge.
    pub right: f32,
    /// The road's height.
    pub z: f32,
    reserved: [u64; 2],
}

/// A point at height 0, with its distances to the edges.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_road_point_new(at: ChicaneVec2, left: f32, right: f32) -> ChicaneRoadPoint {
    RoadPoint::new(at, left, right).into()
}

impl From<RoadPoint> for ChicaneRoadPoint {
    fn from(RoadPoint { at, left, right, z, .. }: RoadPoint) -> Self {
        Self { at: at.into(), left, right, z, reserved: Default::default() }
    }
}

impl Import for ChicaneRoadPoint {
    type Native = RoadPoint;

    fn import(&self) -> Outcome<RoadPoint> {
        check_reserved(&self.reserved, "ChicaneRoadPoint")?;
        Ok(RoadPoint::new(self.at, self.left, self.right).z(self.z))
    }
}

/// A point of a designer's route.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneWaypoint {
    /// Where it is.
    pub at: ChicaneVec2,
    /// The speed to arrive at.
    pub speed: f32,
    /// How near counts as arriving.
    pub radius: f32,
    /// Its height.
    pub z: f32,
    /// If not, the speed follows from the bend and the vehicle.
    pub has_speed: bool,
    /// If not, the driver's own radius holds.
    pub has_radius: bool,
    reserved: [u64; 2],
}

/// A waypoint with no speed or radius of its own.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_waypoint_new(at: ChicaneVec2) -> ChicaneWaypoint {
    Waypoint::new(at).into()
}

impl From<Waypoint> for ChicaneWaypoint {
    fn from(Waypoint { at, speed, radius, z, .. }: Waypoint) -> Self {
        Self {
            at: at.into(),
            speed: speed.unwrap_or_default(),
            radius: radius.unwrap_or_default(),
            z,
            has_speed: speed.is_some(),
            has_radius: radius.is_some(),
            reserved: Default::default(),
        }
    }
}

impl Import for ChicaneWaypoint {
    type Native = Waypoint;

    fn import(&self) -> Outcome<Waypoint> {
        check_reserved(&self.reserved, "ChicaneWaypoint")?;
        let mut waypoint = Waypoint::new(self.at).z(self.z);
        waypoint.speed = self.has_speed.then_some(self.speed);
        waypoint.radius = self.has_radius.then_some(self.radius);
        Ok(waypoint)
    }
}

/// A disc that each racer can collect.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicanePickup {
    /// Its centre.
    pub at: ChicaneVec2,
    /// Its radius.
    pub radius: f32,
    /// Seconds for which it freezes the collector's chrono.
    pub freeze: f32,
    /// For the host to tell one kind from another.
    pub tag: u32,
    /// The lowest and highest heights at which it counts.
    pub height: [f32; 2],
    /// If not, it counts at any height.
    pub has_height: bool,
    reserved: [u64; 2],
}

/// A pickup that freezes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_pickup_new(at: ChicaneVec2, radius: f32) -> ChicanePickup {
    Pickup::new(at, radius).into()
}

impl From<Pickup> for ChicanePickup {
    fn from(Pickup { at, radius, freeze, height, tag, .. }: Pickup) -> Self {
        Self {
            at: at.into(),
            radius,
            freeze,
            tag,
            height: height.unwrap_or_default(),
            has_height: height.is_some(),
            reserved: Default::default(),
        }
    }
}

impl Import for ChicanePickup {
    type Native = Pickup;

    fn import(&self) -> Outcome<Pickup> {
        check_reserved(&self.reserved, "ChicanePickup")?;
        let mut pickup = Pickup::new(self.at, self.radius).freeze(self.freeze).tag(self.tag);
        pickup.height = self.has_height.then_some(self.height);
        Ok(pickup)
    }
}

/// A circle or a capsule that vehicles have to go round.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneObstacle {
    /// Its centre, or a capsule's first end.
    pub at: ChicaneVec2,
    /// A capsule's second end.
    pub to: ChicaneVec2,
    /// Its radius: 0 for a thin wall.
    pub radius: f32,
    /// The height that it stands at.
    pub z: f32,
    /// Whether it is a capsule.
    pub has_to: bool,
    /// If not, it is on every level.
    pub has_z: bool,
    reserved: [u64; 2],
}

/// A circle.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_obstacle_new(at: ChicaneVec2, radius: f32) -> ChicaneObstacle {
    Obstacle::new(at, radius).into()
}

impl From<Obstacle> for ChicaneObstacle {
    fn from(Obstacle { at, to, radius, z, .. }: Obstacle) -> Self {
        Self {
            at: at.into(),
            to: to.unwrap_or(at).into(),
            radius,
            z: z.unwrap_or_default(),
            has_to: to.is_some(),
            has_z: z.is_some(),
            reserved: Default::default(),
        }
    }
}

impl ChicaneObstacle {
    pub(crate) fn native(&self) -> Obstacle {
        let mut obstacle = Obstacle::new(self.at, self.radius);
        obstacle.to = self.has_to.then_some(self.to.into());
        obstacle.z = self.has_z.then_some(self.z);
        obstacle
    }
}

impl Import for ChicaneObstacle {
    type Native = Obstacle;

    fn import(&self) -> Outcome<Obstacle> {
        check_reserved(&self.reserved, "ChicaneObstacle").map(|()| self.native())
    }
}

/// Where to put a vehicle: a grid slot, or a respawn.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicanePose {
    /// Its centre.
    pub at: ChicaneVec2,
    /// Where its nose points. Poses that the library gives have a unit vector.
    pub facing: ChicaneVec2,
    /// Its height.
    pub z: f32,
    reserved: [u64; 2],
}

/// A pose at height 0.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_pose_new(at: ChicaneVec2, facing: ChicaneVec2) -> ChicanePose {
    Pose::new(at, facing).into()
}

impl From<Pose> for ChicanePose {
    fn from(Pose { at, facing, z, .. }: Pose) -> Self {
        Self { at: at.into(), facing: facing.into(), z, reserved: Default::default() }
    }
}

impl Import for ChicanePose {
    type Native = Pose;

    fn import(&self) -> Outcome<Pose> {
        check_reserved(&self.reserved, "ChicanePose")?;
        Ok(Pose::new(self.at, self.facing).z(self.z))
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use super::*;

    fn survives<C: Import<Native: Copy + Debug + PartialEq + Into<C>>>(values: [C::Native; 2]) {
        assert_eq!(values.map(|value| value.into().import().unwrap()), values);
    }

    #[test]
    fn every_field_crosses_the_border_both_ways() {
        let (a, b) = ([1.0, 2.0], [3.0, 4.0]);
        let gate = Gate::new(a, b);
        survives::<ChicaneGate>([gate.finish().forward([5.0, 6.0]), gate.optional().height(7.0, 8.0)]);
        survives::<ChicaneRoadPoint>([RoadPoint::new(a, 3.0, 4.0), RoadPoint::new(b, 1.0, 2.0).z(5.0)]);
        survives::<ChicaneWaypoint>([Waypoint::new(a).speed(3.0), Waypoint::new(a).radius(4.0).z(5.0)]);
        let pickup = Pickup::new(a, 3.0);
        survives::<ChicanePickup>([pickup.freeze(4.0).tag(5), pickup.height(6.0, 7.0)]);
        survives::<ChicaneObstacle>([Obstacle::new(a, 5.0).to(b), Obstacle::new(a, 5.0).z(6.0)]);
        survives::<ChicanePose>([Pose::new(a, b), Pose::new(b, a).z(5.0)]);
    }
}
