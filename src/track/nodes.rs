//! The stored roads.
//!
//! Segment `i` runs from node `i` to node `i + 1`. Each road ends in a node of no length, which on a circuit
//! repeats the first. A station is a distance from gate 0, by the main road's measure; it is not wrapped.

use crate::geometry::Vec2;
use crate::table::record;

/// The index of the main road. Branch `i` is road `i + 1`.
pub(crate) const MAIN_ROAD: u16 = 0;

record! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct Node {
        pub at: Vec2,
        /// Of the segment that starts here.
        pub direction: Vec2,
        pub length: f32,
        /// The normal of the line that halves the corner, scaled to measure distance along either segment.
        pub mitre: Vec2,
        pub station: f32,
        pub left: f32,
        pub right: f32,
        pub z: f32,
        pub road: u16,
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct Road {
        pub first_node: u32,
        pub last_node: u32,
        /// The segments that its two ends lead to.
        pub before: Option<u32>,
        pub after: Option<u32>,
        pub first_gate: u16,
        /// One past its last gate.
        pub end_gate: u16,
        /// The main gates that a branch joins.
        pub from: u16,
        pub to: u16,
        pub closed: bool,
        pub derived: bool,
    }
}

impl Road {
    /// For a branch: whether a racer that has come as far as this main gate is between its ends.
    pub fn runs_beside(&self, gate: u16) -> bool {
        gate.wrapping_sub(self.from) < self.to.wrapping_sub(self.from)
    }
}
