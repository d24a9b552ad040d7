//! Progress over time, from which gaps are read.

use serde::{Deserialize, Serialize};

use crate::Time;

/// Laps and a distance into the next, which together stay exact however long the race.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(super) struct Progress {
    pub lap: i32,
    pub along: f32,
}

impl Progress {
    pub fn lead_over(self, other: Self, lap_length: f32) -> f32 {
        self.lap.saturating_sub(other.lap) as f32 * lap_length + (self.along - other.along)
    }

    /// Rounded toward zero.
    pub fn whole_laps_over(self, other: Self) -> i32 {
        match self.lap.saturating_sub(other.lap) {
            laps @ 1.. => laps - i32::from(self.along < other.along),
            laps => laps + i32::from(laps < 0 && self.along > other.along),
        }
    }

    pub fn total(self, lap_length: f32) -> f64 {
        f64::from(self.lap) * f64::from(lap_length) + f64::from(self.along)
    }
}

/// Where something was at an instant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sample {
    pub time: Time,
    pub progress: Progress,
}

/// From one sample to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Leg {
    pub distance: f32,
    pub seconds: f32,
}

impl Leg {
    fn between(earlier: Sample, later: Sample, lap_length: f32) -> Self {
        let distance = later.progress.lead_over(earlier.progress, lap_length);
        Self { distance, seconds: (later.time - earlier.time).rough_seconds() }
    }
}

/// So many of the newest legs are kept as they came.
const FINE_LEGS: usize = 32;
/// Seconds that the first leg after those may be merged up to, and how that grows with each older one.
const FIRST_MERGE: f32 = 2.5;
const MERGE_GROWTH: f32 = 1.12;

/// A long history forgets nothing but detail: older legs merge, and the oldest reaches back to the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct History<const N: usize> {
    pub latest: Sample,
    /// Newest first.
    pub legs: [Leg; N],
}

/// A racer's own last few seconds.
pub(super) type Recent = History<5>;
/// Of whoever was furthest on.
pub(super) type Front = History<60>;

impl<const N: usize> Default for History<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> History<N> {
    pub const EMPTY: Self = Self::new(Sample { time: Time::ZERO, progress: Progress { lap: 0, along: 0.0 } });

    pub const fn new(first: Sample) -> Self {
        Self { latest: first, legs: [Leg { distance: 0.0, seconds: 0.0 }; N] }
    }

    pub fn record(&mut self, sample: Sample, lap_length: f32) {
        push(&mut self.legs, Leg::between(self.latest, sample, lap_length));
        self.latest = sample;
    }
}

fn push(legs: &mut [Leg], mut carried: Leg) {
    let (count, mut allowed) = (legs.len(), FIRST_MERGE);
    for (index, leg) in legs.iter_mut().enumerate() {
        let merged =
            Leg { distance: carried.distance + leg.distance, seconds: carried.seconds + leg.seconds };
        let standing_still = carried.distance == 0.0 && leg.distance == 0.0;
        if standing_still || (index >= FINE_LEGS && (merged.seconds <= allowed || index + 1 == count)) {
            *leg = merged;
            return;
        }
        allowed *= if index >= FINE_LEGS { MERGE_GROWTH } else { 1.0 };
        core::mem::swap(leg, &mut carried);
    }
}

/// Goes back along `legs` by `distance`. Gives the seconds that took, and the distance that the legs fell short by.
fn go_back<'a>(legs: impl IntoIterator<Item = &'a Leg>, mut distance: f32) -> (f32, f32) {
    let mut seconds = 0.0;
    for leg in legs {
        if distance <= 0.0 {
            break;
        }
        seconds += if leg.distance > distance { leg.seconds * distance / leg.distance } else { leg.seconds };
        distance -= leg.distance;
    }
    (seconds, distance)
}

impl Front {
    /// The seconds that it took over a `distance` that begins so far `behind` its latest sample.
    pub fn seconds_over(&self, behind: f32, distance: f32) -> f32 {
        go_back(&self.legs, behind).0 - go_back(&self.legs, behind - distance).0
    }
}

impl Recent {
    /// Along the road, over its latest leg.
    pub fn speed(&self) -> f32 {
        let Leg { distance, seconds } = self.legs[0];
        if seconds > 0.0 { distance / seconds } else { 0.0 }
    }

    /// Seconds from when this racer, which is now at `now`, was at `other`'s progress, to `other`'s time. Further
    /// back than its own history goes, it is taken to have gone at the pace of the front.
    pub fn seconds_ahead(&self, now: Sample, other: Sample, front: &Front, lap_length: f32) -> f64 {
        let newest = Leg::between(self.latest, now, lap_length);
        let lead = now.progress.lead_over(other.progress, lap_length);
        let (mut seconds, short) = go_back([&newest].into_iter().chain(&self.legs), lead);
        if short > 0.0 {
            seconds += front.seconds_over(front.latest.progress.lead_over(other.progress, lap_length), short);
        }
        f64::from(seconds) + (other.time - now.time).seconds()
    }
}
