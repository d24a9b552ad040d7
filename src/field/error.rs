//! What a field refuses.

use core::fmt;

use crate::driver::DriverError;
use crate::race::RaceError;
use crate::standing::RacerId;

/// Why a [`Field`](crate::Field) refused a call. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldError {
    /// The referee refused: an unknown racer, another track, a full race and so on.
    Race(RaceError),
    /// A driver refused an order or a setting.
    Driver(DriverError),
    /// The pose is not finite, or faces no way.
    Pose,
    /// The grid has no slot for this racer: it would be half a lap back.
    GridFull(RacerId),
    /// The step was not given the lines that this racer's driver keeps to.
    NoLine(RacerId),
    /// A line was made for another track, for the other direction, or before the track's surfaces changed.
    #[non_exhaustive]
    WrongLine {
        /// Its index in the list.
        line: usize,
    },
}

impl From<RaceError> for FieldError {
    fn from(error: RaceError) -> Self {
        Self::Race(error)
    }
}

impl From<DriverError> for FieldError {
    fn from(error: DriverError) -> Self {
        Self::Driver(error)
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Race(error) => error.fmt(f),
            Self::Driver(error) => error.fmt(f),
            Self::Pose => f.write_str("a pose must be finite, and face some way"),
            Self::GridFull(racer) => write!(f, "the grid has room for only {} racers", racer.index()),
            Self::NoLine(racer) => write!(f, "the step was not given the lines that {racer} drives on"),
            Self::WrongLine { line } => {
                write!(f, "line {line} is for another track, direction or set of surfaces: build it again")
            }
        }
    }
}

impl core::error::Error for FieldError {}
