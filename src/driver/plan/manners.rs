//! The space that a driver leaves other racers, and expects them to leave.

use crate::driver::perceive::{Context, Horizon, Rival, Room, SAMPLES, Sample, Surroundings};
use crate::geometry::{lerp, max, min, root, squared};

/// The space left beside another racer, in vehicle widths: with no aggression, and with the most.
const CALM_MARGIN: f32 = 0.55;
const FIERCE_MARGIN: f32 = 0.25;
/// The widths by which the most aggressive driver goes wider than that, and back.
const FEINT: f32 = 0.25;
/// The space left behind one, in vehicle lengths.
const CALM_STANDOFF: f32 = 0.45;
const FIERCE_STANDOFF: f32 = 0.2;
/// And in seconds. The first lets it stop behind a racer that stands on its brakes; the second holds from `WARY` up.
const CALM_HEADWAY: f32 = 0.4;
const FIERCE_HEADWAY: f32 = 0.03;
const WARY: f32 = 0.15;
/// In a jam it cannot see what the first racer brakes for, and leaves so many seconds more.
const JAM_HEADWAY: f32 = 0.3;
/// The shares of its reaction time and of its vehicle's lag that add to the headway.
const REACTING: f32 = 0.2;
const LAGGING: f32 = 0.7;
/// Seconds before another racer makes way, and the widths over seconds squared by which it then does.
const SOON: f32 = 0.4;
const MAKING_WAY: f32 = 0.5;
/// A racer behind is left room so many seconds before it would draw alongside.
const COMING_BY: f32 = 1.0;
/// It is left room from so many standoffs back in any case, and has a claim to its lane within this share of touching.
const REAR_STANDOFFS: f32 = 3.0;
const STILL_BEHIND: f32 = 1.2;
/// The share of its brakes that it counts on behind something at rest, and behind a racer at its own speed, which is
/// as hampered by a corner as it is.
const BRAKING_TO_REST: f32 = 0.6;
const BRAKING_BEHIND: f32 = 0.95;
/// It allows for a racer ahead braking for a corner within so many samples, and for so many seconds more:
/// with no aggression, with the most, and on top of those in a jam.
const CORNER_SAMPLES: usize = 6;
const CALM_SURPRISE: f32 = 0.9;
const FIERCE_SURPRISE: f32 = 0.5;
const JAM_SURPRISE: f32 = 1.5;
/// Seconds in which it notices that a racer brakes for others.
const NOTICING: f32 = 0.6;

pub(super) struct Manners {
    pub margin: f32,
    pub standoff: f32,
    headway: f32,
    width: f32,
}

impl Manners {
    /// `wave` swings between -1 and 1.
    pub fn new(now: &Context<'_>, crowding: f32, wave: f32) -> Self {
        let (handling, aggression) = (now.handling, now.style.aggression);
        let feint = 0.5 * FEINT * (1.0 + wave) * squared(aggression);
        let wariness = max(0.0, 1.0 - aggression / WARY);
        Self {
            margin: (now.by_aggression(CALM_MARGIN, FIERCE_MARGIN) + feint) * handling.width
                + handling.leeway(),
            standoff: now.by_aggression(CALM_STANDOFF, FIERCE_STANDOFF) * handling.length,
            headway: lerp(FIERCE_HEADWAY, CALM_HEADWAY, wariness)
                + REACTING * now.style.reaction_time
                + LAGGING * handling.lag
                + handling.delay
                + JAM_HEADWAY * squared(crowding),
            width: handling.width,
        }
    }

    /// The gap at which the driver follows a rival at a speed.
    #[inline]
    pub fn following(&self, rival: &Rival, speed: f32) -> f32 {
        rival.reach + self.standoff + self.headway * speed
    }

    /// A bit for each sample at which the two are too close along the road to be in line.
    #[inline]
    pub fn closeness(&self, rival: &Rival, horizon: &Horizon) -> u32 {
        let coming = COMING_BY * max(rival.pace - 1.0, 0.0);
        let mut bits = 0;
        for at in 1..SAMPLES {
            let (before, gap, speed) = (rival.gaps[at - 1], rival.gaps[at], horizon.samples[at].speed);
            if before * gap < 0.0 {
                bits |= 3 << (at - 1);
            } else if gap < self.following(rival, speed)
                && -gap < rival.reach + REAR_STANDOFFS * self.standoff + coming * speed
            {
                bits |= 1 << at;
            }
        }
        bits
    }

    /// The least of `side` times the driver's offset at which it is clear of a rival on that side of it (1 for left).
    /// The rival makes way in time, but keeps a lane of its own wherever the road goes.
    #[inline]
    pub fn clear_of(&self, rival: &Rival, side: f32, sample: &Sample, road: Room) -> f32 {
        let theirs = side * road.nearest(rival.offset_in(sample.seconds));
        let made = MAKING_WAY * self.width * squared(max(sample.seconds - SOON, 0.0));
        let edge = if side > 0.0 { road.right } else { -road.left };
        // One that is still behind has to keep out of the way itself.
        let is_behind = rival.gaps[0] < -STILL_BEHIND * rival.reach;
        rival.spread + if is_behind { edge } else { max(theirs - made, edge) }
    }

    /// The speed from which the driver stays behind a rival that brakes for the next corner or for those ahead of it,
    /// and then some more.
    pub fn safe_speed(&self, now: &Context<'_>, around: &Surroundings, rival: &Rival) -> f32 {
        let (theirs, own) = (max(0.0, rival.speed), now.planning_speed());
        let (mut between, mut queue_speed, mut queue_pace) = (0.0, theirs, 1.0);
        for other in &around.rivals {
            if other.gaps[0] > rival.gaps[0] {
                (queue_speed, queue_pace) = (min(queue_speed, other.speed), min(queue_pace, other.pace));
            } else if other.gaps[0] > other.reach && other.gaps[0] < rival.gaps[0] - rival.reach {
                between += other.reach + self.standoff;
            }
        }
        let braking = now.braking * lerp(BRAKING_TO_REST, BRAKING_BEHIND, min(theirs / own, 1.0));
        let corners = around.horizon.samples[..CORNER_SAMPLES].iter().map(|sample| sample.speed);
        let corner_speed = corners.fold(theirs, min);
        let surprise =
            now.by_aggression(CALM_SURPRISE, FIERCE_SURPRISE) + JAM_SURPRISE * squared(around.crowding);
        let floor = max(0.0, min(corner_speed, queue_speed) - now.braking * surprise);
        let unforeseen = NOTICING * theirs * max(0.0, rival.pace - queue_pace);
        let free = rival.gaps[0] - self.following(rival, min(theirs, own)) - unforeseen;
        // The more crowded the road, the likelier that those in between will want the same lane.
        let safe = floor + root(squared(theirs - floor) + 2.0 * braking * (free - between * around.crowding));
        // With no space to spare, it drops back gently rather than stands on the brakes.
        max(safe, min(theirs - now.walking_pace, theirs + free))
    }
}

/// The speed from which the driver can stop within a distance.
pub(super) fn stopping_speed(now: &Context<'_>, distance: f32) -> f32 {
    root(2.0 * BRAKING_TO_REST * now.braking * (distance - now.speed * now.handling.delay))
}
