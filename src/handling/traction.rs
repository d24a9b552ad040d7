//! How much of the tyres' grip a pedal can use, in a straight line and in a corner.

use crate::geometry::{lerp, max, min, root, squared};

/// Each is a share of the grip. Up to 1 that is a friction ellipse, and whatever is above 1 owes nothing to the tyres.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traction {
    pub straight: f32,
    /// At the limit of cornering.
    pub cornering: f32,
}

impl Traction {
    /// A load at which the pedals do much of their work, on the way into a corner and out of it.
    pub const WORKING_LOAD: f32 = 0.88;

    #[inline(always)]
    pub fn new(straight: Option<f32>, cornering: Option<f32>) -> Self {
        let straight = straight.unwrap_or(1.0);
        Self { straight, cornering: cornering.unwrap_or(straight) }
    }

    /// While cornering takes this share of the grip.
    #[inline]
    pub fn at(self, load: f32) -> f32 {
        lerp(max(self.straight, self.cornering), self.cornering, min(load.abs(), 1.0))
    }

    /// The acceleration that cornering so hard leaves for the pedal.
    #[inline]
    pub fn spare(self, grip: f32, sideways: f32) -> f32 {
        let traction = self.at(sideways / grip);
        let shared = min(traction, 1.0);
        min(
            shared * root(squared(grip) - squared(sideways)) + (traction - shared) * grip,
            self.straight * grip,
        )
    }
}
