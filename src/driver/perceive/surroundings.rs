//! All that a plan has to reckon with: the road ahead, and who and what is on it.

use super::context::Context;
use super::course::Effort;
use super::gaps::{self, Blocker, Gaps};
use super::horizon::{Horizon, SAMPLES};
use super::rivals::{Rival, Sieve, seen};
use super::zones::Zones;
use crate::driver::{Hazard, MAX_HAZARDS, MAX_NEIGHBOURS, Neighbour, Situation};
use crate::geometry::{Segment, Vec2, clamp, max, squared};

/// A racer is in a queue if another is within so many seconds ahead of it.
const QUEUE_TIME: f32 = 0.5;
/// It is a jam where so many racers are ahead within so many of the driver's lengths and seconds.
const JAM: f32 = 5.0;
const JAM_LENGTHS: f32 = 14.0;
const JAM_TIME: f32 = 0.55;
/// Up to so many are no crowd at all.
const FEW: f32 = 2.0;

pub(crate) struct Surroundings {
    pub horizon: Horizon,
    /// Of the span that ends at each sample; none if nothing solid is near.
    pub gaps: Option<[Gaps; SAMPLES]>,
    /// Nearest first.
    pub rivals: heapless::Vec<Rival, MAX_NEIGHBOURS>,
    pub zones: Zones,
    /// How full the road ahead is: 0 with a few racers, and 1 in a jam.
    pub crowding: f32,
}

impl Surroundings {
    /// An empty road, to [`fill`](Self::fill) in place.
    #[inline(always)]
    pub fn new(now: &Context<'_>, effort: &Effort) -> Self {
        let horizon = Horizon::new(now, effort);
        Self { horizon, gaps: None, rivals: heapless::Vec::new(), zones: Zones::default(), crowding: 0.0 }
    }

    /// Whether there is nothing to do but queue.
    pub fn is_jammed(&self) -> bool {
        self.crowding == 1.0
    }

    /// Whether there is nothing to reckon with but the road, which is far cheaper to tell.
    pub fn are_empty(now: &Context<'_>, situation: &Situation<'_>) -> bool {
        let mut sieve = Sieve::FRESH;
        !(now.track.has_obstacles() || now.track.has_patches())
            && situation.hazards.is_empty()
            && situation.prizes.is_empty()
            && narrow_gate(now, situation).is_none()
            && !situation.neighbours.iter().take(MAX_NEIGHBOURS).any(|neighbour| sieve.keeps(now, neighbour))
    }

    /// `is_starting` says that racers at rest are about to move off.
    pub fn fill(&mut self, now: &Context<'_>, effort: &Effort, situation: &Situation<'_>, is_starting: bool) {
        self.crowding = crowding(now, situation);
        let is_queueing = is_starting || self.is_jammed();
        let Self { horizon, rivals, zones, .. } = self;
        let mut solids = heapless::Vec::<(Hazard, Blocker), { MAX_HAZARDS + MAX_NEIGHBOURS }>::new();
        for hazard in situation.hazards.iter().take(MAX_HAZARDS).filter(|hazard| hazard.is_sound()) {
            match hazard.cost {
                Some(cost) => zones.add_hazard(now, horizon, hazard, cost),
                None => solids.extend([(*hazard, Blocker::Hazard)]),
            }
        }
        situation.prizes.iter().take(MAX_HAZARDS).for_each(|prize| zones.add_prize(now, horizon, prize));
        if now.track.has_patches() {
            zones.add_patches(now, horizon);
        }

        let (mut sieve, progress) = (Sieve::FRESH, situation.standing.map(|standing| standing.progress));
        for neighbour in situation.neighbours.iter().take(MAX_NEIGHBOURS).filter(|it| sieve.keeps(now, it)) {
            let Some(other) = seen(now, neighbour) else { continue };
            if is_queueing || other.velocity.length_squared() > squared(now.walking_pace) {
                let is_ahead_of_it = |it: &Neighbour| {
                    let apart = Vec2::from(it.motion.position) - other.position;
                    apart.dot(other.velocity) > 0.0
                        && apart.length_squared() < squared(QUEUE_TIME * now.speed + 2.0 * it.length)
                };
                let is_behind = (other.position - now.vehicle.position).dot(now.here.direction) < 0.0;
                let is_free = is_behind
                    || !is_queueing && !situation.neighbours.iter().take(MAX_NEIGHBOURS).any(is_ahead_of_it);
                rivals.extend(Rival::new(now, horizon, effort, (neighbour, &other), progress, is_free));
            } else if (other.position - now.vehicle.position).dot(now.here.direction) > 0.0 {
                let nose = other.facing * (0.5 * max(neighbour.length - neighbour.width, 0.0));
                let hull =
                    Hazard::capsule(other.position - nose, other.position + nose, 0.5 * neighbour.width);
                solids.extend([(Hazard { z: other.height, ..hull }, Blocker::Racer)]);
            }
        }

        let gate = narrow_gate(now, situation);
        if now.track.has_obstacles() || !solids.is_empty() || gate.is_some() {
            gaps::survey(now, horizon, gate, &solids, self.gaps.insert(Default::default()));
        }
    }
}

fn crowding(now: &Context<'_>, situation: &Situation<'_>) -> f32 {
    let near = JAM_LENGTHS * now.handling.length + JAM_TIME * now.speed;
    let is_close_ahead = |it: &&Neighbour| {
        let apart = Vec2::from(it.motion.position) - now.vehicle.position;
        // A standing queue is close as soon as it is time to brake for it.
        let is_standing =
            Vec2::from(it.motion.velocity).length_squared() < squared(now.least_planning_speed());
        let reach = near + if is_standing { squared(now.speed) / now.braking } else { 0.0 };
        apart.length_squared() < squared(reach) && apart.dot(now.here.direction) > 0.0
    };
    let count = situation.neighbours.iter().take(MAX_NEIGHBOURS).filter(is_close_ahead).count();
    clamp((count as f32 - FEW) / (JAM - FEW), 0.0, 1.0)
}

/// The due gate, if the course might miss it. A branch goes round some on purpose.
#[inline]
fn narrow_gate(now: &Context<'_>, situation: &Situation<'_>) -> Option<Segment> {
    let gate = now.track.placed_gate(situation.standing?.due_gate?.try_into().ok()?)?;
    // A route may have been drawn with no thought for the gates, and a derived road bulges past their ends.
    let may_miss =
        now.line.is_waypoints() || now.track.road_is_derived() || gate.threshold.length < gate.width;
    (may_miss && now.line.branch().is_none()).then_some(gate.threshold.ends)
}
