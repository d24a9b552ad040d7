//! Where on the road a point is.
//!
//! The lines that halve the road's corners cut the plane into one cell for each segment. A point is followed by
//! walking from cell to cell, so it never jumps to another stretch that happens to be nearer.

use super::TrackView;
use super::ribbon::Projection;
use super::road::Stretch;
use crate::geometry::{Vec2, clamp, max, min};
use crate::stored::settings::stored_settings;

/// A point's place on the road. Get one from [`Track::locate`](super::Track::locate), and keep it up to date
/// with [`Track::follow`](super::Track::follow).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    segment: u32,
    distance: f32,
    offset: f32,
    left: f32,
    right: f32,
    direction: [f32; 2],
    z: f32,
    height: f32,
}

stored_settings! {
    Spot;
    version 1 { segment: u32, distance: f32, offset: f32, left: f32, right: f32, direction: [f32; 2], z: f32 }
    version 3 { height: f32 }
}

impl Spot {
    /// Along the road from gate 0: within the lap on a circuit, and negative before an open course's start.
    /// On a branch it is scaled to agree with the main road.
    pub const fn distance(&self) -> f32 {
        self.distance
    }

    /// To the left of the centre line.
    pub const fn offset(&self) -> f32 {
        self.offset
    }

    /// From the centre line to the left edge.
    pub const fn left(&self) -> f32 {
        self.left
    }

    /// From the centre line to the right edge.
    pub const fn right(&self) -> f32 {
        self.right
    }

    /// The way the road runs as seen from above, as a unit vector.
    pub const fn direction(&self) -> [f32; 2] {
        self.direction
    }

    /// The road's height.
    pub const fn z(&self) -> f32 {
        self.z
    }

    /// How far the point is above the road, along its normal. It is 0 for a point that has no height.
    pub const fn height(&self) -> f32 {
        self.height
    }

    pub(crate) const fn segment(&self) -> u32 {
        self.segment
    }

    /// The same place, for a point at this height in the plane of the nodes.
    #[inline]
    pub(crate) fn at_height(self, height: Option<f32>) -> Self {
        Self { height: height.map_or(0.0, |height| height - self.z), ..self }
    }

    /// Whether the point is between the edges.
    pub fn is_on_road(&self) -> bool {
        -self.right <= self.offset && self.offset <= self.left
    }

    pub(crate) fn width(&self) -> f32 {
        self.left + self.right
    }

    /// How far the point is beyond the nearer edge: negative on the road.
    pub(crate) fn beyond_edge(&self) -> f32 {
        max(self.offset - self.left, -self.right - self.offset)
    }

    /// Between the edges, and neither far over the road nor under it.
    pub(crate) fn is_on_surface(&self, height: Option<f32>) -> bool {
        self.is_on_road() && height.is_none_or(|height| is_near_surface(height - self.z, self.width()))
    }
}

/// Whether a point at this `height` above a road of this `width` can be on it.
#[inline]
pub(super) fn is_near_surface(height: f32, width: f32) -> bool {
    height.abs() <= 0.5 * width
}

/// The point of a centre line that another point is abreast of.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Foot {
    pub segment: u32,
    pub share: f32,
    pub station: f32,
    pub road: u16,
}

impl Stretch {
    pub fn foot(&self, share: f32) -> Foot {
        Foot { segment: self.segment, share, station: self.station(share), road: self.start.road }
    }

    /// How far `point` is inside the cell, from its start and from its end.
    #[inline]
    pub(super) fn margins(&self, point: Vec2) -> (f32, f32) {
        ((point - self.start.at).dot(self.start.mitre), (self.end.at - point).dot(self.end.mitre))
    }

    /// None unless the point is in this stretch's cell.
    pub(super) fn foot_in_cell(&self, point: Vec2) -> Option<Foot> {
        let margins @ (entered, remaining) = self.margins(point);
        (entered >= 0.0 && remaining >= 0.0).then(|| self.foot(self.share(point, margins)))
    }

    #[inline]
    fn square_share(&self, point: Vec2) -> f32 {
        (point - self.start.at).dot(self.start.direction) / self.start.length
    }

    /// For a point in the cell. Square projection ranks racers side by side fairly, but stalls outside a corner
    /// and jumps inside one. So near the cell's ends it gives way to the point's share of the cell.
    #[inline]
    fn share(&self, point: Vec2, (entered, remaining): (f32, f32)) -> f32 {
        let of_cell = min(1.0, entered / (entered + remaining));
        let low = max(0.5 * of_cell, 2.0 * of_cell - 1.0);
        let high = min(2.0 * of_cell, 0.5 * of_cell + 0.5);
        clamp(self.square_share(point), low, high)
    }
}

