//! The driver's own path: a smooth offset from the line, that keeps between the road's edges and whatever is beside it.

use serde::{Deserialize, Serialize};

use crate::driver::perceive::{Context, Horizon, Occupant, Room, Sample};
use crate::geometry::{MAX_COORDINATE, clamp, max, min, within};
use crate::geometry::{root, squared};

/// The share of the grip that goes to changing lane: by choice, to dodge something, and at the very most.
const SWERVE: f32 = 0.25;
const DODGE: f32 = 0.5;
const MOST_SWERVE: f32 = 0.6;
/// The share of the grip that is given up for each vehicle width off the line, and in all.
const CAUTION_FOR_WIDTH: f32 = 0.035;
const MOST_CAUTION: f32 = 0.2;
/// The share of the spare grip that it counts on for straightening up later.
const RESERVE: f32 = 0.1;
/// Seconds within which there is no later.
const SOON: f32 = 0.4;
/// Vehicle widths a second at which it opens up a margin that has become too small.
const EASE_AWAY: f32 = 0.8;
/// Seconds in which it can stop running wide.
const STRAIGHTEN: f32 = 1.5;
/// It begins to make for a narrow place this many seconds ahead, at so many vehicle widths a second.
const NARROWING_TIME: f32 = 1.6;
const NARROWING_RATE: f32 = 1.5;
/// The share of the grip that is given up with a racer alongside: if the driver has its nose ahead, and if it has not.
const NOSE_AHEAD: f32 = 0.04;
const NOSE_BEHIND: f32 = 0.09;
/// The steepest that the path crosses the line.
const STEEPEST: f32 = 0.6;

/// Where the driver would like to be.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub offset: f32,
    /// The space to leave beside others.
    pub margin: f32,
    /// Whether it has to get there, to miss something.
    pub is_dodge: bool,
    /// Whether it differs from what the driver would do on an empty road.
    pub is_detour: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lane {
    /// To the left of the line.
    pub offset: f32,
    /// The offset's change with distance.
    pub slope: f32,
    /// The slope's change with distance: curvature on top of the line's.
    pub bend: f32,
    /// The share of the grip that is given up for being off the line.
    pub caution: f32,
}

impl Lane {
    /// The path that the vehicle is on, which leads back to the line from wherever that is.
    pub fn from_vehicle(now: &Context<'_>) -> Self {
        let slope = within(now.here.direction.perp_dot(now.course()), STEEPEST);
        Self { offset: now.here.offset, slope, ..Self::default() }
    }

    /// On a route: the offset that stands in for the waypoint, if any does.
    pub fn detour(&self) -> Option<f32> {
        (self.caution > 0.0).then_some(self.offset)
    }

    /// Whether it is the line itself, so that an empty road needs no planning.
    pub fn is_line(&self) -> bool {
        *self == Self::default()
    }

    #[inline]
    pub fn advance(&mut self, distance: f32) {
        self.offset += (self.slope + 0.5 * self.bend * distance) * distance;
        self.slope = within(self.slope + self.bend * distance, STEEPEST);
    }

    /// How far it can move to the left (`side` 1) or right (-1) within a distance.
    pub fn reach(now: &Context<'_>, side: f32, distance: f32) -> f32 {
        let heading = side * now.here.direction.perp_dot(now.course());
        let distance = max(
            0.0,
            distance - now.speed * (0.5 * now.handling.steer_time + now.handling.lag + now.handling.delay),
        );
        let bend = min(0.8 * side * swerve(now, side, DODGE), 0.8 / now.handling.turn_radius);
        min((heading + 0.5 * bend * distance) * distance, STEEPEST * distance)
    }

