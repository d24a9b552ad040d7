//! How a vehicle is moving, and its controls.

use chicane::{Controls, Motion};

use crate::border::{ChicaneVec2, Import, check_reserved};
use crate::result::Outcome;

/// Where a vehicle is and how it is moving.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneMotion {
    /// Of its centre.
    pub position: ChicaneVec2,
    /// Units a second.
    pub velocity: ChicaneVec2,
    /// Where its nose points, as a unit vector.
    pub facing: ChicaneVec2,
    /// Above the plane.
    pub height: f32,
    /// For a game that has levels.
    pub has_height: bool,
    reserved: [u64; 2],
}

/// A motion with no height.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_motion_new(
    position: ChicaneVec2,
    velocity: ChicaneVec2,
    facing: ChicaneVec2,
) -> ChicaneMotion {
    ChicaneMotion { position, velocity, facing, ..Default::default() }
}

impl ChicaneMotion {
    pub(crate) fn native(&self) -> Motion {
        let mut motion = Motion::new(self.position, self.velocity, self.facing);
        motion.height = self.has_height.then_some(self.height);
        motion
    }
}

impl From<Motion> for ChicaneMotion {
    fn from(Motion { position, velocity, facing, height, .. }: Motion) -> Self {
        let flat = chicane_motion_new(position.into(), velocity.into(), facing.into());
        Self { height: height.unwrap_or_default(), has_height: height.is_some(), ..flat }
    }
}

impl Import for ChicaneMotion {
    type Native = Motion;

    fn import(&self) -> Outcome<Motion> {
        check_reserved(&self.reserved, "ChicaneMotion").map(|()| self.native())
    }
}

/// Pedals and steering.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneControls {
    /// From -1 to 1; negative reverses.
    pub throttle: f32,
    /// From 0 to 1.
    pub brake: f32,
    /// From -1 to 1; positive is left.
    pub steer: f32,
    reserved: [u64; 2],
}

/// All three at once.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_controls_new(throttle: f32, brake: f32, steer: f32) -> ChicaneControls {
    Controls::new(throttle, brake, steer).into()
}

impl Import for ChicaneControls {
    type Native = Controls;

    fn import(&self) -> Outcome<Controls> {
        check_reserved(&self.reserved, "ChicaneControls")
            .map(|()| Controls::new(self.throttle, self.brake, self.steer))
    }
}

impl From<Controls> for ChicaneControls {
    fn from(Controls { throttle, brake, steer, .. }: Controls) -> Self {
        Self { throttle, brake, steer, ..Default::default() }
    }
}
