//! What every test is given on each tick, and what it answers.

use super::ShakedownError;
use super::findings::Findings;
use super::meter::Reading;
use crate::driver::Kinetics;
use crate::handling::{Controls, Motion};

pub(super) struct Tick {
    pub motion: Motion,
    pub vehicle: Kinetics,
    /// Of the tick that has just ended.
    pub reading: Reading,
    /// Seconds for which the test's controls have acted. It is 0 on its first tick, whose reading is not its own.
    pub elapsed: f32,
    pub time_step: f32,
    /// The controls that would hold the test's speed in a straight line.
    pub cruising: Controls,
    /// For a test that goes straight: from 0 to 1, how far its pedal has upset the vehicle.
    pub slide: f32,
}

impl Tick {
    /// When the reading's mean rates were true.
    pub fn midway(&self) -> f32 {
        self.elapsed - 0.5 * self.reading.seconds
    }

    /// These pedals, and the steering that keeps the vehicle straight.
    pub fn straight(&self, throttle: f32, brake: f32) -> Step {
        Step::Drive(Controls::new(throttle, brake, self.cruising.steer))
    }
}

pub(super) enum Step {
    /// For a plain brake and a plain stick.
    Drive(Controls),
    /// From a driver, which has allowed for the vehicle's wiring itself.
    Pass(Controls),
    /// It wants another run-up, and its clock set back.
    Again,
    Done,
}

/// How a test begins, going straight.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub speed: f32,
    pub entry: Entry,
    /// It needs as much ground ahead as it covers in so many seconds at that speed. With 0, it minds the edge itself.
    pub seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    /// At the speed or above it, straight from the test before if possible.
    AtLeast,
    /// As soon as it is near the speed.
    Near,
    /// Once the vehicle has stopped turning at that speed.
    Settled,
}

pub(super) trait Test {
    fn start(&self, findings: &Findings) -> Start;

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError>;
}
