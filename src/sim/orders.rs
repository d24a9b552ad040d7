//! What a player or a host does to a racer between steps.

use super::racer::Racer;
use super::{Sim, SimError};
use crate::driver::{Driver, Slipstream};
use crate::geometry::{clamp, max, within};
use crate::handling::Controls;
use crate::race::RaceError;
use crate::standing::RacerId;
use crate::vehicle::{Ground, VehicleError};

/// Seconds.
const LONGEST_STUN: f32 = 3600.0;

impl<const N: usize> Sim<N> {
    /// A player takes or keeps the wheel. The controls hold until the next call. Once the racer's race has ended
    /// its driver drives on, and this does nothing.
    ///
    /// # Errors
    /// If the racer is unknown, or a control is not a number.
    pub fn control(&mut self, racer: RacerId, controls: Controls) -> Result<(), SimError> {
        let (racer, Controls { throttle, brake, steer, .. }) = (self.racer_mut(racer)?, controls);
        if throttle.is_nan() || brake.is_nan() || steer.is_nan() {
            return Err(SimError::Vehicle(VehicleError::Controls));
        }
        racer.pad =
            controls.throttle(within(throttle, 1.0)).brake(clamp(brake, 0.0, 1.0)).steer(within(steer, 1.0));
        let id = racer.id;
        Ok(self.field.hand_to_player(id)?)
    }

    /// The racer's driver takes over from the player.
    ///
    /// # Errors
    /// If the racer is unknown.
    pub fn hand_to_driver(&mut self, racer: RacerId) -> Result<(), SimError> {
        Ok(self.field.hand_to_driver(racer)?)
    }

    /// Fires on the next step, if the racer is racing and the [weapon](crate::Style::weapon) of its driver is ready.
    ///
    /// # Errors
    /// If the racer is unknown.
    pub fn fire(&mut self, racer: RacerId) -> Result<(), SimError> {
        self.racer_mut(racer).map(|racer| racer.gun.is_triggered = true)
    }

    /// Puts a racer that is racing back on the road, as soon as there is room. A driver asks for this itself.
    ///
    /// # Errors
    /// If the racer is unknown.
    pub fn respawn(&mut self, racer: RacerId) -> Result<(), SimError> {
        Ok(self.field.respawn(racer)?)
    }

    /// Makes a racer's controls do nothing for so many seconds.
    ///
    /// # Errors
    /// If the racer is unknown, or the time is not between 0 and an hour.
    pub fn stun(&mut self, racer: RacerId, seconds: f32) -> Result<(), SimError> {
        let racer = self.racer_mut(racer)?;
        if !(0.0..=LONGEST_STUN).contains(&seconds) {
            return Err(SimError::Stun);
        }
        racer.stun = max(racer.stun, seconds);
        Ok(())
    }

    /// Puts oil or a boost under a racer, until the next call. [`Ground::ROAD`] ends it.
    ///
    /// # Errors
    /// If the racer is unknown.
    pub fn set_ground(&mut self, racer: RacerId, ground: Ground) -> Result<(), SimError> {
        self.racer_mut(racer).map(|racer| racer.ground = ground)
    }

    /// Lets racers tow each other, or with none, stops that. It is off to begin with.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn set_slipstream(&mut self, slipstream: Option<Slipstream>) -> Result<(), SimError> {
        Ok(self.field.set_slipstream(slipstream)?)
    }

    /// A racer's driver, to change its style, or give it experience.
    pub fn driver_mut(&mut self, racer: RacerId) -> Option<&mut Driver> {
        self.field.driver_mut(racer)
    }

    fn racer_mut(&mut self, racer: RacerId) -> Result<&mut Racer, SimError> {
        Ok(self.fleet.racers.get_mut(racer.index()).ok_or(RaceError::UnknownRacer(racer))?)
    }
}
