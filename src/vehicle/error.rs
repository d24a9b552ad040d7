//! What a vehicle refuses.

use core::fmt;

/// Why a [`Vehicle`](crate::Vehicle) refused a call. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VehicleError {
    /// The scale is not between a millionth and a million units for each metre.
    Scale,
    /// A position is not finite, or a facing has no direction.
    Pose,
    /// A pedal or the steering is not a number.
    Controls,
    /// A factor on grip or speed is not between 0 and 10.
    Ground,
    /// A step is not between a microsecond and a second long.
    TimeStep,
    /// A push is not finite, or is more than a kilometre a second.
    Push,
}

impl fmt::Display for VehicleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Scale => "a vehicle's scale must be between 1e-6 and 1e6 units for each metre",
            Self::Pose => "a vehicle needs a finite position, and a facing that is finite and not zero",
            Self::Controls => "throttle, brake and steering must be numbers",
            Self::Ground => "the ground's factors on grip and speed must be between 0 and 10",
            Self::TimeStep => "a vehicle's step must be between a microsecond and a second long",
            Self::Push => "a push must be finite, and at most a kilometre a second",
        })
    }
}

impl core::error::Error for VehicleError {}
