//! The part of a plan that is acted on until the next: a smooth offset from the line, and how fast it may be driven.

use serde::{Deserialize, Serialize};

use super::aim::Aim;
use crate::driver::perceive::Context;
use crate::geometry::{clamp, max, squared, within};

/// The steepest that the path crosses the line.
pub(super) const STEEPEST: f32 = 0.6;
/// The ceiling on an open road.
pub(super) const OPEN: f32 = f32::MAX;
/// A path that the vehicle is so many of its widths from, and so many times what it strays by, is no longer its own.
const KNOCKED_OFF: f32 = 0.5;
const KNOCKED_OFF_STRAYS: f32 = 3.0;
/// Within this share of a width, now and in a second, the path is the line.
const ON_LINE: f32 = 0.01;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lane {
    /// To the left of the line.
    pub offset: f32,
    /// The offset's change with distance.
    pub slope: f32,
    /// The slope's change with distance: curvature on top of the line's.
    pub bend: f32,
    /// The share of the square of the line's limit that is given up, for the bends of this path.
    pub caution: f32,
}

impl Lane {
    /// The path that the vehicle is on.
    pub fn from_vehicle(now: &Context<'_>) -> Self {
        let slope = within(now.here.direction.perp_dot(now.course()), STEEPEST);
        Self { offset: now.here.offset, slope, ..Self::default() }
    }

    /// Where the next plan sets out from: this path, so that small errors are left to the controller.
    pub fn resumed(self, now: &Context<'_>) -> Self {
        let error = self.offset - now.here.offset;
        match KNOCKED_OFF * now.handling.width + KNOCKED_OFF_STRAYS * now.handling.leeway() {
            most if error.abs() > most => {
                let slope = 0.5 * (self.slope + Self::from_vehicle(now).slope);
                Self { offset: now.here.offset + within(error, most), slope, ..self }
            }
            _ => self,
        }
    }

    /// Whether it is the line itself, so that an empty road needs no planning.
    pub fn is_line(&self, now: &Context<'_>) -> bool {
        let astray = self.offset.abs() + self.slope.abs() * now.speed + self.bend.abs() * squared(now.speed);
        astray < ON_LINE * now.handling.width
    }

    #[inline]
    pub fn advance(&mut self, distance: f32) {
        self.offset += (self.slope + 0.5 * self.bend * distance) * distance;
        self.slope = within(self.slope + self.bend * distance, STEEPEST);
    }
}

/// The highest speed at which the driver will not run into something, and how that is changing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ceiling {
    pub speed: f32,
    rate: f32,
}

impl Ceiling {
    pub const OPEN: Self = Self { speed: OPEN, rate: 0.0 };

    /// The next ceiling, `seconds` after this one.
    pub fn then(self, now: &Context<'_>, speed: f32, seconds: f32) -> Self {
        let rate = clamp((speed - self.speed) / seconds, -now.braking, now.handling.acceleration);
        match speed < now.speed + now.braking {
            true => Self { speed, rate: if self.speed < OPEN { rate } else { 0.0 } },
            false => Self::OPEN,
        }
    }

    #[inline]
    pub fn restrain(&self, now: &Context<'_>, since_replan: f32, aim: &mut Aim) {
        if self.speed < OPEN {
            aim.brake_to(now, max(0.0, self.speed + self.rate * since_replan), self.rate);
        }
    }
}
