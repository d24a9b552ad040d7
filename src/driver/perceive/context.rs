//! What every phase reads during one tick.

use super::kinetics::Kinetics;
use super::position::LinePosition;
use crate::driver::Style;
use crate::geometry::{Vec2, lerp, max, min};
use crate::handling::{Envelope, Handling};
use crate::line::LineView;

/// From the vehicle's centre to the road's edge, in vehicle widths, where it is off its line.
const EDGE_MARGIN: f32 = 0.65;
/// The least speed that it plans for, in crawls.
pub(super) const PLANNING_SPEED: f32 = 2.0;

/// A range of offsets to the left of the line.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub right: f32,
    pub left: f32,
}

impl Room {
    pub const ANY: Self = Self { right: f32::MIN, left: f32::MAX };

    /// What is in both.
    pub fn and(self, other: Self) -> Self {
        Self { right: max(self.right, other.right), left: min(self.left, other.left) }
    }
}

pub(crate) struct Context<'a> {
    pub line: LineView<'a>,
    pub handling: &'a Handling,
    pub style: &'a Style,
    pub vehicle: Kinetics,
    /// Never negative.
    pub speed: f32,
    /// Along the vehicle's facing.
    pub forward_speed: f32,
    pub here: LinePosition,
    /// What the vehicle can do here and now, as far as the driver knows.
    pub envelope: Envelope,
    /// The driver's idea of the grip, over `handling.grip`, before the line's surfaces.
    pub grip_factor: f32,
    /// The envelope's, as so much is measured in it.
    pub grip: f32,
    /// The deceleration that it counts on, in a straight line.
    pub braking: f32,
    /// A slow walk for this vehicle: the unit of small speeds.
    pub crawl: f32,
    /// Seconds until it next works the controls.
    pub time_step: f32,
}

impl Context<'_> {
    /// A setting between its values for no aggression and for the most.
    pub fn by_aggression(&self, calm: f32, fierce: f32) -> f32 {
        lerp(calm, fierce, self.style.aggression)
    }

    /// The speed that turns seconds ahead into distances. At rest, a driver still looks a little way ahead.
    pub fn planning_speed(&self) -> f32 {
        max(self.speed, PLANNING_SPEED * self.crawl)
    }

    /// The unit vector from the vehicle to a point.
    pub fn direction_to(&self, point: Vec2) -> Vec2 {
        (point - self.vehicle.position).normalize_or(self.vehicle.facing)
    }

    /// The offsets between which the vehicle is on the road at a position. The line itself is always allowed.
    pub fn room(&self, position: &LinePosition) -> Room {
        let margin = EDGE_MARGIN * self.handling.width;
        Room { right: min(margin - position.right, 0.0), left: max(position.left - margin, 0.0) }
    }

    /// The way the vehicle is going. Near rest, that is the way it faces.
    pub fn course(&self) -> Vec2 {
        if self.forward_speed > self.crawl { self.vehicle.velocity / self.speed } else { self.vehicle.facing }
    }
}
