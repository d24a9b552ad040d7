//! Means over a short stretch of driving, which hold still where single ticks shake.

use crate::geometry::Vec2;
use crate::handling::Motion;

/// Seconds in one reading.
const SPAN: f32 = 0.5;

/// About half a second of driving.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reading {
    pub seconds: f32,
    pub first_speed: f32,
    pub last_speed: f32,
    /// Radians by which the nose turned left.
    pub nose_turn: f32,
    /// Radians by which the path turned left.
    pub path_turn: f32,
    /// Radians between the nose and the path at the end.
    pub slip: f32,
}

impl Reading {
    pub fn speed(&self) -> f32 {
        0.5 * (self.first_speed + self.last_speed)
    }

    pub fn acceleration(&self) -> f32 {
        (self.last_speed - self.first_speed) / self.seconds
    }

    pub fn nose_rate(&self) -> f32 {
        self.nose_turn / self.seconds
    }

    pub fn path_rate(&self) -> f32 {
        self.path_turn / self.seconds
    }

    /// Acceleration toward the inside of a left turn.
    pub fn cornering(&self) -> f32 {
        self.speed() * self.path_rate()
    }

    /// This reading with the next one after it.
    pub fn joined(self, next: Self) -> Self {
        Self {
            seconds: self.seconds + next.seconds,
            first_speed: if self.seconds > 0.0 { self.first_speed } else { next.first_speed },
            nose_turn: self.nose_turn + next.nose_turn,
            path_turn: self.path_turn + next.path_turn,
            ..next
        }
    }
}

/// Gathers ticks into readings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Meter {
    /// The last motion, and the seconds from it to the next.
    last: Option<(Motion, f32)>,
    so_far: Reading,
}

impl Meter {
    /// Takes in a motion; gives a reading when one is complete.
    pub fn add(&mut self, motion: Motion, time_step: f32) -> Option<Reading> {
        let (last, seconds) = self.last.replace((motion, time_step))?;
        self.so_far = self.so_far.joined(Reading {
            seconds,
            first_speed: speed(&last),
            last_speed: speed(&motion),
            nose_turn: angle(last.facing, motion.facing),
            path_turn: angle(last.velocity, motion.velocity),
            slip: angle(motion.velocity, motion.facing).abs(),
        });
        (self.so_far.seconds + 0.5 * seconds >= SPAN).then(|| core::mem::take(&mut self.so_far))
    }
}

pub(super) fn speed(motion: &Motion) -> f32 {
    libm::sqrtf(Vec2::from(motion.velocity).length_squared())
}

fn angle(from: [f32; 2], to: [f32; 2]) -> f32 {
    let (from, to) = (Vec2::from(from), Vec2::from(to));
    if from == Vec2::ZERO || to == Vec2::ZERO { 0.0 } else { libm::atan2f(from.perp_dot(to), from.dot(to)) }
}
