//! What a standing start costs, so that a first lap can say how long a flying one will take.

use serde::{Deserialize, Serialize};

use super::racer::Racer;
use crate::Time;
use crate::geometry::max;

/// Seconds: the step in which the loss is kept.
const STEP: f32 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Launch {
    /// Steps, against a racer that crossed the line at the signal and at full speed.
    lost: u8,
    /// That speed, as the seconds that a lap would take at it. 0 until the racer stops gaining speed.
    lap_at_full_speed: u8,
}

impl Racer {
    /// Once a second, when its history is up to date.
    #[inline]
    pub(super) fn note_launch(&mut self, now: Time, lap_length: f32) {
        let ([latest, before, ..], progress) = (self.history.legs, self.way.progress());
        if self.launch.lap_at_full_speed > 0 || progress.lap != 0 || latest.distance <= 0.0 {
            return;
        }
        if latest.distance > before.distance {
            let lost = now.rough_seconds() - progress.along / self.history.speed();
            self.launch.lost = (lost / STEP + 0.5) as u8;
        } else {
            self.launch.lap_at_full_speed = max(1.0, lap_length / before.distance + 0.5) as u8;
        }
    }

    /// At the end of its first lap. Under even acceleration, a flying lap that begins below full speed loses some of the
    /// same time, and one that begins above it gains more.
    pub(super) fn note_flying_start(&mut self, lap_length: f32) {
        if self.launch.lap_at_full_speed > 0 {
            let share = self.history.speed() * f32::from(self.launch.lap_at_full_speed) / lap_length;
            let factor = if share < 1.0 { share * (2.0 - share) } else { 2.0 - 1.0 / share };
            self.launch.lost = (f32::from(self.launch.lost) * factor + 0.5) as u8;
        }
    }

    /// Seconds by which its first timed lap is slower than a flying one.
    pub(super) fn lost_at_start(&self) -> f32 {
        max(0.0, STEP * f32::from(self.launch.lost) - self.watch.started.rough_seconds())
    }
}