    /// Between waypoints there is no path to bend: this is only an offset to head for, if anything is in the way.
    pub fn sidestep(now: &Context<'_>, horizon: &Horizon, occupants: &[Occupant], goal: Goal) -> Self {
        let [low, high] = between_occupants(now, horizon.samples[0].seconds, occupants, goal, None);
        let offset = clamp(if goal.is_detour { goal.offset } else { now.here.offset }, low, high);
        let is_detour = goal.is_detour || offset != now.here.offset;
        Self { offset, caution: if is_detour { MOST_CAUTION } else { 0.0 }, ..Self::default() }
    }

    /// Bends the path toward the goal, as far as the road and others let it.
    pub fn plan(
        &mut self,
        now: &Context<'_>,
        horizon: &Horizon,
        occupants: &[Occupant],
        goal: Goal,
        seconds: f32,
    ) {
        let (speed, width) = (now.planning_speed(), now.handling.width);
        // A path that the vehicle has been knocked well off is no longer its own.
        self.offset = now.here.offset + within(self.offset - now.here.offset, 0.5 * width);

        let span = speed * if goal.is_dodge { 0.6 } else { 0.9 } * horizon.goal().seconds;
        let share = if goal.is_dodge { DODGE } else { SWERVE };
        let aim = if goal.is_dodge { goal.offset } else { within_reach(now, horizon, occupants, goal) };
        // It crosses no faster than it can stop crossing, which toward the outside of a corner is slowly.
        let (error, side) = (aim - self.offset, 1.0f32.copysign(aim - self.offset));
        let corner = -side * horizon.goal().curvature * squared(now.speed) / now.grip;
        let stopping = clamp(0.8 - corner, 0.04, 0.7 * share) * now.grip;
        let slope = within(1.1 * error / span, root(2.0 * stopping * error.abs()) / speed);
        let wanted = 3.6 * (slope - self.slope) / span;
        let wanted = clamp(wanted, swerve(now, -1.0, share), swerve(now, 1.0, share));

        // Each sample narrows the range of bends that pass it. Where none passes both, the nearer one decides.
        let most = min(MOST_SWERVE * now.grip / squared(speed), 1.0 / now.handling.turn_radius);
        let (mut least_bend, mut most_bend) = (-most, most);
        for sample in &horizon.samples {
            let [low, high] = self.bends(now, sample, occupants, goal);
            (least_bend, most_bend) = (clamp(low, least_bend, most_bend), clamp(high, least_bend, most_bend));
        }
        self.bend = clamp(wanted, least_bend, most_bend);

        let astray = max(self.offset.abs(), goal.offset.abs());
        let inside = 1.0f32.copysign(horizon.samples[0].curvature);
        let (tightening, running_wide) = (max(0.0, inside * self.bend), max(0.0, -inside * self.slope));
        // Both take grip that the line's speeds leave none of: one now, the other when it has to be stopped.
        let strain = (0.5 * tightening * now.speed + running_wide / STRAIGHTEN) * now.speed / now.grip;
        let beside = occupants
            .iter()
            .filter(|occupant| occupant.is_beside(now))
            .map(|occupant| if occupant.is_ahead { NOSE_BEHIND } else { NOSE_AHEAD });
        let caution =
            min(min(CAUTION_FOR_WIDTH * astray / width, MOST_CAUTION) + strain + beside.fold(0.0, max), 0.5);
        self.caution = clamp(caution, self.caution - 0.1 * seconds, self.caution + seconds);
        if goal.offset == 0.0 && astray + (self.slope * speed).abs() < 0.01 * width && self.caution < 0.002 {
            *self = Self::default();
        }
    }

