//! A line boiled down to a few waypoints that a designer can edit.

use core::iter;

use super::{Line, LineView};
use crate::geometry::{Segment, lerp, max};
use crate::track::Waypoint;

/// The share by which the speed between two waypoints may differ from the line's.
const SPEED_TOLERANCE: f32 = 0.08;
/// Vehicle widths that a leg leaves to the road's edge, where the line leaves more.
const EDGE_ROOM: f32 = 0.5;
/// The most points that one leg spans, which keeps the work in proportion to the line.
const MAX_SPAN: usize = 128;

impl<S: AsRef<[u32]>> Line<S> {
    /// A short list of waypoints with ideal speeds, for a designer to edit and to use as a route.
    ///
    /// Their straight legs stay within `tolerance` of the line: half the vehicle's width is a good value. They cut no
    /// corner toward an edge that the line is close to. There is also a waypoint wherever the speed turns, such as where braking begins.
    pub fn waypoints(&self, tolerance: f32) -> impl Iterator<Item = Waypoint> + Clone + '_ {
        let line = self.view();
        // On a closed line, this index stands for the first point again.
        let end = if line.is_closed() { line.len() } else { line.len() - 1 };
        let next = move |&from: &usize| {
            let reach =
                (from + 2..=end.min(from + MAX_SPAN)).take_while(|&to| is_one_leg(line, from, to, tolerance));
            Some(reach.last().unwrap_or(from + 1)).filter(|&to| to < line.len())
        };
        iter::successors(Some(0), next).map(move |index| {
            let point = self.point_at(index);
            let waypoint = Waypoint::new(point.at).z(point.z);
            // An open line starts from rest, which is no speed to aim for.
            if index == 0 && !line.is_closed() { waypoint } else { waypoint.speed(point.speed) }
        })
    }
}

/// Whether a straight leg at an even acceleration can stand for the points between two others.
fn is_one_leg(line: LineView<'_>, from: usize, to: usize, tolerance: f32) -> bool {
    let (first, last) = (line.node(from), line.node(to % line.len()));
    let leg = Segment::new(first.at, last.at);
    (from + 1..to).map(|index| line.node(index)).all(|node| {
        let even =
            libm::sqrtf(lerp(first.speed * first.speed, last.speed * last.speed, leg.nearest_share(node.at)));
        let to_edge = if leg.span().perp_dot(node.at - leg.a) < 0.0 { node.left } else { node.right };
        let is_on_road =
            leg.distance(node.at) <= max(to_edge - EDGE_ROOM * line.handling().width, 0.1 * tolerance);
        // Only its waypoints tell a route of a loop or a wall.
        leg.distance(node.at) <= tolerance
            && is_on_road
            && node.least == 0.0
            && (even - node.speed).abs() <= SPEED_TOLERANCE * node.speed
    })
}
