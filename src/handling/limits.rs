//! What a vehicle can do, as its host states it.

use core::fmt;

use crate::geometry::is_extent;
use crate::setters::{optional_setters, setters};
use crate::stored::settings::{NEGATIVE_MARK, stored_settings};

/// What a vehicle can do, in the host's units and seconds. Lines and drivers plan by it.
///
/// ```
/// use chicane::Handling;
///
/// let in_pixels = Handling::kart().top_speed(25.0).scaled(16.0);
/// assert_eq!(in_pixels.top_speed, 400.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Handling {
    /// From nose to tail.
    pub length: f32,
    /// From side to side.
    pub width: f32,
    /// The most acceleration that the tyres give, in any direction.
    pub grip: f32,
    /// The most that the engine gives.
    pub acceleration: f32,
    /// The most deceleration that the brakes give.
    pub braking: f32,
    /// The highest speed.
    pub top_speed: f32,
    /// Deceleration over speed squared.
    pub drag: f32,
    /// The radius of the tightest turn at low speed.
    pub turn_radius: f32,
    /// Seconds that the steering takes from centre to full lock.
    pub steer_time: f32,
    /// Seconds by which the bend of its path trails the steering, as tyres slip or a hull drifts.
    pub lag: f32,
    /// Radians a second at full lock, for a vehicle that is steered by rate of turn. With none, full lock
    /// turns on `turn_radius`.
    pub turn_rate: Option<f32>,
}

stored_settings! {
    Handling marked NEGATIVE_MARK;
    version 1 {
        length: f32, width: f32, grip: f32, acceleration: f32, braking: f32, top_speed: f32, drag: f32,
        turn_radius: f32, steer_time: f32, lag: f32, turn_rate: Option<f32>,
    }
    version 2 {}
}

impl Handling {
    /// The `sport` reference car, in metres.
    pub const fn sport() -> Self {
        Self {
            length: 4.0,
            width: 1.5,
            grip: 12.0,
            acceleration: 6.0,
            braking: 12.0,
            top_speed: 70.0,
            drag: 0.0,
            turn_radius: 4.5,
            steer_time: 0.3,
            lag: 0.0,
            turn_rate: None,
        }
    }

    /// A racing kart, in metres.
    pub const fn kart() -> Self {
        Self {
            length: 1.8,
            width: 1.3,
            grip: 14.0,
            acceleration: 5.0,
            braking: 9.0,
            top_speed: 28.0,
            drag: 0.0,
            turn_radius: 2.5,
            steer_time: 0.15,
            lag: 0.0,
            turn_rate: None,
        }
    }

    setters!(
        length: f32, width: f32, grip: f32, acceleration: f32, braking: f32, top_speed: f32, drag: f32,
        turn_radius: f32, steer_time: f32, lag: f32,
    );
    optional_setters!(turn_rate: f32);

    /// The same vehicle in a world with so many units to each of the present ones.
    #[must_use]
    pub const fn scaled(self, factor: f32) -> Self {
        Self {
            length: self.length * factor,
            width: self.width * factor,
            grip: self.grip * factor,
            acceleration: self.acceleration * factor,
            braking: self.braking * factor,
            top_speed: self.top_speed * factor,
            drag: self.drag / factor,
            turn_radius: self.turn_radius * factor,
            ..self
        }
    }

    /// Checks every field.
    ///
    /// # Errors
    /// Names the first field that is not a positive number. `drag`, `steer_time` and `lag` may be zero.
    pub fn validate(&self) -> Result<(), HandlingError> {
        let positive = [
            ("length", self.length),
            ("width", self.width),
            ("grip", self.grip),
            ("acceleration", self.acceleration),
            ("braking", self.braking),
            ("top_speed", self.top_speed),
            ("turn_radius", self.turn_radius),
            ("turn_rate", self.turn_rate.unwrap_or(1.0)),
        ];
        let may_be_zero = [("drag", self.drag), ("steer_time", self.steer_time), ("lag", self.lag)];
        let fault = positive.into_iter().find(|&(_, value)| !is_extent(value) || value == 0.0);
        match fault.or(may_be_zero.into_iter().find(|&(_, value)| !is_extent(value))) {
            Some((field, _)) => Err(HandlingError { field }),
            None => Ok(()),
        }
    }
}

/// A field of a [`Handling`] is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandlingError {
    /// Its name.
    pub field: &'static str,
}

impl fmt::Display for HandlingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the handling's {} must be a positive number", self.field)
    }
}

impl core::error::Error for HandlingError {}
