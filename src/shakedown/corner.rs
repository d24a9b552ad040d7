//! One corner at the limit of a handling, taken by a driver's own controller.
//!
//! The corner is laid out in time, as a share of the envelope, so it needs no road and fits any vehicle.

use super::test::Tick;
use crate::driver::{Aim, Controller, Dynamics, Path, Schedule};
use crate::geometry::{Vec2, clamp, max, min, squared};
use crate::handling::{Controls, Handling, LOCK_USED};

/// Seconds of each part, for a vehicle that answers at once. Entry and exit grow by so many of its lags.
const APPROACH: f32 = 0.3;
const ENTRY: f32 = 0.7;
const APEX: f32 = 1.0;
const EXIT: f32 = 1.2;
const RUN_OUT: f32 = 0.5;
const LAGS: f32 = 2.0;
/// The share of their due that the brakes may fail to give, with the pedal beyond this share of its travel.
const FADE: f32 = 0.06;
const HARD_BRAKING: f32 = 0.5;

/// How far the vehicle got from the corner's path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Errors {
    /// Up to the end of the apex, and from there on.
    pub going_in: f32,
    pub coming_out: f32,
    /// The most by which it cornered less hard than it was asked to, as a share of the grip.
    pub shortfall: f32,
    /// The speed that the brakes should have shed at the apex, and how much less the vehicle did shed.
    braked: f32,
    unshed: f32,
}

impl Errors {
    pub fn most(self) -> f32 {
        max(self.going_in, self.coming_out)
    }

    /// Whether cornering took from the brakes. That leaves a vehicle on this path, and too fast for a road's.
    pub fn have_brakes_faded(self) -> bool {
        self.unshed > FADE * self.braked
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Corner {
    side: f32,
    apex_speed: f32,
    /// Whether it leaves on full throttle.
    is_flat_out: bool,
    /// What entry and exit are lengthened by.
    slowness: f32,
    controller: Controller,
    schedule: Schedule,
    controls: Controls,
    /// Where the vehicle last was, and from there to the path, to the left.
    position: Vec2,
    offset: f32,
    /// The path's unit direction.
    direction: Vec2,
    pub errors: Errors,
}

impl Corner {
    pub fn new(handling: &Handling, side: f32, apex_speed: f32, is_flat_out: bool) -> Self {
        let (schedule, controls, position, offset, direction, errors) = Default::default();
        let (slowness, controller) = (LAGS * handling.response(apex_speed, 0.0).lead, Controller::new());
        Self {
            side,
            apex_speed,
            is_flat_out,
            slowness,
            controller,
            schedule,
            controls,
            position,
            offset,
            direction,
            errors,
        }
    }

    /// The controls, until the corner is over.
    pub fn drive(&mut self, tick: &Tick, handling: &Handling) -> Option<Controls> {
        let (reading, exit) = (&tick.reading, self.exit());
        let moved = tick.vehicle.position - core::mem::replace(&mut self.position, tick.vehicle.position);
        if tick.elapsed > 0.0 {
            let turn = self.curvature(handling, tick.midway(), reading.speed()) * moved.length();
            let half_turn = Vec2::new(libm::cosf(0.5 * turn), libm::sinf(0.5 * turn));
            let chord = half_turn.rotate(self.direction);
            self.offset -= chord.perp_dot(moved);
            self.direction = half_turn.rotate(chord);
        } else {
            self.direction = tick.vehicle.velocity.normalize_or(tick.vehicle.facing);
        }
        let worst = if tick.elapsed < exit { &mut self.errors.going_in } else { &mut self.errors.coming_out };
        *worst = max(*worst, self.offset.abs());
        self.errors.shortfall = max(self.errors.shortfall, self.controller.shortfall());
        let is_turned_in = (APPROACH + ENTRY + 2.0 * self.slowness..exit).contains(&tick.elapsed);
        if is_turned_in && self.controls.brake > HARD_BRAKING {
            let envelope = handling.at(reading.speed());
            let due = self.controls.brake * envelope.brakes + envelope.drag;
            self.errors.braked += due * tick.time_step;
            self.errors.unshed += (due + reading.acceleration()) * tick.time_step;
        }

        if !self.schedule.is_holding() {
            let hold = self.schedule.hold_controls(handling, tick.time_step, true);
            let now = Dynamics::new(handling, tick.vehicle, 1.0, 1.0, hold);
            let lead = now.response.lead;
            let speed_then = max(now.speed + reading.acceleration() * lead, 0.5 * now.speed);
            let curvature = self.curvature(handling, tick.elapsed + lead, speed_then);
            let path = Path::Along {
                offset: self.offset,
                heading: now.course().perp_dot(self.direction),
                curvature,
            };
            let mut aim = Aim::new(&now, tick.vehicle.position, path);
            if !self.is_flat_out || tick.elapsed < exit {
                aim.slow_to(&now, self.apex_speed, 0.0);
            }
            self.controls = self.controller.controls(&now, aim, true);
        }
        self.schedule.count_tick(tick.time_step);
        (tick.elapsed < exit + EXIT + self.slowness + RUN_OUT).then_some(self.controls)
    }

    /// When the exit begins.
    fn exit(&self) -> f32 {
        APPROACH + ENTRY + 2.0 * self.slowness + APEX
    }

    fn curvature(&self, handling: &Handling, time: f32, speed: f32) -> f32 {
        let entered = (time - APPROACH - self.slowness) / (ENTRY + self.slowness);
        let left = (time - self.exit()) / (EXIT + self.slowness);
        let speed = max(speed, handling.walking_pace());
        self.side * clamp(min(entered, 1.0 - left), 0.0, 1.0) * hardest_cornering(handling, speed)
            / squared(speed)
    }
}

/// The most that a line asks of the vehicle at a speed.
pub(super) fn hardest_cornering(handling: &Handling, speed: f32) -> f32 {
    let envelope = handling.at(speed);
    min(envelope.grip, LOCK_USED * envelope.turn_rate * speed)
}
