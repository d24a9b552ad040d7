//! Which of the things around a driver it should be told of.

use core::ops::Deref;

use crate::driver::{Hazard, MAX_HAZARDS};
use crate::geometry::{Segment, Vec2, max};
use crate::handling::Motion;
use crate::track::Track;

/// Among hazards that are as far from a racer's way, one that is further off matters less, by this much.
const DISTANCE_WEIGHT: f32 = 0.05;

/// The hazards that matter most to one driver, for its [`Situation`](crate::Situation). It reads as a slice.
///
/// A driver reads only [`MAX_HAZARDS`]. This keeps those that are nearest to the way straight ahead.
///
/// ```
/// use chicane::{Hazard, Hazards, MAX_HAZARDS, Motion};
///
/// let motion = Motion::new([0.0, 0.0], [30.0, 0.0], [1.0, 0.0]);
/// let mut hazards = Hazards::around(motion, [20.0, 90.0]); // in a race, `driver.sight()`
/// (0..100).for_each(|x| hazards.add(Hazard::circle([x as f32, 8.0], 0.2)));
/// let barrel = Hazard::circle([60.0, 0.0], 1.0).velocity([0.0, 2.0]);
/// hazards.add(barrel);
/// assert_eq!((hazards.len(), hazards[0]), (MAX_HAZARDS, barrel));
/// ```
#[derive(Clone, Debug)]
pub struct Hazards {
    way: Segment,
    kept: heapless::Vec<Hazard, MAX_HAZARDS>,
    /// Of each that is kept, in rising order.
    remoteness: heapless::Vec<f32, MAX_HAZARDS>,
}

impl Hazards {
    /// An empty list, for a driver that moves like this and has this [`sight`](crate::Driver::sight).
    pub fn around(motion: Motion, [_, ahead]: [f32; 2]) -> Self {
        let at = Vec2::from(motion.position);
        let way = Segment::new(at, at + Vec2::from(motion.facing) * ahead);
        Self { way, kept: heapless::Vec::new(), remoteness: heapless::Vec::new() }
    }

    /// The same, filled with the track's obstacles. A driver sees those by itself, so it needs only [`around`](Self::around).
    pub fn new(track: &Track<impl AsRef<[u32]>>, motion: Motion, sight: [f32; 2]) -> Self {
        let mut hazards = Self::around(motion, sight);
        track.obstacles_near(motion.position, sight[1]).for_each(|obstacle| hazards.add(obstacle.into()));
        hazards
    }

    /// Adds one of the host's own. From a full list, the one that matters least drops out.
    pub fn add(&mut self, hazard: Hazard) {
        let axis = Segment::new(hazard.at, hazard.to);
        let (share, on_axis) = self.way.nearest_approach(axis);
        let aside = libm::sqrtf(self.way.at(share).distance_squared(on_axis)) - hazard.radius;
        let remoteness = max(aside, 0.0) + DISTANCE_WEIGHT * axis.distance(self.way.a);
        let rank = self.remoteness.partition_point(|&other| other <= remoteness);
        if rank < MAX_HAZARDS && remoteness.is_finite() {
            self.kept.truncate(MAX_HAZARDS - 1);
            self.remoteness.truncate(MAX_HAZARDS - 1);
            self.kept.insert(rank, hazard).ok();
            self.remoteness.insert(rank, remoteness).ok();
        }
    }
}

impl Deref for Hazards {
    type Target = [Hazard];

    fn deref(&self) -> &[Hazard] {
        &self.kept
    }
}
