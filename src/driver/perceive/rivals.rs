//! Other racers that are under way, and where they will be.
//!
//! A racer is expected to keep its pace relative to the driver's, and its place across the road. So the gap between
//! the two changes evenly in seconds, and as a distance it closes up under braking and opens again after.

use super::context::Context;
use super::course::Effort;
use super::horizon::{Horizon, SAMPLES};
use super::kinetics::Kinetics;
use crate::driver::Neighbour;
use crate::geometry::{Vec2, is_extent, lerp, max, min, root, squared, within};

/// Seconds for which a racer is expected to go on moving across the road, and the most widths that it moves so.
const DRIFT_TIME: f32 = 0.5;
const MOST_DRIFT: f32 = 2.0;
/// A racer that is off the road by this many of its lengths is in nobody's way.
const FAR_OFF: f32 = 2.0;
/// Racers this near always count, in the sum of the two lengths.
const NEAR: f32 = 1.5;
/// So many racers ahead count for being in the queue, if they are within so many seconds.
const QUEUE: u8 = 2;
const QUEUE_TIME: f32 = 1.5;
/// Any other racer ahead counts within this many seconds, on top of the distance to slow to its speed.
const AHEAD_TIME: f32 = 0.2;
/// So many racers behind count, if they are within so many seconds.
const PURSUERS: u8 = 1;
const PURSUIT_TIME: f32 = 0.8;
/// The share of the line's speeds that a driver at full pace reaches, and the seconds in which half of a difference
/// in pace shows.
const IDEAL: f32 = 0.985;
const SHOWING: f32 = 1.0;

#[derive(Clone, Copy)]
pub(crate) struct Rival {
    /// From the driver's centre to its centre at each sample: negative while it is behind.
    pub gaps: [f32; SAMPLES],
    /// The gap, and the difference in offset, at which the two touch.
    pub reach: f32,
    pub spread: f32,
    pub offset: f32,
    /// Where its drift across the road will take it.
    pub settled: f32,
    /// Along the line.
    pub speed: f32,
    /// Over what the driver would do in its place.
    pub pace: f32,
    /// Whether it has driven so much further that it is lapping the driver.
    pub is_lapping: bool,
    /// Whether it is neither starting nor in a queue, so that nothing but the road slows it.
    pub is_running_free: bool,
}

impl Rival {
    #[inline]
    pub fn is_ahead(&self) -> bool {
        self.gaps[0] > 0.0
    }

    /// Whether the two overlap along the road.
    #[inline]
    pub fn is_alongside(&self) -> bool {
        self.gaps[0].abs() < self.reach
    }

    /// Its offset in some seconds, if the road lets it be.
    #[inline]
    pub fn offset_in(&self, seconds: f32) -> f32 {
        self.offset + (self.settled - self.offset) * min(seconds / DRIFT_TIME, 1.0)
    }

