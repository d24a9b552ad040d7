//! Getting going again: back onto the road, round after a spin, back to a missed gate, and out of a corner.

use serde::{Deserialize, Serialize};

use super::aim::{Aim, Path, angle};
use super::{walls, way_out};
use crate::driver::perceive::{Context, Room};
use crate::driver::tuning::TUNING;
use crate::driver::{Mode, Neighbour};
use crate::geometry::{Segment, Vec2, clamp, max, min, within};
use crate::geometry::{root, squared};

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
    pub is_on_route: bool,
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

    /// Whether it is waiting for another racer.
    pub fn gives_way(&self, now: &Context<'_>) -> bool {
        self.mode().is_some() && self.speed < 0.5 * now.walking_pace
    }

    pub fn back_out(&mut self, attempt: u8) {
        (self.reverse_left, self.is_turning) =
            (TUNING.back_out_time * (1.0 + 0.3 * f32::from(attempt)), false);
    }

    /// Whether going back for a gate or round walls has taken too long. It then starts afresh.
    pub fn gives_up(&mut self) -> bool {
        let is_late = self.returning > TUNING.return_time;
        if is_late {
            self.returning = 0.0;
        }
        is_late
    }

    /// Takes up, carries on or drops a task, and picks the point to head for.
    #[inline]
    pub fn review(&mut self, now: &Context<'_>, known: &Circumstances<'_>, seconds: f32) {
        self.reverse_left = max(0.0, self.reverse_left - seconds);
        let target = known.missed_gate.and_then(|gate| self.return_to(now, gate, known)).or_else(|| {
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
            self.speed = min(self.speed, now.least_planning_speed());
        }
        self.target = target;
        self.turn_round(now, target);
        self.speed =
            min(self.speed, way_out::manoeuvring_limit(now, known.neighbours, self.reverse_left > 0.0));
    }

    fn is_lost(&self, now: &Context<'_>, waypoint: Option<Vec2>) -> bool {
        let (alignment, outside) = (now.here.direction.dot(now.vehicle.facing), now.here.beyond_edge());
        match self.task {
            _ if waypoint.is_some() => true,
            Task::Race => alignment < TUNING.spun || outside > now.handling.length,
            _ => alignment < TUNING.straight || outside > 0.5 * now.handling.width,
        }
    }

    /// Heads for the near side of the road, a little way on.
    fn rejoin(&mut self, now: &Context<'_>, known: &Circumstances<'_>) -> Vec2 {
        let (radius, outside) = (now.handling.turn_radius, max(0.0, now.here.beyond_edge()));
        let lining_up = TUNING.lining_up * radius;
        let position = now
            .here
            .ahead(now.line, lining_up + 2.0 * TUNING.facing_time * now.speed + min(outside, lining_up));
        let room = now.room(&position);
        let offset = known.detour.unwrap_or(clamp(
            now.here.offset,
            TUNING.rough_room * room.right,
            TUNING.rough_room * room.left,
        ));
        let mark = now.mark(&position);
        if let Some(waypoint) = known.waypoint.filter(|_| known.detour.is_none()) {
            self.speed = root(
                TUNING.care * (now.grip * radius + now.braking * waypoint.distance(now.vehicle.position)),
            );
            return waypoint;
        }
        let target = mark.at + mark.direction.perp() * offset;

        // The squarer it meets the road, the slower it has to be by then.
        let square = 1.0 - mark.direction.dot(now.direction_to(target));
        let merging_width = 0.5 * TUNING.care * (now.here.left + now.here.right);
        let merging = TUNING.care * now.grip * max(radius, merging_width / max(square, 0.01));
        let allowed = TUNING.care * squared(position.blend(now.line, |node| node.limit));
        self.speed = root(min(merging, allowed) + TUNING.care * now.braking * outside);
        target
    }

    /// Heads back along the line to a point before the gate, and then through it.
    fn return_to(&mut self, now: &Context<'_>, index: usize, known: &Circumstances<'_>) -> Option<Vec2> {
        let track = now.track;
        let gate = track.gate(index)?;
        let (span, forward) =
            (Segment::new(gate.a, gate.b), Vec2::from_array(gate.forward?).try_normalize()?);
        let road_distance = track.gate_distance(index)?;
        let centre = Vec2::from_array(track.section(road_distance).at);
        let through =
            span.at(0.5 + within(span.nearest_share(centre) - 0.5, 0.5 * squared(TUNING.rough_room)));

        let (radius, apart) = (now.handling.turn_radius, now.vehicle.position - through);
        let (before, aside) = (-forward.dot(apart), forward.perp_dot(apart).abs());
        let beyond =
            -now.here.distance_to(now.line, now.line.node(now.line.index_at_road(road_distance)).distance);
        // From a long way on, the straight way back may cross other stretches of road.
        let run_up = (TUNING.lining_up + 0.5) * radius;
        let is_far = min(beyond, apart.length()) > TUNING.lining_up * run_up && !known.is_on_route;
        let was_lined_up = self.task == Task::Return { is_lined_up: true };
        let is_lined_up = !is_far
            && before > if was_lined_up { -now.handling.length } else { radius + aside / TUNING.lining_up };

        self.task = Task::Return { is_lined_up };
        let distance = libm::sqrtf(apart.length_squared());
        self.speed = root(TUNING.care * now.grip * (radius + min(distance, 4.0 * run_up)));
        let length = now.handling.length;
        Some(match is_lined_up {
            true if before < 0.5 * length => through + forward * (length + run_up),
            true => through + forward * max(0.0, length - 0.5 * before),
            false if is_far => {
                // Against the traffic, it keeps as far from the line as the road allows.
                let position = now.here.ahead(now.line, -run_up - now.speed);
                let Room { right, left } = now.room(&position);
                position.foot(now.line)
                    + position.direction.perp() * TUNING.rough_room * if left > -right { left } else { right }
            }
            false => through - forward * run_up,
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
            if self.is_turning && (alignment > 0.5 * (TUNING.spun + TUNING.straight) || leaves_road(-1.0)) {
                self.reverse_left = 0.0;
            }
        } else if alignment < 0.5 * TUNING.spun
            && !now.handling.pivots()
            && now.here.beyond_edge() < 0.0
            && now.speed < now.least_planning_speed()
            && leaves_road(1.0)
            && !leaves_road(-1.0)
        {
            (self.reverse_left, self.is_turning) = (2.0 * TUNING.back_out_time, true);
        }
    }

    pub fn aim(&self, now: &Context<'_>) -> Aim {
        let (target, facing, radius) = (self.target, now.vehicle.facing, now.handling.turn_radius);
        let local = Vec2::new(facing.x, -facing.y).rotate(target - now.vehicle.position);
        let reach =
            max(0.5 * radius, now.speed * (TUNING.facing_time + now.handling.lag + 2.0 * now.handling.delay));
        let curvature = within(angle(local) / reach, 1.0 / radius);
        let mut aim = Aim::new(now, target, Path::Arc(curvature));

        if self.reverse_left > 0.0 {
            // Backward, the opposite lock swings the nose toward the target.
            aim.path = Path::Arc(-curvature);
            aim.speed = -min(self.speed, now.walking_pace);
            aim.acceleration = (now.forward_speed - aim.speed) / (0.5 * TUNING.facing_time);
        } else {
            let needed =
                if local.x > 0.0 { 2.0 * local.y.abs() / local.length_squared() } else { 1.0 / radius };
            let turning =
                now.envelope.gripping(TUNING.care).corner_speed(clamp(needed, f32::EPSILON, 1.0 / radius));
            let turning = now.handling.steering_speed(needed, min(turning, self.speed));
            aim.slow_to(now, turning, 0.0);
            aim.urgency = 1.0;
        }
        aim
    }
}
