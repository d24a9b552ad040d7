//! A driver.

use crate::{Controls, Difficulty, Mode};

frozen! {
    struct State { handling: Handling, style: Style, mind: Mind }

    struct Handling {
        length: f32, width: f32, grip: f32, acceleration: f32, braking: f32, top_speed: f32, drag: f32,
        turn_radius: f32, steer_time: f32, lag: f32, turn_rate: Option<f32>,
    }
    struct Style {
        aggression: f32, jitter: f32, skill: f32, consistency: f32, reaction_time: f32, pace: f32,
        difficulty: Difficulty, target_lap: Option<f32>, catch_up: f32, strategy: bool, line_choice: bool,
        learning: bool, weapon: Option<Weapon>, start_waypoint: Option<u16>, arrival_radius: Option<f32>,
        stop_at_end: bool,
    }
    struct Weapon { range: f32, shot_speed: f32, cooldown: f32, min_range: f32 }

    struct Mind {
        dice: Dice, stage: Stage, line: u8, next_line: u8, segment: u32, lap_part: u8, glance: Glance, route: Route,
        lane: Lane, traffic: Traffic, racecraft: Mode, pace: Pace, whims: Whims, hands: Hands, command: Command,
        recovery: Recovery, watch: Watch, grips: Grips, lesson: Lesson, learned_grip: f32, cooldown: f32,
    }
    struct Glance { position: [f32; 2], velocity: [f32; 2], age: f32, due: f32 }
    struct Route { waypoint: u32, shift: f32, has_arrived: bool }
    struct Lane { offset: f32, slope: f32, bend: f32, caution: f32 }
    struct Traffic {
        goal: f32, ceiling: f32, ceiling_rate: f32, kept: f32, hold_left: f32, defence_left: f32, edge: f32,
    }
    struct Pace { share: f32, schedule: f32 }
    struct Whims { lean: f32, phase: f32, mistake: Option<Mistake> }
    struct Hands { trim: f32, expected: f32, facing: [f32; 2] }
    struct Command { controls: Controls, target: [f32; 2], speed: f32, mode: Mode, ticks_left: u8, threshold: u16 }
    struct Recovery { task: Task, speed: f32, returning: f32, reverse_left: f32, is_turning: bool }
    struct Watch { gained: f32, stalled: f32, detour: f32, attempts: u8, strides: u8 }
    struct Grips { track: u32, overall: f32, ceilings: [u8; 32] }
    struct Lesson { stretch: u8, given: f32, was_close: bool, is_erring: bool, untested: u8 }
}

/// `Mind::segment` of a driver that did not know where it was.
pub(crate) const LOST: u32 = u32::MAX;

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Dice(pub u64);

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) enum Stage {
    New,
    Waiting(f32),
    Racing,
    Finished(f32),
}

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) enum Mistake {
    Lift,
    Stray,
}

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) enum Task {
    Race,
    Rejoin,
    Return { is_lined_up: bool },
}
