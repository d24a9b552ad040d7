//! Roads that bank, loop and climb walls.
//!
//! Such a road is a *ribbon* in space. It is stored twice: as a [`Frame`] at each node, and *unrolled* into a plane,
//! where it has the same lengths and widths and bends as a vehicle on it would have to steer. The nodes, gates and
//! obstacles that the rest of the crate reads are the unrolled ones, so the referee, the drivers and the optimiser
//! work in two dimensions on any road. Positions are [projected](TrackView::project) on their way in and out.
//!
//! A banked circuit does not close when it is laid flat, so the unrolled road is bent a little more than the true one.
//! [`Distortion`] undoes that. Where the unrolled road crosses itself, its nodes have heights that keep the
//! two stretches on different levels.

mod poses;
mod projection;
mod run_up;
mod shape;

pub(crate) use projection::{Axes, Projection};
pub(super) use shape::Rates;
pub(crate) use shape::{Distortion, Shape};

use super::TrackView;
use crate::geometry::Vec3;
use crate::table::record;

record! {
    /// A node of a ribbon, in space.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(super) struct Frame {
        pub at: Vec3,
        /// The unit vector that halves the corner.
        pub tangent: Vec3,
        /// To the left, and longer than 1 at a corner, so that it reaches one unit from either segment.
        pub across: Vec3,
        /// The unit normal.
        pub up: Vec3,
        /// The normal as the layout had it, or else `up`. The track's id covers this one.
        pub stated_up: Vec3,
        /// Radians by which the unrolled road turns further left here than the true one.
        pub excess_angle: f32,
        pub rates: Rates,
    }
}

impl TrackView<'_> {
    /// Whether the road is a ribbon in space, so that the nodes are those of the unrolled road.
    #[inline(always)]
    pub fn is_ribbon(self) -> bool {
        self.header.is_ribbon
    }

    /// Whether the road's heights are known, so that a racer can fall off it.
    #[inline(always)]
    pub fn has_heights(self) -> bool {
        self.header.has_heights
    }

    pub(super) fn frame(self, node: u32) -> Option<Frame> {
        self.header.frames.get(self.words, node as usize)
    }
}
