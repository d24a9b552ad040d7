//! What a player or a host does to a racer between steps.

use super::racer::Racer;
use super::{Sim, SimError};
use crate::driver::{Driver, Order, Slipstream};
use crate::geometry::{clamp, max, within};
use crate::handling::Controls;
use crate::line::Line;
use crate::race::{Event, RaceError};
use crate::standing::RacerId;
use crate::track::Track;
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
        let (racer, Controls { throttle, brake, steer }) = (self.racer_mut(racer)?, controls);
        if throttle.is_nan() || brake.is_nan() || steer.is_nan() {
            return Err(SimError::Vehicle(racer.id, VehicleError::Controls));
        }
        racer.pad = Controls::new(within(throttle, 1.0), clamp(brake, 0.0, 1.0), within(steer, 1.0));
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
            return Err(SimError::Stun(racer.id));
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

    /// Chooses the racer, usually the player, from whom drivers measure their [catch-up](crate::Style::catch_up).
    ///
    /// # Errors
    /// If the racer is unknown.
    pub fn set_catch_up(&mut self, racer: Option<RacerId>) -> Result<(), SimError> {
        Ok(self.field.set_catch_up(racer)?)
    }

    /// Lets racers tow each other, or with none, stops that. It is off to begin with.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn set_slipstream(&mut self, slipstream: Option<Slipstream>) -> Result<(), SimError> {
        Ok(self.field.set_slipstream(slipstream)?)
    }

    /// Gives a racer's driver an order, as [`Driver::send`] does. `lines` are those that a step is given.
    ///
    /// # Errors
    /// If the racer is unknown, or its driver refuses the order.
    pub fn send<L: AsRef<[u32]>>(
        &mut self,
        lines: &[Line<L>],
        racer: RacerId,
        order: Order,
    ) -> Result<(), SimError> {
        Ok(self.field.send(lines, racer, order)?)
    }

    /// A racer's driver, to change its style, or give it experience.
    pub fn driver_mut(&mut self, racer: RacerId) -> Option<&mut Driver> {
        self.field.driver_mut(racer)
    }

    /// Takes a racer out of the race. Its driver gets it out of the way.
    ///
    /// # Errors
    /// As [`Race::retire`](crate::Race::retire).
    pub fn retire<T: AsRef<[u32]>>(
        &mut self,
        track: &Track<T>,
        racer: RacerId,
        on_event: impl FnMut(Event),
    ) -> Result<(), SimError> {
        Ok(self.field.retire(track, racer, on_event)?)
    }

    /// Adds seconds to a racer's time.
    ///
    /// # Errors
    /// As [`Race::add_penalty`](crate::Race::add_penalty).
    pub fn add_penalty(&mut self, racer: RacerId, seconds: f64) -> Result<(), SimError> {
        Ok(self.field.add_penalty(racer, seconds)?)
    }

    /// Makes the lap that a racer is on invalid.
    ///
    /// # Errors
    /// As [`Race::invalidate_lap`](crate::Race::invalidate_lap).
    pub fn invalidate_lap(&mut self, racer: RacerId) -> Result<(), SimError> {
        Ok(self.field.invalidate_lap(racer)?)
    }

    /// Ends the race now, with an estimated result for whoever is still racing. Their drivers get them out of the way.
    ///
    /// # Errors
    /// As [`Race::end_early`](crate::Race::end_early).
    pub fn end_early<T: AsRef<[u32]>>(
        &mut self,
        track: &Track<T>,
        on_event: impl FnMut(Event),
    ) -> Result<(), SimError> {
        Ok(self.field.end_early(track, on_event)?)
    }

    fn racer_mut(&mut self, racer: RacerId) -> Result<&mut Racer, SimError> {
        Ok(self.racers.get_mut(racer.index()).ok_or(RaceError::UnknownRacer(racer))?)
    }
}
