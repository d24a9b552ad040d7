//! Playing a recording back.

use super::Recording;
use crate::geometry::Vec2;
use crate::standing::Gap;
use crate::time::Time;
use crate::track::Pose;

/// A ghost faces along its movement over these many seconds to each side: the first span in which it moves at all.
const GLANCES: [f64; 4] = [0.1, 1.0, 10.0, 100.0];

impl<S: AsRef<[u32]>> Recording<S> {
    /// Where the recorded racer was at a time, facing the way it moved. Before the first sample and after the last,
    /// it stands still. None if the recording is empty.
    pub fn ghost_pose(&self, time: Time) -> Option<Pose> {
        let (samples, seconds) = (self.samples(), time.seconds());
        let seconds = seconds.max(samples.get(0).seconds()).min(samples.last().seconds());
        let movement =
            |glance: f64| samples.moment(seconds + glance).at - samples.moment(seconds - glance).at;
        let facing =
            GLANCES.into_iter().find_map(|glance| movement(glance).try_normalize()).unwrap_or(Vec2::X);
        let moment = samples.moment(seconds);
        (!self.is_empty()).then(|| Pose::new(moment.at, facing).z(moment.z))
    }

    /// How far ahead of the ghost a racer is that has made this progress by this time; negative if it is behind.
    ///
    /// Progress is as in a [`Standing`](crate::Standing), counted from the lap in which the recording begins.
    /// For the ghost of one lap, pass [`Timing::current_lap`](crate::Timing::current_lap) and
    /// [`Race::lap_progress`](crate::Race::lap_progress). None where the ghost never was.
    pub fn lead_over_ghost(&self, time: Time, progress: f64) -> Option<Gap> {
        let samples = self.samples();
        let was_there =
            !self.is_empty() && (samples.get(0).progress..=samples.last().progress).contains(&progress);
        was_there.then(|| {
            Gap::new(
                progress - samples.moment(time.seconds()).progress,
                samples.seconds_to(progress) - time.seconds(),
            )
        })
    }
}
