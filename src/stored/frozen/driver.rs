//! A driver.

use serde::{Deserialize, Deserializer, Serialize};

frozen! {
    struct DriverV1 { handling: HandlingV1, style: StyleV1, mind: Mind }
    struct DriverV2 { handling: HandlingV2, style: StyleV2, state: State }

    struct HandlingV1 {
        length: f32, width: f32, grip: f32, acceleration: f32, braking: f32, top_speed: f32, drag: f32,
        turn_radius: f32, steer_time: f32, lag: f32, turn_rate: Option<f32>,
    }
    struct HandlingV2 {
        #[serde(default = "mark")] mark: f32,
        length: f32, width: f32, grip: f32, acceleration: f32, braking: f32, top_speed: f32, drag: f32,
        turn_radius: f32, steer_time: f32, lag: f32, turn_rate: Option<f32>,
        rolling: f32, traction: Option<f32>, brake_traction: Option<f32>, delay: f32, drift: Option<f32>,
        dead_zone: f32, steer_exponent: Option<f32>, keys: bool, stray: Option<f32>, gravity: Option<f32>,
        grip_curve: Curve, acceleration_curve: Curve, braking_curve: Curve, rolling_curve: Curve,
        turning_curve: Curve, lag_curve: Curve, drift_curve: Curve,
    }
    struct StyleV1 {
        aggression: f32, jitter: f32, skill: f32, consistency: f32, reaction_time: f32, pace: f32,
        difficulty: Difficulty, target_lap: Option<f32>, catch_up: f32, strategy: bool, line_choice: bool,
        learning: bool, weapon: Option<Weapon>, start_waypoint: Option<u16>, arrival_radius: Option<f32>,
        stop_at_end: bool,
    }
    struct StyleV2 {
        #[serde(default = "mark")] mark: f32,
        aggression: f32, jitter: f32, skill: f32, consistency: f32, reaction_time: f32, pace: f32,
        difficulty: Difficulty, target_lap: Option<f32>, catch_up: f32, strategy: bool, line_choice: bool,
        learning: bool, weapon: Option<Weapon>, start_waypoint: Option<u16>, arrival_radius: Option<f32>,
        stop_at_end: bool, hold_back: Option<f32>,
    }
    enum Difficulty { Easy, Medium, Hard }
    struct Weapon { range: f32, shot_speed: f32, cooldown: f32, min_range: f32 }

    struct Controls { throttle: f32, brake: f32, steer: f32 }
    enum Mode {
        Waiting, Racing, Following, Passing, Defending, Avoiding, Collecting, Blocked, Rejoining, Returning, Reversing,
        Helpless, Finished, Yielding, Pitting, Stopped, Stranded,
    }
    struct Grips { track: u32, overall: f32, ceilings: [u8; 32] }
    enum Stage { New, Waiting(f32), Racing, Finished(f32) }
    struct Route { waypoint: u32, shift: f32, has_arrived: bool }
    struct Lane { offset: f32, slope: f32, bend: f32, caution: f32 }
    struct Personality { lean: f32, phase: f32, mistake: Option<Mistake> }
    enum Mistake { Lift, Stray }
    enum Task { Race, Rejoin, Return { is_lined_up: bool } }
    struct Lesson { stretch: u8, given: f32, was_close: bool, is_erring: bool, untested: u8 }

    // The rest of version 1.
    struct Mind {
        dice: Dice, stage: Stage, line: u8, next_line: u8, segment: u32, lap_part: u8, glance: Glance, route: Route,
        lane: Lane, traffic: Traffic, racecraft: Mode, pace: PaceV1, whims: Personality, hands: Hands,
        command: CommandV1, recovery: RecoveryV1, watch: Watch, grips: Grips, lesson: Lesson, learned_grip: f32,
        cooldown: f32,
    }
    struct Dice(u64);
    struct Glance { position: [f32; 2], velocity: [f32; 2], age: f32, due: f32 }
    struct Traffic {
        goal: f32, ceiling: f32, ceiling_rate: f32, kept: f32, hold_left: f32, defence_left: f32, edge: f32,
    }
    struct PaceV1 { share: f32, schedule: f32 }
    struct Hands { trim: f32, expected: f32, facing: [f32; 2] }
    struct CommandV1 { controls: Controls, target: [f32; 2], speed: f32, mode: Mode, ticks_left: u8, threshold: u16 }
    struct RecoveryV1 { task: Task, speed: f32, returning: f32, reverse_left: f32, is_turning: bool }
    struct Watch { gained: f32, stalled: f32, detour: f32, attempts: u8, strides: u8 }

    // The rest of version 2.
    struct State {
        random: Random, schedule: Schedule, perception: Perception, strategy: Strategy, planner: Planner,
        controller: Controller, command: CommandV2,
    }
    struct Random { state: u64 }
    struct Schedule { ticks_left: u8, since_replan: f32, until_replan: f32 }
    struct Perception { segment: Option<u32>, position: [f32; 2], velocity: [f32; 2] }
    struct Strategy {
        lines: LineChoice, grips: Grips, errand: Option<Errand>, stage: Stage, pace: PaceV2, personality: Personality,
        lesson: Lesson, learned_grip: f32, cooldown: f32,
    }
    struct LineChoice { followed: u8, picked: u8, lap_part: u8 }
    struct Errand { branch: u8, step: Step, is_on_branch: bool, speed_limit: f32, stop_at: [f32; 2], stop_for: f32 }
    enum Step { ToStop, Stopped, DrivingThrough }
    struct PaceV2 { share: f32, schedule: f32, ability: f32 }
    struct Planner {
        guide: Guide, lane: Lane, ceiling: Ceiling, goal: f32, mode: Mode, blocker: Option<Blocker>,
        racecraft: Racecraft, recovery: RecoveryV2, stuck: Stuck,
    }
    enum Guide { Line, Waypoints(Route) }
    struct Ceiling { speed: f32, rate: f32 }
    enum Blocker { Wall, Hazard, Racer }
    struct Racecraft { kept: f32, hold_left: f32, defence_left: f32 }
    struct RecoveryV2 { task: Task, target: [f32; 2], speed: f32, returning: f32, reverse_left: f32, is_turning: bool }
    struct Stuck { gained: f32, stalled: f32, detour: f32, attempts: u8, strides: u8, give_ups: u8, gave_up_at: f32 }
    struct Controller {
        trim: f32, expected: f32, shortfall: f32, pushed: f32, skew: f32, position: [f32; 2], facing: [f32; 2],
        velocity: [f32; 2],
    }
    struct CommandV2 { controls: Controls, target: [f32; 2], speed: f32, mode: Mode, keys: Keys }
    struct Keys { wheel: f32, owed: f32 }
}

/// Text formats left the mark out, but the checksum covers it.
fn mark() -> f32 {
    -2.020_202e37
}

/// Factors in thousandths. Text formats had the factors themselves.
#[derive(Serialize)]
pub(crate) struct Curve([u16; 6]);

impl<'de> Deserialize<'de> for Curve {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let in_thousandths = |factors: [f32; 6]| factors.map(|factor| (factor * 1000.0 + 0.5) as u16);
        match deserializer.is_human_readable() {
            true => Deserialize::deserialize(deserializer).map(in_thousandths).map(Self),
            false => Deserialize::deserialize(deserializer).map(Self),
        }
    }
}
