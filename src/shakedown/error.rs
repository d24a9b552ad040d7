//! Why a shakedown gave no handling.

use core::fmt;

use crate::handling::HandlingError;

/// Why a [`Shakedown`](crate::Shakedown) gave no handling. Most causes lie in how the vehicle is wired up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShakedownError {
    /// It still has controls to give.
    Unfinished,
    /// A motion was not finite, or a time step was not between a microsecond and a quarter of a second.
    Input,
    /// Full throttle did not move the vehicle.
    NoEngine,
    /// Full throttle moved the vehicle, but not the way that it faces.
    Facing,
    /// Neither the brake, nor reverse, nor coasting slowed the vehicle.
    NoBrake,
    /// Full lock did not turn the vehicle.
    NoSteering,
    /// Positive steering turned the vehicle from +y toward +x.
    SteersRight,
    /// A stated size, or a measurement, is out of range.
    Handling(HandlingError),
    /// The steering turned the vehicle to the left at low speed, but did not bend its path to the right at speed.
    NoCornering,
    /// A driver could not keep the vehicle near a path, even far below the limits that were measured.
    Unsteady,
    /// The vehicle's velocity is not how its position changes in a second.
    Velocity,
    /// The first motion's `up` does not point up.
    Up,
    /// The vehicle rolled over, and was not set upright.
    RolledOver,
    /// The cap on the speed or the distance is out of range, or comes too late.
    Cap,
}

impl fmt::Display for ShakedownError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unfinished => "the shakedown is not over: call `drive` until it gives no controls",
            Self::Input => "a motion must be finite, and a time step between a microsecond and 0.25 s",
            Self::NoEngine => "full throttle did not move the vehicle",
            Self::Facing => {
                "the vehicle does not go the way that it faces: check the axis and sign of `facing`"
            }
            Self::NoBrake => "neither the brake, nor reverse, nor coasting slows the vehicle",
            Self::NoSteering => "full lock did not turn the vehicle",
            Self::SteersRight => "positive steering must turn from +x toward +y: flip its sign",
            Self::NoCornering => "could not measure the grip: at speed, negative steering did not bend the vehicle's path",
            Self::Unsteady => {
                "could not measure the steering's response: the vehicle does not keep to a path. Steering must set a \
                 lock or a rate of turn, and the vehicle must straighten when it is let go"
            }
            Self::Velocity => {
                "the vehicle does not go where its `velocity` says: check its axes and signs, and that it is in units a second"
            }
            Self::Up => "the vehicle does not start on its wheels: `up` must be [0, 0, 1] on flat ground, with the height last",
            Self::RolledOver => "the vehicle rolled over: set it on its wheels when `wants_upright` says so",
            Self::Cap => "cap a shakedown before it is driven, at a positive speed and a distance of at least 25 vehicle lengths",
            Self::Handling(error) => return error.fmt(f),
        })
    }
}

impl core::error::Error for ShakedownError {}
