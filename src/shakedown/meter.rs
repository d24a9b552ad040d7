//! What the vehicle did over a tick, or over several.

use crate::driver::Kinetics;
use crate::geometry::Vec2;

/// Radians between nose and path at which a vehicle has spun.
const SPUN: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reading {
    pub seconds: f32,
    pub first_speed: f32,
    pub last_speed: f32,
    /// Radians by which the nose turned left.
    pub nose_turn: f32,
    /// Radians by which the path turned left.
    pub path_turn: f32,
    /// Radians by which the nose points to the left of the path, at the end.
    pub slip: f32,
    /// The sine of the angle by which it leans to the right, at the end.
    pub lean: f32,
}

impl Reading {
    pub fn between(before: &Kinetics, after: &Kinetics, seconds: f32) -> Self {
        Self {
            seconds,
            first_speed: before.velocity.length(),
            last_speed: after.velocity.length(),
            nose_turn: angle(before.facing, after.facing),
            path_turn: angle(before.velocity, after.velocity),
            slip: angle(after.velocity, after.facing),
            lean: after.lean,
        }
    }

    /// With its path and slip averaged with those of the tick before. Some engines shake a body sideways from one
    /// tick to the next.
    pub fn steadied(self, before: Self) -> Self {
        let mean = |now: f32, then: f32| if (now - then).abs() < SPUN { 0.5 * (now + then) } else { now };
        Self { path_turn: mean(self.path_turn, before.path_turn), slip: mean(self.slip, before.slip), ..self }
    }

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

    pub fn has_spun(&self) -> bool {
        self.slip.abs() > SPUN
    }

    /// Whether it is going tail first, as after a stop with a brake that is also reverse.
    pub fn is_backward(&self) -> bool {
        self.slip.abs() > core::f32::consts::PI - SPUN
    }

    /// The same turn at another speed, for a vehicle whose steering sets a curvature.
    pub fn at_speed(self, speed: f32) -> Self {
        let factor = if self.speed() > 0.5 * speed { speed / self.speed() } else { 1.0 };
        let (nose_turn, path_turn) = (factor * self.nose_turn, factor * self.path_turn);
        Self { first_speed: speed, last_speed: speed, nose_turn, path_turn, ..self }
    }

    /// The same with left and right swapped, if `side` is -1.
    pub fn toward(self, side: f32) -> Self {
        Self {
            nose_turn: side * self.nose_turn,
            path_turn: side * self.path_turn,
            slip: side * self.slip,
            lean: side * self.lean,
            ..self
        }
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

    /// Takes in a tick. Once that makes about `span` seconds, it gives them and starts afresh: such means hold still
    /// where single ticks shake.
    pub fn gather(&mut self, tick: Self, span: f32) -> Option<Self> {
        *self = self.joined(tick);
        (self.seconds + 0.5 * tick.seconds >= span).then(|| core::mem::take(self))
    }
}

fn angle(from: Vec2, to: Vec2) -> f32 {
    if from == Vec2::ZERO || to == Vec2::ZERO { 0.0 } else { libm::atan2f(from.perp_dot(to), from.dot(to)) }
}
