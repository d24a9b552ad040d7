//! What a racer remembers of collisions.

use serde::{Deserialize, Serialize};

use crate::geometry::Vec2;
use crate::standing::RacerId;

/// What a racer is touching, or just was, and the tick on which each touch is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Touches(pub [(Option<RacerId>, u64); 6]);

impl Touches {
    /// Notes a touch with a racer, or with the scenery; gives whether it is a new one.
    pub fn note(&mut self, other: Option<RacerId>, now: u64, until: u64) -> bool {
        let ongoing = self.0.iter().position(|&(known, end)| known == other && end > now);
        let stalest = (0..self.0.len()).min_by_key(|&index| self.0[index].1);
        self.0[ongoing.or(stalest).unwrap_or(0)] = (other, until);
        ongoing.is_none()
    }
}

/// A disc in which a vehicle's centre is clear of every obstacle, so that most ticks need no search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct FreeDisc {
    pub centre: Vec2,
    pub radius: f32,
}

impl FreeDisc {
    pub fn holds(&self, point: Vec2) -> bool {
        point.distance_squared(self.centre) < self.radius * self.radius
    }
}
