//! What race control asks of a driver. It says so afresh on every tick.

use serde::{Deserialize, Serialize};

use crate::geometry::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Directive {
    /// The highest speed from here on. It is also what keeps the driver behind a racer that it may not pass.
    pub speed_limit: f32,
    /// The speed to be down to further on, and the distance to there.
    pub next_limit: [f32; 2],
    /// The grid slot that it is about to stop on, in the plane of the track's nodes.
    pub slot: Option<Vec2>,
    /// Whether to drive although the countdown is running.
    pub forms_up: bool,
    /// If so it holds its fire, and learns nothing from the speeds at which it goes.
    pub is_under_caution: bool,
}

impl Directive {
    pub const NONE: Self = Self {
        speed_limit: f32::MAX,
        next_limit: [f32::MAX, 0.0],
        slot: None,
        forms_up: false,
        is_under_caution: false,
    };

    /// Each speed, and the distance from which it holds.
    #[inline]
    pub fn limits(&self) -> impl Iterator<Item = [f32; 2]> {
        [[self.speed_limit, 0.0], self.next_limit].into_iter().filter(|[speed, _]| *speed < f32::MAX)
    }

    /// Whether it allows less than a speed within a distance.
    pub fn holds_below(&self, speed: f32, distance: f32) -> bool {
        self.limits().any(|[limit, from]| limit < speed && from < distance)
    }
}
