//! What every test is given on each tick, and what it answers.

use super::ShakedownError;
use super::findings::Findings;
use super::meter::Reading;
use crate::driver::Kinetics;
use crate::handling::Controls;

pub(super) struct Tick {
    pub vehicle: Kinetics,
    /// Of the tick that has just ended.
    pub reading: Reading,
    /// Seconds for which the test's controls have acted. It is 0 on its first tick, whose reading is not its own.
    pub elapsed: f32,
    pub time_step: f32,
    /// The pedals that would hold the test's speed.
    pub cruising: Controls,
}

impl Tick {
    /// The side to turn to, 1 for left, so that the vehicle stays on the ground that it has been given.
    pub fn homeward(&self, findings: &Findings) -> f32 {
        if self.vehicle.facing.perp_dot(findings.home - self.vehicle.position) < 0.0 { -1.0 } else { 1.0 }
    }

    /// When the reading's mean rates were true.
    pub fn midway(&self) -> f32 {
        self.elapsed - 0.5 * self.reading.seconds
    }
}

pub(super) enum Step {
    Drive(Controls),
    /// It wants another run-up, and its clock set back.
    Again,
    Done,
}

pub(super) trait Test {
    /// The speed at which it begins, going straight. With none, it carries on from the test before.
    fn speed(&self, findings: &Findings) -> Option<f32>;

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError>;
}