    /// The least and the most bend that get the path through a sample.
    fn bends(&self, now: &Context<'_>, sample: &Sample, occupants: &[Occupant], goal: Goal) -> [f32; 2] {
        let bend_to = |offset: f32, distance: f32| {
            2.0 * (offset - self.offset - self.slope * distance) / squared(distance)
        };
        // What it can still steer later, it need not steer now.
        let corner = sample.curvature * squared(now.speed) / now.grip;
        let later = 0.5 * RESERVE * max(0.0, 0.9 - corner.abs()) * now.grip * squared(sample.seconds - SOON);
        // A wheel on the verge is better than a swerve at the last moment.
        let verge = 0.25 * now.handling.width;
        let road = [
            bend_to(sample.room.right - verge - later, sample.right_pinch),
            bend_to(sample.room.left + verge + later, sample.left_pinch),
        ];

        let [low, high] = between_occupants(now, sample.seconds, occupants, goal, Some(sample.room));
        let distance = sample.seconds * now.planning_speed();
        let (low, high) =
            (max(road[0], bend_to(low - later, distance)), min(road[1], bend_to(high + later, distance)));
        // Squeezed, it takes the middle, but stays on the road.
        if low > high { [clamp(0.5 * (low + high), road[0], road[1]); 2] } else { [low, high] }
    }
}

/// The goal, moved in good time to where there will be room. A path that is forced out at an apex runs wide after it.
fn within_reach(now: &Context<'_>, horizon: &Horizon, occupants: &[Occupant], goal: Goal) -> f32 {
    let lanes = |is_left: bool| {
        let count = occupants
            .iter()
            .filter(|occupant| occupant.is_beside(now))
            .filter(|occupant| (occupant.middle() > now.here.offset) == is_left)
            .count();
        count as f32 * (now.handling.width + goal.margin)
    };
    let (right, left) = (lanes(false), lanes(true));
    horizon.samples.iter().skip(1).rev().fold(goal.offset, |offset, sample| {
        let slack = max(0.0, sample.seconds - NARROWING_TIME) * NARROWING_RATE * now.handling.width;
        clamp(offset, sample.room.right + right - slack, sample.room.left - left + slack)
    })
}

/// The sharpest bend to one side that takes no more than a share of the grip, and leaves the corner enough.
fn swerve(now: &Context<'_>, side: f32, share: f32) -> f32 {
    let corner = side * now.here.blend(now.line, |node| node.curvature) * squared(now.speed) / now.grip;
    side * clamp(0.95 - corner, 0.3 * share, max(share, -0.8 * corner)) * now.grip
        / squared(now.planning_speed())
}

/// The offsets between which the driver must be in some seconds, to be clear of what is beside it by then.
fn between_occupants(
    now: &Context<'_>,
    seconds: f32,
    occupants: &[Occupant],
    goal: Goal,
    road: Option<Room>,
) -> [f32; 2] {
    let (own, width) = (now.here.offset, now.handling.width);
    let (mut low, mut high) = (-MAX_COORDINATE, MAX_COORDINATE);
    let Room { right: mut floor, left: mut ceiling } = road.unwrap_or(Room { right: low, left: high });
    for occupant in occupants {
        let is_rival = occupant.is_rival(now);
        let closing = if is_rival { now.speed } else { now.planning_speed() } - occupant.speed;
        let (passed, slack) = (closing * seconds, closing.abs() * SOON + 0.25 * now.handling.length);
        if occupant.gap > passed + slack || occupant.end < passed - slack {
            continue;
        }
        let lane = if occupant.gap > 0.0 && !is_rival && !occupant.covers(goal.offset, 0.0) {
            goal.offset
        } else {
            own
        };
        if (occupant.gap > 0.0 || occupant.end < 0.0) && occupant.covers(lane, 0.0) {
            // In line with it, the one behind has to brake.
            continue;
        }

        // A racer gives way in turn, and is left a lane of its own wherever the road goes.
        let (give, reserved) =
            if is_rival { (0.5 * width * squared(seconds - SOON), width + goal.margin) } else { (0.0, 0.0) };
        let ease = if is_rival || occupant.gap < 0.0 { EASE_AWAY * width * seconds } else { MAX_COORDINATE };
        if lane < occupant.middle() {
            ceiling -= reserved;
            high = min(min(high, ceiling), max(occupant.right - goal.margin + give, own - ease));
        } else {
            floor += reserved;
            low = max(max(low, floor), min(occupant.left + goal.margin - give, own + ease));
        }
    }
    [low, high]
}
