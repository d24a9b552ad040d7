//! Who enters a simulated race.

use core::ops::Range;

use crate::driver::Driver;
use crate::field::Contender;
use crate::track::Pose;
use crate::vehicle::Vehicle;

/// A vehicle and its driver, to [enter](crate::Sim::enter) in a [`Sim`](crate::Sim).
///
/// A player's vehicle has a driver too, who takes over after the finish and whose style gives the weapon.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub(super) vehicle: Vehicle,
    pub(super) contender: Contender,
}

impl Entrant {
    /// The driver drives, from the next grid slot, on any of the lines that a step is given.
    pub fn new(vehicle: Vehicle, driver: Driver) -> Self {
        Self { vehicle, contender: Contender::new(driver) }
    }

    /// A vehicle for a racer as it would enter a [`Field`](crate::Field).
    pub fn of(vehicle: Vehicle, contender: Contender) -> Self {
        Self { vehicle, contender }
    }

    /// Keeps the driver to some of the lines, such as those made for its vehicle.
    #[must_use]
    pub fn lines(self, lines: Range<usize>) -> Self {
        Self { contender: self.contender.lines(lines), ..self }
    }

    /// Starts here, not on the grid.
    #[must_use]
    pub fn pose(self, pose: Pose) -> Self {
        Self { contender: self.contender.pose(pose), ..self }
    }

    /// A player drives, through [`Sim::control`](crate::Sim::control).
    #[must_use]
    pub fn player(self) -> Self {
        Self { contender: self.contender.player(), ..self }
    }
}
