//! A vehicle that takes off from a crest can neither brake nor turn until it lands.

use super::draft::Draft;
use super::passes::Profile;
use crate::geometry::{highest, min, squared};
use crate::track::TrackView;

/// The wheels leave the road once the body is so many of its lengths higher than at rest.
const SPRING_TRAVEL: f32 = 0.03;
/// The share of a guessed gravity that is counted on. Too little costs some time, and too much a crash.
const SURE_GRAVITY: f32 = 0.7;
/// A flight may end so many of the vehicle's widths beside the line.
const MOST_MISS: f32 = 0.5;

impl Draft<'_> {
    /// Lowers the speed at each crest to one from which the vehicle lands on its line, and slowly enough for what
    /// follows. A stated jump keeps its own speed. Tells whether anything changed.
    pub(super) fn slow_for_flights(&mut self, track: TrackView<'_>) -> bool {
        let mut has_slowed = false;
        for index in (0..self.len()).rev() {
            let speed = min(self.speed(index), self.handling.top_speed);
            let is_jump =
                || track.jumps_at(self.form.branch, self.node(index).road_distance).next().is_some();
            if self.handling.weight() > 0.0 && !self.lands_well(index, speed) && !is_jump() {
                self.set_speed(index, highest(speed, |speed| self.lands_well(index, speed)));
                has_slowed = true;
            }
        }
        has_slowed
    }

    /// True too if it stays on the road.
    fn lands_well(&self, take_off: usize, speed: f32) -> bool {
        let (mut gap, mut rise, mut miss, mut veer) = (0.0, 0.0, 0.0, 0.0);
        let end = if self.form.closed { take_off + self.len() } else { self.len() };
        let gravity = self.handling.gravity.unwrap_or(SURE_GRAVITY * self.handling.weight());
        let mut has_flown = false;
        for index in (take_off..end).map(|index| index % self.len()) {
            let (node, relief) = (self.node(index), self.relief(index));
            rise += (relief.crest - gravity * relief.upright / squared(speed)) * node.length;
            gap += rise * node.length;
            if gap <= 0.0 || relief.upright <= 0.0 {
                break;
            }
            veer += node.curvature * node.length;
            miss += veer * node.length;
            has_flown |= gap > SPRING_TRAVEL * self.handling.length;
            if has_flown && (speed > self.speed(index) || f32::abs(miss) > MOST_MISS * self.handling.width) {
                return false;
            }
        }
        true
    }
}
