//! What every part of a driver reads during one tick.

use super::Style;
use super::place::Place;
use crate::geometry::{Vec2, clamp, in_range, lerp, max, min, point_in_range};
use crate::handling::{Handling, Motion};
use crate::line::LineView;

/// A vehicle's motion, known to make sense.
#[derive(Clone, Copy)]
pub(super) struct Kinetics {
    pub position: Vec2,
    pub velocity: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub height: Option<f32>,
}

impl Kinetics {
    #[inline]
    pub fn new(motion: &Motion) -> Option<Self> {
        let facing = Vec2::from_array(motion.facing);
        let squared = facing.length_squared();
        let is_sound =
            point_in_range(motion.position) && point_in_range(motion.velocity) && squared.is_normal();
        is_sound.then(|| Self {
            position: motion.position.into(),
            velocity: motion.velocity.into(),
            facing: if (squared - 1.0).abs() < 1e-3 { facing } else { facing / libm::sqrtf(squared) },
            height: motion.height.filter(|&height| in_range(height)),
        })
    }
}

pub(super) struct Moment<'a> {
    pub line: LineView<'a>,
    pub handling: &'a Handling,
    pub style: &'a Style,
    pub vehicle: Kinetics,
    /// Never negative.
    pub speed: f32,
    /// Along the vehicle's facing.
    pub forward_speed: f32,
    pub here: Place,
    /// The driver's idea of the grip, over `handling.grip`, before the line's surfaces.
    pub grip_factor: f32,
    /// The grip that it counts on, here and now.
    pub grip: f32,
    /// The deceleration that it counts on, in a straight line.
    pub braking: f32,
    /// The deceleration that it expects of the brake pedal at its end, grip allowing.
    pub full_brake: f32,
    /// A slow walk for this vehicle: the unit of small speeds.
    pub crawl: f32,
    /// The share of an error in speed that the pedals make good in a second.
    pub pedal_gain: f32,
    pub time_step: f32,
}

impl Moment<'_> {
    /// A setting between its values for no aggression and for the most.
    pub fn by_aggression(&self, [calm, fierce]: [f32; 2]) -> f32 {
        lerp(calm, fierce, self.style.aggression)
    }

    /// The speed that turns seconds ahead into distances. At rest, a driver still looks a little way ahead.
    pub fn planning_speed(&self) -> f32 {
        max(self.speed, 2.0 * self.crawl)
    }

    /// The way the vehicle is going. Near rest, that is the way it faces.
    pub fn course(&self) -> Vec2 {
        if self.forward_speed > self.crawl { self.vehicle.velocity / self.speed } else { self.vehicle.facing }
    }
}

/// Half the speed that the tyres can shed in half a vehicle's length, or a tenth of the top speed if that is less.
pub(super) fn crawl(handling: &Handling) -> f32 {
    min(0.5 * libm::sqrtf(handling.grip * handling.length), 0.1 * handling.top_speed)
}

/// Where a driver wants to go on this tick, before the vehicle's limits.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub target: Vec2,
    /// Of the path, positive to the left.
    pub curvature: f32,
    /// Negative in reverse.
    pub speed: f32,
    /// In the direction of `speed`.
    pub acceleration: f32,
    /// From 0 to 1: how much braking matters more than holding the path.
    pub urgency: f32,
}

impl Aim {
    /// As fast as the engine goes, until `slow_to` says otherwise.
    pub fn new(now: &Moment<'_>, target: Vec2, curvature: f32) -> Self {
        let acceleration = now.handling.acceleration * super::MAX_FACTOR;
        Self { target, curvature, speed: f32::MAX, acceleration, urgency: 0.0 }
    }

    /// Keeps below a speed that changes at `rate`.
    #[inline]
    pub fn slow_to(&mut self, now: &Moment<'_>, speed: f32, rate: f32) {
        let error = speed - now.speed.copysign(now.forward_speed);
        self.speed = min(self.speed, speed);
        self.acceleration = min(self.acceleration, max(rate, -2.0 * now.braking) + error * now.pedal_gain);
    }

    /// The same, for a speed above which the vehicle runs out of road or into something.
    ///
    /// Too much speed into a corner takes grip from the brakes, which leaves yet more speed. So the brakes come
    /// first while the excess is still small.
    #[inline]
    pub fn brake_to(&mut self, now: &Moment<'_>, speed: f32, rate: f32) {
        /// The excess, as a share of the speed, at which they do so entirely.
        const EXCESS: f32 = 0.03;

        self.slow_to(now, speed, rate);
        if now.speed > speed {
            self.urgency = clamp((now.speed - speed) / (EXCESS * speed), self.urgency, 1.0);
        }
    }
}

pub(super) fn squared(value: f32) -> f32 {
    value * value
}

/// The square root, or 0 of what is negative.
pub(super) fn root(value: f32) -> f32 {
    libm::sqrtf(max(0.0, value))
}
