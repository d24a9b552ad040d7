//! What a vehicle drives on.

use super::VehicleError;
use crate::geometry::min;
use crate::stored::settings::stored_settings;

/// The largest factor for grip or speed.
const MOST: f32 = 10.0;

/// What the ground does to a vehicle's grip and speed: grass, oil, a boost pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    grip: f32,
    speed: f32,
}

stored_settings! {
    Ground;
    version 1 { grip: f32, speed: f32 }
    version 3 {}
}

impl Ground {
    /// The vehicle's own grip and speed.
    pub const ROAD: Self = Self { grip: 1.0, speed: 1.0 };

    /// 60% of the grip and half the top speed.
    pub const OFF_ROAD: Self = Self { grip: 0.6, speed: 0.5 };

    /// Ground that multiplies the grip by `grip` and the top speed by `speed`. A `speed` above 1 also
    /// multiplies the engine's push.
    ///
    /// # Errors
    /// [`VehicleError::Ground`] unless both are between 0 and 10.
    pub fn new(grip: f32, speed: f32) -> Result<Self, VehicleError> {
        let valid = (0.0..=MOST).contains(&grip) && (0.0..=MOST).contains(&speed);
        if valid { Ok(Self { grip, speed }) } else { Err(VehicleError::Ground) }
    }

    /// The factor on grip.
    pub fn grip(self) -> f32 {
        self.grip
    }

    /// The factor on top speed.
    pub fn speed(self) -> f32 {
        self.speed
    }

    /// Both effects at once, such as oil on grass.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        self.scaled(other.grip, other.speed)
    }

    /// With factors that are known not to be negative.
    #[inline]
    pub(crate) fn scaled(self, grip: f32, speed: f32) -> Self {
        Self { grip: min(self.grip * grip, MOST), speed: min(self.speed * speed, MOST) }
    }
}

impl Default for Ground {
    fn default() -> Self {
        Self::ROAD
    }
}
