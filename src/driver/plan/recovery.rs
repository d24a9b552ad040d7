//! Getting going again: back onto the road, round after a spin, back to a missed gate, and out of a corner.

use serde::{Deserialize, Serialize};

use super::aim::{Aim, Path, angle};
use super::walls;
use crate::driver::perceive::{Context, Room, seen};
use crate::driver::{MAX_NEIGHBOURS, Mode, Neighbour};
use crate::geometry::{Segment, Vec2, clamp, max, min, within};
use crate::geometry::{root, squared};

/// Seconds of reversing when stuck, and more for each attempt.
const BACK_OUT_TIME: f32 = 1.7;
const BACK_OUT_GROWTH: f32 = 0.5;
/// Seconds of reversing in a three-point turn, at most.
const TURN_TIME: f32 = 3.0;
/// Seconds after which it gives up going back for a gate, or round walls.
const RETURN_TIME: f32 = 45.0;
/// The cosines of the angles to the line beyond which it has spun, and within which it is racing again.
const SPUN: f32 = 0.5;
const STRAIGHT: f32 = 0.85;
/// The share of its grip that it counts on while it may be off the road.
const CARE: f32 = 0.5;
/// It goes round walls at this multiple of its walking pace.
const ROUND_WALLS: f32 = 2.0;
/// It lets a racer by that would reach it within this many seconds.
const GIVE_WAY: f32 = 2.5;
/// It does so within this many lengths of the edge, below this multiple of its walking pace.
const EDGE_LENGTHS: f32 = 2.0;
const EDGE_SPEED: f32 = 3.0;
/// A racer is in its way within this share of their two lengths, and of their two widths.
const IN_THE_WAY: f32 = 0.6;

/// It rejoins so many turning radii and seconds ahead, within this share of the room.
const REJOIN_RADII: f32 = 2.0;
const REJOIN_TIME: f32 = 0.7;
const REJOIN_ROOM: f32 = 0.7;
/// The share of the road's width in which it straightens up as it merges.
const MERGE_WIDTH: f32 = 0.25;

/// It takes a missed gate at least this share of its span from either post.
const POST_MARGIN: f32 = 0.25;
/// From further than so many turning radii, it goes back along the road, at this share of the room from the line.
const FAR_RADII: f32 = 8.0;
const AGAINST_TRAFFIC: f32 = 0.8;
/// It turns round so many radii before the gate, and aims so many lengths beyond it.
const RUN_UP_RADII: f32 = 3.0;
const THROUGH_LENGTHS: f32 = 3.0;
/// The run-up that it needs for each unit that it is beside the gate.
const RUN_UP_FOR_ASIDE: f32 = 0.3;
/// Its speed on the way back stops growing so many radii from the gate.
const RETURN_RADII: f32 = 12.0;

/// The cosines of the angles to its target below which it begins a three-point turn, and above which it ends one.
const TURN_BELOW: f32 = 0.2;
const TURN_UNTIL: f32 = 0.7;
/// It does so below this multiple of its walking pace, with an edge this many lengths from its centre.
const TURN_SPEED: f32 = 2.0;
const NOSE: f32 = 0.9;
/// Seconds in which it turns to face its target.
const RESPONSE: f32 = 0.4;
/// It reverses at this multiple of its walking pace, and makes good an error in that speed so many times a second.
const REVERSE_SPEED: f32 = 1.2;
const REVERSE_GAIN: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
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
    pub task: Task,
    /// The point that it heads for.
    pub target: Vec2,
    /// How fast it may go.
    pub speed: f32,
    /// Seconds spent on going back for a gate, or round walls.
    pub returning: f32,
    /// Seconds of reversing left.
    pub reverse_left: f32,
    /// Whether that is part of a three-point turn.
    pub is_turning: bool,
}

