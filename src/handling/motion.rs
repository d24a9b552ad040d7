//! How a vehicle is moving, and its controls.

use serde::{Deserialize, Serialize};

use crate::setters::setters;

/// Where a vehicle is and how it is moving.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Motion {
    /// Of its centre.
    pub position: [f32; 2],
    /// Units a second.
    pub velocity: [f32; 2],
    /// Where its nose points, as a unit vector.
    pub facing: [f32; 2],
    /// Above the plane, in a game that has levels.
    pub height: Option<f32>,
}

impl Motion {
    /// A motion with no height.
    pub fn new(
        position: impl Into<[f32; 2]>,
        velocity: impl Into<[f32; 2]>,
        facing: impl Into<[f32; 2]>,
    ) -> Self {
        Self { position: position.into(), velocity: velocity.into(), facing: facing.into(), height: None }
    }

    /// Sets the height.
    #[must_use]
    pub const fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }
}

/// Pedals and steering. The default touches none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Controls {
    /// From -1 to 1; negative reverses.
    pub throttle: f32,
    /// From 0 to 1.
    pub brake: f32,
    /// From -1 to 1; positive is left, which turns from +x toward +y.
    pub steer: f32,
}

impl Controls {
    /// All three at once.
    pub const fn new(throttle: f32, brake: f32, steer: f32) -> Self {
        Self { throttle, brake, steer }
    }

    setters!(throttle: f32, brake: f32, steer: f32);
}
