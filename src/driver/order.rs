//! What a host can send a driver to do.

use super::DriverError;
use crate::geometry::{is_extent, point_in_range};
use crate::setters::optional_setters;

/// Sends a driver down a branch at the next chance: a pit stop, a drive-through or a joker lap.
///
/// ```
/// use chicane::Order;
///
/// let joker_lap = Order::branch(0);
/// let pit_stop = Order::branch(1).speed_limit(22.0).stop([140.0, -12.0], 2.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// The index of the branch.
    pub branch: usize,
    /// The highest speed, from where the branch's road begins to where it ends.
    pub speed_limit: Option<f32>,
    /// Where on the branch the driver stops, facing along it. A [`Pose`](crate::Pose)'s `at` will do.
    pub stop_at: Option<[f32; 2]>,
    /// Seconds for which it stands there.
    pub stop_for: f32,
}

impl Order {
    /// Through a branch at full speed.
    pub const fn branch(branch: usize) -> Self {
        Self { branch, speed_limit: None, stop_at: None, stop_for: 0.0 }
    }

    optional_setters! { speed_limit: f32 }

    /// Has it stop at a point for some seconds.
    #[must_use]
    pub fn stop(self, at: impl Into<[f32; 2]>, seconds: f32) -> Self {
        Self { stop_at: Some(at.into()), stop_for: seconds, ..self }
    }

    pub(super) fn check(&self) -> Result<(), DriverError> {
        let fields = [
            ("speed_limit", self.speed_limit.is_none_or(|limit| is_extent(limit) && limit > 0.0)),
            ("stop_at", self.stop_at.is_none_or(point_in_range)),
            ("stop_for", is_extent(self.stop_for)),
        ];
        fields
            .into_iter()
            .find(|(_, is_valid)| !is_valid)
            .map_or(Ok(()), |(field, _)| Err(DriverError::Order { field }))
    }
}
