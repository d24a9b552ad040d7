//! What the sim refuses.

use core::fmt;

use crate::driver::DriverError;
use crate::field::FieldError;
use crate::race::RaceError;
use crate::standing::RacerId;
use crate::vehicle::VehicleError;

/// Why a [`Sim`](crate::Sim) refused a call. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SimError {
    /// The referee refused: an unknown racer, another track, a full race and so on.
    Race(RaceError),
    /// This racer's pose or controls make no sense.
    Vehicle(RacerId, VehicleError),
    /// The grid has no slot for this racer: it would be half a lap back.
    GridFull(RacerId),
    /// The step was not given the lines that this racer's driver keeps to.
    NoLine(RacerId),
    /// This racer's stun is not between 0 and an hour long.
    Stun(RacerId),
    /// A driver refused an order or a setting.
    Driver(DriverError),
}

impl From<FieldError> for SimError {
    fn from(error: FieldError) -> Self {
        match error {
            FieldError::Race(error) => Self::Race(error),
            FieldError::Driver(error) => Self::Driver(error),
            FieldError::Pose(racer) => Self::Vehicle(racer, VehicleError::Pose),
            FieldError::GridFull(racer) => Self::GridFull(racer),
            FieldError::NoLine(racer) => Self::NoLine(racer),
        }
    }
}

impl From<RaceError> for SimError {
    fn from(error: RaceError) -> Self {
        Self::Race(error)
    }
}

impl fmt::Display for SimError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Race(error) => error.fmt(f),
            Self::Vehicle(racer, error) => write!(f, "{racer}: {error}"),
            Self::Driver(error) => error.fmt(f),
            Self::GridFull(racer) => FieldError::GridFull(*racer).fmt(f),
            Self::NoLine(racer) => FieldError::NoLine(*racer).fmt(f),
            Self::Stun(racer) => write!(f, "the stun of {racer} must be between 0 and an hour long"),
        }
    }
}

impl core::error::Error for SimError {}