impl TrackView<'_> {
    /// Walks from `segment` to the cell that holds `point`. From either end of a branch it walks onto the main road.
    #[inline(never)]
    pub fn walk(self, segment: u32, point: Vec2) -> Foot {
        self.walk_inline(segment, point)
    }

    /// The same, for the few callers that run for each racer on every tick. A microcontroller has room for one copy.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn walk_inline(self, mut segment: u32, point: Vec2) -> Foot {
        while let Some(stretch) = self.stretch(segment) {
            let (entered, remaining) = stretch.margins(point);
            match (entered >= 0.0, remaining >= 0.0) {
                (true, true) => return stretch.foot(stretch.share(point, (entered, remaining))),
                (true, false) if stretch.end.length > 0.0 => segment += 1,
                (forward, _) => return self.walk_on(segment, point, forward),
            }
        }
        Foot::default()
    }

    /// Backward, or over the end of a road. It keeps to one direction, so that it ends even where cells overlap.
    #[cold]
    #[inline(never)]
    fn walk_on(self, mut segment: u32, point: Vec2, forward: bool) -> Foot {
        let mut steps_left = self.header.nodes.len();
        while let Some(stretch) = self.stretch(segment) {
            let (entered, remaining) = stretch.margins(point);
            let leaves = if forward { remaining < 0.0 } else { entered < 0.0 && remaining >= 0.0 };
            if !leaves || steps_left == 0 {
                let inside = entered >= 0.0 && remaining >= 0.0;
                let outside = || clamp(stretch.square_share(point), 0.0, 1.0);
                return stretch.foot(if inside {
                    stretch.share(point, (entered, remaining))
                } else {
                    outside()
                });
            }
            match self.neighbour(&stretch, forward) {
                Some(next) => (segment, steps_left) = (next, steps_left - 1),
                None => return stretch.foot(stretch.square_share(point)),
            }
        }
        Foot::default()
    }

    #[inline]
    pub(super) fn neighbour(self, stretch: &Stretch, forward: bool) -> Option<u32> {
        let adjacent =
            if forward { stretch.segment.wrapping_add(1) } else { stretch.segment.wrapping_sub(1) };
        if self.node(adjacent).is_some_and(|node| node.length > 0.0) {
            return Some(adjacent);
        }
        let road = self.road_record(stretch.start.road)?;
        if forward { road.after } else { road.before }
    }

    #[inline]
    pub fn spot(self, foot: Foot, point: Vec2) -> Spot {
        let Some(stretch) = self.stretch(foot.segment) else { return Spot::default() };
        let section = stretch.section(foot.share);
        Spot {
            segment: foot.segment,
            distance: self.lap_distance(foot.station),
            offset: stretch.start.direction.perp_dot(point - stretch.start.at),
            left: section.left,
            right: section.right,
            direction: section.direction,
            z: section.z,
            height: 0.0,
        }
    }

    /// The index of the branch that a spot is on.
    pub fn branch_of(self, spot: &Spot) -> Option<usize> {
        usize::from(self.node(spot.segment)?.road).checked_sub(1)
    }

    /// The spot on the nearest road, in the plane of the nodes.
    pub fn nearest_spot(self, point: Vec2, height: Option<f32>) -> Spot {
        self.spot(self.find(point, height), point)
    }

    /// What a host is told of a point that was `near` a segment, or with none, may be anywhere.
    pub(super) fn locate(self, near: Option<u32>, point: Vec2, height: Option<f32>) -> Spot {
        if self.is_ribbon() {
            let there = match near {
                Some(segment) => self.follow_in_space(segment, point, height),
                None => self.project(None, point, height),
            };
            return there.map_or_else(Spot::default, |there| self.spot_in_space(&there));
        }
        let foot = near.map_or_else(|| self.find(point, height), |segment| self.walk_inline(segment, point));
        self.spot(foot, point).at_height(height)
    }

    /// What a host is told of a point on a ribbon.
    pub fn spot_in_space(self, there: &Projection) -> Spot {
        let at = there.unrolled();
        Spot {
            direction: there.axes().plan_direction().into(),
            z: there.on_surface().in_space().z,
            height: there.height,
            ..self.spot(self.walk(there.segment(), at), at)
        }
    }
}
