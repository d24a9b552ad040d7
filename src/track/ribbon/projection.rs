//! From a point in space to its distance along a ribbon, its offset across it and its height above it, and back.

use super::Frame;
use crate::geometry::{Vec2, Vec3, clamp, lerp, max};
use crate::track::nodes::Road;
use crate::track::spot::is_near_surface;
use crate::track::{Foot, Stretch, TrackView};

/// A point with no height is put on the surface, unless the sine of the road's angle to the vertical is below this.
const LEAST_UPRIGHT: f32 = 0.1;

/// A segment of a ribbon: unrolled, and in space.
#[derive(Clone, Copy, Debug)]
pub(in crate::track) struct Span {
    pub stretch: Stretch,
    pub start: Frame,
    pub end: Frame,
}

/// A point, in the frame of a ribbon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection {
    pub(in crate::track) span: Span,
    /// Of the segment. It is outside 0 to 1 beyond the ends of an open road.
    pub(in crate::track) share: f32,
    /// To the left of the centre line.
    pub offset: f32,
    /// Along the road's normal.
    pub height: f32,
}

/// The directions of a ribbon's surface at one point, as unit vectors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axes {
    pub forward: Vec3,
    pub left: Vec3,
    pub up: Vec3,
    /// What `forward` is on the unrolled road.
    pub unrolled: Vec2,
}

impl Axes {
    /// The part of a vector that lies in the surface, on the unrolled road.
    pub fn unroll(&self, vector: Vec3) -> Vec2 {
        self.unrolled.rotate(Vec2::new(vector.dot(self.forward), vector.dot(self.left)))
    }

    /// The reverse.
    pub fn in_space(&self, vector: Vec2) -> Vec3 {
        self.forward * self.unrolled.dot(vector) + self.left * self.unrolled.perp_dot(vector)
    }

    /// A level vector, raised or lowered at its tip until it lies in the surface.
    pub fn laid_on(&self, vector: Vec2) -> Vec3 {
        let is_upright = self.up.z.abs() > LEAST_UPRIGHT;
        vector.extend(if is_upright { -self.up.truncate().dot(vector) / self.up.z } else { 0.0 })
    }
}

impl Span {
    pub fn chord(&self) -> Vec3 {
        self.end.at - self.start.at
    }

    pub fn at(self, share: f32, offset: f32, height: f32) -> Projection {
        Projection { span: self, share, offset, height }
    }

    /// How far a point is inside the segment's cell, from its start and from its end.
    fn margins(&self, point: Vec3) -> [f32; 2] {
        let chord = self.chord();
        [(point - self.start.at, self.start.tangent), (self.end.at - point, self.end.tangent)].map(
            |(inward, tangent)| {
                inward.dot(tangent) / max(chord.dot(tangent), 0.01 * self.stretch.start.length)
            },
        )
    }

    #[inline(never)]
    fn project(self, point: Vec3) -> Projection {
        let [entered, remaining] = self.margins(point);
        let chord = self.chord();
        let is_inside = entered >= 0.0 && remaining > 0.0;
        let square = (point - self.start.at).dot(chord) / chord.length_squared();
        let share = if is_inside { entered / (entered + remaining) } else { square };
        // What is left of the point is so much across, so much up and, where the road twists, a little along.
        let (rest, [across, up]) = (point - (self.start.at + chord * share), self.across_and_up(share));
        let volume = max(chord.dot(across.cross(up)), 0.01 * self.stretch.start.length);
        let [along, offset, height] =
            [across.cross(up), up.cross(chord), chord.cross(across)].map(|normal| rest.dot(normal) / volume);
        self.at(if is_inside { clamp(share + along, 0.0, 1.0) } else { share }, offset, height)
    }

    pub fn across_and_up(&self, share: f32) -> [Vec3; 2] {
        let (Self { start, end, .. }, share) = (self, clamp(share, 0.0, 1.0));
        [start.across.lerp(end.across, share), start.up.lerp(end.up, share)]
    }