/// What the rest of the driver knows that bears on a recovery.
pub(super) struct Circumstances<'a> {
    pub missed_gate: Option<usize>,
    /// The next waypoint, if the course does not lead there.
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
        (self.reverse_left, self.is_turning) = (BACK_OUT_TIME + BACK_OUT_GROWTH * f32::from(attempt), false);
    }

    /// Whether going back for a gate or round walls has taken too long. It then starts afresh.
    pub fn gives_up(&mut self) -> bool {
        let is_late = self.returning > RETURN_TIME;
        if is_late {
            self.returning = 0.0;
        }
        is_late
    }

    /// Takes up, carries on or drops a task, and picks the point to head for.
    #[inline]
    pub fn review(&mut self, now: &Context<'_>, known: &Circumstances<'_>, seconds: f32) {
        self.reverse_left = max(0.0, self.reverse_left - seconds);
        let target = known.missed_gate.and_then(|gate| self.return_to(now, gate)).or_else(|| {
            self.task = if self.is_lost(now, known.waypoint) { Task::Rejoin } else { Task::Race };
            self.mode().map(|_| self.rejoin(now, known))
        });
        let way_round = target.and_then(|target| walls::way_round(now, target));
        if known.missed_gate.is_some() || way_round.is_some() {
            self.returning += seconds;
        } else if target.is_none() {
            self.returning = 0.0;
        }
        let Some(target) = way_round.or(target) else { return };
        if way_round.is_some() {
            self.speed = min(self.speed, ROUND_WALLS * now.walking_pace);
        }
        self.target = target;
        self.turn_round(now, target);
        if is_crowded(now, known.neighbours, self.reverse_left > 0.0) {
            self.speed = 0.0;
        }
    }

    fn is_lost(&self, now: &Context<'_>, waypoint: Option<Vec2>) -> bool {
        let (alignment, outside) = (now.here.direction.dot(now.vehicle.facing), now.here.beyond_edge());
        match self.task {
            _ if waypoint.is_some() => true,
            Task::Race => alignment < SPUN || outside > now.handling.length,
            _ => alignment < STRAIGHT || outside > 0.5 * now.handling.width,
        }
    }

    /// Heads for the near side of the road, a little way on.
    fn rejoin(&mut self, now: &Context<'_>, known: &Circumstances<'_>) -> Vec2 {
        let (radius, outside) = (now.handling.turn_radius, max(0.0, now.here.beyond_edge()));
        let position = now.here.ahead(
            now.line,
            REJOIN_RADII * radius + REJOIN_TIME * now.speed + min(outside, REJOIN_RADII * radius),
        );
        let room = now.room(&position);
        let offset =
            known.detour.unwrap_or(clamp(now.here.offset, REJOIN_ROOM * room.right, REJOIN_ROOM * room.left));
        let mark = now.mark(&position);
        if let Some(waypoint) = known.waypoint.filter(|_| known.detour.is_none()) {
            self.speed =
                root(CARE * (now.grip * radius + now.braking * waypoint.distance(now.vehicle.position)));
            return waypoint;
        }
        let target = mark.at + mark.direction.perp() * offset;

        // The squarer it meets the road, the slower it has to be by then.
        let square = 1.0 - mark.direction.dot(now.direction_to(target));
        let merging =
            CARE * now.grip * max(radius, MERGE_WIDTH * (now.here.left + now.here.right) / max(square, 0.01));
        let allowed = CARE * squared(position.blend(now.line, |node| node.limit));
        self.speed = root(min(merging, allowed) + CARE * now.braking * outside);
        target
    }

    /// Heads back along the line to a point before the gate, and then through it.
    fn return_to(&mut self, now: &Context<'_>, index: usize) -> Option<Vec2> {
        let track = now.track;
        let gate = track.gate(index)?;
        let (span, forward) =
            (Segment::new(gate.a, gate.b), Vec2::from_array(gate.forward?).try_normalize()?);
        let road_distance = track.gate_distance(index)?;
        let centre = Vec2::from_array(track.section(road_distance).at);
        let through = span.at(clamp(span.nearest_share(centre), POST_MARGIN, 1.0 - POST_MARGIN));

        let (radius, apart) = (now.handling.turn_radius, now.vehicle.position - through);
        let (before, aside) = (-forward.dot(apart), forward.perp_dot(apart).abs());
        let beyond =
            -now.here.distance_to(now.line, now.line.node(now.line.index_at_road(road_distance)).distance);
        let is_far = beyond > FAR_RADII * radius
            && apart.length_squared() > squared(FAR_RADII * radius)
            && !now.line.is_waypoints();
        let was_lined_up = self.task == Task::Return { is_lined_up: true };
        let is_lined_up = !is_far
            && before > if was_lined_up { -now.handling.length } else { radius + RUN_UP_FOR_ASIDE * aside };

        self.task = Task::Return { is_lined_up };
        let distance = libm::sqrtf(apart.length_squared());
        self.speed = root(CARE * now.grip * (radius + min(distance, RETURN_RADII * radius)));
        let length = now.handling.length;
        Some(match is_lined_up {
            true if before < 0.5 * length => through + forward * THROUGH_LENGTHS * length,
            true => through + forward * max(0.0, length - 0.5 * before),
            false if is_far => {
                // Against the traffic, it keeps as far from the line as the road allows.
                let position = now.here.ahead(now.line, -RUN_UP_RADII * radius - now.speed);
                let Room { right, left } = now.room(&position);
                position.foot(now.line)
                    + position.direction.perp() * AGAINST_TRAFFIC * if left > -right { left } else { right }
            }
            false => through - forward * RUN_UP_RADII * radius,
        })
    }

    /// Where the road is too narrow to turn in one sweep, it backs up at the edge.
    fn turn_round(&mut self, now: &Context<'_>, target: Vec2) {
        let alignment = now.direction_to(target).dot(now.vehicle.facing);
        let leaves_road = |lengths: f32| {
            let across = now.here.direction.perp_dot(now.vehicle.facing) * lengths * now.handling.length;
            let offset = now.here.offset + across;
            if across > 0.0 { offset > now.here.left } else { -offset > now.here.right }
        };
        if self.reverse_left > 0.0 {
            if self.is_turning && (alignment > TURN_UNTIL || leaves_road(-NOSE)) {
                self.reverse_left = 0.0;
            }
        } else if alignment < TURN_BELOW
            && !now.handling.pivots()
            && now.here.beyond_edge() < 0.0
            && now.speed < TURN_SPEED * now.walking_pace
            && leaves_road(NOSE)
            && !leaves_road(-1.0)
        {
            (self.reverse_left, self.is_turning) = (TURN_TIME, true);
        }
    }

    pub fn aim(&self, now: &Context<'_>) -> Aim {
        let (target, facing, radius) = (self.target, now.vehicle.facing, now.handling.turn_radius);
        let local = Vec2::new(facing.x, -facing.y).rotate(target - now.vehicle.position);
        let reach = max(0.5 * radius, now.speed * (RESPONSE + now.handling.lag + 2.0 * now.handling.delay));
        let curvature = within(angle(local) / reach, 1.0 / radius);
        let mut aim = Aim::new(now, target, Path::Arc(curvature));

        if self.reverse_left > 0.0 {
            // Backward, the opposite lock swings the nose toward the target.
            aim.path = Path::Arc(-curvature);
            aim.speed = -min(self.speed, REVERSE_SPEED * now.walking_pace);
            aim.acceleration = REVERSE_GAIN * (now.forward_speed - aim.speed);
        } else {
            let needed =
                if local.x > 0.0 { 2.0 * local.y.abs() / local.length_squared() } else { 1.0 / radius };
            let turning = now.envelope.gripping(CARE).corner_speed(clamp(needed, f32::EPSILON, 1.0 / radius));
            let turning = now.handling.steering_speed(needed, min(turning, self.speed));
            aim.slow_to(now, turning, 0.0);
            aim.urgency = 1.0;
        }
        aim
    }
}

