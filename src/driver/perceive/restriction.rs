//! Speeds that a driver has been told to keep to, whatever the road allows.

use super::course::Limit;
use super::dynamics::Dynamics;
use crate::driver::tuning::TUNING;
use crate::geometry::{max, squared};

/// A speed to be down to by some distance ahead, and to keep to from there on. A stop is one with no speed.
#[derive(Clone, Copy)]
pub(crate) struct Restriction {
    pub speed: f32,
    pub distance: f32,
}

/// All that are in force. The horizon's speeds and the pedals both keep to them.
pub(crate) type Restrictions = heapless::Vec<Restriction, 4>;

impl Restriction {
    /// One for which the driver begins to brake now.
    pub fn at_once(now: &Dynamics<'_>, speed: f32) -> Self {
        let distance = 0.5 * (squared(now.speed) - squared(speed)) / (TUNING.planned_braking * now.braking);
        Self { speed, distance }
    }

    /// What it allows at a distance ahead of the vehicle.
    #[inline]
    pub fn limit(&self, now: &Dynamics<'_>, ahead: f32) -> Limit {
        let (to_go, braking) = (max(self.distance - ahead, 0.0), TUNING.planned_braking * now.braking);
        let rate = if to_go > 0.0 { -braking } else { 0.0 };
        Limit { squared: squared(self.speed) + 2.0 * braking * to_go, rate }
    }
}