    /// With no height, the point of the surface that is straight above or below.
    fn point(self, at: Vec2, height: Option<f32>) -> Vec3 {
        if let Some(height) = height {
            return at.extend(height);
        }
        let (chord, from) = (self.chord().truncate(), at - self.start.at.truncate());
        let centre = self.at(clamp(from.dot(chord) / chord.length_squared(), 0.0, 1.0), 0.0, 0.0);
        centre.in_space() + centre.axes().laid_on(at - centre.in_space().truncate())
    }
}

impl Projection {
    pub fn segment(&self) -> u32 {
        self.span.stretch.segment
    }

    pub fn foot(&self) -> Foot {
        self.span.stretch.foot(self.share)
    }

    #[inline(never)]
    pub fn in_space(&self) -> Vec3 {
        let [across, up] = self.span.across_and_up(self.share);
        self.span.start.at + self.span.chord() * self.share + across * self.offset + up * self.height
    }

    /// Where it is on the unrolled road.
    pub fn unrolled(&self) -> Vec2 {
        let Stretch { start, end, .. } = self.span.stretch;
        let across = start.mitre.lerp(end.mitre, clamp(self.share, 0.0, 1.0)).perp();
        self.span.stretch.line().at(self.share) + across * self.offset
    }

    /// Its height there: above the road, and the road's level on top.
    pub fn level(&self) -> f32 {
        self.span.stretch.section(self.share).z + self.height
    }

    /// The point of the surface under it.
    pub fn on_surface(self) -> Self {
        Self { height: 0.0, ..self }
    }

    #[inline(never)]
    pub fn axes(&self) -> Axes {
        let Span { start, end, stretch } = &self.span;
        let (chord, share) = (self.span.chord(), clamp(self.share, 0.0, 1.0));
        // Beside the centre line of a road that twists, the surface climbs or falls.
        let section = stretch.section(share);
        let beside = chord + (end.across - start.across) * clamp(self.offset, -section.right, section.left);
        let forward = if beside.dot(chord) > 0.0 { beside } else { chord }.normalize_or(start.tangent);
        let up = forward.cross(self.span.across_and_up(share)[0]).normalize_or(start.up);
        // Half of each node's excess is spread over the segment on either side, so that a heading never jumps.
        let excess = 0.5 * lerp(-start.excess_angle, end.excess_angle, share);
        let unrolled = Vec2::new(1.0, excess).normalize().rotate(stretch.start.direction);
        Axes { forward, left: up.cross(forward), up, unrolled }
    }

    /// As [`Spot::is_on_surface`](crate::Spot).
    pub fn is_on_surface(&self) -> bool {
        let section = self.span.stretch.section(self.share);
        (-section.right..=section.left).contains(&self.offset)
            && is_near_surface(self.height, section.width())
    }

    /// The nearest point that is on the segment and between its edges.
    fn on_road(self) -> Self {
        let (section, share) = (self.span.stretch.section(self.share), clamp(self.share, 0.0, 1.0));
        self.span.at(share, clamp(self.offset, -section.right, section.left), 0.0)
    }
}