/// Whether a racer stands where the vehicle is about to go, or will come by just as it gets onto the road.
fn is_crowded(now: &Context<'_>, neighbours: &[Neighbour], is_reversing: bool) -> bool {
    let way = if is_reversing { -now.vehicle.facing } else { now.vehicle.facing };
    let (length, outside) = (now.handling.length, now.here.beyond_edge());
    let is_at_edge = !is_reversing
        && outside > 0.0
        && outside < EDGE_LENGTHS * length
        && now.speed < EDGE_SPEED * now.walking_pace;
    neighbours.iter().take(MAX_NEIGHBOURS).any(|neighbour| {
        let Some(other) = seen(now, neighbour) else { return false };
        let apart = other.position - now.vehicle.position;
        let stopping = squared(max(0.0, now.speed - other.velocity.dot(way))) / now.braking;
        let reach = IN_THE_WAY * (length + neighbour.length) + stopping;
        let is_in_front = (0.0..reach).contains(&way.dot(apart))
            && way.perp_dot(apart).abs() < IN_THE_WAY * (now.handling.width + neighbour.width);
        let (behind, speed) = (-now.here.direction.dot(apart), now.here.direction.dot(other.velocity));
        is_in_front
            || (is_at_edge
                && speed > now.speed + now.walking_pace
                && (0.0..GIVE_WAY * speed).contains(&behind))
    })
}
