//! Getting going again: back onto the road, round after a spin, back to a missed gate, and out of a corner.

use serde::{Deserialize, Serialize};

use super::moment::{Aim, Moment, root, squared};
use super::route::angle;
use super::surroundings::{room, seen};
use super::{MAX_NEIGHBOURS, Mode, Neighbour};
use crate::geometry::{Segment, Vec2, clamp, max, min, within};
use crate::track::TrackView;

/// Seconds of reversing when stuck, and more for each attempt.
const BACK_OUT: [f32; 2] = [1.7, 0.5];
/// Seconds of reversing in a three-point turn, at most.
const TURN_TIME: f32 = 3.0;
/// Seconds after which it gives up going back for a gate.
const RETURN_TIME: f32 = 45.0;
/// The cosines of the angles to the line beyond which it has spun, and within which it is racing again.
const SPUN: f32 = 0.5;
const STRAIGHT: f32 = 0.85;
/// The share of its grip that it counts on while it may be off the road.
const CARE: f32 = 0.5;
/// It lets a racer by that would reach it within this many seconds.
const GIVE_WAY: f32 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Task {
    #[default]
    Race,
    Rejoin,
    /// Heading for a point before a missed gate, and then through it.
    Return {
        is_lined_up: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Recovery {
    task: Task,
    /// How fast it may go.
    speed: f32,
    /// Seconds spent on going back for a gate.
    returning: f32,
    /// Seconds of reversing left.
    reverse_left: f32,
    /// Whether that is part of a three-point turn.
    is_turning: bool,
}

/// What the rest of the driver knows that bears on a recovery.
pub(super) struct Bearings<'a> {
    pub track: TrackView<'a>,
    pub missed_gate: Option<usize>,
    /// The next waypoint, on a route.
    pub waypoint: Option<Vec2>,
    /// An offset from the line to try, after being stuck.
    pub detour: Option<f32>,
    pub neighbours: &'a [Neighbour],
}

impl Recovery {
    /// None while it is racing.
    #[inline]
    pub fn mode(&self) -> Option<Mode> {
        match self.task {
            _ if self.reverse_left > 0.0 => Some(Mode::Reversing),
            Task::Race => None,
            Task::Rejoin => Some(Mode::Rejoining),
            Task::Return { .. } => Some(Mode::Returning),
        }
    }

    /// Whether it is standing still for another racer.
    pub fn gives_way(&self) -> bool {
        self.mode().is_some() && self.speed == 0.0
    }

    pub fn back_out(&mut self, attempt: u8) {
        (self.reverse_left, self.is_turning) = (BACK_OUT[0] + BACK_OUT[1] * f32::from(attempt), false);
    }

    /// Whether going back for a gate has taken too long. It then starts afresh.
    pub fn gives_up(&mut self) -> bool {
        let is_late = self.returning > RETURN_TIME;
        if is_late {
            self.returning = 0.0;
        }
        is_late
    }

    /// Takes up, carries on or drops a task, and gives the point to head for if it has one.
    #[inline]
    pub fn review(&mut self, now: &Moment<'_>, bearings: &Bearings<'_>, seconds: f32) -> Option<Vec2> {
        self.reverse_left = max(0.0, self.reverse_left - seconds);
        self.returning = if bearings.missed_gate.is_some() { self.returning + seconds } else { 0.0 };
        let target = bearings
            .missed_gate
            .and_then(|gate| self.return_to(now, bearings.track, gate))
            .or_else(|| {
                self.task = if self.is_lost(now, bearings.waypoint) { Task::Rejoin } else { Task::Race };
                self.mode().map(|_| self.rejoin(now, bearings))
            })?;
        self.turn_round(now, target);
        if is_crowded(now, bearings.neighbours, self.reverse_left > 0.0) {
            self.speed = 0.0;
        }
        Some(target)
    }

    fn is_lost(&self, now: &Moment<'_>, waypoint: Option<Vec2>) -> bool {
        let (onward, outside, spun) = match waypoint {
            // The corners of a route may be as sharp as they like, and its road may be a guess.
            Some(at) => (direction(now, at), f32::MIN, -SPUN),
            None => (now.here.direction, now.here.beyond_edge(), SPUN),
        };
        let alignment = onward.dot(now.vehicle.facing);
        match self.task {
            Task::Race => alignment < spun || outside > now.handling.length,
            _ => alignment < STRAIGHT || outside > 0.5 * now.handling.width,
        }
    }

    /// Heads for the near side of the road, a little way on.
    fn rejoin(&mut self, now: &Moment<'_>, bearings: &Bearings<'_>) -> Vec2 {
        let (radius, outside) = (now.handling.turn_radius, max(0.0, now.here.beyond_edge()));
        let place = now.here.ahead(now.line, 2.0 * radius + 0.7 * now.speed + min(outside, 2.0 * radius));
        let [low, high] = room(now, &place).map(|edge| 0.7 * edge);
        let offset = bearings.detour.unwrap_or(clamp(now.here.offset, low, high));
        let on_line = place.foot(now.line) + place.direction.perp() * offset;
        let target = bearings.waypoint.filter(|_| bearings.detour.is_none()).unwrap_or(on_line);

        // The squarer it meets the road, the slower it has to be by then.
        let square = 1.0 - place.direction.dot(direction(now, target));
        let merging = CARE * now.grip * max(radius, 0.25 * (place.left + place.right) / max(square, 0.01));
        let allowed = CARE * squared(now.line.node(place.index).limit);
        self.speed = root(min(merging, allowed) + CARE * now.braking * outside);
        target
    }

    /// Heads back along the line to a point before the gate, and then through it.
    fn return_to(&mut self, now: &Moment<'_>, track: TrackView<'_>, index: usize) -> Option<Vec2> {
        let gate = track.gate(index)?;
        let (span, forward) =
            (Segment::new(gate.a, gate.b), Vec2::from_array(gate.forward?).try_normalize()?);
        let road_distance = track.gate_distance(index)?;
        let centre = Vec2::from_array(track.section(road_distance).at);
        let through = span.at(clamp(span.nearest_share(centre), 0.25, 0.75));

        let (radius, apart) = (now.handling.turn_radius, now.vehicle.position - through);
        let (before, aside) = (-forward.dot(apart), forward.perp_dot(apart).abs());
        let beyond =
            -now.here.distance_to(now.line, now.line.node(now.line.index_at_road(road_distance)).distance);
        let is_far = beyond > 8.0 * radius
            && apart.length_squared() > squared(8.0 * radius)
            && !now.line.is_waypoints();
        let was_lined_up = self.task == Task::Return { is_lined_up: true };
        let is_lined_up =
            !is_far && before > if was_lined_up { -now.handling.length } else { radius + 0.3 * aside };

        self.task = Task::Return { is_lined_up };
        let distance = libm::sqrtf(apart.length_squared());
        self.speed = root(CARE * now.grip * (radius + min(distance, 12.0 * radius)));
        let length = now.handling.length;
        Some(match is_lined_up {
            true if before < 0.5 * length => through + forward * 3.0 * length,
            true => through + forward * max(0.0, length - 0.5 * before),
            false if is_far => {
                // Against the traffic, it keeps as far from the line as the road allows.
                let place = now.here.ahead(now.line, -3.0 * radius - now.speed);
                let [low, high] = room(now, &place);
                place.foot(now.line) + place.direction.perp() * 0.8 * if high > -low { high } else { low }
            }
            false => through - forward * 3.0 * radius,
        })
    }

    /// Where the road is too narrow to turn in one sweep, it backs up at the edge.
    fn turn_round(&mut self, now: &Moment<'_>, target: Vec2) {
        let alignment = direction(now, target).dot(now.vehicle.facing);
        let leaves_road = |lengths: f32| {
            let across = now.here.direction.perp_dot(now.vehicle.facing) * lengths * now.handling.length;
            let offset = now.here.offset + across;
            if across > 0.0 { offset > now.here.left } else { -offset > now.here.right }
        };
        if self.reverse_left > 0.0 {
            if self.is_turning && (alignment > 0.7 || leaves_road(-0.9)) {
                self.reverse_left = 0.0;
            }
        } else if alignment < 0.2
            && now.handling.turn_rate.is_none()
            && now.here.beyond_edge() < 0.0
            && now.speed < 2.0 * now.crawl
            && leaves_road(0.9)
            && !leaves_road(-1.0)
        {
            (self.reverse_left, self.is_turning) = (TURN_TIME, true);
        }
    }

    pub fn aim(&self, now: &Moment<'_>, target: Vec2) -> Aim {
        let (facing, radius) = (now.vehicle.facing, now.handling.turn_radius);
        let local = Vec2::new(facing.x, -facing.y).rotate(target - now.vehicle.position);
        let reach = max(0.5 * radius, now.speed * (0.4 + now.handling.lag));
        let mut aim = Aim::new(now, target, within(angle(local) / reach, 1.0 / radius));

        if self.reverse_left > 0.0 {
            // Backward, the opposite lock swings the nose toward the target.
            aim.curvature = -aim.curvature;
            aim.speed = -min(self.speed, 1.2 * now.crawl);
            aim.acceleration = 4.0 * (now.forward_speed - aim.speed);
        } else {
            let needed =
                if local.x > 0.0 { 2.0 * local.y.abs() / local.length_squared() } else { 1.0 / radius };
            let turning = root(CARE * now.grip / clamp(needed, f32::EPSILON, 1.0 / radius));
            let turning =
                now.handling.turn_rate.map_or(turning, |rate| min(turning, max(rate / needed, now.crawl)));
            aim.slow_to(now, min(self.speed, turning), 0.0);
            aim.urgency = 1.0;
        }
        aim
    }
}

/// The unit vector from the vehicle to a point.
pub(super) fn direction(now: &Moment<'_>, to: Vec2) -> Vec2 {
    (to - now.vehicle.position).normalize_or(now.vehicle.facing)
}

/// Whether a racer stands where the vehicle is about to go, or will come by just as it gets onto the road.
fn is_crowded(now: &Moment<'_>, neighbours: &[Neighbour], is_reversing: bool) -> bool {
    let way = if is_reversing { -now.vehicle.facing } else { now.vehicle.facing };
    let (length, outside) = (now.handling.length, now.here.beyond_edge());
    let is_at_edge = !is_reversing && outside > 0.0 && outside < 2.0 * length && now.speed < 3.0 * now.crawl;
    neighbours.iter().take(MAX_NEIGHBOURS).any(|neighbour| {
        let Some(other) = seen(now, neighbour) else { return false };
        let apart = other.position - now.vehicle.position;
        let stopping = squared(max(0.0, now.speed - other.velocity.dot(way))) / now.braking;
        let reach = 0.6 * (length + neighbour.length) + stopping;
        let is_in_front = (0.0..reach).contains(&way.dot(apart))
            && way.perp_dot(apart).abs() < 0.6 * (now.handling.width + neighbour.width);
        let (behind, speed) = (-now.here.direction.dot(apart), now.here.direction.dot(other.velocity));
        is_in_front
            || (is_at_edge && speed > now.speed + now.crawl && (0.0..GIVE_WAY * speed).contains(&behind))
    })
}
