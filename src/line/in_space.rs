//! What a line on a ribbon has besides its nodes, which lie on the unrolled road.

use super::corridor::Corridor;
use super::draft::Draft;
use crate::geometry::{Vec2, Vec3, max, min, root, squared};
use crate::handling::Relief;
use crate::table::record;
use crate::track::Shape;

/// The least share of the grip that drivers are told of, where gravity takes nearly all of it.
const LEAST_GRIP: f32 = 0.3;
/// The factor by which unrolling can stretch or shrink a road before drivers follow it less well.
const HARMLESS_SCALE: f32 = 1.15;

record!(impl Relief { climb: f32, lean: f32, upright: f32, crest: f32 });

record! {
    /// One point of a line, in space.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(super) struct InSpace {
        pub at: Vec3,
        /// As seen from above.
        pub direction: Vec2,
        pub relief: Relief,
        /// The unrolled length of a unit of true distance.
        pub scale: f32,
        /// The surface's factor alone. The node's has the load in it too.
        pub surface: f32,
    }
}

impl InSpace {
    /// The share of the grip that the line's speeds count on. The rest is for a driver to mend its errors with.
    pub fn grip_used(&self) -> f32 {
        min(HARMLESS_SCALE * min(self.scale, 1.0 / self.scale), 1.0)
    }
}

impl Draft<'_> {
    /// Finds each point in space, and gives it the curvature that a vehicle truly steers there.
    pub(super) fn roll_up(&mut self, corridor: &Corridor<'_>) {
        for index in 0..self.len() {
            let node = self.node(index);
            let near = corridor.segment_abreast(node.road_distance);
            let Some(there) = corridor.track.roll_up(near, node.at, None) else { return };
            let (Shape { relief, distortion, gaussian, .. }, axes) =
                (there.shape(node.tangent), there.axes());
            let direction = axes.in_space(node.tangent).truncate().normalize_or(axes.plan_direction());
            self.push_in_space(InSpace {
                at: there.in_space(),
                direction,
                relief,
                scale: distortion.scale,
                surface: 1.0,
            });
            // A waypoint's curvature also says how far its arc reaches.
            let curvature =
                if self.form.waypoints { node.curvature } else { distortion.true_curvature(node.curvature) };
            self.update(index, |node| {
                (node.z, node.curvature, node.gaussian) = (there.level(), curvature, gaussian)
            });
        }
    }

    /// The true length of so much of the segment from a point.
    pub(super) fn true_length(&self, index: usize, unrolled: f32) -> f32 {
        self.in_space(index).map_or(unrolled, |point| unrolled / point.scale)
    }

    /// Tells drivers what the road does to them, once the speeds are known: the least speeds, and the grip.
    pub(super) fn pass_on_loads(&mut self) {
        let (handling, count) = (self.handling, self.len());
        let mut needed = 0.0;
        // A closed line goes round twice, for a run-up that begins before its first point.
        for index in (0..count * (1 + usize::from(self.form.closed))).rev().map(|index| index % count) {
            let (node, relief) = (self.node(index), self.in_space(index).unwrap_or_default().relief);
            let own = handling.least_speed(node.curvature, node.grip, relief).unwrap_or(handling.top_speed);
            let run_up = handling.run_up_speed(needed, self.true_length(index, node.length), relief);
            needed = min(max(own, run_up), handling.top_speed);
            self.update(index, |node| node.least = needed);
        }
        for index in 0..count {
            let (node, relief) = (self.node(index), self.in_space(index).unwrap_or_default().relief);
            // Drivers know of no gravity. This is the grip that leaves them as much for the pedals as they truly have.
            let grip = handling.on(node.speed, node.grip, relief).grip;
            let spare =
                max(squared(grip) - squared(handling.sideways(node.speed, node.curvature, relief)), 0.0);
            let seeming = max(root(squared(node.curvature * squared(node.speed)) + spare), LEAST_GRIP * grip);
            self.update_in_space(index, |point| point.surface = node.grip);
            self.update(index, |node| node.grip = seeming / handling.at(node.speed).grip);
        }
    }
}
