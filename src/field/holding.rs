//! The pedals for a vehicle that is to be kept still. A full brake would not do where that is also reverse.

use serde::{Deserialize, Serialize};

use super::member::Member;
use super::{Command, Field};
use crate::driver::{Brakes, Dynamics, Kinetics};
use crate::handling::Controls;
use crate::standing::RacerId;

const FULL_BRAKE: Controls = Controls::new(0.0, 1.0, 0.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Holding {
    brakes: Brakes,
    controls: Controls,
}

impl Holding {
    pub const NEW: Self = Self { brakes: Brakes::NEW, controls: FULL_BRAKE };
}

impl Member {
    #[cold]
    pub(super) fn hold_still(&mut self, time_step: f32) {
        if let Some(vehicle) = Kinetics::new(&self.condition.motion) {
            let handling = self.driver.handling();
            let now = Dynamics::new(&handling, vehicle, 1.0, 1.0, time_step);
            self.holding.controls = self.holding.brakes.wire(&now, FULL_BRAKE);
        }
    }
}

impl<const N: usize> Field<N> {
    /// The controls that keep a racer's vehicle still, while its command is to hold. They are the full brake, unless
    /// the vehicle has none or it also reverses.
    pub fn holding_controls(&self, racer: RacerId) -> Option<Controls> {
        let member = self.members.get(racer.index()).filter(|member| member.command() == Command::Hold)?;
        Some(member.holding.controls)
    }
}
