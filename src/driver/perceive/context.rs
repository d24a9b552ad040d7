//! What every phase reads during one tick.

use core::ops::Deref;

use super::dynamics::Dynamics;
use super::position::LinePosition;
use crate::driver::Style;
use crate::geometry::{lerp, max, min};
use crate::line::LineView;

/// From the vehicle's centre to the road's edge, in vehicle widths, where it is off its line.
const EDGE_MARGIN: f32 = 0.65;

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

/// The vehicle's `Dynamics`, which it derefs to, beside its line.
pub(crate) struct Context<'a> {
    pub dynamics: Dynamics<'a>,
    pub line: LineView<'a>,
    pub style: &'a Style,
    pub here: LinePosition,
    /// The driver's idea of the grip, over the handling's, before the line's surfaces.
    pub grip_factor: f32,
}

impl<'a> Deref for Context<'a> {
    type Target = Dynamics<'a>;

    #[inline(always)]
    fn deref(&self) -> &Dynamics<'a> {
        &self.dynamics
    }
}

impl Context<'_> {
    /// A setting between its values for no aggression and for the most.
    pub fn by_aggression(&self, calm: f32, fierce: f32) -> f32 {
        lerp(calm, fierce, self.style.aggression)
    }

    /// The offsets between which the vehicle is on the road at a position. The line itself is always allowed.
    pub fn room(&self, position: &LinePosition) -> Room {
        let margin = EDGE_MARGIN * self.handling.width;
        Room { right: min(margin - position.right, 0.0), left: max(position.left - margin, 0.0) }
    }
}
