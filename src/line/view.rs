//! A line as a driver reads it: no type parameter, and any point in constant time.

use super::Summary;
use crate::geometry::{Vec2, wrap};
use crate::handling::Handling;
use crate::table::{Field, Record, last_where, record, row_or_last};

record! {
    /// A point of a line, and the segment from it to the next. Along a segment, curvature and the squares of the
    /// speeds change evenly.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct Node {
        pub at: Vec2,
        /// The segment's unit direction. At an open end, that of the segment before.
        pub direction: Vec2,
        /// The segment's length: 0 at an open end.
        pub length: f32,
        /// The unit direction of the smooth curve through the points.
        pub tangent: Vec2,
        /// Positive to the left. At a waypoint, that of the arc that rounds its corner.
        pub curvature: f32,
        /// On a road that twists, what each unit of offset to the left adds to that: see `Shape::gaussian`.
        pub gaussian: f32,
        /// Along the line.
        pub distance: f32,
        /// As `Spot::distance`.
        pub road_distance: f32,
        /// From here to the road's left edge, or to a gate's left end if that is nearer.
        pub left: f32,
        /// From here to the road's right edge, or to a gate's right end if that is nearer.
        pub right: f32,
        pub z: f32,
        /// The ideal speed: the least of `limit`, `cap`, the top speed and what the engine reaches.
        pub speed: f32,
        /// Ideal seconds from the first point.
        pub time: f32,
        /// The highest speed that grip allows, here and for braking into later corners. It scales with the root of
        /// the grip.
        pub limit: f32,
        /// The highest speed from which the stated speeds ahead, the reach of the steering and a stop at the end can be met.
        pub cap: f32,
        /// The designer's speed, or negative.
        pub stated: f32,
        /// The lowest speed that makes the loops and walls here and ahead, or 0.
        pub least: f32,
        /// The surface's factor. On a ribbon, also that of the load and of gravity's pull at the ideal speed.
        pub grip: f32,
        /// The designer's arrival radius, or 0.
        pub radius: f32,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LineView<'a> {
    summary: &'a Summary,
    rows: &'a [[u32; Node::WORDS]],
}

impl<'a> LineView<'a> {
    #[inline]
    pub(super) fn new(summary: &'a Summary, words: &'a [u32]) -> Self {
        Self { summary, rows: summary.nodes.rows(words) }
    }

    #[inline]
    pub fn len(self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn is_closed(self) -> bool {
        self.summary.form.closed
    }

    #[inline]
    pub fn is_waypoints(self) -> bool {
        self.summary.form.waypoints
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.summary.length
    }

    #[inline]
    pub fn lap_time(self) -> f64 {
        self.summary.lap_time.into()
    }

    #[inline]
    pub fn handling(self) -> &'a Handling {
        &self.summary.handling
    }

    #[inline]
    pub fn branch(self) -> Option<usize> {
        self.summary.form.branch
    }

    /// The last node for an index beyond it.
    #[inline(always)]
    pub fn node(self, index: usize) -> Node {
        Node::from_row(row_or_last(self.rows, index))
    }

    pub fn nodes(self) -> impl ExactSizeIterator<Item = Node> + Clone + 'a {
        self.rows.iter().map(Node::from_row)
    }

    /// Wraps round a closed line, and stays at an open end.
    #[inline]
    pub fn next(self, index: usize) -> usize {
        match index < self.last() {
            true => index + 1,
            false if self.is_closed() => 0,
            false => self.last(),
        }
    }

    /// See `next`.
    #[inline]
    pub fn previous(self, index: usize) -> usize {
        if index == 0 && self.is_closed() { self.last() } else { index.saturating_sub(1) }
    }

    /// The segment abreast of a distance along the road.
    pub fn index_at_road(self, road_distance: f32) -> usize {
        let first = self.node(0).road_distance;
        let past_first =
            |at: f32| self.summary.road_period.map_or(at - first, |period| wrap(at - first, period));
        let wanted = past_first(road_distance);
        last_where(self.rows, |node: &Node| past_first(node.road_distance) <= wanted)
    }

    #[inline]
    fn last(self) -> usize {
        self.len().saturating_sub(1)
    }
}
