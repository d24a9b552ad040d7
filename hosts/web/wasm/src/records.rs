//! The fields of the library's plain values, in the order of the codecs in `src/`.

use chicane::{
    Candidate, Command, Condition, Controls, Decision, Gap, Gate, Hazard, Jump, Knot, LinePoint, Mode,
    Motion, Neighbour, Obstacle, Order, Patch, Pickup, Pose, Position, Prize, RoadPoint, Section, Spot,
    Standing, Status, Surface, Timing, Turn, Waypoint,
};

use crate::wire::{List, Put, Reader, Take, Wire};

take_fields!(Gate: new(a, b), forward, optional, finish, height);
put_fields!(Gate: a, b, forward, optional, finish, height);
take_fields!(RoadPoint: new(at, left, right), z);
put_fields!(RoadPoint: at, left, right, z);
take_fields!(Knot: new(at, left, right), z, handles, rises);
take_fields!(Waypoint: new(at), speed, radius, z);
put_fields!(Waypoint: at, speed, radius, z);
take_fields!(Pickup: new(at, radius), freeze, height, tag);
put_fields!(Pickup: at, radius, freeze, height, tag);
take_fields!(Obstacle: new(at, radius), to, z);
put_fields!(Obstacle: at, radius, to, z);
take_fields!(Pose: new(at, facing), z);
put_fields!(Pose: at, facing, z);
put_fields!(Section: at, direction, left, right, z);

put_fields!(Surface: from, to, grip, speed, branch);
take_fields!(Patch: new(at, radius), to, grip, speed, lasts, cost, z);
put_fields!(Patch: at, radius, to, grip, speed, lasts, cost, z);
take_fields!(Jump: new(from, to, speed), run_up, branch);
put_fields!(Jump: from, to, speed, run_up, branch);
put_fields!(LinePoint: at, z, direction, curvature, distance, road_distance, left, right, speed, time);

take_fields!(Gap: new(distance, seconds), laps);
put_fields!(Gap: distance, seconds, laps);
take_fields!(Standing: new(), status, place, field, lap, laps, laps_left, progress, due_gate, missed_gate,
    wrong_way, gap_to_leader, gap_ahead, gap_behind, off_road, blue_flag);
put_fields!(Standing: status, place, field, lap, laps, laps_left, progress, due_gate, missed_gate,
    wrong_way, gap_to_leader, gap_ahead, gap_behind, off_road, blue_flag);
put_fields!(Timing: current_lap, last_lap, best_lap, time, penalty, chrono, freeze_left, pickups, beat_record,
    is_final, won, dead_heat, current_lap_invalid, last_lap_invalid, estimated);
take_fields!(Timing: default(), current_lap, last_lap, best_lap, time, penalty, chrono, freeze_left, pickups,
    beat_record, is_final, won, dead_heat, current_lap_invalid, last_lap_invalid, estimated);

take_fields!(Motion: new(position, velocity, facing), height);
put_fields!(Motion: position, velocity, facing, height);
take_fields!(Controls: default(), throttle, brake, steer);
put_fields!(Controls: throttle, brake, steer);

take_fields!(Neighbour: new(id, motion, length, width), progress);
put_fields!(Neighbour: id, motion, length, width, progress);
take_fields!(Prize: new(at, radius, worth));
take_fields!(Order: branch(branch), speed_limit, stop_at, stop_for);
put_fields!(Order: branch, speed_limit, stop_at, stop_for);

choices!(Status: Waiting, Racing, Finished, Retired, Eliminated);
choices!(Turn: Left, Straight, Right);

impl Put for Mode {
    fn put(&self, wire: &mut Wire) {
        self.name().put(wire);
    }
}

impl Put for Spot {
    fn put(&self, wire: &mut Wire) {
        put!(wire, self.distance(), self.offset(), self.left(), self.right(), self.direction(), self.z());
        put!(wire, self.is_on_road());
    }
}

impl Put for Decision {
    fn put(&self, wire: &mut Wire) {
        put!(wire, self.controls, self.target, self.target_speed, self.mode, self.fire_at);
        put!(wire, self.wants_respawn, self.line, self.waypoint, self.turn());
    }
}

impl Put for Hazard {
    fn put(&self, wire: &mut Wire) {
        put!(wire, self.at, self.radius, Some(self.to), self.z, self.velocity, self.cost);
    }
}

impl Take for Hazard {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut hazard = Self::from(reader.take::<Obstacle>());
        hazard.velocity.overlay(reader);
        hazard.cost.overlay(reader);
        hazard
    }
}

impl Take for Surface {
    fn take(reader: &mut Reader<'_>) -> Self {
        let (from, to): (Option<f32>, Option<f32>) = (reader.take(), reader.take());
        let mut surface = Self::of_branch(0, 1.0);
        surface.grip.overlay(reader);
        surface.speed.overlay(reader);
        surface.branch = reader.take();
        if surface.branch.is_none() || from.or(to).is_some() {
            // The library names the distance that is missing.
            (surface.from, surface.to) = (from.unwrap_or(f32::NAN), to.unwrap_or(f32::NAN));
        }
        surface
    }
}

impl Take for Position {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut position = reader.take::<Option<[f32; 2]>>().map_or(Self::absent(), Self::new);
        apply!(reader, position: height);
        if reader.take() { position.teleported() } else { position }
    }
}

impl Take for Condition {
    fn take(reader: &mut Reader<'_>) -> Self {
        let Some(mut condition) = reader.take::<Option<Motion>>().map(Self::new) else {
            return Self::absent();
        };
        apply!(reader, condition: grip_factor, speed_factor, in_control, armed, teleported);
        condition
    }
}

impl Put for Command {
    fn put(&self, wire: &mut Wire) {
        match self {
            Self::Hold => put!(wire, 0u8),
            Self::Player => put!(wire, 1u8),
            Self::Drive(controls) => put!(wire, 2u8, *controls),
            Self::Place(pose) => put!(wire, 3u8, *pose),
        }
    }
}

impl Put for Candidate {
    fn put(&self, wire: &mut Wire) {
        put!(wire, self.mode, self.cost, self.is_allowed, self.is_chosen);
        put!(wire, List(self.points().iter().copied()), List(self.speeds().iter().copied()));
    }
}
