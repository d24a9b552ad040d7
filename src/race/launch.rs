//! What a standing start costs, so that a first lap can say how long a flying one will take.

use super::racer::Racer;
use crate::Time;
use crate::geometry::max;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Launch {
    /// Seconds, against a racer that crossed the line at the signal and at full speed.
    pub lost: f32,
    /// Along the road. It is 0 until the racer first stops gaining speed.
    pub full_speed: f32,
}

impl Racer {
    /// Once a second, when its history is up to date.
    #[inline]
    pub(super) fn note_launch(&mut self, now: Time) {
        let ([latest, before, ..], progress) = (self.history.legs, self.location.progress());
        if self.launch.full_speed > 0.0 || progress.lap != 0 || latest.distance <= 0.0 {
            return;
        }
        if latest.distance > before.distance {
            self.launch.lost = max(0.0, now.rough_seconds() - progress.along / self.history.speed());
        } else {
            // A leg lasts a second.
            self.launch.full_speed = before.distance;
        }
    }

    /// At the end of its first lap. Under even acceleration, a flying lap that begins below full speed loses some of the
    /// same time, and one that begins above it gains more.
    pub(super) fn note_flying_start(&mut self) {
        if self.launch.full_speed > 0.0 {
            let share = self.history.speed() / self.launch.full_speed;
            self.launch.lost *= max(0.0, if share < 1.0 { share * (2.0 - share) } else { 2.0 - 1.0 / share });
        }
    }

    /// Seconds by which its first timed lap is slower than a flying one.
    pub(super) fn lost_at_start(&self) -> f32 {
        max(0.0, self.launch.lost - self.watch.started.rough_seconds())
    }
}
