//! Time as an integer, so that it never drifts and lap times add up exactly.

use core::fmt::{self, Write};
use core::iter::Sum;
use core::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// An instant since the start signal, or a duration. It prints as `1:23.456`.
///
/// It counts 705,600,000ths of a second, in which a tick at any usual rate is a whole number. Sums saturate.
///
/// ```
/// use chicane::Time;
///
/// let lap = Time::from_seconds(83.456);
/// assert_eq!(lap.to_string(), "1:23.456");
/// assert_eq!(format!("{:+.1}", lap - Time::from_seconds(83.0)), "+0:00.5");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(pub(crate) i64);

impl Time {
    /// No time at all; as an instant, the start signal.
    pub const ZERO: Self = Self(0);

    pub(crate) const UNITS_PER_SECOND: u32 = 705_600_000;

    /// The nearest time to so many seconds. NaN gives zero.
    pub const fn from_seconds(seconds: f64) -> Self {
        Self((seconds * Self::UNITS_PER_SECOND as f64 + 0.5f64.copysign(seconds)) as i64)
    }

    /// The time of so many whole milliseconds, with no floating point involved.
    pub const fn from_millis(millis: i64) -> Self {
        Self(millis.saturating_mul(Self::UNITS_PER_SECOND as i64 / 1000))
    }

    /// In seconds, unrounded.
    pub const fn seconds(self) -> f64 {
        self.0 as f64 / Self::UNITS_PER_SECOND as f64
    }

    /// To the nearest millisecond, which is cheap on a microcontroller.
    pub(crate) fn from_rough_seconds(seconds: f32) -> Self {
        Self::from_millis((1000.0 * seconds + 0.5) as i64)
    }

    /// In seconds, to seven digits: enough for a short duration, and cheap on a microcontroller.
    pub(crate) fn rough_seconds(self) -> f32 {
        self.0 as f32 * (1.0 / Self::UNITS_PER_SECOND as f32)
    }
}

impl Add for Time {
    type Output = Self;

    #[inline(never)] // bulky on 32 bits, and never in a hot loop
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Time {
    type Output = Self;

    #[inline(never)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Time {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Time {
    fn sum<I: Iterator<Item = Self>>(times: I) -> Self {
        times.fold(Self::ZERO, Add::add)
    }
}

/// `1:23.456`, or `2:01:23.456` from an hour on. Width, alignment, `+` and a precision up to 6 are honoured.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(3).min(6);
        let (parts, units) = (10u64.pow(digits as u32), u64::from(Self::UNITS_PER_SECOND));
        let magnitude = self.0.unsigned_abs();
        let rounded = magnitude / units * parts + (magnitude % units * parts + units / 2) / units;
        let (seconds, part) = (rounded / parts, rounded % parts);

        let mut text = heapless::String::<24>::new();
        match seconds / 3600 {
            0 => write!(text, "{}:{:02}", seconds / 60, seconds % 60)?,
            hours => write!(text, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60)?,
        }
        if digits > 0 {
            write!(text, ".{part:0digits$}")?;
        }
        f.pad_integral(self.0 >= 0 || rounded == 0, "", &text)
    }
}

impl fmt::Debug for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s", self.seconds())
    }
}

#[cfg(test)]
mod tests {
    use std::{format, string::ToString};

    use super::*;

    #[test]
    fn rounding_carries_into_minutes_and_hours() {
        let printed =
            [0.0, 5.0004, 59.9996, 3599.9996, -1.5, -0.0001].map(|s| Time::from_seconds(s).to_string());
        assert_eq!(printed, ["0:00.000", "0:05.000", "1:00.000", "1:00:00.000", "-0:01.500", "0:00.000"]);
    }

    #[test]
    fn format_flags_are_honoured() {
        let time = Time::from_millis(61_250);
        assert_eq!(format!("{time:>10}|{time:<7.0}|{time:+.2}"), "  1:01.250|1:01   |+1:01.25");
    }

    #[test]
    fn extremes_saturate_and_print() {
        let longest = Time::from_seconds(f64::INFINITY);
        assert_eq!(longest + longest, longest);
        assert_eq!(format!("{longest:.9}"), "3631020:06:27.832732");
        assert_eq!(Time::from_seconds(f64::NAN), Time::ZERO);
    }
}