impl TrackView<'_> {
    #[inline(never)]
    pub(in crate::track) fn span_of(self, segment: u32) -> Option<Span> {
        let (start, end) = self.header.frames.pair(self.words, segment as usize)?;
        Some(Span { stretch: self.stretch(segment)?, start, end })
    }

    /// Where on a ribbon a point in space is; none on any other road. One that was `near` a segment keeps to that
    /// stretch, unless it has left its surface for another's. With no height, it is on the surface.
    pub fn project(self, near: Option<u32>, at: Vec2, height: Option<f32>) -> Option<Projection> {
        match near.and_then(|segment| self.follow_in_space(segment, at, height)) {
            Some(own) if own.is_on_surface() => Some(own),
            own => self.find_in_space(at, height).filter(|it| own.is_none() || it.is_on_surface()).or(own),
        }
    }

    /// The same for a point that a designer placed, whose height of 0 may only have been left out.
    pub fn project_stated(self, near: Option<u32>, at: Vec2, z: f32) -> Option<Projection> {
        let found = self.project(near, at, Some(z))?;
        match z == 0.0 {
            true if found.is_on_surface() => self.follow_in_space(found.segment(), at, None),
            true => self.project(near, at, None),
            false => Some(found),
        }
    }

    /// Walks from `segment` to the cell that holds a point, as [`walk`](Self::walk) does in the plane.
    #[inline(never)]
    pub fn follow_in_space(self, segment: u32, at: Vec2, height: Option<f32>) -> Option<Projection> {
        let (mut span, mut direction) = (self.span_of(segment)?, None);
        for _ in 0..self.header.nodes.len() {
            let [entered, remaining] = span.margins(span.point(at, height));
            let forward = *direction.get_or_insert(remaining < 0.0);
            let leaves = if forward { remaining < 0.0 } else { entered < 0.0 };
            match self.neighbour(&span.stretch, forward).filter(|_| leaves) {
                Some(next) => span = self.span_of(next)?,
                None => break,
            }
        }
        Some(span.project(span.point(at, height)))
    }

    /// The nearest surface of all the roads; the main road wherever the point is on it.
    #[inline(never)]
    fn find_in_space(self, at: Vec2, height: Option<f32>) -> Option<Projection> {
        let mut best: Option<(Projection, f32)> = None;
        for road in self.header.roads.iter(self.words) {
            let Some((found, away)) = self.nearest_surface(&road, at, height) else { continue };
            if best.is_none_or(|(best, least)| away < least && !best.is_on_surface()) {
                best = Some((found, away));
            }
        }
        best.map(|(found, _)| found)
    }

    /// Also gives the square of the distance.
    pub(in crate::track) fn nearest_surface(
        self,
        road: &Road,
        at: Vec2,
        height: Option<f32>,
    ) -> Option<(Projection, f32)> {
        let to_node = |stretch: &Stretch| {
            let node = self.frame(stretch.segment).unwrap_or_default().at;
            node.distance(at.extend(height.unwrap_or(node.z)))
        };
        let mut best: Option<(u32, f32)> = None;
        let reach = self.within_reach(road, &to_node) + self.widest();
        for stretch in self.stretches_within(*road, reach, &to_node) {
            let span = self.span_of(stretch.segment)?;
            let point = span.point(at, height);
            let away = span.project(point).on_road().in_space().distance_squared(point);
            if best.is_none_or(|(_, least)| away < least) {
                best = Some((stretch.segment, away));
            }
        }
        let (segment, away) = best?;
        Some((self.follow_in_space(segment, at, height)?, away))
    }

    /// The projection of a point of the unrolled road that is `near` a segment. With no level, it is on the surface.
    #[inline(never)]
    pub fn roll_up(self, near: u32, at: Vec2, level: Option<f32>) -> Option<Projection> {
        let foot = self.walk(near, at);
        let span = self.span_of(foot.segment)?;
        let (stretch, (entered, remaining)) = (&span.stretch, span.stretch.margins(at));
        let share =
            if entered >= 0.0 && remaining > 0.0 { entered / (entered + remaining) } else { foot.share };
        let height = level.map_or(0.0, |level| level - stretch.section(share).z);
        Some(span.at(share, stretch.start.direction.perp_dot(at - stretch.start.at), height))
    }

    /// The true distance between two points of the unrolled road, each with its level.
    #[inline(never)]
    pub fn distance_in_space(self, ends: [(Vec2, Option<f32>); 2]) -> f32 {
        let [from, to] = ends.map(|(at, level)| {
            self.roll_up(self.find(at, level).segment, at, level)
                .map_or(at.extend(0.0), |there| there.in_space())
        });
        from.distance(to)
    }

    /// The point of a ribbon's centre line at a station.
    pub fn centre_in_space(self, road: &Road, station: f32) -> Option<Projection> {
        let (stretch, share) = self.stretch_at(road, station)?;
        Some(self.span_of(stretch.segment)?.at(share, 0.0, 0.0))
    }
}
