//! The knots of a spline.

use chicane::Knot;

use crate::border::{ChicaneVec2, Import, check_reserved};
use crate::result::Outcome;

/// A point that a spline passes through.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneKnot {
    /// Where it is.
    pub at: ChicaneVec2,
    /// From here to the left edge.
    pub left: f32,
    /// From here to the right edge.
    pub right: f32,
    /// The road's height.
    pub z: f32,
    /// The Bezier control points before and after it, relative to it.
    pub handles: [ChicaneVec2; 2],
    /// The heights of those, relative to its own.
    pub rises: [f32; 2],
    /// If not, the curve takes a smooth way through it.
    pub has_handles: bool,
    /// If not, the road climbs smoothly and overshoots no knot.
    pub has_rises: bool,
    reserved: [u64; 2],
}

/// A knot at height 0 with no handles, and its distances to the edges.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_knot_new(at: ChicaneVec2, left: f32, right: f32) -> ChicaneKnot {
    // SAFETY: every field is a number or a bool.
    ChicaneKnot { at, left, right, ..unsafe { std::mem::zeroed() } }
}

impl Import for ChicaneKnot {
    type Native = Knot;

    fn import(&self) -> Outcome<Knot> {
        check_reserved(&self.reserved, "ChicaneKnot")?;
        let mut knot = Knot::new(self.at, self.left, self.right).z(self.z);
        knot.handles = self.has_handles.then_some(self.handles.map(Into::into));
        knot.rises = self.has_rises.then_some(self.rises);
        Ok(knot)
    }
}
