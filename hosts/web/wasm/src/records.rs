//! The fields of the library's plain values, in the order of the codecs in `src/`.

use chicane::{
    Controls, Decision, Difficulty, Finish, Gap, Gate, Handling, Hazard, LinePoint, Mode, Motion, Neighbour,
    Obstacle, Pickup, Pose, Prize, Ranking, RoadPoint, Rules, Section, Spot, Standing, Status, Style,
    Surface, Timing, Turn, Waypoint, Weapon,
};

use crate::wire::{Put, Reader, Take, Wire};

take_fields!(Gate: new(a, b), forward, optional, finish, height);
put_fields!(Gate: a, b, forward, optional, finish, height);
take_fields!(RoadPoint: new(at, left, right), z);
put_fields!(RoadPoint: at, left, right, z);
take_fields!(Waypoint: new(at), speed, radius, z);
put_fields!(Waypoint: at, speed, radius, z);
take_fields!(Pickup: new(at, radius), freeze, height, tag);
put_fields!(Pickup: at, radius, freeze, height, tag);
take_fields!(Obstacle: new(at, radius), to, z);
put_fields!(Obstacle: at, radius, to, z);
take_fields!(Pose: new(at, facing), z);
put_fields!(Pose: at, facing, z);
put_fields!(Section: at, direction, left, right, z);

take_fields!(Surface: new(from, to, grip));
put_fields!(LinePoint: at, z, direction, curvature, distance, road_distance, left, right, speed, time);

take_fields!(Gap: new(distance, seconds));
put_fields!(Gap: distance, seconds);
take_fields!(Standing: new(), status, place, field, lap, laps, laps_left, progress, due_gate, missed_gate,
    wrong_way, gap_to_leader, gap_ahead, gap_behind);
put_fields!(Standing: status, place, field, lap, laps, laps_left, progress, due_gate, missed_gate,
    wrong_way, gap_to_leader, gap_ahead, gap_behind);
put_fields!(Timing: current_lap, last_lap, best_lap, time, penalty, chrono, freeze_left, pickups, beat_record,
    is_final, won, dead_heat);

put_fields!(Handling: length, width, grip, acceleration, braking, top_speed, turn_radius, drag, steer_time, lag,
    turn_rate);
take_fields!(Motion: new(position, velocity, facing), height);
put_fields!(Motion: position, velocity, facing, height);
take_fields!(Controls: default(), throttle, brake, steer);
put_fields!(Controls: throttle, brake, steer);

take_fields!(Weapon: new(range, shot_speed), cooldown, min_range);
put_fields!(Weapon: range, shot_speed, cooldown, min_range);
take_fields!(Style: default(), aggression, jitter, skill, consistency, reaction_time, pace, difficulty,
    target_lap, catch_up, strategy, line_choice, learning, weapon, start_waypoint, arrival_radius, stop_at_end);
put_fields!(Style: aggression, jitter, skill, consistency, reaction_time, pace, difficulty,
    target_lap, catch_up, strategy, line_choice, learning, weapon, start_waypoint, arrival_radius, stop_at_end);
take_fields!(Neighbour: new(id, motion, length, width));
put_fields!(Neighbour: id, motion, length, width);
take_fields!(Prize: new(at, radius, worth));

/// An enum whose variants cross by their index in this list.
macro_rules! choices {
    ($type:ident: $($variant:ident),+) => {
        impl Take for $type {
            fn take(reader: &mut Reader<'_>) -> Self {
                reader.choose(&[$(Self::$variant),+])
            }
        }

        impl Put for $type {
            fn put(&self, wire: &mut Wire) {
                [$(Self::$variant),+].iter().take_while(|&choice| choice != self).count().put(wire);
            }
        }
    };
}

choices!(Status: Waiting, Racing, Finished, Retired, Eliminated);
choices!(Finish: Distance, Flag);
choices!(Ranking: Road, Gate);
choices!(Difficulty: Easy, Medium, Hard);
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

impl Take for Handling {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut handling = Self::sport();
        let Self { length, width, grip, acceleration, braking, top_speed, turn_radius, .. } = &mut handling;
        for required in [length, width, grip, acceleration, braking, top_speed, turn_radius] {
            *required = reader.take();
        }
        apply!(reader, handling: drag, steer_time, lag, turn_rate);
        handling
    }
}

impl Take for Hazard {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut hazard = Self::from(reader.take::<Obstacle>());
        hazard.velocity.overlay(reader);
        hazard
    }
}

impl Take for Rules {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut rules = match (reader.take(), reader.take(), reader.take()) {
            (Some(laps), ..) => Self::laps(laps),
            (_, Some(seconds), _) => Self::timed(seconds),
            (.., Some(true)) => Self::practice(),
            _ => Self::default(),
        };
        apply!(reader, rules: tick_rate, finish, ranking, max_skip, skip_penalty, time_limit, elimination);
        apply!(reader, rules: winning_place, countdown, timed_from_line, min_lap, record);
        apply!(reader, rules: pickups_each_lap, pickup_bonus);
        rules
    }
}