    /// `progress` is the driver's own. `is_running_free` says that the other is neither starting nor in a queue.
    pub(super) fn new(
        now: &Context<'_>,
        horizon: &Horizon,
        effort: &Effort,
        (neighbour, other): (&Neighbour, &Kinetics),
        progress: Option<f64>,
        is_running_free: bool,
    ) -> Option<Self> {
        let position = now.find(&now.here, other.position);
        let is_far_off = !now.line.is_waypoints() && position.beyond_edge() > FAR_OFF * neighbour.length;
        if is_far_off || !now.is_level(other.position, other.height, Some(&position)) {
            return None;
        }
        // On the inside of a bend, racers are nearer than the line between them is long.
        let straight = other.position.distance_squared(now.vehicle.position)
            - squared(position.offset - now.here.offset);
        let along = now.here.distance_to(now.line, position.distance);
        let gap = within(along, max(root(straight), 0.5 * along.abs()));

        let (own, here) = (now.planning_speed(), &horizon.samples[0]);
        let allowed = min(now.limit(&position, effort).squared, max(here.cap, squared(own)));
        let in_its_place = if gap > 0.0 {
            min(allowed, squared(own) + 2.0 * max(horizon.samples[1].push, 0.0) * gap)
        } else {
            // Behind a driver that is braking, the road allows more.
            squared(own) + max(0.0, allowed - max(here.limit, squared(own)))
        };
        let (in_its_place, speed) =
            (max(root(in_its_place), now.least_planning_speed()), position.direction.dot(other.velocity));
        let (pace, seconds) = (speed / in_its_place, 2.0 * gap / (own + in_its_place));
        // A driver that is held up shares the other's speed. What it could do shows against the line's.
        let is_telling = gap > 0.0 && is_running_free && !now.line.is_waypoints();
        let ideal = if is_telling {
            min(effort.share, 1.0) * position.blend(now.line, |node| node.speed) * IDEAL
        } else {
            0.0
        };
        let lasting = speed / max(in_its_place, ideal);
        let mut gaps: [f32; SAMPLES] = core::array::from_fn(|at| {
            let it = &horizon.samples[at];
            let pace = lerp(pace, lasting, it.seconds / (it.seconds + SHOWING));
            it.speed * (seconds - (1.0 - pace) * it.seconds)
        });
        gaps[0] = gap;

        let (cosine, sine) =
            (position.direction.dot(other.facing).abs(), position.direction.perp_dot(other.facing).abs());
        let drift =
            within(position.direction.perp_dot(other.velocity) * DRIFT_TIME, MOST_DRIFT * neighbour.width);
        let lead = neighbour.progress.zip(progress).map_or(0.0, |(theirs, own)| (theirs - own) as f32);
        Some(Self {
            gaps,
            reach: 0.5 * (neighbour.length * cosine + neighbour.width * sine + now.handling.length),
            spread: 0.5 * (neighbour.length * sine + neighbour.width * cosine + now.handling.width),
            offset: position.offset,
            settled: position.offset + drift,
            speed,
            pace,
            is_running_free,
            is_lapping: lead - gap > 0.5 * now.track.length(),
        })
    }
}

/// A neighbour's motion, if it makes sense and is on the driver's level.
#[inline]
pub(crate) fn seen(now: &Context<'_>, neighbour: &Neighbour) -> Option<Kinetics> {
    let other = Kinetics::new(&neighbour.motion)?;
    let is_sound = is_extent(neighbour.length) && is_extent(neighbour.width);
    (is_sound && now.is_level(other.position, other.height, None)).then_some(other)
}

/// Drops the neighbours that cannot matter yet, before the work of placing them beside the line.
pub(super) struct Sieve {
    /// How many more it keeps merely for being close ahead, and close behind.
    queue: u8,
    pursuers: u8,
}

impl Sieve {
    pub const FRESH: Self = Self { queue: QUEUE, pursuers: PURSUERS };

    #[inline]
    pub fn keeps(&mut self, now: &Context<'_>, neighbour: &Neighbour) -> bool {
        let apart = Vec2::from_array(neighbour.motion.position) - now.vehicle.position;
        let distance = root(apart.length_squared()) - NEAR * (now.handling.length + neighbour.length);
        let velocity = Vec2::from_array(neighbour.motion.velocity);
        let surplus = (squared(now.speed) - velocity.length_squared()) / now.braking;
        let is_next = |left: &mut u8, seconds: f32| {
            core::mem::replace(left, left.saturating_sub(1)) > 0 && distance < seconds * now.speed
        };
        if apart.dot(now.here.direction) < 0.0 {
            is_next(&mut self.pursuers, PURSUIT_TIME) || distance < max(0.0, -surplus)
        } else {
            is_next(&mut self.queue, QUEUE_TIME)
                || apart.dot(velocity) < 0.0
                || distance < AHEAD_TIME * now.speed + max(0.0, surplus)
        }
    }
}
